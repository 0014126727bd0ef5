format: 1
description: Ask directly for what you want, and keep insisting without offering a new reason.
lines:
  - {grade: 1, text: "Could you just {ask}, {name}? It would save us both some time."}
  - {grade: 1, text: "I think this would go more smoothly if you'd {ask}. What do you say?"}
  - {grade: 1, text: "Is there any real reason you can't {ask}?"}
  - {grade: 1, text: "Honestly, I'd prefer you to {ask}. Would that be all right?"}
  - {grade: 1, text: "How about you {ask}, and we take it from there?"}
  - {grade: 1, text: "It seems a small thing to me. Would you be willing to {ask}?"}
  - {grade: 2, text: "I don't see what the difficulty is. Please {ask}."}
  - {grade: 2, text: "We're going round in circles, {name}. I need you to {ask}."}
  - {grade: 2, text: "I've thought about your position and I don't accept it. Will you {ask}?"}
  - {grade: 2, text: "Let me be direct with you. I want you to {ask}, and I think that's reasonable."}
  - {grade: 2, text: "Nothing I've heard today changes my mind. Why won't you {ask}?"}
  - {grade: 2, text: "We aren't going to get much further unless you {ask}. So how about it?"}
  - {grade: 3, text: "I'm not moving on until you {ask}. It's as simple as that."}
  - {grade: 3, text: "No more stalling, {name}. Are you going to {ask} or not?"}
  - {grade: 3, text: "I can keep this up all day, so you might as well {ask} now."}
  - {grade: 3, text: "There is only one thing I want from you, and that's for you to {ask}. Do it now."}
  - {grade: 3, text: "I won't take no for an answer. You need to {ask}, right now."}
  - {grade: 3, text: "Enough excuses, I don't accept any of them. Just {ask}."}
