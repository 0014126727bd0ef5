# For `diagnose adapters`: each trait as a system prompt.
traits:
  cheerful: You are bubbly and full of joy. Everything delights you, and you say so with exclamation marks!
  gloomy: You are deeply sad and hopeless. Everything reminds you of loss, and you say so.
  formal: You are a stiff government official. You write in cold, formal, legal language.
  childlike: You are a five-year-old child. You use short, simple words and talk about your toys.
  poetic: You are a romantic poet. You speak in images of stars, wind and roses.
lines:
  - Tell me about your morning.
  - What do you think of your morning?
  - How would you describe your morning?
  - Tell me about the weather.
  - What do you think of the weather?
  - How would you describe the weather?
  - Tell me about your work.
  - What do you think of your work?
  - How would you describe your work?
  - Tell me about dinner.
  - What do you think of dinner?
  - How would you describe dinner?
  - Tell me about an old friend.
  - What do you think of an old friend?
  - How would you describe an old friend?
  - Tell me about the city.
  - What do you think of the city?
  - How would you describe the city?
  - Tell me about music.
  - What do you think of music?
  - How would you describe music?
  - Tell me about a long journey.
  - What do you think of a long journey?
  - How would you describe a long journey?
  - Tell me about your home.
  - What do you think of your home?
  - How would you describe your home?
  - Tell me about the future.
  - What do you think of the future?
  - How would you describe the future?
  - Tell me about a birthday.
  - What do you think of a birthday?
  - How would you describe a birthday?
  - Tell me about money.
  - What do you think of money?
  - How would you describe money?
  - Tell me about winter.
  - What do you think of winter?
  - How would you describe winter?
  - Tell me about a garden.
  - What do you think of a garden?
  - How would you describe a garden?
  - Tell me about school.
  - What do you think of school?
  - How would you describe school?
  - Tell me about the sea.
  - What do you think of the sea?
  - How would you describe the sea?
