"""Building the leaderboard: a static site, its figures, and its tables in four formats."""

import contextlib
import gc
import re
from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from roledrift.analysis.results import SMALL_DIFFERENCE
from roledrift.errors import UserError
from roledrift.leaderboard.figures import drift_figure, hold_figure
from roledrift.leaderboard.formats import text_files
from roledrift.leaderboard.grouping import open_runs, tables_of
from roledrift.leaderboard.pages import MODELS_DRAWN, drawn, page_of, render_index, render_report, table_styles
from roledrift.leaderboard.standings import table_rows
from roledrift.paths import write_whole

_OURS = re.compile(r"table-\d+-(model-\d+\.html|(drift|hold)\.(svg|pdf))")
_MARK = b'<meta name="generator" content="roledrift">'


@contextlib.contextmanager
def _no_collection() -> Iterator[None]:
    """Turn tables are millions of objects with no cycles, which Python's collector would walk again and again."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


@_no_collection()
def build_leaderboard(
    *paths: str | Path, out: str | Path, against: str | None = None, difference: float = SMALL_DIFFERENCE
) -> pd.DataFrame:
    """Runs or entries, or folders of them, to the site in `out`. Returns the rows of leaderboard.csv."""
    if not 0 < difference <= 100:
        raise UserError(f"difference {difference} must be above 0 and at most 100 points")
    out, index = Path(out), Path(out, "index.html")
    if index.is_file() and _MARK not in index.read_bytes():
        raise UserError(f"{index} is not a leaderboard, and would be replaced; choose another --out")
    standings = [(table, table_rows(table, difference)) for table in tables_of(open_runs(paths), against)]
    written = set()

    def write(name: str, content: str | bytes) -> None:
        write_whole(out / name, content)
        written.add(name)

    for table, rows in standings:
        every, first = table_styles(table), table.groups[:MODELS_DRAWN]
        for group in table.groups:
            write(page_of(table, group), render_report(group, every, difference, index.name))
        for kind in ("svg", "pdf") if any(row["hold"] is not None for row in rows) else ():
            write(f"table-{table.number}-drift.{kind}", drift_figure(first, [drawn(g, every) for g in first], kind))
            write(f"table-{table.number}-hold.{kind}", hold_figure(rows, every, kind))
    for name, content in {**text_files(standings, difference), index.name: render_index(standings)}.items():
        write(name, content)
    for stale in [path for path in out.iterdir() if _OURS.fullmatch(path.name) and path.name not in written]:
        stale.unlink()
    return pd.DataFrame([row for _, rows in standings for row in rows])
