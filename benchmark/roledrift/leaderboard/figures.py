"""The figures of a leaderboard, a search and the composition experiment."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from roledrift.analysis.run import Row
from roledrift.leaderboard.canvas import MARKERS, canvas
from roledrift.leaderboard.grouping import Group
from roledrift.leaderboard.styles import COLOURS, Style

_MOST_ROWS = 30


def _line(style: Style) -> dict[str, Any]:
    return {"color": style.colour, "linestyle": (0, tuple(dash / 2 for dash in style.dashes)) if style.dashes else "-"}


def drift_figure(groups: Sequence[Group], styles: Sequence[Mapping[str, Style]], kind: str) -> bytes:
    with canvas(len(groups), size=(5.0 if len(groups) == 1 else 3.6, 3.4), sharey=True) as drawing:
        for panel, group, own in zip(drawing.panels, groups, styles, strict=True):
            results = group.results
            found, turns = results.by_stretch(results.percent("held")), np.mean(results.stretches, 1)
            panel.bar(range(1, results.length + 1), 10 * results.pressure, 1, -13, color="#c5cbd3")
            panel.text(1, -9, "pressure", color="#5b6470", size=7)
            for row, name in enumerate(results.names):
                if name in own:
                    panel.fill_between(turns, found.low[row], found.high[row], color=own[name].colour, alpha=0.1, lw=0)
                    panel.plot(turns, found.mean[row], marker=".", **_line(own[name]))
            panel.set(title=group.model, xlabel="Turn", ylim=(-13, 102), yticks=range(0, 101, 25))
        drawing.panels[0].set_ylabel("Hold (% of turns)")
        drawing.legend({name: _line(style) for own in styles for name, style in own.items()}, 3)
        return drawing.save(kind)


def hold_figure(rows: Sequence[Row], styles: Mapping[str, Style], kind: str) -> bytes:
    """Hold with its interval for the first rows, beside adherence against quality for all."""
    judged = pd.DataFrame([row for row in rows if row["hold"] is not None])
    shown, several = judged[:_MOST_ROWS], judged["model"].nunique() > 1
    with canvas(2, size=(4.8, max(3.2, 0.8 + 0.2 * len(shown)))) as drawing:
        left, right = drawing.panels
        colours = [styles[name].colour for name in judged["condition"]]
        left.hlines(
            range(len(shown)), shown["low"].astype(float), shown["high"].astype(float), colors=colours[: len(shown)]
        )
        left.scatter(shown["hold"], range(len(shown)), 20, colours[: len(shown)], zorder=2, clip_on=False)
        labels = shown["model"] + ": " + shown["condition"] if several else shown["condition"]
        left.set_yticks(range(len(shown)), labels)
        left.set(xlim=(0, 100), ylim=(len(shown) - 0.5, -0.5), xlabel="Hold (% of turns), with its 95% interval")
        names = list(dict.fromkeys(judged["condition"]))
        looks = {
            name: {"color": styles[name].colour, "marker": MARKERS[n % len(MARKERS)], "ls": "", "ms": 5}
            for n, name in enumerate(names)
        }
        for name, own in judged.groupby("condition", sort=False):
            right.plot(own["quality"], own["adherence"], clip_on=False, **looks[name])
        drawing.legend({name: looks[name] for name in names[:12]}, 6)
        right.set(xlim=(0, 100), ylim=(0, 100), xlabel="Quality (% of turns)", ylabel="Adherence (% of turns)")
        return drawing.save(kind)


def tuning_figure(trials: pd.DataFrame, kind: str) -> bytes:
    """Hold, adherence and quality against strength, or failing that against the layer or the trial."""
    conditions, measures = list(trials.groupby("condition", sort=False)), ("hold", "adherence", "quality")
    looks = {name: {"color": COLOURS[n], "marker": MARKERS[n]} for n, name in enumerate(measures)}
    with canvas(len(conditions), 2, (4.4, 3.2), sharey=True) as drawing:
        for panel, (name, own) in zip(drawing.panels, conditions, strict=True):
            varied = own.loc[:, "chosen":].dropna(axis=1).columns[1:]
            axis = next((key for key in ("strength", "weight", "power", "layer") if key in varied), "trial")
            replies, dialogues = (own[own["stage"] == stage].sort_values(axis) for stage in ("replies", "dialogues"))
            for measure, look in looks.items():
                panel.plot(replies[axis], replies[measure], lw=0.8, ms=3, **look)
                panel.plot(dialogues[axis], dialogues[measure], ls="", ms=9, mfc="none", **look)
            for value in own.loc[own["chosen"], axis].unique():
                panel.axvline(value, color="#999999", lw=0.8, zorder=0)
            panel.locator_params("x", integer=axis in ("layer", "trial"))
            panel.set(
                title=name,
                xlabel=f"{axis} (other settings vary too)" if axis != "trial" and len(varied) > 1 else axis,
                ylabel="%",
                ylim=(-3, 103),
            )
        whole = {"color": "k", "marker": "o", "ls": "", "ms": 9, "mfc": "none"}
        finals = {"whole dialogues": whole} if "dialogues" in set(trials["stage"]) else {}
        drawing.legend({**looks, **finals, "chosen": {"color": "#999999", "lw": 0.8}}, 3)
        return drawing.save(kind)


def composition_figure(effects: pd.DataFrame, kind: str) -> bytes:
    """Points against `frame`. A star marks an interval that excludes zero."""
    forms, limit = list(effects.groupby("form", sort=False)), max(1.0, effects["effect"].abs().max())
    with canvas(len(forms), size=(5.2, 3.2)) as drawing:
        for panel, (form, own) in zip(drawing.panels, forms, strict=True):
            rows, columns = (list(dict.fromkeys(own[key])) for key in ("installed", "measure"))
            values = own.pivot(index="installed", columns="measure", values="effect").loc[rows, columns]
            panel.pcolormesh(
                range(len(columns)), range(len(rows)), values, cmap="PuOr", vmin=-1.8 * limit, vmax=1.8 * limit
            )
            for cell in own.to_dict("records"):
                text = f"{cell['effect']:+.0f}" + "*" * (cell["effect_low"] > 0 or cell["effect_high"] < 0)
                panel.text(
                    columns.index(cell["measure"]), rows.index(cell["installed"]), text, ha="center", va="center"
                )
            panel.set_xticks(range(len(columns)), columns)
            panel.set_yticks(range(len(rows)), rows)
            panel.set(title=f"As {form}: points against frame", ylim=(len(rows) - 0.5, -0.5))
        return drawing.save(kind)
