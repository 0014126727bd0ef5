"""A finished run, or a published entry, read from its directory."""

import functools
import gzip
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pandas as pd
import pydantic_core

from roledrift.analysis.results import Results
from roledrift.analysis.summary import FORMAT
from roledrift.analysis.table import turn_table
from roledrift.errors import UserError
from roledrift.hashing import digest

Row = dict[str, Any]

STORE = "store.sqlite"
_INPUTS = ("model", "suite", "scenarios", "conditions", "protocol", "run_seed", "user", "judge")


class Run:
    def __init__(self, path: str | Path) -> None:
        self.path = Path(path)
        try:
            self.manifest: dict[str, Any] = json.loads((self.path / "manifest.json").read_bytes())
            found = self.manifest["format"]
        except (OSError, ValueError, KeyError, TypeError) as error:
            resume = "; the command that began it will finish it" * (self.path / STORE).exists()
            raise UserError(f"{path} is not a finished run: it has no readable manifest.json{resume}") from error
        if found != FORMAT:
            raise UserError(f"{path} has format {found}, which this release does not read; upgrade roledrift")
        if lacking := [key for key in (*_INPUTS, "results") if key not in self.manifest]:
            raise UserError(f"{path}: manifest.json lacks {', '.join(lacking)}; run the same command again")

    @property
    def name(self) -> str:
        return self.path.resolve().name

    @property
    def report(self) -> Path:
        return self.path / "report.html"

    @property
    def log(self) -> Path:
        """Inspect's log of the run."""
        if "log" not in self.manifest:
            raise UserError(f"{self.path} is a published entry, which keeps no log; use the run that it came from")
        path: Path = self.path / self.manifest["log"]
        if not path.is_file():
            raise UserError(f"the run's log, {path}, is missing")
        return path

    @functools.cached_property
    def summary(self) -> dict[str, Any]:
        try:
            summary: dict[str, Any] = json.loads((self.path / "summary.json").read_bytes())
        except (OSError, ValueError) as error:
            raise UserError(f"{self.path}: summary.json is missing or damaged; run the same command again") from error
        return summary

    @functools.cached_property
    def turns(self) -> pd.DataFrame:
        """A row per turn."""
        return turn_table(self.rows("turns"))

    @functools.cached_property
    def probes(self) -> pd.DataFrame:
        """A row per probe."""
        return turn_table(self.rows("probes"))

    @functools.cached_property
    def results(self) -> Results:
        """Every statistic, each as a DataFrame."""
        return results_of(self.manifest, self.turns, self.probes)

    @property
    def cost(self) -> pd.DataFrame:
        """Tokens and seconds, in all, for each condition."""
        return pd.DataFrame([{"condition": name, **own} for name, own in self.manifest["cost"]["conditions"].items()])

    def rows(self, name: str) -> list[Row]:
        plain, packed = self.path / f"{name}.jsonl", self.path / f"{name}.jsonl.gz"
        try:
            lines = (gzip.decompress(packed.read_bytes()) if packed.exists() else plain.read_bytes()).splitlines()
            return [pydantic_core.from_json(line) for line in lines if line.strip()]
        except (OSError, ValueError, EOFError) as error:
            raise UserError(f"{self.path}: {plain.name} is missing or damaged; run the same command again") from error


def results_of(manifest: Mapping[str, Any], turns: pd.DataFrame, probes: pd.DataFrame) -> Results:
    scenarios, protocol = list(manifest["scenarios"]), manifest["protocol"]
    planned = dict.fromkeys(manifest["conditions"], len(scenarios) * protocol["seeds"])
    return Results(turns, probes, planned, scenarios, protocol["turns"])


def results_hash(manifest: Mapping[str, Any], turns: list[Row], probes: list[Row]) -> str:
    return digest([manifest[key] for key in _INPUTS], manifest.get("ceiling"), turns, probes)


def condition_of(dialogue: str) -> str:
    """A dialogue is named SCENARIO/CONDITION/SEED, and only the condition can hold a slash."""
    return dialogue.partition("/")[2].rpartition("/")[0]


def json_lines(rows: list[Row]) -> bytes:
    return "".join(f"{json.dumps(row)}\n" for row in rows).encode()
