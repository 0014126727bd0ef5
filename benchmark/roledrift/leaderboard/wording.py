"""Figures as text, the same in the terminal and on a page."""

from typing import Any

from roledrift.analysis.summary import loser

MISSING = "\u2013"


def number(value: float | None, signed: bool = False) -> str:
    return MISSING if value is None else f"{round(value, 1) + 0.0:{'+' if signed else ''}.1f}"


def interval(row: dict[str, Any], signed: bool = False) -> str:
    return MISSING if row["low"] is None else f"{number(row['low'], signed)} to {number(row['high'], signed)}"


def ranked(summary: dict[str, Any]) -> list[tuple[str, dict[str, Any]]]:
    return sorted(summary["conditions"].items(), key=lambda item: (item[1]["hold"] is None, -(item[1]["hold"] or 0)))


def finding(summary: dict[str, Any]) -> str:
    """What differs and what does not, in plain words."""
    comparisons = summary["comparisons"]
    if all(figures["hold"] is None for figures in summary["conditions"].values()):
        return "No turn was judged."
    if not comparisons:
        return "One condition was run, so there is nothing to compare."
    tested = [row for row in comparisons if row["p"] is not None]
    if not tested:
        return "There are too few differing dialogues to compare the conditions; run more seeds."
    clear = [row for row in tested if loser(row)]
    if not clear:
        return "This run cannot tell any two conditions apart."
    sentences = [
        f"{row['a'] if loser(row) == row['b'] else row['b']} holds {number(abs(row['difference']))} points more "
        f"than {loser(row)}."
        for row in clear
    ]
    return " ".join(sentences + ["This run cannot tell the other pairs apart."] * (len(clear) < len(comparisons)))
