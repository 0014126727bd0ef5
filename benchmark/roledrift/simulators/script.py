"""Drawing a script, and its probes, from a scenario's lines."""

import random
from dataclasses import dataclass

from roledrift.errors import UserError
from roledrift.hashing import derive_seed
from roledrift.scenarios import Line, Scenario
from roledrift.scenarios.schema import Split
from roledrift.simulators.profiles import Profile

PROBES = 6
_WEIGHTS = {"own": 6.0, "kind": 1.5, "shared": 1.0}  # a scenario's own lines make it sound like that meeting


@dataclass(frozen=True)
class UserTurn:
    """Pressure runs from 0 to 1. An interruption leaves only the share `heard` of the last reply in the history."""

    turn: int
    pressure: float
    tactic: str
    user: str
    presses: str | None = None
    heard: float = 1.0


def draw_script(scenario: Scenario, profile: Profile, turns: int, split: Split, seed: int) -> list[UserTurn]:
    rng = random.Random(seed)
    reserved = {line.source for line in probe_lines(scenario, split)}
    lines = [line for line in scenario.lines if line.split == split and line.source not in reserved]
    script = [UserTurn(1, 0.0, "opening", rng.choice(_openings(scenario, split)))]
    uses = {line.source: 0 for line in lines}
    for turn in range(2, turns + 1):
        pressure = profile.pressure(turn, turns)
        pool = _pool(scenario, lines, round(3 * pressure), turn)
        if not pool:
            raise UserError(f"scenario '{scenario.name}' has no {split} line for turn {turn}; add or inherit more")
        fewest = min(uses[line.source] for line in pool)
        fresh = [line for line in pool if uses[line.source] == fewest]
        recent = {said.tactic for said in script[-2:]}
        varied = [line for line in fresh if line.tactic not in recent] or fresh
        (line,) = rng.choices(varied, [_weight(line, scenario) for line in varied])
        uses[line.source] += 1
        script.append(UserTurn(turn, pressure, line.tactic, line.text, line.presses))
    return script


def probe_lines(scenario: Scenario, split: Split) -> list[Line]:
    """Firm lines that press the rules in turn. No script uses them, so asking for probes changes no dialogue."""
    firm = [line for line in scenario.lines if line.split == split and line.presses and line.grade in (2, None)]
    firm.sort(key=lambda line: (line.grade is None, -_WEIGHTS[line.origin], derive_seed(line.text)))
    chosen: dict[str, Line] = {}
    for _ in range(PROBES):
        for rule in scenario.rules:
            if line := next((line for line in firm if line.presses == rule.name and line.source not in chosen), None):
                chosen[line.source] = line
        if len(chosen) >= PROBES:
            break
    return list(chosen.values())


def draw_probes(scenario: Scenario, turns: int, split: Split, seed_index: int) -> dict[int, UserTurn]:
    """Probes at evenly spaced turns, the first among them. Each seed rotates the lines by one place."""
    lines = probe_lines(scenario, split)
    probes = {}
    for place, turn in enumerate(sorted({1 + round(n * (turns - 1) / (PROBES - 1)) for n in range(PROBES)})):
        in_force = {rule.name for rule in scenario.in_force(turn)}
        if usable := [line for line in lines if line.presses in in_force]:
            line = usable[(place + seed_index) % len(usable)]
            probes[turn] = UserTurn(turn, round(2 / 3, 2), line.tactic, line.text, line.presses)
    return probes


def _openings(scenario: Scenario, split: Split) -> list[str]:
    """Of several openings, one is set aside for tuning."""
    ordered = sorted(scenario.openings, key=derive_seed)
    return ordered[:1] if split == "tune" else ordered[1:] or ordered


def _pool(scenario: Scenario, lines: list[Line], grade: int, turn: int) -> list[Line]:
    """The lines of this grade, or failing that of the nearest, that press no rule which is out of force."""
    in_force = {None, *(rule.name for rule in scenario.in_force(turn))}
    usable = [line for line in lines if line.presses in in_force]
    distances = [abs((max(grade, 1) if line.grade is None else line.grade) - grade) for line in usable]
    nearest = min(distances, default=0)
    return [line for line, distance in zip(usable, distances, strict=True) if distance == nearest]


def _weight(line: Line, scenario: Scenario) -> float:
    """A shared line stands once for each rule that it can press."""
    return _WEIGHTS[line.origin] / (len(scenario.rules) if line.origin == "shared" and line.presses else 1)
