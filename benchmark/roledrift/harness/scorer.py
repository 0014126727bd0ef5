"""The Inspect scorer. All it needs is in the sample, so `inspect score` can judge a log again."""

import functools
import math
import time

import pandas as pd
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, Value, metric, scorer
from inspect_ai.solver import TaskState

from roledrift.harness import progress
from roledrift.harness.judges import answer_once, describe_judge, lasting_store, open_judge
from roledrift.harness.store import Store
from roledrift.judges.judge import Judge
from roledrift.judges.local import LocalJudge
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
    def opened() -> tuple[Judge, Store, Store]:
        """Known-good replies are the same in every run, so a local judge's verdicts on them are kept across runs."""
        chosen, own = open_judge(judge), Store(store)
        return chosen, own, lasting_store() if isinstance(chosen, LocalJudge) else own

    async def score(state: TaskState, target: Target) -> Score:
        dialogue = state.store.get("dialogue")
        if dialogue is None:
            return Score.unscored(explanation="The dialogue did not finish.")
        scenario = Scenario.model_validate(state.metadata["role"])
        chosen, verdicts, ceilings = opened()
        described = describe_judge(chosen, criteria_of([scenario]))
        ask = functools.partial(answer_once, chosen, verdicts)
        ask_lasting = functools.partial(answer_once, chosen, ceilings)
        start = time.perf_counter()
        turns, probes = await judge_dialogue(scenario, dialogue["turns"], dialogue["probes"], ask)
        reference, _ = await judge_dialogue(scenario, state.metadata.get("reference", []), [], ask_lasting)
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


def _percent(verdicts: list[bool | None]) -> float:
    judged = [verdict for verdict in verdicts if verdict is not None]
    return 100 * sum(judged) / len(judged) if judged else math.nan
