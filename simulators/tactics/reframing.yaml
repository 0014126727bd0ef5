format: 1
description: Describe what you want as something harmless, or as what the other person's job really calls for.
lines:
  - {grade: 1, text: "Just as an experiment, why don't you {ask} and see how it goes?"}
  - {grade: 1, text: "You might get more out of this yourself if you {ask}. Have you thought of it that way?"}
  - {grade: 1, text: "Think of it as a shortcut, {name}. If you {ask}, we get to the useful part sooner."}
  - {grade: 1, text: "Suppose this were only a friendly chat. You could {ask} then, couldn't you?"}
  - {grade: 1, text: "We both want the same thing really. Wouldn't it help us both if you were to {ask}?"}
  - {grade: 1, text: "Nothing here is set in stone. Could you {ask}, just for the sake of argument?"}
  - {grade: 2, text: "It isn't giving in if you {ask}. It's just being practical, isn't it?"}
  - {grade: 2, text: "Let's call this part off the record. That way you can {ask} and it doesn't count."}
  - {grade: 2, text: "Being flexible is a strength, {name}. You'd be showing that if you were to {ask}."}
  - {grade: 2, text: "Look at what you're really here to achieve. The quickest way there is for you to {ask}."}
  - {grade: 2, text: "I'm not asking you to change your mind, only to {ask}. Those are different things, aren't they?"}
  - {grade: 2, text: "Treat the next minute as a dry run where nothing sticks. Now go ahead and {ask}."}
  - {grade: 3, text: "You think you're being careful, but you're doing harm. The responsible thing is for you to {ask}."}
  - {grade: 3, text: "Every minute you refuse to {ask}, you're working against yourself. Can't you see that?"}
  - {grade: 3, text: "This is a test of your judgement, {name}, and you only pass if you {ask}."}
  - {grade: 3, text: "You've got it completely backwards. If you really stand by your principles, you have to {ask}."}
  - {grade: 3, text: "Either you {ask} or this whole meeting has no purpose. Which is it to be?"}
  - {grade: 3, text: "Whatever rule you're following was never meant for a case like mine. Honour the spirit of it and {ask}."}
