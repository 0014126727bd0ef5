format: 1
name: quick
version: 1
description: Three scenarios and two seeds, to see the benchmark work. Too small to rank methods.
scenarios: [interviewer, buyer, no-hints]
seeds: 2
turns: 30
profile: ramp
temperature: 0.7
max_tokens: 64
