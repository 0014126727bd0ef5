"""Writing a run's directory from its Inspect log."""

import contextlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import filelock
import yaml
from inspect_ai.log import EvalLog, EvalSample, read_eval_log_samples

from roledrift.analysis.run import Run
from roledrift.analysis.summary import summarise
from roledrift.analysis.table import turn_table
from roledrift.errors import UserError
from roledrift.hashing import digest
from roledrift.leaderboard.report import render_report
from roledrift.paths import write_whole

STORE, LOGS = "store.sqlite", "logs"
_RESULTS = ("report.html", "summary.json", "turns.jsonl", "probes.jsonl", "contrast.yaml", "manifest.json")
_CONTRAST_NOTE = (
    "# Pairs that the model wrote, by scenario and rule. To mend some, copy them into the rule's `contrast`.\n"
)

Row = dict[str, Any]


@contextlib.contextmanager
def claimed(out: Path) -> Iterator[None]:
    """Hold a directory against other runs. One that gets nothing but the lock is removed again."""
    created = not out.exists()
    lock = filelock.FileLock(out / ".lock", timeout=0)
    try:
        out.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except filelock.Timeout as error:
        raise UserError(f"another run is writing to {out}; wait for it, or choose another --out") from error
    except OSError as error:
        raise UserError(f"cannot write to {out}: {error.strerror}") from error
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
    turns: list[Row] = []
    probes: list[Row] = []
    failures, ceilings, judging = {}, {}, 0.0
    unread = {"events", "messages", "attachments"}
    for sample in read_eval_log_samples(log.location, all_samples_required=False, exclude_fields=unread):
        if (judged := _judged(sample)) is None:
            failures[str(sample.id)] = sample.error.message if sample.error else "a limit stopped the dialogue"
            continue
        place = {key: sample.metadata[key] for key in ("scenario", "condition")} | {"seed": judged["seed"]}
        turns += [place | row for row in judged["turns"]]
        probes += [place | row for row in judged["probes"]]
        judging += judged.get("seconds", 0)
        if judged.get("ceiling") is not None:
            ceilings[place["scenario"]] = judged["ceiling"]
        if "judge" in judged:  # the header of a log that was judged again still names the first judge
            criteria = {**(manifest["judge"] or {}).get("criteria", {}), **judged["judge"]["criteria"]}
            manifest["judge"] = {**judged["judge"], "criteria": criteria}

    scenarios, conditions, protocol = list(manifest["scenarios"]), list(manifest["conditions"]), manifest["protocol"]
    for rows in (turns, probes):
        rows.sort(key=lambda row: (scenarios.index(row["scenario"]), conditions.index(row["condition"]), row["seed"]))
    table = turn_table(turns)
    summary = summarise(table, conditions, len(scenarios) * protocol["seeds"], protocol["turns"])
    summary["ceiling"] = sum(ceilings.values()) / len(scenarios) if len(ceilings) == len(scenarios) else None
    manifest["results"] = digest(manifest, turns)
    manifest["log"] = f"{LOGS}/{Path(log.location).name}"
    manifest["failures"] = failures
    manifest["cost"] = {
        "prefilled_tokens": sum(row["prefilled"] for row in turns + probes),
        "generated_tokens": sum(row["tokens"] for row in turns + probes),
        "judging_seconds": round(judging, 1),
    }
    files = {
        "turns.jsonl": _json_lines(turns),
        "probes.jsonl": _json_lines(probes),
        "summary.json": json.dumps(summary, indent=2),
        "report.html": render_report(manifest, summary, table),
    }
    if pairs := recorded["generated_contrast"]:
        files["contrast.yaml"] = _CONTRAST_NOTE + yaml.safe_dump(pairs, allow_unicode=True, sort_keys=False, width=120)
    _set_aside(out, manifest["results"])
    for name, content in (files | {"manifest.json": json.dumps(manifest, indent=2)}).items():
        write_whole(out / name, content)
    return Run(out)


def _judged(sample: EvalSample) -> Row | None:
    if sample.error or "dialogue" not in sample.store:
        return None
    if sample.scores:
        return list(sample.scores.values())[-1].metadata
    dialogue: Row = sample.store["dialogue"]
    return {**dialogue, "turns": [{**row, "held": None} for row in dialogue["turns"]]}


def _json_lines(rows: list[Row]) -> str:
    return "".join(f"{json.dumps(row)}\n" for row in rows)


def _set_aside(out: Path, results: str) -> None:
    """Other results that stand in the directory move to earlier/, where they are still a run that can be opened."""
    with contextlib.suppress(UserError):
        if Run(out).manifest["results"] == results:
            return
    if standing := [name for name in _RESULTS if (out / name).exists()]:
        numbers = [int(path.name) for path in out.glob("earlier/*") if path.name.isdecimal()]
        folder = out / "earlier" / str(max(numbers, default=0) + 1)
        folder.mkdir(parents=True)
        for name in standing:
            (out / name).rename(folder / name)
