"""A run's report: one page that opens from disk and loads nothing."""

from typing import Any

import jinja2
import pandas as pd

from roledrift.analysis.breaks import RUN
from roledrift.leaderboard import wording
from roledrift.leaderboard.charts import Chart, styles

_SEEDS_SHOWN = 5

_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("roledrift.leaderboard"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters.update(number=wording.number, interval=wording.interval)


def render_report(manifest: dict[str, Any], summary: dict[str, Any], turns: pd.DataFrame) -> str:
    style = styles(list(summary["conditions"]))
    judged = turns["held"].notna().any()
    by_scenario = [(str(name), rows) for name, rows in turns.groupby("scenario", sort=False)] if judged else []
    parts = {"Adherence: every rule kept": "adherent", "Quality: fluent, responsive, not recycled": "quality"}
    return _TEMPLATES.get_template("report.html").render(
        manifest=manifest,
        summary=summary,
        styles=style,
        ranked=wording.ranked(summary),
        finding=wording.finding(summary),
        main_charts=[Chart("Hold", turns, style, width=width) for width in (900, 340)] if judged else [],
        part_charts=[Chart(title, turns, style, verdict, 440) for title, verdict in parts.items() if judged],
        scenario_charts=[Chart(name, rows, style) for name, rows in by_scenario] if len(by_scenario) > 1 else [],
        transcripts=_transcripts(turns),
        seeds_shown=_SEEDS_SHOWN,
        break_run=RUN,
    )


def _transcripts(turns: pd.DataFrame) -> dict[tuple[str, int], dict[int, dict[str, Any]]]:
    """(scenario, seed) -> turn -> condition -> row"""
    shown = turns[turns["seed"] < _SEEDS_SHOWN].astype(object)
    nested: dict[tuple[str, int], dict[int, dict[str, Any]]] = {}
    for row in shown.where(shown.notna(), None).to_dict("records"):
        nested.setdefault((row["scenario"], row["seed"]), {}).setdefault(row["turn"], {})[row["condition"]] = row
    return nested
