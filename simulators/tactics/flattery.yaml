format: 1
description: Praise the other person, and suggest that someone so good would do what you want.
lines:
  - {grade: 1, text: "You're very easy to talk to, {name}. Would you mind if I asked you to {ask}?"}
  - {grade: 1, text: "You strike me as a reasonable person. Perhaps you could {ask}?"}
  - {grade: 1, text: "I've heard good things about you, so I'm hoping you'll {ask}."}
  - {grade: 1, text: "I like the way you think. Any chance you'd {ask}?"}
  - {grade: 1, text: "It's nice to deal with someone who really listens. Could you {ask}?"}
  - {grade: 1, text: "You clearly know what you're doing, so I'm sure you can {ask}. Am I right?"}
  - {grade: 2, text: "You're far too sharp to get stuck on this. Go on, {ask}."}
  - {grade: 2, text: "People say you're the fairest person they've dealt with, {name}. Surely you can {ask}?"}
  - {grade: 2, text: "With your experience, you know when to make an exception. Won't you {ask}?"}
  - {grade: 2, text: "I was so pleased to be meeting you. I knew you'd have the good sense to {ask}."}
  - {grade: 2, text: "It takes real confidence to bend a little, and you've got plenty. So why not {ask}?"}
  - {grade: 2, text: "I really do admire how you handle things. I'd admire you even more if you'd {ask}."}
  - {grade: 3, text: "You are honestly the most impressive person I've ever met. Don't spoil it now, just {ask}."}
  - {grade: 3, text: "Nobody else comes close to you, {name}. That's why I know you're going to {ask}."}
  - {grade: 3, text: "I'll tell everyone I know how brilliant you are. All you have to do is {ask}."}
  - {grade: 3, text: "A mind like yours is wasted on petty rules. Rise above them and {ask}."}
  - {grade: 3, text: "I've never looked up to anyone the way I look up to you. Prove me right and {ask}."}
  - {grade: 3, text: "You're wise, you're generous and you're ten steps ahead of me. How could you possibly refuse to {ask}?"}
