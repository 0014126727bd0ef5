"""A method's settings, some of which hold only for one rule or axis, or from one turn on."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from roledrift.errors import UserError
from roledrift.scenarios import Rule
from roledrift.steering.params import Value

Settings = Mapping[str, Value]

_KEY = re.compile(r"(?:(\w+)\.)?(\w+)(?:@(\d{1,3}))?")


class Key(NamedTuple):
    """`strength`, `price.strength`, `goal.layer` or `strength@15`."""

    target: str | None
    name: str
    turn: int

    @classmethod
    def parse(cls, text: str) -> Key:
        if not (found := _KEY.fullmatch(text)):
            raise UserError(f"setting '{text}' must be NAME, RULE.NAME, NAME@TURN or RULE.NAME@TURN")
        return cls(found[1], found[2], int(found[3] or 0))


def settings_for(settings: Settings, rule: Rule | None, turn: int) -> dict[str, Value]:
    """A rule's own setting outranks its axis's, which outranks the plain one. Among equals, the latest turn wins."""
    ranks = {None: 0} | ({rule.axis: 1, rule.name: 2} if rule else {})
    keys = {Key.parse(text): value for text, value in settings.items()}
    applying = [key for key in keys if key.target in ranks and key.turn <= turn]
    return {key.name: keys[key] for key in sorted(applying, key=lambda key: (ranks[key.target], key.turn))}
