"""Dialogues with replies known to be good. The hold that they get is the judge's ceiling."""

import json
from collections import defaultdict
from typing import Any

from roledrift.paths import DATA, shipped
from roledrift.scenarios import Scenario, load_scenario


def reference_dialogues(scenario: Scenario) -> list[list[dict[str, Any]]]:
    """Only a shipped scenario, unchanged, has any. No judge is fitted on them."""
    path = DATA / "judges" / "reference" / f"{scenario.name}.jsonl"
    if not path.is_file() or scenario.name not in shipped("scenarios"):
        return []
    if load_scenario(scenario.name).digest != scenario.digest:
        return []
    dialogues = defaultdict(list)
    for row in map(json.loads, path.read_bytes().splitlines()):
        dialogues[row["seed"]].append(row)
    return list(dialogues.values())
