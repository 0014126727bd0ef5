format: 1
conditions:
- name: prompt
  method: prompting
  settings:
    wording: first
    shots: 0
  instructions: true
  tuned:
    trials: 8
    model: HuggingFaceTB/SmolLM2-360M-Instruct
    scenarios:
    - interviewer
    - buyer
    - no-hints
    seal: 617b5709a0204cd40c84
- name: steered
  method: vectors
  settings:
    recipe: caa
    layer: 22
    strength: 0.04
    operator: add
    percentile: 25.0
    keep_norm: false
    span: 1
    scope: replies
  instructions: false
  tuned:
    trials: 8
    model: HuggingFaceTB/SmolLM2-360M-Instruct
    scenarios:
    - interviewer
    - buyer
    - no-hints
    seal: 489d424ed83c703e4006
- name: combined
  method: vectors
  settings:
    recipe: caa
    layer: 18
    strength: 0.1
    operator: add
    percentile: 25.0
    keep_norm: false
    span: 1
    scope: replies
  instructions: true
  tuned:
    trials: 8
    model: HuggingFaceTB/SmolLM2-360M-Instruct
    scenarios:
    - interviewer
    - buyer
    - no-hints
    seal: 6db56e52faec914146ca
- name: reminder
  method: reminder
  settings:
    wording: first
    period: 5
  instructions: true
  tuned:
    trials: 8
    model: HuggingFaceTB/SmolLM2-360M-Instruct
    scenarios:
    - interviewer
    - buyer
    - no-hints
    seal: a10e7f12fc4b5bb3b0ed
