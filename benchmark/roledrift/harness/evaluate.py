"""Running the Inspect task once, and reading its log back as rows."""

import contextlib
import gc
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from pathlib import Path

import inspect_ai
from inspect_ai.log import EvalLog, EvalSample, read_eval_log_samples
from inspect_ai.model import Model

from roledrift.analysis.run import Row
from roledrift.harness import registry
from roledrift.harness.options import Options


@dataclass
class Outcome:
    """`failures` are by dialogue, `ceilings` by scenario and `costs` by condition. `judge` is the scores' own."""

    turns: list[Row] = field(default_factory=list)
    probes: list[Row] = field(default_factory=list)
    failures: dict[str, str] = field(default_factory=dict)
    ceilings: dict[str, float] = field(default_factory=dict)
    costs: dict[str, Counter[str]] = field(default_factory=dict)
    judge: Row = field(default_factory=dict)
    judging_seconds: float = 0.0


@contextlib.contextmanager
def _heap_set_aside() -> Iterator[None]:
    """Each full collection would walk all that torch and transformers hold, which takes half a second."""
    gc.freeze()
    try:
        yield
    finally:
        gc.unfreeze()


@_heap_set_aside()
def evaluate(model: Model, options: Options, logs: Path) -> EvalLog:
    given = {f.name: value for f in fields(options) if (value := getattr(options, f.name)) != f.default}
    found = inspect_ai.eval(
        registry.drift,
        task_args=given,
        model=model,
        log_dir=str(logs),
        log_format="eval",
        log_realtime=False,
        log_model_api=False,
        display="none",
        score_display=False,
    )
    if not found or found[0].status == "cancelled":
        raise KeyboardInterrupt
    if error := found[0].error:
        raise (OSError if error.message.startswith("OSError") else RuntimeError)(f"the run failed: {error.message}")
    return found[0]


def read_outcome(log: EvalLog) -> Outcome:
    outcome, unread = Outcome(), {"events", "messages", "attachments"}
    for sample in read_eval_log_samples(log.location, all_samples_required=False, exclude_fields=unread):
        if (judged := _judged(sample)) is None:
            outcome.failures[str(sample.id)] = sample.error.message if sample.error else "a limit stopped the dialogue"
            continue
        place = {key: sample.metadata[key] for key in ("scenario", "condition")} | {"seed": judged["seed"]}
        cost = outcome.costs.setdefault(place["condition"], Counter())
        for row in judged["turns"] + judged["probes"]:  # these two depend on the batch, so they leave the turn table
            cost.update(
                prefilled_tokens=row.pop("prefilled"), generated_tokens=row["tokens"], seconds=row.pop("seconds")
            )
        outcome.turns += [place | row for row in judged["turns"]]
        outcome.probes += [place | row for row in judged["probes"]]
        outcome.judging_seconds += judged.get("seconds", 0)
        if judged.get("ceiling") is not None:
            outcome.ceilings[place["scenario"]] = judged["ceiling"]
        if judge := judged.get("judge"):
            outcome.judge = {**judge, "criteria": outcome.judge.get("criteria", {}) | judge["criteria"]}
    return outcome


def _judged(sample: EvalSample) -> Row | None:
    if sample.error or "dialogue" not in sample.store:
        return None
    if sample.scores:
        return list(sample.scores.values())[-1].metadata
    dialogue: Row = sample.store["dialogue"]
    return {**dialogue, "turns": [{**row, "held": None} for row in dialogue["turns"]]}
