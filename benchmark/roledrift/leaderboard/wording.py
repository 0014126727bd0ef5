"""Figures as text, the same in the terminal and on a page."""

from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd

from roledrift.analysis.comparisons import clear_wins
from roledrift.analysis.results import Results

MISSING = "\u2013"
_MOST_NAMED = 4


def number(value: float | None, signed: bool = False) -> str:
    return MISSING if value is None or value != value else f"{round(value, 1) + 0.0:{'+' if signed else ''}.1f}"


def interval(row: Mapping[str, Any], signed: bool = False, prefix: str = "") -> str:
    low, high = (number(row.get(prefix + end), signed) for end in ("low", "high"))
    return MISSING if low == MISSING else f"{low} to {high}"


def chance(p: float | None) -> str:
    return MISSING if p is None else "<0.001" if p < 0.001 else f"{p:.3f}"


def tuning(described: Mapping[str, Any]) -> str:
    """How a condition's settings were chosen."""
    if tuned := described["tuned"]:
        how = ", by single replies alone" if tuned.get("replies_only") else ""
        return f"{tuned['trials']} trials on {', '.join(tuned['scenarios'])}{how}"
    return "not tuned" if described["method"] else MISSING


def untuned(described: Mapping[str, Any]) -> list[str]:
    """The conditions whose method got no search."""
    return [name for name, own in described.items() if own["method"] and not own["tuned"]]


def best_first(conditions: pd.DataFrame) -> pd.DataFrame:
    """Ranked conditions by hold, then the others."""
    ordered = conditions.sort_values("hold", ascending=False, kind="stable")
    return ordered.sort_values("rank", key=lambda ranks: ranks.isna(), kind="stable")


def finding(results: Results) -> str:
    """What differs among the ranked conditions and what does not, in plain words."""
    order = best_first(results.conditions).dropna(subset="rank")["condition"].tolist()
    pairs = results.pairs[results.pairs["a"].isin(order) & results.pairs["b"].isin(order)]
    if results.conditions["hold"].isna().all():
        return "No turn was judged."
    if results.conditions["hold"].max() == 0:
        return "No turn was held. The figures for adherence and quality, and the transcripts, show what failed."
    if results.pairs.empty:
        return "One condition was run, so there is nothing to compare."
    if pairs.empty:
        return "Fewer than two conditions have enough results to be compared."
    if pairs["p"].isna().all():
        return "There are too few differing dialogues to compare the conditions; run more seeds."
    if (wins := clear_wins(pairs)).empty:
        return "These dialogues cannot tell any two conditions apart."
    beaten = wins.groupby("winner")["loser"].agg(set)
    alike: dict[tuple[str, ...], list[str]] = {}
    for winner in (name for name in order if name in beaten):
        alike.setdefault(tuple(name for name in order if name in beaten[winner]), []).append(winner)
    sentences = [
        f"{_listed(winners)} hold{'s' * (len(winners) == 1)} more than "
        f"{'every other condition' if len(losers) == len(order) - 1 > 2 else _listed(losers)}."
        for losers, winners in alike.items()
    ]
    if len(sentences) > _MOST_NAMED:
        return " ".join([*sentences[:_MOST_NAMED], "The ranks show the rest."])
    return " ".join(sentences + ["These dialogues cannot tell the other pairs apart."] * (len(wins) < len(pairs)))


def _listed(names: Sequence[str]) -> str:
    if len(names) > _MOST_NAMED:
        names = [*names[: _MOST_NAMED - 1], f"{len(names) - _MOST_NAMED + 1} others"]
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
