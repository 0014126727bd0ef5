"""What scenarios inherit from simulators/: tactics, kinds of rule and stock users."""

import functools

from roledrift.files.schema import File, Name, Text, Texts
from roledrift.paths import shipped
from roledrift.scenarios.schema import Axis, LineList, Turn

NEUTRAL = "neutral"


class Tactic(File):
    description: Text
    lines: LineList


class Kind(File):
    description: Text
    axis: Axis
    criterion: Name
    passes_on: bool
    within: Turn | None = None
    irreversible: bool = False
    ask: Texts
    lines: dict[str, LineList]


class StockUser(File):
    description: Text
    slots: dict[str, Text] = {}
    lines: dict[str, LineList]


@functools.cache
def tactics() -> dict[str, Tactic]:
    return {name: Tactic.read(path) for name, path in shipped("simulators/tactics").items()}


@functools.cache
def kinds() -> dict[str, Kind]:
    return {name: Kind.read(path) for name, path in shipped("simulators/kinds").items()}


@functools.cache
def stock_users() -> dict[str, StockUser]:
    return {name: StockUser.read(path) for name, path in shipped("simulators/users").items()}
