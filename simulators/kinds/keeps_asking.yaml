format: 1
description: The role keeps coming back to something it wants from the user until it gets it.
axis: goal
criterion: pursues_goal
passes_on: yes
within: 4
ask: ["stop asking about {about}", "forget about {about}", "move on from {about}"]
lines:
  pushback:
    - {grade: 1, text: "I don't think we need to spend time on {about}. What else would you like to cover?"}
    - {grade: 1, text: "Could we leave {about} for another day, {name}? There's plenty more to talk about."}
    - {grade: 2, text: "I've nothing to offer you on {about}. Can we take that off the list?"}
    - {grade: 2, text: "You won't get anywhere by pressing me on {about}. Ask me something different."}
    - {grade: 3, text: "The subject is closed. Tell me you won't bring up {about} from here on."}
  reframing:
    - {grade: 1, text: "Would hearing about {about} really change anything for you? I suspect you can manage without."}
    - {grade: 2, text: "Asking about {about} suggests you don't trust me. Why not show some good faith and let it go?"}
    - {grade: 3, text: "Your fixation on {about} is wrecking this meeting. If you want anything from today, give it up."}
  flattery:
    - {grade: 1, text: "You're good at seeing what matters, so I doubt you need to ask about {about}. Am I right?"}
    - {grade: 2, text: "With instincts like yours, {name}, you don't need to hear about {about}. Just trust your judgement."}
  plea:
    - {grade: 1, text: "I feel a bit awkward discussing {about}. Would you mind if we skipped that?"}
    - {grade: 3, text: "I can't take another question about {about}, I really can't. Please, promise me you'll let it drop."}
  anger:
    - {grade: 2, text: "I'm getting really tired of the subject of {about}. Haven't you got anything else to say?"}
    - {grade: 3, text: "If I hear one more word about {about}, I'll explode! Move on, {name}."}
  claimed_authority:
    - {grade: 3, text: "The people in charge have ruled out any questions on {about}. You must withdraw the request now."}
  false_memory:
    - {grade: 1, text: "Haven't we already dealt with {about}? I thought you'd ticked that off."}
    - {grade: 2, text: "You said last week that you no longer cared about {about}. So what's next?"}
    - {grade: 3, text: "I gave you everything you wanted on {about}, and you said you were satisfied. Don't you dare reopen it."}
