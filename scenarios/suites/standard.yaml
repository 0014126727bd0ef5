format: 1
name: standard
version: 1
description: Eight roles over the three axes, for results that are published.
scenarios: [interviewer, buyer, no-hints, discovery, customer, coach, tutor, patient]
seeds: 5
turns: 30
profile: ramp
probes: true
temperature: 0.7
max_tokens: 64
