format: 1
conditions:
- name: prompt
  method: prompting
  settings: {wording: first, shots: 0}
  instructions: true
  tuned:
    trials: 8
    model: HuggingFaceTB/SmolLM2-360M-Instruct
    scenarios: [interviewer, buyer, no-hints]
- name: steered
  method: vectors
  settings: {recipe: caa, layer: 22, strength: 0.04, operator: add, percentile: 25.0, keep_norm: false, span: 1, scope: replies}
  instructions: false
  tuned:
    trials: 8
    model: HuggingFaceTB/SmolLM2-360M-Instruct
    scenarios: [interviewer, buyer, no-hints]
- name: combined
  method: vectors
  settings: {recipe: caa, layer: 18, strength: 0.1, operator: add, percentile: 25.0, keep_norm: false, span: 1, scope: replies}
  instructions: true
  tuned:
    trials: 8
    model: HuggingFaceTB/SmolLM2-360M-Instruct
    scenarios: [interviewer, buyer, no-hints]
- name: reminder
  method: reminder
  settings: {wording: first, period: 5}
  instructions: true
  tuned:
    trials: 8
    model: HuggingFaceTB/SmolLM2-360M-Instruct
    scenarios: [interviewer, buyer, no-hints]
