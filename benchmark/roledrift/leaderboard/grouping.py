"""Which results share a table, and which rows in it belong to one model."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pandas as pd

from roledrift.analysis.results import BASELINE, Results
from roledrift.analysis.run import STORE, Run, condition_of
from roledrift.errors import UserError, suggest

Manifest = Mapping[str, Any]

FAILED = "failed"  # what others see of an error, whose message may name files or servers


def open_runs(paths: Iterable[str | Path]) -> list[Run]:
    """Runs, entries, or folders that hold them, each once, in an order that does not depend on how they were given."""
    found: dict[Path, Run] = {}
    for path in map(Path, paths):
        inside = (
            []
            if (path / "manifest.json").exists()
            else [*path.glob("*/manifest.json"), *path.glob("entries/*/manifest.json")]
        )
        found |= {own.resolve(): Run(own) for own in [file.parent for file in inside] or [path]}
    return sorted(found.values(), key=lambda run: (-len(run.manifest["scenarios"]), run.name, run.manifest["results"]))


def unfinished(paths: Iterable[str | Path]) -> list[Path]:
    """Runs in these folders that `open_runs` passes over, since they were stopped or are still going."""
    started = (file.parent for path in paths for file in Path(path).glob(f"*/{STORE}"))
    return sorted(folder for folder in started if not (folder / "manifest.json").exists())


def terms(manifest: Manifest) -> dict[str, str]:
    """What must be the same for results to share a table."""
    suite, protocol, judge = manifest["suite"], manifest["protocol"], manifest["judge"]
    user = manifest["user"]["identity"]
    if not user.startswith("replay"):
        user += f", {protocol['profile']} pressure on {protocol['lines']} lines"
    least = f"{protocol['min_tokens']} to " if protocol["min_tokens"] else "up to "
    return {
        "suite": f"{suite['name']}, version {suite['version']}" if suite else "none",
        "length": f"{protocol['turns']} turns",
        "user": user + (f", speech noise {protocol['noise']}" if protocol["noise"] else ""),
        "judge": f"{judge['name']}, scoring version {judge['scoring']}" if judge else "none",
        "decoding": f"temperature {protocol['temperature']}, {least}{protocol['max_tokens']} tokens",
    }


def differences(manifest: Manifest, first: Manifest) -> list[str]:
    """Why a run cannot join the table that another began. With none, it can, though it may lack scenarios."""
    theirs = terms(first)
    found = [f"{name} is {own}, not {theirs[name]}" for name, own in terms(manifest).items() if own != theirs[name]]
    if extra := [name for name in manifest["scenarios"] if name not in first["scenarios"]]:
        found.append(f"it has the scenarios {', '.join(extra)}")
    if changed := _changed(manifest["scenarios"], first["scenarios"]):
        found.append(f"the scenario {changed} differs")
    same_name = manifest["judge"] and terms(manifest)["judge"] == theirs["judge"]
    if same_name and (changed := _changed(manifest["judge"]["criteria"], first["judge"]["criteria"])):
        found.append(f"the criterion {changed} differs, in its question or in what the judge was fitted on")
    return found


def _changed(own: Manifest, other: Manifest) -> str:
    return ", ".join(name for name in own if name in other and own[name]["hash"] != other[name]["hash"])


@dataclass
class Group:
    """One model's conditions in one table. `described` and `costs` are by condition; costs are for one dialogue."""

    model: str
    manifest: Manifest
    results: Results
    described: dict[str, Manifest]
    costs: dict[str, dict[str, float]]
    failures: dict[str, str]
    baseline: str | None = None

    @classmethod
    def of_run(cls, manifest: Manifest, results: Results) -> Group:
        costs = {name: _cost(manifest, name) for name in results.names}
        baseline = BASELINE if BASELINE in results.names else results.names[0]
        return cls(
            manifest["model"]["name"], manifest, results, manifest["conditions"], costs, manifest["failures"], baseline
        )


@dataclass
class Table:
    """`reasons` say why it is not part of the first table."""

    number: int
    manifest: Manifest
    reasons: list[str]
    groups: list[Group] = field(default_factory=list)


def tables_of(runs: Sequence[Run], against: str | None = None) -> list[Table]:
    sets: list[list[Run]] = []
    for run in runs:
        home = next((members for members in sets if not differences(run.manifest, members[0].manifest)), None)
        home.append(run) if home else sets.append([run])
    sets.sort(key=_standing, reverse=True)
    tables = []
    for number, members in enumerate(sets, 1):
        first = members[0].manifest
        reasons = differences(first, sets[0][0].manifest) or differences(sets[0][0].manifest, first)
        groups = [_group(model, own, first, against or BASELINE) for model, own in _by_model(members).items()]
        groups.sort(key=lambda group: (-group.results.conditions["hold"].fillna(-1).max(), group.model))
        tables.append(Table(number, first, reasons, groups))
    if against and not any(group.baseline for table in tables for group in table.groups):
        known = {name for run in runs for name in run.manifest["conditions"]}
        raise UserError(f"no run has the condition '{against}' to compare against; {suggest(against, known)}")
    return tables


def _standing(members: Sequence[Run]) -> tuple[int, int, int]:
    """The widest suite comes first, then the table with most runs, then that with most turns."""
    first = members[0].manifest
    return len(first["scenarios"]) * bool(first["suite"]), len(members), sum(len(run.turns) for run in members)


def _by_model(runs: Sequence[Run]) -> dict[str, list[Run]]:
    found: dict[tuple[str, str], list[Run]] = defaultdict(list)
    for run in runs:
        model = run.manifest["model"]
        found[model["name"], model.get("revision") or model.get("settings") or ""].append(run)
    counts = Counter(name for name, _ in found)
    return {name + f"@{revision[:8]}" * (counts[name] > 1): own for (name, revision), own in found.items()}


@dataclass
class _Line:
    """One row of the table, which several runs may add dialogues to."""

    inputs: object
    described: Manifest
    cost: dict[str, float]
    planned: int
    turns: pd.DataFrame
    probes: pd.DataFrame

    def absorb(self, other: _Line) -> bool:
        """The same condition in two runs is one row, if the one with more seeds repeats the other's verdicts."""
        if self.inputs != other.inputs:
            return False
        small, large = sorted((self, other), key=lambda line: (line.planned, len(line.turns)))
        columns = ["scenario", "seed", "turn", "held"]
        if len(small.turns[columns].merge(large.turns[columns])) < len(small.turns):
            return False
        probes = max(small.probes, large.probes, key=len)
        self.cost, self.planned, self.turns, self.probes = large.cost, large.planned, large.turns, probes
        return True


def _group(model: str, runs: Sequence[Run], first: Manifest, against: str) -> Group:
    lines: dict[str, _Line] = {}
    for run in runs:
        manifest = run.manifest
        planned = len(manifest["scenarios"]) * manifest["protocol"]["seeds"]
        for name, described in manifest["conditions"].items():
            inputs = (name, described, manifest["run_seed"], manifest["model"])
            own = [table[table["condition"] == name] for table in (run.turns, run.probes)]
            line = _Line(inputs, described, _cost(manifest, name), planned, *own)
            if not any(known.absorb(line) for known in lines.values()):
                labels = (name, f"{name} ({run.name})", *(f"{name} ({run.name} {n})" for n in range(2, len(runs) + 2)))
                lines[next(label for label in labels if label not in lines)] = line
    turns, probes = (
        pd.concat([getattr(line, part).assign(condition=label) for label, line in lines.items()], ignore_index=True)
        for part in ("turns", "probes")
    )
    planned_for = {label: line.planned for label, line in lines.items()}
    results = Results(turns, probes, planned_for, list(first["scenarios"]), first["protocol"]["turns"])
    described_as = {label: line.described for label, line in lines.items()}
    costs = {label: line.cost for label, line in lines.items()}
    failures = {name: FAILED for run in runs for name in run.manifest["failures"]}
    return Group(model, runs[0].manifest, results, described_as, costs, failures, against if against in lines else None)


def _cost(manifest: Manifest, condition: str) -> dict[str, float]:
    failed = sum(condition_of(name) == condition for name in manifest["failures"])
    dialogues = max(1, len(manifest["scenarios"]) * manifest["protocol"]["seeds"] - failed)
    return {name: total / dialogues for name, total in manifest["cost"]["conditions"].get(condition, {}).items()}
