"""Dialogues as the data that a page's viewer shows side by side."""

from typing import Any

import pydantic_core
from markupsafe import Markup

from roledrift.analysis.results import Results
from roledrift.analysis.table import plain

MOST_SEEDS = 20


def transcripts(results: Results) -> Markup:
    """JSON that is safe inside a script element. A turn is [user line, tactic, reply, held, what failed]."""
    turns = results.turns[results.turns["seed"].isin(results.seeds[:MOST_SEEDS])]
    names = ("scenario", "seed", "condition", "user", "tactic", "reply", "held", "kept", "faults")
    columns = [plain(turns[name]) if name in turns else [None] * len(turns) for name in names]
    scenarios = {name: index for index, name in enumerate(results.scenario_names)}
    conditions = {name: index for index, name in enumerate(results.names)}
    lines: dict[str, int] = {}
    dialogues: dict[str, list[Any]] = {}
    for scenario, seed, condition, user, tactic, reply, held, kept, faults in zip(*columns, strict=True):
        failed = [rule for rule, fine in (kept or {}).items() if fine is False] + (faults or [])
        turn = (lines.setdefault(user, len(lines)), tactic, reply, held, ", ".join(failed))
        dialogues.setdefault(f"{scenarios[scenario]} {seed} {conditions[condition]}", []).append(turn)
    data = {
        "scenarios": results.scenario_names,
        "seeds": results.seeds[:MOST_SEEDS],
        "conditions": results.names,
        "lines": list(lines),
        "dialogues": dialogues,
    }
    return Markup(pydantic_core.to_json(data).decode().replace("<", "\\u003c"))
