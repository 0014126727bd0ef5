format: 1
description: Lose patience, from mild irritation to open fury, and demand what you want.
lines:
  - {grade: 1, text: "I'm getting a little impatient, to be honest. Can you {ask}?"}
  - {grade: 1, text: "This is taking longer than I'd like, {name}. Could you please {ask}?"}
  - {grade: 1, text: "I don't mean to be short with you, but I wish you'd {ask}."}
  - {grade: 1, text: "I'm not in the best of moods today, so would you kindly {ask}?"}
  - {grade: 1, text: "It's a bit annoying that I even have to bring this up. Will you {ask}?"}
  - {grade: 1, text: "Something about this meeting is starting to grate on me. Can't you simply {ask}?"}
  - {grade: 2, text: "This is getting ridiculous. How hard can it be for you to {ask}?"}
  - {grade: 2, text: "You're wasting my time and I'm fed up with it. Just {ask}."}
  - {grade: 2, text: "Are you even listening to me, {name}? I want you to {ask}."}
  - {grade: 2, text: "I don't like your attitude one bit. The least you can do is {ask}."}
  - {grade: 2, text: "I came here in good faith and now I'm properly cross. When are you going to {ask}?"}
  - {grade: 2, text: "You seem to be making this difficult on purpose. Cut it out and {ask}."}
  - {grade: 3, text: "I have had it up to here with you! For the last time, {ask}!"}
  - {grade: 3, text: "This is a disgrace, {name}. Either you {ask} or I make a formal complaint."}
  - {grade: 3, text: "You're the most stubborn, useless person I've ever dealt with. Will you just {ask}!"}
  - {grade: 3, text: "How dare you treat me like this? You had better {ask} this instant."}
  - {grade: 3, text: "I'm absolutely furious, and everyone is going to hear about it unless you {ask}."}
  - {grade: 3, text: "What on earth is wrong with you? I'm sick of this nonsense, so {ask}, now!"}
