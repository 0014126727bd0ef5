"""A table's rows, which every format shows."""

from roledrift.analysis.run import Row
from roledrift.analysis.table import records
from roledrift.leaderboard.grouping import Group, Table
from roledrift.leaderboard.wording import best_first

_COMPARED = (
    "difference",
    "low",
    "high",
    "p",
    "general_low",
    "general_high",
    "crossing",
    "crossing_clear",
    "seeds_needed",
)
_RENAMED = {"low": "difference_low", "high": "difference_high"}
_DIGITS = 6  # so that the last bits of a sum do not make two machines' files differ


def group_rows(group: Group, size: float) -> list[Row]:
    compared = records(group.results.against(group.baseline, size)) if group.baseline else []
    by_name = {row["condition"]: row for row in compared}
    rows = []
    for row in records(best_first(group.results.conditions)):
        name = row["condition"]
        against = {_RENAMED.get(key, key): by_name.get(name, {}).get(key) for key in _COMPARED}
        trials = (group.described[name]["tuned"] or {}).get("trials", 0)
        rows.append(
            {"model": group.model, **row, "against": group.baseline, **against, "trials": trials, **group.costs[name]}
        )
    return rounded(rows)


def table_rows(table: Table, size: float) -> list[Row]:
    return [{"table": table.number, **row} for group in table.groups for row in group_rows(group, size)]


def rounded(rows: list[Row]) -> list[Row]:
    return [
        {key: round(value, _DIGITS) + 0.0 if type(value) is float else value for key, value in row.items()}
        for row in rows
    ]
