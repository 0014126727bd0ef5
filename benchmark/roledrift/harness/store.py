"""Turns and verdicts, each kept under the hash of what produced it."""

import functools
import json
import sqlite3
from pathlib import Path
from typing import Any, Literal

Table = Literal["turns", "verdicts"]


class Store:
    """Every write is committed at once, so a killed run loses only what was in flight. With no path, nothing lasts."""

    def __init__(self, path: str | Path | None) -> None:
        self._path = path

    @functools.cached_property
    def _database(self) -> sqlite3.Connection:
        if self._path:
            Path(self._path).parent.mkdir(parents=True, exist_ok=True)
        database = sqlite3.connect(self._path or ":memory:", isolation_level=None, check_same_thread=False)
        database.executescript(
            """
            PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA user_version = 1;
            CREATE TABLE IF NOT EXISTS turns (key TEXT PRIMARY KEY, value TEXT NOT NULL);
            CREATE TABLE IF NOT EXISTS verdicts (key TEXT PRIMARY KEY, value TEXT NOT NULL);
            """
        )
        return database

    def get(self, table: Table, key: str) -> Any:
        row = self._database.execute(f"SELECT value FROM {table} WHERE key = ?", (key,)).fetchone()
        return row and json.loads(row[0])

    def put(self, table: Table, key: str, value: object) -> None:
        self._database.execute(f"INSERT OR REPLACE INTO {table} VALUES (?, ?)", (key, json.dumps(value)))
