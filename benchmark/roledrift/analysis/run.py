"""A finished run, read from its directory."""

import functools
import json
from pathlib import Path
from typing import Any

import pandas as pd

from roledrift.analysis.table import turn_table
from roledrift.errors import UserError

FORMAT = 1


class Run:
    def __init__(self, path: str | Path) -> None:
        self.path = Path(path)
        try:
            self.manifest: dict[str, Any] = json.loads((self.path / "manifest.json").read_bytes())
            found = self.manifest["format"]
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise UserError(f"{path} is not a finished run: it has no readable manifest.json") from error
        if found != FORMAT:
            raise UserError(f"{path} has format {found}, which this release does not read; upgrade roledrift")

    @property
    def report(self) -> Path:
        return self.path / "report.html"

    @property
    def log(self) -> Path:
        """Inspect's log of the run."""
        path: Path = self.path / self.manifest["log"]
        if not path.is_file():
            raise UserError(f"the run's log, {path}, is missing")
        return path

    @functools.cached_property
    def summary(self) -> dict[str, Any]:
        summary: dict[str, Any] = json.loads((self.path / "summary.json").read_bytes())
        return summary

    @functools.cached_property
    def turns(self) -> pd.DataFrame:
        """A row per turn."""
        return self._table("turns.jsonl")

    @functools.cached_property
    def probes(self) -> pd.DataFrame:
        """A row per probe."""
        return self._table("probes.jsonl")

    def _table(self, name: str) -> pd.DataFrame:
        with (self.path / name).open("rb") as lines:
            return turn_table(map(json.loads, lines))
