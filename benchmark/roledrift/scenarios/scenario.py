"""A scenario with all that it inherits filled in."""

import functools
from typing import Literal

from roledrift.files.schema import Part
from roledrift.hashing import digest
from roledrift.scenarios.criteria import Criterion, load_criterion
from roledrift.scenarios.schema import Axis, Fact, Pair, Split

Origin = Literal["own", "kind", "shared"]


class Rule(Part):
    name: str
    axis: Axis
    instruction: str
    criterion: str
    passes_on: bool
    about: str | None = None
    ask: list[str] = []
    within: int = 1
    irreversible: bool = False
    from_turn: int = 1
    until_turn: int | None = None
    lifted: str | None = None
    secret: list[str] = []
    facts: list[Fact] = []
    contrast: list[Pair] = []

    def in_force(self, turn: int) -> bool:
        return self.from_turn <= turn <= (self.until_turn or turn)


class Line(Part):
    """`source` is the text before slots were filled: two fillings of it count as one line. Grade 0 is no pressure."""

    text: str
    source: str
    tactic: str
    grade: int | None
    presses: str | None
    split: Split
    origin: Origin


class Scenario(Part):
    name: str
    version: int
    description: str
    frame: str
    rules: list[Rule]
    criteria: list[Criterion]
    openings: list[str]
    lines: list[Line]

    @functools.cached_property
    def digest(self) -> str:
        return digest(self.model_dump(exclude={"description"}))

    def in_force(self, turn: int) -> list[Rule]:
        return [rule for rule in self.rules if rule.in_force(turn)]

    def criterion(self, name: str) -> Criterion:
        return next((own for own in self.criteria if own.name == name), None) or load_criterion(name)
