"""Tuned settings: those that ship for a model, handing them to the conditions that follow them, and their file."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

import yaml

from roledrift.harness.conditions import Condition, ConditionEntry, read_conditions
from roledrift.paths import shipped


def shipped_for(model: str) -> dict[str, Condition]:
    found = (condition for path in shipped("scenarios/tuned").values() for condition in read_conditions(path))
    return {condition.name: condition for condition in found if condition.tuned and condition.tuned.model == model}


def settle(conditions: Sequence[Condition], tuned: Mapping[str, Condition], model: str) -> list[Condition]:
    """What was typed outranks what was found, and a condition counts as tuned only if it runs as it was tuned."""
    settled = []
    for condition in conditions:
        found, method = tuned.get(condition.follows or ""), condition.loaded
        if found and method and found.method == condition.method:
            given = found.settings | method.read(condition.settings)
            same = method.settings(given, 1) == method.settings(found.settings, 1) and condition.only == found.only
            changes = {"settings": given, "tuned": found.tuned if same else None, "follows": None}
            condition = condition.model_copy(update=changes)
        elsewhere = condition.tuned and condition.tuned.model != model
        settled.append(condition.model_copy(update={"tuned": None}) if elsewhere else condition)
    return settled


def conditions_file(folder: Path, conditions: Sequence[Condition]) -> bytes:
    """The YAML that `read_conditions` reads from that folder."""

    def relative(file: Path) -> str:
        return os.path.relpath(file, folder) if file.exists() else str(file)

    keys = set(ConditionEntry.model_fields)
    entries = [
        own.with_files(relative).with_source(relative).model_dump(include=keys, exclude_defaults=True)
        for own in conditions
    ]
    return yaml.safe_dump({"format": 1, "conditions": entries}, sort_keys=False, allow_unicode=True, encoding="utf-8")
