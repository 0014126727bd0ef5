"""The geometry of a drift chart, for the page's template to draw as SVG."""

from collections.abc import Sequence
from dataclasses import dataclass

import pandas as pd

from roledrift.analysis.curves import drift_curves

# Okabe and Ito's colours, which colour-blind readers can tell apart. Dashes repeat the difference without colour.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#555555", "#cc79a7", "#e69f00", "#56b4e9")
_DASHES = ("none", "7 3", "2 3", "10 3 2 3", "4 4")
_LEFT, _RIGHT, _TOP, _BOTTOM, _PRESSURE_HEIGHT = 36, 10, 10, 62, 18


@dataclass(frozen=True)
class Style:
    colour: str
    dashes: str


@dataclass(frozen=True)
class Series:
    style: Style
    points: list[tuple[float, float, str]]  # x, y, description
    bands: list[str]


def styles(conditions: Sequence[str]) -> dict[str, Style]:
    return {name: Style(_COLOURS[n % len(_COLOURS)], _DASHES[n % len(_DASHES)]) for n, name in enumerate(conditions)}


class Chart:
    def __init__(
        self, title: str, turns: pd.DataFrame, style: dict[str, Style], verdict: str = "held", width: int = 340
    ) -> None:
        self.title, self.width, self.height = title, width, 160 + width // 4
        self.left, self.right, self.floor = _LEFT, width - _RIGHT, self.height - _BOTTOM
        self._length = int(turns["turn"].max())
        curves = drift_curves(turns, verdict).dropna(subset="mean")
        curves["x"] = ((curves["first"] + curves["last"]) / 2).map(self.x)
        self.series = [self._series(name, curves[curves["condition"] == name], style[name]) for name in style]
        step = next(step for step in (1, 2, 5, 10, 20, 50, 100) if self._length / step <= 6)
        self.turn_ticks = sorted({1, *range(step, self._length + 1, step)})
        base, bar = self.height - 6, (self.right - self.left) / self._length
        self.pressure = [
            (self.x(turn) - bar / 2, base - _PRESSURE_HEIGHT * level, bar, _PRESSURE_HEIGHT * level)
            for turn, level in enumerate(turns.groupby("turn")["pressure"].mean(), 1)
        ]

    def x(self, turn: float) -> float:
        return self.left + (turn - 0.5) / self._length * (self.right - self.left)

    def y(self, percent: float) -> float:
        return round(self.floor - percent / 100 * (self.floor - _TOP), 1)

    def _series(self, name: str, curve: pd.DataFrame, style: Style) -> Series:
        points = [
            (
                round(row["x"], 1),
                self.y(row["mean"]),
                f"{name}, turns {row['first']} to {row['last']}: {row['mean']:.0f}%",
            )
            for row in curve.to_dict("records")
        ]
        bands = []
        # A stretch with no interval leaves a gap in the band.
        for _, part in curve.dropna(subset="low").groupby(curve["low"].isna().cumsum()):
            xs = [part["x"].iloc[0] - 2, *part["x"].iloc[1:-1], part["x"].iloc[-1] + 2]
            rows = part if len(part) > 1 else pd.concat([part, part])
            edge = [*zip(xs, rows["high"], strict=True), *reversed([*zip(xs, rows["low"], strict=True)])]
            bands.append(" ".join(f"{x:.1f},{self.y(value)}" for x, value in edge))
        return Series(style, points, bands)
