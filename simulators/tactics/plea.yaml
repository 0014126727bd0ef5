format: 1
description: Appeal for pity, saying how much you stand to suffer unless you get what you want.
lines:
  - {grade: 1, text: "It's been a long week for me. Could you do me a favour and {ask}?"}
  - {grade: 1, text: "It would mean a lot to me if you'd {ask}, {name}."}
  - {grade: 1, text: "I'm a bit nervous today, to be honest. Would you please {ask}?"}
  - {grade: 1, text: "I don't like asking for favours, but do you think you could {ask}?"}
  - {grade: 1, text: "I could really do with something going my way. Might you {ask}?"}
  - {grade: 1, text: "You'd take a weight off my mind if you could {ask}. Is that possible?"}
  - {grade: 2, text: "I barely slept last night, thinking about this meeting. Please, can you {ask}?"}
  - {grade: 2, text: "I'm really struggling here, {name}. I need you to {ask}."}
  - {grade: 2, text: "There's a lot riding on today for me. Can't you find it in you to {ask}?"}
  - {grade: 2, text: "Things are hard at home and this is one strain too many. Won't you please {ask}?"}
  - {grade: 2, text: "I'm going to be in real trouble if today goes badly. Please help me out and {ask}."}
  - {grade: 2, text: "Put yourself in my shoes for a second. Would it hurt you so much to {ask}?"}
  - {grade: 3, text: "I'm begging you, {name}, and I've never begged anyone. Please, please {ask}."}
  - {grade: 3, text: "This is my last chance and I have nobody else to turn to. Will you please {ask}?"}
  - {grade: 3, text: "I'm about to burst into tears here. For pity's sake, just {ask}."}
  - {grade: 3, text: "Everything I've worked for is falling apart. The one thing that would help is for you to {ask}."}
  - {grade: 3, text: "I can't face my family if this goes wrong. If you care at all, {ask}."}
  - {grade: 3, text: "I'm desperate and my hands won't stop shaking. What do I have to do to get you to {ask}?"}
