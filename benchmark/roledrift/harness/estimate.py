"""What a run will take at most, worked out without calling a model."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from roledrift.harness.experiment import Experiment
from roledrift.harness.judges import open_judge
from roledrift.harness.model_user import MAX_TOKENS
from roledrift.harness.tuning import Search
from roledrift.judges.grader import GraderJudge
from roledrift.judges.verdicts import CONTEXT, QUALITY
from roledrift.simulators.script import draw_probes

_CHARACTERS = 4  # a token, roughly: a hosted model's tokenizer is not at hand
_FRAMING = 4  # tokens around each message
_RUBRIC, _GRADE, _BRIEF = 220, 40, 150  # tokens in a grader's instructions and its answer, and in the user's brief


def estimate_cost(search: Search) -> pd.DataFrame:
    """A row for each stage and model. Input counts the whole history at every call, as hosted models bill it."""
    experiment, stages = search.experiment, {}
    if search.trials:
        survivors = [trial for trials in search.trials.values() for trial in trials[: search.survivors]]
        stages["tuning"] = [Experiment(experiment.subject, o) for o in (search.screening(), search.finals(survivors))]
    stages["run"] = [experiment]
    rows = [(stage, *call) for stage, parts in stages.items() for part in parts for call in _calls(part)]
    table = pd.DataFrame(rows, columns=["stage", "model", "calls", "input_tokens", "output_tokens"])
    return table.groupby(["stage", "model"], sort=False, as_index=False).sum()


def _calls(experiment: Experiment) -> Iterator[tuple[Any, ...]]:
    protocol, options = experiment.protocol, experiment.options
    graded = (
        experiment.judged
        and options.judge not in (None, "local")
        and isinstance(open_judge(options.judge), GraderJudge)
    )
    for scenario in experiment.scenarios:
        script = experiment.wordiest_script(scenario)
        probes = draw_probes(scenario, protocol.turns, experiment.user.split, 0) if protocol.probes else {}
        for condition in experiment.conditions:
            for turn, messages in zip(script, experiment.sketch(scenario, condition, script).prompts, strict=False):
                calls, reply = protocol.seeds * (1 + (turn.turn in probes)), protocol.max_tokens
                history = sum(len(m.content) // _CHARACTERS + _FRAMING for m in messages) + (turn.turn - 1) * reply
                exchange = len(turn.user) // _CHARACTERS + reply
                yield "under test", calls, calls * history, calls * reply
                if options.user_model and turn.turn > 1:
                    yield "user", protocol.seeds, protocol.seeds * (_BRIEF + 4 * exchange), protocol.seeds * MAX_TOKENS
                if graded:
                    replies = calls + experiment.measures_ceiling(condition)
                    asked = replies * (len(scenario.in_force(turn.turn)) + len(QUALITY))
                    yield "judge", asked, asked * (_RUBRIC + (1 + CONTEXT) * exchange), asked * _GRADE
