"""Tuned settings: those that ship for a model, and handing them to the conditions that follow them."""

from collections.abc import Mapping, Sequence

from roledrift.harness.conditions import Condition, read_conditions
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
            given = found.settings | condition.settings
            same = method.settings(given, 1) == method.settings(found.settings, 1) and condition.only == found.only
            changes = {"settings": given, "tuned": found.tuned if same else None, "follows": None}
            condition = condition.model_copy(update=changes)
        elsewhere = condition.tuned and condition.tuned.model != model
        settled.append(condition.model_copy(update={"tuned": None}) if elsewhere else condition)
    return settled
