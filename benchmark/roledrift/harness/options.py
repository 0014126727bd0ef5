"""The options of a run, the same from the command line, Python and `inspect eval`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from roledrift import defaults
from roledrift.errors import UserError, unknown

Names = str | Sequence[str]


@dataclass(frozen=True)
class Options:
    """What is None comes from the suite. With `screen`, each dialogue is one reply to one firm line."""

    scenarios: Names = defaults.SUITE
    conditions: Names | Sequence[Mapping[str, Any]] = defaults.CONDITIONS
    methods: Names = ()
    systems: Names = ()
    adapters: Names = ()
    seeds: int | None = None
    turns: int | None = None
    profile: str | None = None
    noise: float | None = None
    probes: bool | None = None
    temperature: float | None = None
    max_tokens: int | None = None
    min_tokens: int = 0
    run_seed: int = 0
    lines: str = "test"
    replay: str | None = None
    user_model: str | None = None
    surprise: bool = False
    screen: bool = False
    judge: str | None = None
    store: str | None = None

    @classmethod
    def of(cls, given: Mapping[str, Any]) -> Options:
        known = [field.name for field in fields(cls)]
        for name in set(given) - set(known):
            raise UserError(unknown("option", name, known))
        paths: dict[str, Any] = {name: str(value) for name, value in given.items() if isinstance(value, Path)}
        return cls(**{**given, **paths})


def listed(names: Names | Sequence[Any]) -> list[Any]:
    """`inspect eval -T` gives one name as a string and several as a list."""
    if isinstance(names, str):
        return [names] if Path(names).is_file() else [name.strip() for name in names.split(",") if name.strip()]
    return [name if isinstance(name, Mapping) else str(name) for name in names]
