"""What a method sees each turn, and what it answers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from roledrift.engines.edits import Edit
from roledrift.engines.messages import Guidance, Message
from roledrift.scenarios import Rule

Scope = Literal["all", "replies", "current"]
SCOPES: tuple[Scope, ...] = ("replies", "current", "all")
State = Any


@dataclass(frozen=True)
class Turn:
    """`rules` are in force. `history` ends before the user's line. `records` are what edits kept of the last reply."""

    number: int
    user: str
    rules: Sequence[Rule]
    history: Sequence[Message]
    records: Mapping[str, float]


@dataclass(frozen=True)
class Plan:
    """`messages` go in before the user's line and stay. `edits` apply in order, to the tokens that `scope` names.

    `replies`: the reply, which stays steered as history. `current`: the reply while it is written, after which it is
    read again clean. `all`: also this turn's user line and messages, and on turn 1 the frame.

    `system` replaces the opening system message, from this turn on.
    """

    messages: Sequence[Message] = ()
    edits: Sequence[Edit] = ()
    scope: Scope = "replies"
    system: str | None = None
    guidance: Guidance | None = None


Planner = Callable[[Turn, State], tuple[Plan, State]]
"""A pure step. The state starts as None and must be something that JSON can hold."""


def do_nothing(_turn: Turn, state: State) -> tuple[Plan, State]:
    return Plan(), state
