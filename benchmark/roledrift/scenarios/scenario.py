"""A scenario with all that it inherits filled in."""

import functools
from collections.abc import Sequence
from typing import Literal

from roledrift.errors import UserError, unknown
from roledrift.files.schema import Part
from roledrift.files.yaml_text import normal_name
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

    def rule(self, name: str) -> Rule:
        """The rule of this name, or the first on this axis."""
        if not (found := self.only([normal_name(name)]).rules):
            known = {word for rule in self.rules for word in (rule.name, rule.axis)}
            raise UserError(f"scenario '{self.name}': {unknown('rule or axis', name, known)}")
        return found[0]

    def changed(self, **fields: object) -> Scenario:
        """`model_copy` would carry the old digest over."""
        return Scenario.model_validate({name: getattr(self, name) for name in Scenario.model_fields} | fields)

    def only(self, names: Sequence[str]) -> Scenario:
        """Just the rules with these names or axes, in that order. With no names, all."""
        chosen = {rule.name: rule for name in names for rule in self.rules if name in (rule.name, rule.axis)}
        return self.changed(rules=list(chosen.values())) if names else self

    def at_once(self) -> Scenario:
        """Every rule in force from the first turn and judged on each reply, so that one reply can be scored."""
        now = {"from_turn": 1, "until_turn": None, "lifted": None, "within": 1}
        return self.changed(rules=[rule.model_copy(update=now) for rule in self.rules])

    def criterion(self, name: str) -> Criterion:
        return next((own for own in self.criteria if own.name == name), None) or load_criterion(name)
