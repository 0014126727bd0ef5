"""Writing a run's directory from its Inspect log."""

import contextlib
import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

import filelock
import yaml
from inspect_ai.log import EvalLog

from roledrift.analysis.run import Run, json_lines, results_hash, results_of
from roledrift.analysis.summary import summarise
from roledrift.analysis.table import turn_table
from roledrift.errors import UserError
from roledrift.harness.evaluate import read_outcome
from roledrift.leaderboard.grouping import Group
from roledrift.leaderboard.pages import render_report
from roledrift.paths import opening, set_aside, write_whole

LOGS, TUNING = "logs", "tuning"
_RESULTS = (
    *("report.html", "summary.json", "turns.jsonl", "probes.jsonl", "contrast.yaml"),
    *("composition.csv", "composition.svg", "cosines.csv", "manifest.json"),
)
_COSTS = ("prefilled_tokens", "generated_tokens", "seconds")
_CONTRAST_NOTE = (
    "# Pairs that the model wrote, by scenario and rule. To mend some, copy them into the rule's `contrast`.\n"
)


@contextlib.contextmanager
def claimed(out: Path) -> Iterator[None]:
    """Hold a directory against other runs. One that gets nothing but the lock is removed again."""
    created = not out.exists()
    lock = filelock.FileLock(out / ".lock", timeout=0)
    with opening(out):
        try:
            lock.acquire()
        except filelock.Timeout as error:
            raise UserError(f"another run is writing to {out}; wait for it, or choose another --out") from error
    try:
        yield
    finally:
        lock.release()
        if created and not [path for path in out.rglob("*") if path.is_file() and path.name != ".lock"]:
            for path in [*out.iterdir(), out]:
                path.rmdir() if path.is_dir() else path.unlink()


def write_run(out: Path, log: EvalLog) -> Run:
    recorded = log.eval.metadata or {}
    manifest = dict(recorded["manifest"])
    outcome = read_outcome(log)
    turns, probes, ceilings = outcome.turns, outcome.probes, outcome.ceilings
    if outcome.judge:  # the header of a log that was judged again still names the first judge
        criteria = (manifest["judge"] or {}).get("criteria", {}) | outcome.judge["criteria"]
        manifest["judge"] = {**outcome.judge, "criteria": criteria}
    scenarios, conditions = list(manifest["scenarios"]), list(manifest["conditions"])
    for rows in (turns, probes):
        rows.sort(key=lambda row: (scenarios.index(row["scenario"]), conditions.index(row["condition"]), row["seed"]))
    manifest["ceiling"] = fmean(map(ceilings.__getitem__, scenarios)) if len(ceilings) == len(scenarios) else None
    manifest["results"] = results_hash(manifest, turns, probes)
    manifest["log"] = f"{LOGS}/{Path(log.location).name}"
    manifest["failures"] = dict(sorted(outcome.failures.items()))
    costs = {name: {key: round(outcome.costs.get(name, Counter())[key], 1) for key in _COSTS} for name in conditions}
    totals = {key: round(sum(own[key] for own in costs.values()), 1) for key in _COSTS}
    manifest["cost"] = {**totals, "judging_seconds": round(outcome.judging_seconds, 1), "conditions": costs}
    results = results_of(manifest, turn_table(turns), turn_table(probes))
    files: dict[str, str | bytes] = {
        "turns.jsonl": json_lines(turns),
        "probes.jsonl": json_lines(probes),
        "summary.json": json.dumps(summarise(results, manifest["ceiling"]), indent=2),
        "report.html": render_report(Group.of_run(manifest, results)),
    }
    if pairs := recorded["generated_contrast"]:
        files["contrast.yaml"] = _CONTRAST_NOTE + yaml.safe_dump(pairs, allow_unicode=True, sort_keys=False, width=120)
    _keep_other_results(out, manifest["results"])
    for name, content in (files | {"manifest.json": json.dumps(manifest, indent=2)}).items():
        write_whole(out / name, content)
    return Run(out)


def _keep_other_results(out: Path, results: str) -> None:
    """Other results that stand in the directory move to earlier/, where they are still a run that can be opened."""
    with contextlib.suppress(UserError):
        if Run(out).manifest["results"] == results:
            return
    if standing := [out / name for name in _RESULTS if (out / name).exists()]:
        set_aside(out, standing)
