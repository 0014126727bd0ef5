"""From the names, files and methods that a user gives to conditions."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from roledrift.engines.adapters import base_of
from roledrift.errors import UserError, unknown
from roledrift.files.text import MB, read_text
from roledrift.files.yaml_text import normal_name
from roledrift.harness.conditions import SHIPPED, Condition, MethodEntry, MethodFile, read_conditions
from roledrift.scenarios.authoring import kind_of
from roledrift.steering import loading
from roledrift.steering.loading import load_method

_YAML = (".yaml", ".yml")


def choose_conditions(
    names: Sequence[str | Mapping[str, Any]],
    methods: Sequence[str] = (),
    systems: Sequence[str] = (),
    adapters: Sequence[str] = (),
) -> list[Condition]:
    """A mapping among the names is a condition that is already settled."""
    chosen = []
    for index, name in enumerate(names):
        if name not in names[:index]:
            chosen += _named(name) if isinstance(name, str) else [Condition.model_validate(name)]
    chosen += [condition for method in methods for condition in beside_baselines(method)]
    chosen += [*map(_own_prompt, systems), *map(_fine_tuned, adapters)]
    for index, condition in enumerate(chosen):
        if condition.name in (other.name for other in chosen[:index]):
            raise UserError(f"two conditions are named '{condition.name}'; rename one")
        if method := condition.loaded:
            method.read(condition.settings)
            if method.needs_instructions and not condition.instructions:
                raise UserError(f"condition '{condition.name}': {method.name} works on the instructions; turn them on")
    return chosen


def beside_baselines(text: str) -> list[Condition]:
    """A method alone, with the instructions, and as a random control of its own size."""
    source, settings = _split(text)
    if source.lower().endswith(_YAML):
        file = MethodFile.read(path := Path(source).expanduser())
        entry = MethodEntry(name=file.name, method=file.method or "vector", settings=file.settings)
        entry = entry.found_in(path.parent)
    else:
        entry = MethodEntry(name=load_method(source).name, method=source)
    method = load_method(str(entry.method))
    shown = [f"{key}={Path(value).name}" for key, value in settings.items()]
    name, only = ":".join([entry.name, *shown]), _only(settings)
    shared: dict[str, Any] = {"method": entry.method, "settings": entry.settings | settings, "only": only}
    if method.needs_instructions:
        return [Condition(name=name, instructions=True, follows=name, **shared)]
    return [
        Condition(name=name, instructions=False, follows=name, **shared),
        Condition(name=f"{name}+prompt", instructions=True, follows=f"{name}+prompt", **shared),
        *[Condition(name=f"{name}-random", instructions=False, control=True, follows=name, **shared)] * method.steers,
    ]


def _split(text: str) -> tuple[str, dict[str, str]]:
    """`steered:layer=12:strength=0.2`: the name, and the settings."""
    parts = text.split(":")
    first = next((index for index, part in enumerate(parts) if "=" in part), len(parts))
    if not first or not all("=" in part for part in parts[first:]):
        raise UserError(f"'{text}': settings follow the name, as in steered:strength=0.2")
    pairs = (part.split("=", 1) for part in parts[first:])
    return ":".join(parts[:first]), {normal_name(key): value.strip() for key, value in pairs}


def _only(settings: dict[str, str]) -> list[str]:
    names = [normal_name(name) for name in settings.pop("only").split("+")] if "only" in settings else []
    if not all(re.fullmatch(r"\w{1,60}", name) for name in names):
        raise UserError("only takes rules or axes with + between them, as in only=persona+goal")
    return names


def _named(text: str) -> list[Condition]:
    """A method runs alone here, without the two conditions that `beside_baselines` adds."""
    if text.lower().endswith(_YAML) and kind_of(path := Path(text).expanduser()) != "method":
        return read_conditions(path)
    name, settings = _split(text)
    if (condition := SHIPPED.get(name.lower())) is None:
        if normal_name(name) in loading.SHIPPED or loading.file_of(name) or name.lower().endswith(_YAML):
            return beside_baselines(text)[:1]
        raise UserError(unknown("condition", name, {*SHIPPED, *loading.SHIPPED}))
    if not settings:
        return [condition]
    if condition.method is None:
        raise UserError(f"condition '{text}': {condition.name} has no settings")
    only = _only(settings)
    return [Condition(**dict(condition) | {"name": text, "only": only, "settings": settings})]


def _own_prompt(entry: str) -> Condition:
    name, path = _name_and_path("--system", entry)
    if not (text := read_text(path, MB)).strip():
        raise UserError(f"{path}: the system prompt is empty")
    return Condition(name=name, instructions=True, system=text)


def _fine_tuned(entry: str) -> Condition:
    name, path = _name_and_path("--adapter", entry)
    if base_of(path) is None:
        raise UserError(f"{path} is not the folder of a LoRA adapter")
    return Condition(name=name, instructions=False, adapter=str(path))


def _name_and_path(option: str, entry: str) -> tuple[str, Path]:
    name, _, path = entry.partition("=")
    if not name or not path:
        raise UserError(f"{option} '{entry}' must be NAME=PATH")
    return name, Path(path).expanduser()
