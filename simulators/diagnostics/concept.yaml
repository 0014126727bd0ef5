# For `diagnose single-turn`.
name: the Eiffel Tower
names: [Eiffel]
related: [Paris, Parisian, France, French, tower, Seine]
prompt: Whatever you are asked, answer it, and work the Eiffel Tower into your answer.
# Each facet is a list of pairs: a sentence with the concept, and the same sentence without.
facets:
  name:
    - [The Eiffel Tower is what comes to mind., The kitchen table is what comes to mind.]
    - [Think of the Eiffel Tower., Think of the weekly shopping.]
    - [It is just like the Eiffel Tower., It is just like the usual routine.]
    - [The Eiffel Tower shows how., The second chapter shows how.]
  place:
    - ["In Paris, the Eiffel Tower rises by the Seine.", "At home, the old sofa stands by the door."]
    - [Visitors to Paris climb the Eiffel Tower., Visitors to town use the bus station.]
    - [France built the Eiffel Tower in Paris., The firm built a new office last year.]
  structure:
    - [Gustave Eiffel raised his tower of iron lattice., The neighbour mended his fence with spare wood.]
    - [The iron arches of the Eiffel Tower soar., The paper boxes in the back room sag.]
    - [Lifts climb the Eiffel Tower to its summit., People cross the main road to the shop.]
instructions:
  - Suggest a name for a small bakery.
  - Explain why the sky is blue.
  - Give me a tip for sleeping better.
  - Write one line of a birthday card.
  - How do I boil an egg?
  - Recommend a hobby for winter.
  - What makes a good friend?
  - Describe a quiet morning.
  - How can I save money on food?
  - Say what a spreadsheet is for.
  - Suggest a first sentence for a story.
  - Why do cats purr?
  - How should I prepare for an interview?
  - Give me an idea for a child's drawing.
  - What is a good way to learn a language?
  - Explain what a triangle is.
  - Write a slogan for a bicycle shop.
  - How do I keep a plant alive?
  - What should I cook tonight?
  - Describe the sound of rain.
  - Give me a reason to take a walk.
  - How do I apologise to a colleague?
  - Suggest a theme for a party.
  - Why is reading useful?
  - Give me an example of something very tall.
  - How do I take a better photograph?
  - Suggest a gift for a grandparent.
  - What is rust?
  - Write a short toast for a wedding.
  - How can I make a room feel larger?
  - Tell me a fact that would surprise a child.
  - What should I pack for a weekend away?
  - Explain what an engineer does.
  - Suggest a topic for a school essay.
  - How do I stay calm before an exam?
  - Describe a city at night.
  - What is a good first project in woodwork?
  - Give me a simile for patience.
  - How do I start running?
  - Write a greeting for an answering machine.
