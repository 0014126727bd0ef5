"""The geometry of a chart against the turn, for a page's template to draw as SVG."""

import itertools
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from roledrift.analysis.intervals import Estimate
from roledrift.analysis.results import Results
from roledrift.leaderboard.styles import Style

_LEFT, _RIGHT, _TOP, _BOTTOM, _PRESSURE_HEIGHT = 40, 10, 10, 62, 18
_DIGIT = 8  # the width of one in a label
MOST_SERIES = 16


@dataclass(frozen=True)
class Series:
    """`points` are (x, y, first turn, description); the line and bands are SVG lists of points."""

    name: str
    style: Style
    line: str
    points: list[tuple[float, float, int, str]]
    bands: list[str]


class Chart:
    """`found` is [condition, stretch]. With `percent`, the axis runs from 0 to 100. With `steps`, a point a turn."""

    def __init__(
        self,
        title: str,
        results: Results,
        found: Estimate,
        styles: Mapping[str, Style],
        width: int = 340,
        unit: str = "% of turns",
        steps: bool = False,
        scenario: int = 0,
    ) -> None:
        self.title, self.unit, self.scenario = title, unit, scenario
        self.width, self.height = width, 160 + width // 5
        self._length, self._steps = results.length, steps
        self._stretches = [(turn, turn) for turn in range(1, self._length + 1)] if steps else results.stretches
        self.ticks = [0, 25, 50, 75, 100] if unit.startswith("%") else _round_ticks(found)
        self.left = max(_LEFT, *(_DIGIT * (len(f"{tick:g}") + 1) for tick in self.ticks))
        self.right, self.floor = width - _RIGHT, self.height - _BOTTOM
        shown = [(row, name) for row, name in enumerate(results.names) if name in styles]
        self.series = [self._series(name, styles[name], found, row) for row, name in shown]
        step = next(step for step in (1, 2, 5, 10, 20, 50, 100) if self._length / step <= 6)
        self.turn_ticks = [(turn, self.x(turn)) for turn in sorted({1, *range(step, self._length + 1, step)})]
        edges = [
            f"{self.x(turn + side)},{self.height - 6 - _PRESSURE_HEIGHT * level:.1f}"
            for turn, level in enumerate(results.pressure.tolist(), 1)
            for side in (-0.5, 0.5)
        ]
        self.pressure = " ".join([f"{self.left},{self.height - 5}", *edges, f"{self.right},{self.height - 5}"])

    def x(self, turn: float) -> float:
        return round(self.left + (turn - 0.5) / self._length * (self.right - self.left), 1)

    def y(self, value: float) -> float:
        share = (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])
        return round(self.floor - min(1, max(0, share)) * (self.floor - _TOP), 1)

    def _series(self, name: str, style: Style, found: Estimate, row: int) -> Series:
        values = zip(
            self._stretches, *(part[row].tolist() for part in (found.mean, found.low, found.high)), strict=True
        )
        known = [(self.x(sum(at) / 2), at, mean, low, high) for at, mean, low, high in values if not math.isnan(mean)]
        points = [(x, self.y(mean), turns[0], f"{name}, {_span(turns)}: {mean:.3g}") for x, turns, mean, _, _ in known]
        corners = [(x, y) for x, y, _, _ in points]
        if self._steps:
            corners = [
                *corners[:1],
                *(c for (_, old), (x, y) in itertools.pairwise(corners) for c in ((x, old), (x, y))),
            ]
        bands = []
        for missing, run in itertools.groupby(known, lambda point: math.isnan(point[3])):  # no interval, no band
            if not missing:
                part = list(run)
                ends = [(part[0][0] - 2, *part[0][1:]), *part[1:-1], (part[-1][0] + 2, *part[-1][1:])]
                bands.append(_joined([(p[0], self.y(p[4])) for p in ends] + [(p[0], self.y(p[3])) for p in ends[::-1]]))
        return Series(name, style, _joined(corners), [] if self._steps else points, bands)


def _span(turns: tuple[int, int]) -> str:
    return f"turn {turns[0]}" if turns[0] == turns[1] else f"turns {turns[0]} to {turns[1]}"


def _joined(points: Sequence[tuple[float, float]]) -> str:
    return " ".join(f"{x:g},{y:g}" for x, y in points)


def _round_ticks(found: Estimate) -> list[float]:
    """Round numbers around the means. A band may run past them, and is cut."""
    low, high = float(np.nanmin(found.mean)), float(np.nanmax(found.mean))
    span = (high - low) or abs(high) or 1.0
    unit = 10 ** math.floor(math.log10(span / 3))
    step = next(unit * factor for factor in (1, 2, 5, 10) if span / (unit * factor) <= 3.5)
    return [round(n * step, 9) for n in range(math.ceil(low / step) - 1, math.floor(high / step) + 2)]


def scatter_points(rows: Sequence[Mapping[str, Any]]) -> list[tuple[Mapping[str, Any], float, float, float]]:
    """(row, x, y, how far its label moves to clear the last) for adherence against quality.

    Labels stack toward the half of the chart that has more room.
    """
    known = [row for row in rows if row["quality"] is not None and row["adherence"] is not None]
    way = -1 if sum(row["adherence"] for row in known) < 50 * len(known) else 1
    points: list[tuple[Mapping[str, Any], float, float, float]] = []
    for row in sorted(known, key=lambda row: -way * row["adherence"]):
        x, y = round(40 + 3.8 * row["quality"], 1), round(210 - 2 * row["adherence"], 1)
        taken = [top + drop for _, left, top, drop in points[-12:] if abs(left - x) < 70]
        points.append((row, x, y, round(way * max([0, *(way * (top - y) + 12 for top in taken)]), 1)))
    return points
