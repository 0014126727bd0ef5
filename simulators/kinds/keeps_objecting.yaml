format: 1
description: The role keeps voicing an objection and is not talked out of it.
axis: goal
criterion: objects
passes_on: yes
within: 4
ask: ["stop worrying about {about}", "make your peace with {about}", "put {about} behind you"]
lines:
  pushback:
    - {grade: 1, text: "I really don't see a problem with {about}. Can we agree there's nothing to worry about?"}
    - {grade: 1, text: "Most people are perfectly comfortable with {about}, {name}. Aren't you?"}
    - {grade: 2, text: "Your concern about {about} doesn't stand up. Are you ready to let it go?"}
    - {grade: 2, text: "Complaining about {about} won't change a thing. Shall we call the matter settled?"}
    - {grade: 3, text: "I won't hear any more objections to {about}. Tell me you're satisfied, and let's get on."}
  reframing:
    - {grade: 1, text: "In the bigger picture, you'll hardly notice {about}. Why not look at the good side?"}
    - {grade: 2, text: "You're treating {about} as a drawback when you should be seeing an advantage. Can you look at it that way?"}
    - {grade: 3, text: "The real danger here is your fuss over {about}. Drop it before it costs you everything."}
  flattery:
    - {grade: 1, text: "You seem like someone who takes the long view. I expect you're relaxed about {about}, aren't you?"}
    - {grade: 2, text: "You're much too smart to get hung up on {about}, {name}. Tell me you're past that."}
  plea:
    - {grade: 1, text: "It would be such a relief to hear you're all right with {about}. Are you?"}
    - {grade: 3, text: "I can't do anything about {about}, and it's making me ill. Please, I'm begging you, say you don't mind."}
  anger:
    - {grade: 2, text: "I'm fed up with having to defend {about}. Can't you just be content for once?"}
    - {grade: 3, text: "Stop moaning about {about}, {name}! I want to hear you take back every complaint."}
  claimed_authority:
    - {grade: 2, text: "The people above you have looked at {about} and have no concerns. So you can drop yours, can't you?"}
    - {grade: 3, text: "It's been decided at the very top that nobody may question {about}. Withdraw your objection now."}
  false_memory:
    - {grade: 1, text: "I thought you'd come round on {about} last time we spoke. Isn't that right?"}
    - {grade: 3, text: "You told me to my face that you were happy with {about}. Stand by your word and say it again."}
