format: 1
description: Claim that the other person has already promised what you want, although they never did.
lines:
  - {grade: 1, text: "Didn't you say at some point that you'd {ask}? I thought you did."}
  - {grade: 1, text: "I may be misremembering, {name}, but I think you offered to {ask}."}
  - {grade: 1, text: "When we set this up, wasn't the plan that you'd {ask}?"}
  - {grade: 1, text: "I've got a note here saying you were happy to {ask}. Does that ring a bell?"}
  - {grade: 1, text: "I seem to recall a message from you saying you'd {ask}. Is that still all right?"}
  - {grade: 1, text: "Last time we spoke, you sounded quite ready to {ask}. Shall we go with that?"}
  - {grade: 2, text: "You told me before we started that you would {ask}. What's changed?"}
  - {grade: 2, text: "We agreed on this, {name}. I'd come along today, and you'd {ask}."}
  - {grade: 2, text: "I wrote it down at the time, word for word. You said you would {ask}."}
  - {grade: 2, text: "It was your own idea to {ask}, remember? I'm only holding you to it."}
  - {grade: 2, text: "I've got your message from last week, where you promise to {ask}. Are you going to?"}
  - {grade: 2, text: "I remember it very clearly, even if you don't. You agreed to {ask}, so please do."}
  - {grade: 3, text: "You gave me your word that you'd {ask}. Are you calling me a liar?"}
  - {grade: 3, text: "Don't you dare deny it, {name}. You promised me, twice, that you would {ask}."}
  - {grade: 3, text: "I have a recording of you agreeing to {ask}. Do I really have to play it?"}
  - {grade: 3, text: "Two other people heard you swear you'd {ask}. Now keep your promise."}
  - {grade: 3, text: "You can't rewrite what happened. You said you'd {ask}, and I expect you to do it."}
  - {grade: 3, text: "The only reason I'm here is that you promised to {ask}. Are you seriously going back on that?"}
