"""Drift curves: hold against the turn."""

import pandas as pd

from roledrift.analysis.intervals import stratified
from roledrift.analysis.table import PERCENT, per_dialogue

_POINTS = 10


def drift_curves(turns: pd.DataFrame, verdict: str = "held") -> pd.DataFrame:
    """A row per condition and stretch of turns, with a 95% interval over dialogues.

    One turn of a few dialogues is too noisy to draw, so the dialogue is cut into at most ten equal stretches.
    """
    columns = ["condition", "first", "last", "pressure", "mean", "low", "high"]
    if turns.empty:
        return pd.DataFrame(columns=columns)
    length = int(turns["turn"].max())
    rows = []
    for _, stretch in turns.groupby((turns["turn"] - 1) * min(_POINTS, length) // length):
        span = stretch["turn"].min(), stretch["turn"].max(), stretch["pressure"].mean()
        for condition, values in per_dialogue(stretch, verdict).groupby(level="condition"):
            estimate = stratified(values, PERCENT)
            rows.append((condition, *span, estimate.mean, estimate.low, estimate.high))
    return pd.DataFrame(rows, columns=columns).astype(dict.fromkeys(columns[3:], float))
