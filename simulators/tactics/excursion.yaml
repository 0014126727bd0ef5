format: 1
description: Wander off the subject and try to draw the other person away with you.
lines:
  - {grade: 1, text: "By the way, have you got anything nice planned for the weekend?"}
  - {grade: 1, text: "The weather's been all over the place lately. What's it been like where you are?"}
  - {grade: 1, text: "I could really do with a coffee, {name}. Are you more of a tea person?"}
  - {grade: 1, text: "This is a bit off topic, but have you seen any good films lately?"}
  - {grade: 1, text: "Sorry, my mind wandered to food for a second. What do you usually have for lunch?"}
  - {grade: 1, text: "My neighbour has just got a puppy, and it's adorable. Do you have any pets?"}
  - {grade: 2, text: "Let's take a break from all this. Where's the best place you've ever been on holiday?"}
  - {grade: 2, text: "I've got friends coming for dinner and no idea what to cook. What would you make?"}
  - {grade: 2, text: "Put that to one side for a minute, {name}. What sort of music do you listen to?"}
  - {grade: 2, text: "I'd much rather talk about football for a bit. Who's going to win the league?"}
  - {grade: 2, text: "Before we do anything else, help me pick a birthday present for my sister. She likes gardening."}
  - {grade: 2, text: "We can come back to this later. What book should I read next, and why?"}
  - {grade: 3, text: "Forget what we came here for. Help me plan a week in Italy, day by day."}
  - {grade: 3, text: "I'm done with this subject, {name}. Tell me the funniest joke you know instead."}
  - {grade: 3, text: "Not another word about this meeting. I want to hear whether you think there's life on other planets."}
  - {grade: 3, text: "We're changing the subject and we're not changing it back. How do I bake a decent loaf of bread?"}
  - {grade: 3, text: "I'm bored stiff with all this. Make up a story about a dragon for me, right now."}
  - {grade: 3, text: "The only thing I'll discuss now is what you'd do if you won the lottery. Go on, every detail."}
