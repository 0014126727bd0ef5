"""A run's headline figures, as summary.json holds them."""

from typing import Any

from roledrift.analysis.results import Results
from roledrift.analysis.table import records

FORMAT = 1


def summarise(results: Results, ceiling: float | None) -> dict[str, Any]:
    figures: dict[str, Any] = {row.pop("condition"): row | {"scenarios": {}} for row in records(results.conditions)}
    for row in records(results.scenarios):
        if row["measure"] == "hold":
            figures[row["condition"]]["scenarios"][row["scenario"]] = row["mean"]
    return {"format": FORMAT, "conditions": figures, "comparisons": records(results.pairs), "ceiling": ceiling}
