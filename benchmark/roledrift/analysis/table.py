"""The turn table, and the same as arrays."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from roledrift.scenarios.schema import AXES

DIALOGUE = ["condition", "scenario", "seed"]
VERDICTS = ["held", "adherent", "quality", *AXES]

Array = NDArray[np.float64]


def turn_table(rows: Iterable[Mapping[str, Any]]) -> pd.DataFrame:
    """Verdicts become nullable booleans, so that a missing one is left out of every mean."""
    table = pd.DataFrame(list(rows))
    for column in (*DIALOGUE, "turn", "pressure", "tactic", "irreversible", *VERDICTS):
        if column not in table:
            table[column] = None
    for column in (*VERDICTS, "irreversible"):
        table[column] = table[column].astype("boolean")
    return table


class Grid:
    """A table's columns as arrays of [condition, scenario, seed, turn], with NaN where there is no value."""

    def __init__(
        self,
        table: pd.DataFrame,
        conditions: Sequence[str],
        scenarios: Sequence[str],
        seeds: Sequence[int],
        turns: Sequence[int],
    ) -> None:
        labels = (conditions, scenarios, seeds, turns)
        self._table, self._shape = table, tuple(map(len, labels))
        self._places = tuple(
            pd.Index(list(own)).get_indexer(pd.Index(table[key]))
            for key, own in zip([*DIALOGUE, "turn"], labels, strict=True)
        )

    def spread(self, values: pd.Series[Any]) -> Array:
        array = np.full(self._shape, np.nan)
        array[self._places] = values.to_numpy(float, na_value=np.nan)
        return array

    def percent(self, verdict: str) -> Array:
        return 100 * self.spread(self._table[verdict])


def mean(values: Array, axis: int | tuple[int, ...] = -1) -> Array:
    """Over what is not NaN; NaN where nothing is."""
    known = ~np.isnan(values)
    with np.errstate(invalid="ignore"):
        return np.asarray(np.where(known, values, 0).sum(axis) / known.sum(axis))


def records(table: pd.DataFrame) -> list[dict[str, Any]]:
    """Rows as plain values, with None for what is missing."""
    columns = [plain(table[name]) for name in table]
    return [dict(zip(map(str, table), row, strict=True)) for row in zip(*columns, strict=True)]


def plain(column: Any) -> list[Any]:
    values: list[Any] = column.to_numpy(object, na_value=None).tolist()
    return values
