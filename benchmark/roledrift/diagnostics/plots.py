"""The figure of a diagnostic, drawn from its tidy table."""

from collections.abc import Mapping

import pandas as pd

from roledrift.leaderboard.canvas import MARKERS, canvas
from roledrift.leaderboard.styles import COLOURS


def panels(
    table: pd.DataFrame, x: str, series: str, measures: Mapping[str, float | None], facet: str | None = None
) -> bytes:
    """A panel for each measure, in a row for each facet. A measure's value is where nothing would lie.

    Numbers along x are joined by lines. A measure's `_low` and `_high` columns are drawn as its interval.
    """
    facets = list(table.groupby(facet, sort=False)) if facet else [("", table)]
    measures = {name: null for name, null in measures.items() if name in table and table[name].notna().any()}
    names, numeric = list(dict.fromkeys(table[series])), table[x].dtype.kind in "if"
    looks = {
        str(name): {"color": COLOURS[n % len(COLOURS)], "marker": MARKERS[n % len(MARKERS)]}
        for n, name in enumerate(names)
    }
    places = sorted(set(table[x])) if numeric else list(dict.fromkeys(table[x]))
    nudge = 0.3 / len(names) * ((places[-1] - places[0]) / 12 if numeric else 1)
    with canvas(len(facets) * len(measures), len(measures), (3.2, 2.9), sharey="col") as drawing:
        cells = iter(drawing.panels)
        for title, rows in facets:
            for (measure, null), panel in zip(measures.items(), cells, strict=False):
                if rows[measure].isna().all():
                    panel.remove()
                    continue
                for number, name in enumerate(names):
                    own, look = rows[rows[series] == name], looks[str(name)]
                    at = (own[x] if numeric else own[x].map(places.index)) + nudge * (number - (len(names) - 1) / 2)
                    panel.plot(at, own[measure], ms=4, lw=1.2 * numeric, **look)
                    if f"{measure}_low" in own:
                        panel.vlines(at, own[f"{measure}_low"], own[f"{measure}_high"], look["color"], lw=0.8)
                if null is not None:
                    panel.axhline(null, color="#999999", lw=0.8, zorder=0)
                if numeric:
                    panel.locator_params("x", integer=True)
                else:
                    panel.set_xticks(range(len(places)), places, rotation=30, ha="right")
                panel.set(title=", ".join(filter(None, [str(title), measure.replace("_", " ")])), xlabel=x * numeric)
        drawing.legend(looks, 5)
        return drawing.save("svg")
