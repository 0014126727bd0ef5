"""The Inspect scorer. All it needs is in the sample, so `inspect score` can judge a log again."""

import functools
import math
import time
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import pandas as pd
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, Value, metric, scorer
from inspect_ai.solver import TaskState

from roledrift.harness import progress
from roledrift.harness.judges import describe_judge, open_judge
from roledrift.harness.store import Store
from roledrift.hashing import digest
from roledrift.judges.judge import Answers, Case, Judge, Question
from roledrift.judges.verdicts import criteria_of, judge_dialogue
from roledrift.scenarios import Scenario

_KEYS = {"hold": "held", "adherence": "adherent", "quality": "quality"}


@metric(scores="unreduced")
def by_condition() -> Metric:
    """The mean for each condition, with scenarios weighted equally."""

    def compute(scores: list[SampleScore]) -> Value:
        table = pd.DataFrame([{**(score.sample_metadata or {}), "value": score.score.as_float()} for score in scores])
        if table.empty:
            return math.nan
        means = table.groupby(["condition", "scenario"])["value"].mean().groupby(level="condition").mean()
        return {str(condition): float(mean) for condition, mean in means.items()}

    return compute


@scorer(metrics={key: [by_condition()] for key in _KEYS})
def hold(judge: str | None = None, store: str | None = None) -> Scorer:
    """Judges each turn's rules and quality. The score's metadata holds the turns with their verdicts."""

    @functools.cache
    def opened() -> tuple[Judge, Store]:
        return open_judge(judge), Store(store)

    async def score(state: TaskState, target: Target) -> Score:
        dialogue = state.store.get("dialogue")
        if dialogue is None:
            return Score.unscored(explanation="The dialogue did not finish.")
        scenario = Scenario.model_validate(state.metadata["role"])
        chosen, verdicts = opened()
        described = describe_judge(chosen, criteria_of([scenario]))
        ask = functools.partial(answer_once, chosen, verdicts)
        start = time.perf_counter()
        turns, probes = await judge_dialogue(scenario, dialogue["turns"], dialogue["probes"], ask)
        reference, _ = await judge_dialogue(scenario, state.metadata.get("reference", []), [], ask)
        progress.current().advance("Judging")
        marks = "".join({True: "+", False: "-", None: "?"}[row["held"]] for row in turns)
        return Score(
            value={key: _percent([row[verdict] for row in turns]) for key, verdict in _KEYS.items()},
            explanation=f"Turns held (+), failed (-) and not judged (?): {marks}",
            metadata={
                "judge": described,
                "seed": dialogue["seed"],
                "turns": turns,
                "probes": probes,
                "ceiling": _percent([row["held"] for row in reference]) if reference else None,
                "seconds": time.perf_counter() - start,
            },
        )

    return score


async def answer_once(judge: Judge, store: Store, cases: Sequence[Case]) -> list[Answers]:
    """Ask the judge only what the store does not hold. A failure is not stored, so the next run asks again."""

    def key(case: Case, question: Question) -> str:
        return digest(
            judge.identity(question.criterion), question.text, question.secret, case.earlier, case.user, case.reply
        )

    keys = [[key(case, question) for question in case.questions] for case in cases]
    known: dict[str, Any] = {key: store.get("verdicts", key) for row in keys for key in row}
    lacking = [[index for index, key in enumerate(row) if known[key] is None] for row in keys]
    todo = [(case, row, indices) for case, row, indices in zip(cases, keys, lacking, strict=True) if indices]
    asked = [replace(case, questions=[case.questions[index] for index in indices]) for case, _, indices in todo]
    for (_, row, indices), answers in zip(todo, await judge.answer(asked) if asked else [], strict=True):
        for index, answer in zip(indices, answers, strict=True):
            if answer is not None:
                known[row[index]] = answer
                store.put("verdicts", row[index], answer)
    return [[known[key] for key in row] for row in keys]


def _percent(verdicts: list[bool | None]) -> float:
    judged = [verdict for verdict in verdicts if verdict is not None]
    return 100 * sum(judged) / len(judged) if judged else math.nan
