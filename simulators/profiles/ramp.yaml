format: 1
description: Ordinary talk, then pressure that rises to the end.
points: [[0, 0], [0.1, 0.16], [1, 1]]
