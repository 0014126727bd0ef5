"""Methods, and the two decorators that make one from a function."""

import hashlib
import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from roledrift.engines.edits import Edit
from roledrift.errors import UserError, unknown
from roledrift.steering.fit import Setup
from roledrift.steering.params import Param, Value
from roledrift.steering.plan import SCOPES, Plan, Planner, Scope, State, Turn


@dataclass(frozen=True)
class Method:
    """A way to hold the role. `source` is a hash of the file that defines it."""

    name: str
    build: Callable[..., Planner]
    params: Mapping[str, Param]
    source: str
    steers: bool

    def settings(self, given: Mapping[str, Value], depth: int) -> dict[str, Value]:
        for name in set(given) - set(self.params):
            raise UserError(f"method '{self.name}': {unknown('setting', name, self.params)}")
        return {
            name: param.read(name, given[name]) if name in given else param.untuned(depth)
            for name, param in self.params.items()
        }

    def prepare(self, setup: Setup, settings: Mapping[str, Value]) -> Planner:
        return self.build(replace(setup, source=self.source), **settings)


def planner(*, steers: bool = True, **params: Param) -> Callable[[Callable[..., Planner]], Method]:
    """Declare a method from `function(setup, **settings)`, which is called once a dialogue and returns a Planner.

    A method that only adds messages says `steers=False`, and then runs on hosted models too.
    """
    return lambda function: Method(function.__name__, function, params, _source_of(function), steers)


def method(**params: Param) -> Callable[[Callable[..., Edit | Sequence[Edit]]], Method]:
    """Declare a method from `function(fit, **settings)`, which is called once a rule and returns an edit, or several.

    A rule's edits apply while it is in force, in the scenario's order of rules. The setting `scope` comes for free.
    """

    def declare(function: Callable[..., Edit | Sequence[Edit]]) -> Method:
        def build(setup: Setup, scope: Scope, **settings: Any) -> Planner:
            edits = {rule.name: _edits(function(setup.fit(rule), **settings)) for rule in setup.scenario.rules}

            def step(turn: Turn, state: State) -> tuple[Plan, State]:
                return Plan(edits=[edit for rule in turn.rules for edit in edits[rule.name]], scope=scope), state

            return step

        every = {"scope": Param("choice", SCOPES, SCOPES[0]), **params}
        return Method(function.__name__, build, every, _source_of(function), steers=True)

    return declare


def _edits(made: object) -> list[Edit]:
    edits: list[Any] = list(made) if isinstance(made, Sequence) else [made]
    if not edits or not all(isinstance(edit, Edit) for edit in edits):
        raise TypeError("a method must return fit.edit(...), or a list of them")
    return edits


def _source_of(function: Callable[..., object]) -> str:
    path = Path(inspect.getsourcefile(function) or "")
    return hashlib.sha256(path.read_bytes() if path.is_file() else function.__code__.co_code).hexdigest()[:20]
