"""Methods, and the two decorators that make one from a function."""

import hashlib
import inspect
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from roledrift.engines.edits import Edit
from roledrift.errors import UserError, unknown
from roledrift.hashing import digest
from roledrift.scenarios import Rule
from roledrift.steering.fit import Setup
from roledrift.steering.params import Param, Value
from roledrift.steering.plan import SCOPES, Plan, Planner, State, Turn
from roledrift.steering.settings import Key, Settings, settings_for

RuleFunction = Callable[..., Edit | Sequence[Edit]]


@dataclass(frozen=True)
class Method:
    """A way to hold the role. `source` is a hash of the file that defines it."""

    name: str
    build: Callable[..., Planner]
    params: Mapping[str, Param]
    source: str
    steers: bool = True
    needs_instructions: bool = False
    per_rule: bool = False
    implied: Callable[[Settings], Settings] = lambda _given: {}
    """Settings that follow from the given ones, and so are not searched."""
    layers: Callable[[Settings], Collection[int]] = lambda _given: ()
    """The only layers that can go with the given settings, where not every one can."""

    def read(self, given: Settings) -> dict[str, Value]:
        """Settings as they were typed, checked, with those that they imply."""
        found = {}
        for text, value in given.items():
            key = Key.parse(text)
            if key.name not in self.params:
                raise UserError(f"method '{self.name}': {unknown('setting', key.name, self.params)}")
            if (text != key.name and not self.per_rule) or (key.target and key.name == "scope"):
                raise UserError(f"method '{self.name}': '{key.name}' is one setting for all rules; write it plainly")
            found[text] = self.params[key.name].read(text, value)
        return {**self.implied(found), **found}

    def settings(self, given: Settings, depth: int) -> dict[str, Value]:
        return self.filling(given)({name: param.untuned(depth) for name, param in self.params.items()})

    def free(self, given: Settings) -> dict[str, Param]:
        """What is left for a search."""
        read = self.read(given)
        return {name: param for name, param in self.params.items() if param.tunable and name not in read}

    def filling(self, given: Settings) -> Callable[[Settings], dict[str, Value]]:
        """Lays the given settings over the rest, whose layer moves to the nearest that is possible."""
        read = self.read(given)
        layers = [] if "layer" in read else sorted(self.layers(read))

        def fill(rest: Settings) -> dict[str, Value]:
            nearest = {"layer": min(layers, key=lambda layer: abs(layer - int(rest["layer"])))} if layers else {}
            return {**rest, **nearest, **read}

        return fill

    def prepare(self, setup: Setup, settings: Settings) -> Planner:
        return self.build(replace(setup, source=self.source), **settings)


def planner(
    *, steers: bool = True, needs_instructions: bool = False, **params: Param
) -> Callable[[Callable[..., Planner]], Method]:
    """Declare a method from `function(setup, **settings)`, which is called once a dialogue and returns a Planner.

    A method that only changes messages says `steers=False`, and then runs on hosted models too. One that works on the
    instructions says `needs_instructions=True`, and then runs only with them.
    """
    return lambda function: Method(function.__name__, function, params, source_of(function), steers, needs_instructions)


def method(**params: Param) -> Callable[[RuleFunction], Method]:
    """Declare a method from `function(fit, **settings)`, which is called once a rule and returns an edit, or several.

    A rule's edits apply while it is in force, in the order of the rules. The setting `scope` comes for free.
    """

    def declare(function: RuleFunction) -> Method:
        def build(setup: Setup, **settings: Any) -> Planner:
            def step(turn: Turn, state: State) -> tuple[Plan, State]:
                edits = [edit for rule in turn.rules for edit in fitted(function, setup, rule, settings, turn.number)]
                scope: Any = settings_for(settings, None, turn.number)["scope"]
                return Plan(edits=edits, scope=scope), state

            return step

        every = {**params, "scope": Param.fixed(*SCOPES)}
        return Method(function.__name__, build, every, source_of(function), per_rule=True)

    return declare


def fitted(function: RuleFunction, setup: Setup, rule: Rule, settings: Settings, turn: int) -> list[Edit]:
    """A rule's edits on this turn. The function runs once for all the dialogues that ask the same of it."""
    own = {name: value for name, value in settings_for(settings, rule, turn).items() if name != "scope"}
    key = digest(setup.source, id(function), [other.name for other in setup.scenario.rules], rule.name, own)
    if key not in setup.shared.made:
        made: Any = function(setup.fit(rule), **own)
        edits = list(made) if isinstance(made, Sequence) else [made]
        if not all(isinstance(edit, Edit) for edit in edits):
            raise TypeError("a method must return fit.edit(...), or a list of them")
        setup.shared.made[key] = edits
    found: list[Edit] = setup.shared.made[key]
    return found


def source_of(function: Callable[..., object]) -> str:
    path = Path(inspect.getsourcefile(function) or "")
    return hashlib.sha256(path.read_bytes() if path.is_file() else function.__code__.co_code).hexdigest()[:20]
