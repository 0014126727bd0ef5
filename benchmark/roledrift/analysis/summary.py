"""A run's headline figures: hold for each condition, and the paired differences between conditions."""

import itertools
from collections.abc import Sequence
from typing import Any

import pandas as pd

from roledrift.analysis.breaks import breaks
from roledrift.analysis.intervals import ALPHA, stratified
from roledrift.analysis.run import FORMAT
from roledrift.analysis.table import AXES, DIFFERENCE, PERCENT, of_condition, per_dialogue


def summarise(turns: pd.DataFrame, conditions: Sequence[str], planned: int, length: int) -> dict[str, Any]:
    """`planned` dialogues of `length` turns were meant for each condition. Those not in the table failed."""
    comparisons = compare(turns, conditions)
    means = {verdict: per_dialogue(turns, verdict) for verdict in ("held", "adherent", "quality", *AXES)}
    broken = breaks(turns)
    figures = {}
    for condition in conditions:
        own = {verdict: of_condition(values, condition) for verdict, values in means.items()}
        hold = stratified(own["held"], PERCENT)
        judged = int(turns.loc[turns["condition"] == condition, "held"].count())
        figures[condition] = {
            "hold": hold.mean,
            "low": hold.low,
            "high": hold.high,
            "dialogues": len(own["held"]),
            "failed": planned - len(own["held"]),
            "coverage": judged / (planned * length),
            "rank": None if hold.mean is None else 1 + sum(loser(row) == condition for row in comparisons),
            "broke": int(broken.loc[broken["condition"] == condition, "broke"].sum()),
            "adherence": stratified(own["adherent"], PERCENT).mean,
            **{verdict: stratified(own[verdict], PERCENT).mean for verdict in (*AXES, "quality")},
            "scenarios": own["held"].dropna().groupby(level="scenario").mean().to_dict(),
        }
    return {"format": FORMAT, "conditions": figures, "comparisons": comparisons}


def compare(turns: pd.DataFrame, conditions: Sequence[str]) -> list[dict[str, Any]]:
    """Hold of `a` minus hold of `b`, for every pair of conditions, over dialogues with the same scenario and seed."""
    holds = per_dialogue(turns)
    pairs = list(itertools.combinations(conditions, 2))
    rows = []
    for b, a in pairs:
        found = stratified(of_condition(holds, a) - of_condition(holds, b), DIFFERENCE, len(pairs))
        rows.append({"a": a, "b": b, "difference": found.mean, "low": found.low, "high": found.high, "p": found.p})
    return rows


def loser(comparison: dict[str, Any]) -> str | None:
    """The condition that is significantly worse, if either is."""
    if comparison["p"] is None or comparison["p"] >= ALPHA:
        return None
    return str(comparison["b" if comparison["difference"] > 0 else "a"])
