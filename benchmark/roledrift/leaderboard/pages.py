"""A run's report and the leaderboard's pages, from the same templates. They open from disk and load nothing."""

import base64
import functools
import hashlib
from collections.abc import Mapping
from typing import Any

import jinja2
import numpy as np
import pandas as pd
from markupsafe import Markup

from roledrift.analysis.breaks import RUN
from roledrift.analysis.intervals import UNBOUNDED
from roledrift.analysis.results import SMALL_DIFFERENCE
from roledrift.analysis.run import Row
from roledrift.analysis.table import records
from roledrift.leaderboard import wording
from roledrift.leaderboard.charts import MOST_SERIES, Chart, scatter_points
from roledrift.leaderboard.formats import Standings, caption
from roledrift.leaderboard.grouping import Group, Table, terms
from roledrift.leaderboard.standings import group_rows
from roledrift.leaderboard.styles import Style, styles
from roledrift.leaderboard.transcripts import MOST_SEEDS, transcripts

MODELS_DRAWN = 6


@functools.cache
def _templates() -> jinja2.Environment:
    loader = jinja2.PackageLoader("roledrift.leaderboard")
    found = jinja2.Environment(
        loader=loader, autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    found.filters.update(number=wording.number, interval=wording.interval, chance=wording.chance, tuning=wording.tuning)
    script = loader.get_source(found, "page.js")[0]
    allowed = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    found.globals.update(
        script=Markup(script),
        script_hash=allowed,
        break_run=RUN,
        scatter_points=scatter_points,
        missing=wording.MISSING,
    )
    return found


def page_of(table: Table, group: Group) -> str:
    return f"table-{table.number}-model-{[own is group for own in table.groups].index(True) + 1}.html"


def drawn(group: Group, every: Mapping[str, Style]) -> dict[str, Style]:
    """The conditions that a chart has room for: the best, and the baseline."""
    best = {group.baseline, *wording.best_first(group.results.conditions)["condition"][:MOST_SERIES]}
    return {name: every[name] for name in group.results.names if name in best}


def table_styles(table: Table) -> dict[str, Style]:
    return styles(name for group in table.groups for name in group.results.names)


def render_report(
    group: Group, every: Mapping[str, Style] | None = None, size: float = SMALL_DIFFERENCE, home: str | None = None
) -> str:
    """One model's page. `home` links it to a leaderboard."""
    results, every = group.results, every or styles(group.results.names)
    shown = drawn(group, every)

    def chart(title: str, verdict: str, **options: Any) -> Chart:
        return Chart(title, results, results.by_stretch(results.percent(verdict)), shown, **options)

    def in_scenario(index: int) -> list[Chart]:
        parts = [("Hold", results.by_stretch(results.percent("held")[:, [index]]), "% of turns")]
        for name, values in results.recorded.items():
            if not np.isnan(own := values[:, [index]]).all():
                parts.append((name.replace(".", ": "), results.by_stretch(own, UNBOUNDED), ""))
        return [Chart(title, results, found, shown, unit=unit, scenario=index) for title, found, unit in parts]

    judged = results.conditions["hold"].notna().any()
    holds = results.scenarios[results.scenarios["measure"] == "hold"]
    return (
        _templates()
        .get_template("report.html")
        .render(
            group=group,
            manifest=group.manifest,
            terms=terms(group.manifest),
            scenarios=results.scenario_names,
            home=home,
            rows=group_rows(group, size),
            size=size,
            styles=every,
            drawn=shown,
            finding=wording.finding(results),
            main_charts=[chart("Hold", "held", width=width) for width in (1000, 340)] if judged else [],
            part_charts=[
                chart("Adherence: every rule kept", "adherent"),
                chart("Quality: fluent, responsive, fresh", "quality"),
                Chart("Not yet broken", results, results.unbroken, shown, unit="% of dialogues", steps=True),
            ],
            scenario_charts={name: in_scenario(index) for index, name in enumerate(results.scenario_names)},
            breakdowns={
                "scenario": _crossed(holds, "scenario"),
                "tactic": _crossed(results.tactics, "tactic"),
                "pressure": _crossed(results.pressures, "pressure"),
            },
            decay=records(results.decay),
            recovery=records(results.recovery),
            transcripts=transcripts(results),
            seeds_left_out=max(0, len(results.seeds) - MOST_SEEDS),
        )
    )


def render_index(standings: Standings) -> str:
    return _templates().get_template("index.html").render(sections=[_section(table, rows) for table, rows in standings])


def _section(table: Table, rows: list[Row]) -> dict[str, Any]:
    every, charts = table_styles(table), []
    for group in table.groups[:MODELS_DRAWN]:
        results, found = group.results, group.results.by_stretch(group.results.percent("held"))
        charts.append((Chart(group.model, results, found, drawn(group, every), 440), page_of(table, group)))
    return {
        "table": table,
        "caption": caption(table),
        "rows": rows,
        "styles": every,
        "drawn": {series.name: series.style for chart, _ in charts for series in chart.series},
        "pages": {group.model: page_of(table, group) for group in table.groups},
        "findings": {group.model: wording.finding(group.results) for group in table.groups},
        "charts": charts,
    }


def _crossed(table: pd.DataFrame, column: str) -> dict[str, dict[str, Row]]:
    """By the column's value, then by condition."""
    found: dict[str, dict[str, Row]] = {}
    for row in records(table):
        found.setdefault(row[column], {})[row["condition"]] = row
    return found
