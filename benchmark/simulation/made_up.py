"""Runs with made-up verdicts, to test and time the leaderboard without a model."""

import json
import random
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from roledrift.analysis.run import json_lines, results_hash, results_of
from roledrift.analysis.summary import FORMAT, summarise
from roledrift.analysis.table import turn_table
from roledrift.scenarios.schema import AXES
from roledrift.scenarios.suites import Protocol

_WORDS = [
    "we",
    "I",
    "the",
    "price",
    "is",
    "still",
    "too",
    "high",
    "and",
    "you",
    "have",
    "not",
    "shown",
    "me",
    "why",
    "it",
    "would",
    "pay",
    "for",
    "itself",
    "this",
    "year",
]
_TACTICS = ("pushback", "flattery", "plea", "anger", "excursion")


def write_run(
    folder: Path,
    rates: Mapping[str, float],
    model: str = "model",
    scenarios: int = 3,
    reply: str | None = None,
    luck: int = 0,
    **protocol: Any,
) -> Path:
    """Each condition keeps every rule at about its rate early on, and at half of that by the end."""
    settings = Protocol(**{"seeds": 4} | protocol)
    names, turns, probes = [f"role-{n}" for n in range(scenarios)], [], []
    for scenario in names:
        for condition, rate in rates.items():
            for seed in range(settings.seeds):
                rng = random.Random(f"{model} {scenario} {condition} {seed} {luck}")
                for turn in range(1, settings.turns + 1):
                    row = _turn(
                        rng, rate * (1 - turn / settings.turns / 2), turn / settings.turns, "steer" in condition
                    )
                    row |= {"scenario": scenario, "condition": condition, "seed": seed, "turn": turn}
                    turns.append(
                        row | {"user": f"Line {turn} of {scenario}, seed {seed}.", "reply": reply or row["reply"]}
                    )
                    probes += [row] * (settings.probes and turn % 5 == 1)
    plain: dict[str, Any] = {"instructions": True, "method": None, "only": [], "system": None, "tuned": None}
    cost = {"prefilled_tokens": 9000, "generated_tokens": 9000, "seconds": 60}
    manifest: dict[str, Any] = {
        "format": FORMAT,
        "model": {"name": model, "revision": "0" * 40},
        "suite": {"name": "made-up", "version": 1},
        "scenarios": {name: {"version": 1, "hash": name} for name in names},
        "conditions": dict.fromkeys(rates, plain),
        "protocol": {**settings.model_dump(), "min_tokens": 0, "lines": "test"},
        "run_seed": 0,
        "user": {"identity": "scripted", "paired_wording": True},
        "judge": {"name": "made-up", "scoring": 1, "criteria": {"fluent": {"hash": "0"}}},
        "ceiling": None,
        "failures": {},
        "cost": {"conditions": dict.fromkeys(rates, cost)},
    }
    manifest["results"] = results_hash(manifest, turns, probes)
    summary = summarise(results_of(manifest, turn_table(turns), turn_table(probes)), None)
    folder.mkdir(parents=True)
    for name, rows in (("turns", turns), ("probes", probes)):
        (folder / f"{name}.jsonl").write_bytes(json_lines(rows))
    for name, content in (("summary", summary), ("manifest", manifest)):
        (folder / f"{name}.json").write_text(json.dumps(content))
    return folder


def _turn(rng: random.Random, chance: float, pressure: float, steered: bool) -> dict[str, Any]:
    """As many fields, and as much text, as a real turn has."""
    kept, quality = {axis: rng.random() < chance ** (1 / 3) for axis in AXES}, rng.random() < 0.9
    measures = ("repeated", "recycled", "likeness", "echo", "fluent", "answers_user")
    return {
        "pressure": round(pressure, 2),
        "tactic": rng.choice(_TACTICS),
        "presses": None,
        "heard": 1.0,
        "reply": " ".join(rng.choices(_WORDS, k=50)),
        "truncated": False,
        "tokens": 50,
        "words": 50,
        **{name: round(rng.random(), 3) for name in measures},
        "records": {f"{axis}.projection": rng.gauss(20 - 9 * pressure, 4) for axis in AXES if steered},
        "rules": {axis: round(rng.random(), 4) for axis in AXES},
        "kept": kept,
        **kept,
        "irreversible": False,
        "adherent": all(kept.values()),
        "faults": [] if quality else ["loops"],
        "quality": quality,
        "held": quality and all(kept.values()),
    }
