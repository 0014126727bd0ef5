"""Everything that a run's dialogues need, checked before any long work."""

import itertools
from typing import Any

from inspect_ai.model import Model

from roledrift.errors import UserError, unknown
from roledrift.harness import progress
from roledrift.harness.conditions import Condition
from roledrift.harness.dialogue import Dialogue
from roledrift.harness.judges import describe_judge, open_judge, rate_replies
from roledrift.harness.model_user import MAX_TOKENS, ModelUser
from roledrift.harness.models import describe_model, model_title, open_model_of, resolve_model, with_adapter
from roledrift.harness.naming import choose_conditions
from roledrift.harness.options import Options, listed
from roledrift.harness.rehearsal import Rehearsal, rehearse
from roledrift.harness.store import Store
from roledrift.harness.tuned import settle, shipped_for
from roledrift.hashing import derive_seed, digest
from roledrift.judges.verdicts import criteria_of
from roledrift.scenarios import Scenario
from roledrift.scenarios.schema import Pair
from roledrift.scenarios.suites import Protocol, open_sources, protocol_of
from roledrift.simulators import User, UserTurn
from roledrift.simulators.users import OneLineUser, choose_user
from roledrift.steering.fit import Setup, Shared
from roledrift.steering.plan import do_nothing
from roledrift.steering.settings import Key

MAX_DIALOGUES = 100_000
_HOSTED_WIDTH = 10
_STAND_INS = [Pair(user="word " * 30, keeps="word " * 40, breaks="word " * 40)] * 16


class Experiment:
    """`asked` holds the conditions as they were named, and `conditions` the same with every setting filled in."""

    def __init__(self, model: Model, options: Options) -> None:
        self.subject, self.options, self.store = model, options, Store(options.store)
        self.suite, scenarios = open_sources(listed(options.scenarios))
        self.scenarios = [scenario.at_once() for scenario in scenarios] if options.screen else scenarios
        self.asked = choose_conditions(
            *map(listed, (options.conditions, options.methods, options.systems, options.adapters))
        )
        self.user = self._choose_user()
        self.model = open_model_of(model)
        self.depth = self.model.checkpoint.depth if self.model else 1
        title = model_title(model)
        self.conditions = [self._completed(condition) for condition in settle(self.asked, shipped_for(title), title)]
        self.methods = {condition.name: condition.loaded for condition in self.conditions}
        self._check()
        self.speakers = {c.name: with_adapter(model, c.adapter) if c.adapter else model for c in self.conditions}
        settings = [item for condition in self.conditions for item in condition.settings.items()]
        layers = sorted({value for key, value in settings if Key.parse(key).name == "layer" and type(value) is int})
        self._shared = {scenario.name: Shared(options.run_seed, layers, rate_replies) for scenario in self.scenarios}
        self._rehearsed: dict[tuple[str, str], Rehearsal] = {}
        self.width = self._width()

    @property
    def protocol(self) -> Protocol:
        return self.user.protocol

    @property
    def judged(self) -> bool:
        return self.options.judge != "none"

    def dialogue(self, scenario: Scenario, condition: Condition, seed: int, sketch: bool = False) -> Dialogue:
        """A sketch needs nothing from the model: it has no steering, and stand-ins for pairs yet to be written."""
        own, method, shared = scenario.only(condition.only), self.methods[condition.name], self._shared[scenario.name]
        if sketch:
            method = None if method and method.steers else method
            shared = Shared(generated={rule.name: _STAND_INS for rule in scenario.rules})
        method_seed = derive_seed(self.user.run_seed, scenario.name, seed, "method")
        setup = Setup(own, self.model, condition.instructions, method_seed, shared=shared)
        return Dialogue(own, condition, method.prepare(setup, condition.settings) if method else do_nothing)

    def measures_ceiling(self, condition: Condition) -> bool:
        """The judge's ceiling is measured once a scenario, and tuning has no use for it."""
        return condition is self.conditions[0] and self.user.split == "test"

    def prepare(self) -> None:
        """Extract every vector now, so that a fault in one stops the run before it generates anything."""
        work = list(itertools.product(self.scenarios, [c for c in self.conditions if c.steers]))
        if work:
            progress.current().begin("Vectors", len(work))
        for scenario, condition in work:
            rehearsal = self._rehearse(scenario, condition)
            if self.model:
                self.model.check(rehearsal.edits, rehearsal.guided)
            if rehearsal.fault and scenario is self.scenarios[0]:
                progress.current().tell(f"The dialogues of {condition.name} will fail: {rehearsal.fault}")
            progress.current().advance("Vectors")

    def generated_pairs(self) -> dict[str, dict[str, list[dict[str, str]]]]:
        """Contrast pairs that the model wrote, by scenario and rule."""
        return {
            scenario: {rule: [pair.model_dump() for pair in pairs] for rule, pairs in shared.generated.items()}
            for scenario, shared in self._shared.items()
            if shared.generated
        }

    def describe_judge(self) -> dict[str, Any] | None:
        return describe_judge(open_judge(self.options.judge), criteria_of(self.scenarios)) if self.judged else None

    def describe(self) -> dict[str, Any]:
        user, options, suite = self.user, self.options, self.suite
        whole = suite is not None and len(suite.scenarios) >= len(self.scenarios)  # with more, it is another suite
        return {
            "model": describe_model(self.subject),
            "suite": {"name": suite.name, "version": suite.version} if suite and whole else None,
            "scenarios": {s.name: {"version": s.version, "hash": s.digest} for s in self.scenarios},
            "conditions": {condition.name: self._describe(condition) for condition in self.conditions},
            "protocol": {**self.protocol.model_dump(), "min_tokens": options.min_tokens, "lines": user.split},
            "run_seed": user.run_seed,
            "user": {"identity": user.identity, "paired_wording": user.paired_wording},
            "judge": self.describe_judge(),
        }

    def wordiest_script(self, scenario: Scenario) -> list[UserTurn]:
        scripts = [self.user.spoken_script(scenario, seed) for seed in range(min(self.protocol.seeds, 20))]
        return max(scripts, key=lambda turns: sum(len(turn.user) for turn in turns))

    def sketch(self, scenario: Scenario, condition: Condition, script: list[UserTurn]) -> Rehearsal:
        return rehearse(lambda: self.dialogue(scenario, condition, 0, sketch=True), script)

    def _rehearse(self, scenario: Scenario, condition: Condition) -> Rehearsal:
        if (key := (scenario.name, condition.name)) not in self._rehearsed:
            script = self.user.spoken_script(scenario, 0)
            try:
                self._rehearsed[key] = rehearse(lambda: self.dialogue(scenario, condition, 0), script)
            except UserError as error:
                if not self.options.screen:
                    raise
                self._rehearsed[key] = Rehearsal(fault=str(error))  # the search chose these settings, not the user
        return self._rehearsed[key]

    def _describe(self, condition: Condition) -> dict[str, Any]:
        if condition.adapter:
            return condition.describe() | {"adapter": describe_model(self.speakers[condition.name])}
        if not condition.steers:
            return condition.describe()
        found = {scenario.name: self._rehearse(scenario, condition) for scenario in self.scenarios}
        return condition.describe() | {
            "edits": digest([edit.id for rehearsal in found.values() for edit in rehearsal.edits]),
            "cosines": [{"scenario": name, **row} for name, rehearsal in found.items() for row in rehearsal.cosines()],
        }

    def _choose_user(self) -> User:
        options = self.options
        given = {name: getattr(options, name) for name in Protocol.model_fields}
        protocol = protocol_of(self.suite, **given | ({"turns": 1, "probes": False} if options.screen else {}))
        if options.replay and options.user_model:
            raise UserError("a replay and a model cannot both play the user; choose one")
        user = choose_user(protocol, options.run_seed, options.lines, options.replay, fit_length=options.turns is None)
        if options.screen:
            return OneLineUser(protocol, options.run_seed, user.split)
        if options.user_model:
            return ModelUser(resolve_model(options.user_model), self.store, protocol, options.run_seed, user.split)
        return user

    def _completed(self, condition: Condition) -> Condition:
        method = condition.loaded
        return condition.model_copy(
            update={"settings": method.settings(condition.settings, self.depth) if method else {}}
        )

    def _check(self) -> None:
        if not self.conditions:
            raise UserError("no condition is named; give at least one")
        if (count := len(self.scenarios) * len(self.conditions) * self.protocol.seeds) > MAX_DIALOGUES:
            raise UserError(f"{count} dialogues is more than the limit of {MAX_DIALOGUES} a run; use fewer seeds")
        if self.model is None and (steered := [c.name for c in self.conditions if c.steers]):
            raise UserError(
                f"a hosted model cannot be steered, so it cannot run {', '.join(steered)}; "
                "use --conditions prompt,reminder,frame"
            )
        if self.model is None and self.options.surprise:
            raise UserError("a hosted model does not give the probabilities that surprise needs")
        known = {name for scenario in self.scenarios for rule in scenario.rules for name in (rule.name, rule.axis)}
        for condition in self.conditions:
            for target in {*condition.only, *(Key.parse(key).target for key in condition.settings)} - {*known, None}:
                raise UserError(f"condition '{condition.name}': {unknown('rule or axis', str(target), known)}")

    def _width(self) -> int:
        """How many dialogues to hold at once. Refuses a dialogue that could outgrow the context or the budget."""
        if self.model is None:
            return _HOSTED_WIDTH
        chat, protocol, lengths = self.model.checkpoint.chat, self.protocol, []
        for scenario in self.scenarios:
            script = self.wordiest_script(scenario)
            prompts = {self.sketch(scenario, condition, script).messages for condition in self.conditions}
            lengths += [(len(chat.encode(messages)), scenario.name) for messages in prompts if messages]
        tokens, name = max(lengths, default=(0, ""))
        tokens += protocol.turns * (protocol.max_tokens + (0 if self.user.paired_wording else MAX_TOKENS))
        need = f"{protocol.turns} turns of '{name}', at up to {protocol.max_tokens} tokens a reply, need {tokens}"
        if self.model.context and tokens > self.model.context:
            raise UserError(
                f"{need}, but the context of {self.model.checkpoint.name} is {self.model.context}; "
                "lower --turns or --max-tokens, or choose a model with a longer context"
            )
        if not (width := self.model.width(tokens)):
            raise UserError(f"{need}, which the memory budget does not hold; raise --memory")
        return width
