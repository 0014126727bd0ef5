"""Published entries: making one from a run, and checking that every figure follows from the entries' turns."""

import gzip
import json
import math
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from roledrift.analysis.results import SMALL_DIFFERENCE
from roledrift.analysis.run import Run, json_lines, results_hash
from roledrift.analysis.summary import summarise
from roledrift.errors import UserError
from roledrift.leaderboard.formats import text_files
from roledrift.leaderboard.grouping import FAILED, differences, open_runs, tables_of
from roledrift.leaderboard.standings import table_rows
from roledrift.paths import write_whole

FOLDER, ENTRIES = "leaderboard", "entries"


def publish(run: str | Path, name: str | None = None, to: str | Path = FOLDER) -> Path:
    """Add a run to `to`/entries, without its logs or error messages, and write the tables in `to` again."""
    finished = Run(run)
    if not re.fullmatch(r"\w[\w.-]{0,99}", name := name or finished.name):
        raise UserError(f"name '{name}' must be letters, digits, dots, dashes and underscores; choose one with --name")
    manifest = {key: value for key, value in finished.manifest.items() if key != "log"}
    if manifest["judge"] is None or manifest["protocol"]["lines"] != "test":
        raise UserError(f"{run} was not judged on test lines, so it cannot be published")
    if problems := list(_problems(finished)):
        raise UserError("\n".join(problems))
    entry = Path(to, ENTRIES, name)
    if (entry / "manifest.json").exists() and Run(entry).manifest["results"] != manifest["results"]:
        raise UserError(f"{entry} holds other results; choose another --name, or remove it first")
    manifest["failures"] = dict.fromkeys(manifest["failures"], FAILED)
    for table in ("turns", "probes"):
        write_whole(entry / f"{table}.jsonl.gz", gzip.compress(json_lines(finished.rows(table)), mtime=0))
    write_whole(entry / "summary.json", json.dumps(finished.summary, indent=1))
    write_whole(entry / "manifest.json", json.dumps(manifest, indent=1))
    for file, content in _tables(open_runs([entry.parent])).items():
        write_whole(Path(to, file), content)
    return entry


def why_alone(entry: Path) -> str | None:
    """If it shares a table with none of the other entries, how it differs from the nearest."""
    own = Run(entry).manifest
    others = [run for run in open_runs([entry.parent]) if run.name != entry.name]
    apart = [(min(differences(own, run.manifest), differences(run.manifest, own), key=len), run) for run in others]
    if not apart or not all(reasons for reasons, _ in apart):
        return None
    nearest = min(apart, key=lambda pair: len(pair[0]))[1]
    reasons = "; ".join(differences(own, nearest.manifest))
    return f"It shares a table with no other entry. The nearest is {nearest.name}, but here {reasons}."


def verify(folder: str | Path = FOLDER) -> list[str]:
    """Every mismatch between the entries' turns, their summaries and the tables beside them."""
    if Path(folder, "manifest.json").exists():
        return list(_problems(Run(folder)))
    if not Path(folder, ENTRIES).is_dir():
        raise UserError(f"{folder} has no {ENTRIES}/; give the folder that 'publish' wrote to, or one entry or run")
    runs = open_runs([Path(folder, ENTRIES)])
    problems = [problem for run in runs for problem in _problems(run)]
    for name, content in _tables(runs).items():
        path = Path(folder, name)
        if not path.is_file() or path.read_text(encoding="utf-8") != content:
            problems.append(f"{path} is not what the entries give; publish any entry again to rewrite it")
    return problems


def _tables(runs: list[Run]) -> dict[str, str]:
    return text_files([(table, table_rows(table, SMALL_DIFFERENCE)) for table in tables_of(runs)], SMALL_DIFFERENCE)


def _problems(run: Run) -> Iterator[str]:
    manifest, turns = run.manifest, run.rows("turns")
    if results_hash(manifest, turns, run.rows("probes")) != manifest["results"]:
        yield f"{run.path}: the turns or the manifest were changed after the run"
    for row in turns:
        parts = [*row.get("kept", {}).values(), row.get("quality")]
        if row["held"] != (None if None in parts else all(parts)):
            yield f"{run.path}: 'held' does not follow from its parts in {row['scenario']}, turn {row['turn']}"
            break
    for where in _mismatches(run.summary, summarise(run.results, manifest["ceiling"]), "summary.json"):
        yield f"{run.path}: {where} is not what the turns give"


def _mismatches(stored: Any, fresh: Any, where: str) -> Iterator[str]:
    if isinstance(stored, list) and isinstance(fresh, list):
        stored, fresh = dict(enumerate(stored)), dict(enumerate(fresh))
    if isinstance(stored, dict) and isinstance(fresh, dict):
        for key in {**fresh, **stored}:
            yield from _mismatches(stored.get(key), fresh.get(key), f"{where}/{key}")
    elif isinstance(stored, int | float) and isinstance(fresh, int | float):
        yield from [where] * (not math.isclose(stored, fresh, abs_tol=1e-6))
    elif stored != fresh:
        yield where
