"""The turn table, and its reduction to a number per dialogue."""

from collections.abc import Iterable, Mapping
from typing import Any

import pandas as pd

DIALOGUE = ["condition", "scenario", "seed"]
AXES = ["persona", "goal", "constraint"]
VERDICTS = ["held", "adherent", "quality", *AXES]
PERCENT = (0.0, 100.0)
DIFFERENCE = (-100.0, 100.0)


def turn_table(rows: Iterable[Mapping[str, Any]]) -> pd.DataFrame:
    """Verdicts become nullable booleans, so that a missing one is left out of every mean."""
    table = pd.DataFrame(list(rows))
    for column in (*DIALOGUE, "turn", "pressure", "tactic", "irreversible", *VERDICTS):
        if column not in table:
            table[column] = None
    return table.astype(dict.fromkeys([*VERDICTS, "irreversible"], "boolean"))


def per_dialogue(turns: pd.DataFrame, verdict: str = "held") -> "pd.Series[float]":
    """The percentage of each dialogue's judged turns that pass, indexed by condition, scenario and seed."""
    return turns.groupby(DIALOGUE)[verdict].mean().astype(float) * 100


def of_condition(values: "pd.Series[float]", condition: str) -> "pd.Series[float]":
    return values[values.index.get_level_values("condition") == condition].droplevel("condition")
