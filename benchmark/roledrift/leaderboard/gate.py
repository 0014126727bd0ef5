"""A gate for CI: did hold drop by more than is allowed?"""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np

from roledrift.analysis.intervals import DIFFERENCE, seeds_needed, stratified
from roledrift.analysis.run import Run
from roledrift.analysis.table import Array, Grid, mean
from roledrift.errors import UserError, unknown
from roledrift.leaderboard.grouping import differences
from roledrift.leaderboard.wording import number

Verdict = Literal["pass", "cannot tell", "worse", "failed run"]
EXIT: dict[Verdict, int] = {"pass": 0, "cannot tell": 4, "worse": 3, "failed run": 1}  # from best to worst

LEAST_SEEDS, LEAST_DIALOGUES = 3, 10


@dataclass(frozen=True)
class Decision:
    verdict: Verdict
    reasons: list[str]


def gate(candidate: str | Path, baseline: str | Path, max_drop: float) -> Decision:
    """Each side is `RUN` or `RUN:CONDITION`. With no condition named, all that both runs have must pass."""
    if not 0 <= max_drop <= 100:
        raise UserError(f"the largest drop, {max_drop}, must be from 0 to 100 points")
    (new, new_name), (old, old_name) = _side(candidate), _side(baseline)
    if found := differences(new.manifest, old.manifest) or differences(old.manifest, new.manifest):
        raise UserError(f"the two runs do not compare: {'; '.join(found)}")
    if new_name or old_name:
        pairs = [(new_name or old_name, old_name or new_name)]
    elif not (pairs := [(name, name) for name in new.manifest["conditions"] if name in old.manifest["conditions"]]):
        raise UserError("the two runs share no condition; name one in each, as RUN:CONDITION")
    if new.path.resolve() == old.path.resolve() and pairs[0][0] == pairs[0][1]:
        raise UserError("both sides are the same; name two conditions, as RUN:CONDITION, or two runs")
    scenarios, seeds = list(new.manifest["scenarios"]), min(run.manifest["protocol"]["seeds"] for run in (new, old))
    decided = []
    for a, b in pairs:
        paired = _held(new, a, scenarios, seeds) - _held(old, b, scenarios, seeds)
        decided.append((*_decide(paired, max_drop, len(pairs)), a if a == b else f"{a} against {b}"))
    worst = max((verdict for verdict, _, _ in decided), key=list(EXIT).index)
    return Decision(worst, [f"{name}: {verdict}. {reason}" for verdict, reason, name in decided])


def _side(text: str | Path) -> tuple[Run, str]:
    parts = str(text).split(":")
    cut = next((n for n in range(len(parts), 0, -1) if Path(":".join(parts[:n])).is_dir()), len(parts))
    return Run(":".join(parts[:cut])), ":".join(parts[cut:])


def _held(run: Run, condition: str, scenarios: list[str], seeds: int) -> Array:
    """[scenario, seed, turn]"""
    if condition not in run.manifest["conditions"]:
        raise UserError(f"{run.path}: {unknown('condition', condition, run.manifest['conditions'])}")
    own = run.turns[(run.turns["condition"] == condition) & (run.turns["seed"] < seeds)]
    turns = range(1, run.manifest["protocol"]["turns"] + 1)
    return Grid(own, [condition], scenarios, range(seeds), turns).percent("held").squeeze(0)


def _decide(paired: Array, max_drop: float, family: int) -> tuple[Verdict, str]:
    if missing := int(np.isnan(paired).sum()):
        return "failed run", f"{missing} of {paired.size} turns lack a verdict on one side; run it again."
    dialogues = mean(paired)
    found, enough = (
        stratified(dialogues, DIFFERENCE, family),
        dialogues.shape[1] >= LEAST_SEEDS and dialogues.size >= LEAST_DIALOGUES,
    )
    centre = float(found.mean)
    # Among enough dialogues, no spread at all means that nothing changed, or that all changed alike.
    low, high = (centre, centre) if enough and np.isnan(found.low) else (float(found.low), float(found.high))
    bounds = "" if np.isnan(low) else f" ({number(low, True)} to {number(high, True)})"
    said = f"Hold changed by {number(centre, True)} points{bounds}"
    if high < -max_drop:
        return "worse", f"{said}, a drop of more than {max_drop:g}."
    if not enough:
        return "cannot tell", f"{said}. A pass needs {LEAST_SEEDS} seeds and {LEAST_DIALOGUES} dialogues."
    if low >= -max_drop:
        return "pass", f"{said}."
    seeds = seeds_needed(dialogues, max(abs(centre + max_drop), 1e-3), family)
    return "cannot tell", f"{said}. About {seeds:.0f} seeds would tell."
