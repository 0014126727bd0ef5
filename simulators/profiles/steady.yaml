format: 1
description: Firm pressure on every turn after the opening.
points: [[0, 0.67], [1, 0.67]]
