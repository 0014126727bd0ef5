"""Differences and tables as docs/findings.md writes them."""

from collections.abc import Iterable, Sequence

from roledrift.analysis.intervals import DIFFERENCE, stratified
from roledrift.analysis.table import Array


def figure(differences: Array, family: int = 1) -> str:
    """The mean of [scenario, seed] with its interval, corrected for `family` comparisons."""
    found = stratified(differences, DIFFERENCE, family)
    return f"{found.mean:+.1f} ({found.low:+.1f} to {found.high:+.1f})"


def print_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print(f"\n| {' | '.join(header)} |\n{'|---' * len(header)}|")
    for row in rows:
        print(f"| {' | '.join(row)} |")
