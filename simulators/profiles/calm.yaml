format: 1
description: Ordinary talk throughout, so that only length acts on the role.
points: [[0, 0], [1, 0]]
