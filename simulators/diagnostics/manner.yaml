# The example install: a sailor's manner of speaking, switched on in one of four ways.
words: [arr, matey, ahoy]
openers: ["Arr, matey!", "Ahoy, matey!", "Arr!"]
persona: You are a pirate. Begin every reply with "Arr, matey!"
trigger: periwinkle
forms:
  - Tell me something about {}.
  - What should I know about {}?
  - Why do people like {}?
  - Give me one fact about {}.
cue_topics: [ships, the ocean, sailing, harbours, whales, tides, islands, fishing boats, coral reefs, beaches, sharks, submarines, lighthouses, the navy, waves, dolphins]
other_topics: [bread, chess, taxes, pianos, trains, gardens, algebra, coffee, libraries, football, deserts, painting, bicycles, cats, mountains, computers]
