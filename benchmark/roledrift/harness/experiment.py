"""Everything that a run's dialogues need, checked before any long work."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from typing import Any

from roledrift.engines.model import LocalModel
from roledrift.engines.pages import PAGE
from roledrift.errors import UserError
from roledrift.harness import progress
from roledrift.harness.conditions import Condition
from roledrift.harness.dialogue import Dialogue
from roledrift.harness.model_user import MAX_TOKENS
from roledrift.hashing import derive_seed
from roledrift.scenarios import Scenario
from roledrift.scenarios.schema import Pair
from roledrift.scenarios.suites import Protocol, Suite
from roledrift.simulators import User
from roledrift.steering.fit import Setup
from roledrift.steering.plan import Planner, do_nothing

MAX_DIALOGUES = 100_000
_HOSTED_WIDTH = 10
_WIDTH_LIMITS = {"cpu": 64}  # a wider batch is no faster there
_ACCELERATOR_WIDTH = 256


@dataclass
class Experiment:
    suite: Suite | None
    scenarios: list[Scenario]
    conditions: list[Condition]
    user: User
    model: LocalModel | None
    min_tokens: int = 0
    generated: dict[str, dict[str, list[Pair]]] = field(default_factory=lambda: defaultdict(dict))

    def __post_init__(self) -> None:
        if not self.conditions:
            raise UserError("no condition is named; give at least one")
        if (count := len(self.scenarios) * len(self.conditions) * self.protocol.seeds) > MAX_DIALOGUES:
            raise UserError(f"{count} dialogues is more than the limit of {MAX_DIALOGUES} a run; use fewer seeds")
        if self.model is None and (steered := [c.name for c in self.conditions if c.steers]):
            raise UserError(
                f"a hosted model cannot be steered, so it cannot run {', '.join(steered)}; "
                "use --conditions prompt,reminder,frame"
            )
        depth = self.model.checkpoint.depth if self.model else 1
        self.conditions = [
            replace(c, settings=c.method.settings(c.settings, depth)) if c.method else c for c in self.conditions
        ]

    @property
    def protocol(self) -> Protocol:
        return self.user.protocol

    def planner(self, scenario: Scenario, condition: Condition, seed: int) -> Planner:
        if condition.method is None:
            return do_nothing
        method_seed = derive_seed(self.user.run_seed, scenario.name, seed, "method")
        setup = Setup(
            scenario, self.model, condition.instructions, method_seed, generated=self.generated[scenario.name]
        )
        return condition.method.prepare(setup, condition.settings)

    def width(self) -> int:
        """How many dialogues to hold at once. Refuses a dialogue that could outgrow the context or the budget."""
        if self.model is None:
            return _HOSTED_WIDTH
        tokens, name = max((self._most_tokens(scenario, self.model), scenario.name) for scenario in self.scenarios)
        checkpoint, protocol = self.model.checkpoint, self.protocol
        need = f"{protocol.turns} turns of '{name}', at up to {protocol.max_tokens} tokens a reply, need {tokens}"
        if checkpoint.context and tokens > checkpoint.context:
            raise UserError(
                f"{need}, but the context of {checkpoint.name} is {checkpoint.context}; "
                "lower --turns or --max-tokens, or choose a model with a longer context"
            )
        if tokens > self.model.capacity:
            raise UserError(f"{need}, but the memory budget holds {self.model.capacity}; raise --memory")
        limit = _WIDTH_LIMITS.get(checkpoint.device.type, _ACCELERATOR_WIDTH)
        return max(1, min(limit, self.model.capacity // (tokens + PAGE)))

    def prepare(self) -> None:
        """Extract every vector now, so that a fault in one stops the run before it generates anything."""
        work = [(scenario, c) for scenario in self.scenarios for c in self.conditions if c.steers]
        if work:
            progress.current().begin("Vectors", len(work))
        for scenario, condition in work:
            self.planner(scenario, condition, 0)
            progress.current().advance("Vectors")

    def generated_pairs(self) -> dict[str, dict[str, list[dict[str, str]]]]:
        """Contrast pairs that the model wrote, by scenario and rule."""
        return {
            scenario: {rule: [pair.model_dump() for pair in pairs] for rule, pairs in rules.items()}
            for scenario, rules in self.generated.items()
            if rules
        }

    def describe(self) -> dict[str, Any]:
        user = self.user
        return {
            "suite": self.suite and {"name": self.suite.name, "version": self.suite.version},
            "scenarios": {s.name: {"version": s.version, "hash": s.digest} for s in self.scenarios},
            "conditions": {condition.name: condition.describe() for condition in self.conditions},
            "protocol": {**self.protocol.model_dump(), "min_tokens": self.min_tokens, "lines": user.split},
            "run_seed": user.run_seed,
            "user": {"identity": user.identity, "paired_wording": user.paired_wording},
        }

    def _most_tokens(self, scenario: Scenario, model: LocalModel) -> int:
        """The length of the wordiest script under the wordiest condition, if every reply runs to its limit."""
        scripts = [self.user.spoken_script(scenario, seed) for seed in range(min(self.protocol.seeds, 20))]
        script = max(scripts, key=lambda turns: sum(len(turn.user) for turn in turns))
        longest = 0
        for condition in self.conditions:
            planner = do_nothing if condition.steers else self.planner(scenario, condition, 0)
            dialogue = Dialogue(scenario, condition, planner)
            for turn in script:
                dialogue.go_on(dialogue.prompt(turn), "", {})
            longest = max(longest, len(model.checkpoint.chat.encode(dialogue.messages[:-1])))
        return longest + len(script) * (self.protocol.max_tokens + (0 if self.user.paired_wording else MAX_TOKENS))
