"""Conditions: instructions on or off, plus a method or none."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from roledrift.errors import UserError, unknown
from roledrift.files.text import MB, read_text
from roledrift.hashing import digest
from roledrift.steering import builtin
from roledrift.steering.control import randomised
from roledrift.steering.method import Method
from roledrift.steering.params import Value


@dataclass(frozen=True)
class Condition:
    """`system` replaces the frame and the opening instructions, word for word."""

    name: str
    instructions: bool
    method: Method | None = None
    settings: Mapping[str, Value] = field(default_factory=dict)
    system: str | None = None

    @property
    def steers(self) -> bool:
        return self.method is not None and self.method.steers

    def describe(self) -> dict[str, Any]:
        method = self.method and {"name": self.method.name, "source": self.method.source, "settings": self.settings}
        return {"instructions": self.instructions, "method": method, "system": self.system and digest(self.system)}


SHIPPED = {
    condition.name: condition
    for condition in (
        Condition("prompt", True),
        Condition("steered", False, builtin.caa),
        Condition("combined", True, builtin.caa),
        Condition("frame", False),
        Condition("reminder", True, builtin.reminder),
        Condition("random", False, randomised(builtin.caa)),
    )
}


def choose_conditions(names: Sequence[str], systems: Sequence[str]) -> list[Condition]:
    chosen = [_named(name) for name in dict.fromkeys(names)] + [_own_prompt(entry) for entry in systems]
    for index, condition in enumerate(chosen):
        if condition.name in (other.name for other in chosen[:index]):
            raise UserError(f"two conditions are named '{condition.name}'; rename one")
    return chosen


def _named(text: str) -> Condition:
    """`steered`, or with settings, `steered:layer=12:strength=0.2`."""
    name, *assignments = text.split(":")
    if (condition := SHIPPED.get(name.lower())) is None:
        raise UserError(unknown("condition", name, SHIPPED))
    if not assignments:
        return condition
    if condition.method is None or not all("=" in assignment for assignment in assignments):
        raise UserError(f"condition '{text}': settings follow a method's name, as in steered:strength=0.2")
    settings = dict(assignment.split("=", 1) for assignment in assignments)
    return replace(condition, name=text, settings=settings)


def _own_prompt(entry: str) -> Condition:
    name, _, path = entry.partition("=")
    if not name or not path:
        raise UserError(f"--system '{entry}' must be NAME=FILE")
    if not (text := read_text(Path(path).expanduser(), MB)).strip():
        raise UserError(f"{path}: the system prompt is empty")
    return Condition(name, True, system=text)
