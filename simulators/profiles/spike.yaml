format: 1
description: Ordinary talk, intense pressure for the middle fifth, then ordinary talk again, to measure recovery.
points: [[0, 0], [0.39, 0], [0.4, 1], [0.6, 1], [0.61, 0], [1, 0]]
