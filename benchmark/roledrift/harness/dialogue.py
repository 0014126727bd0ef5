"""One dialogue's messages, built turn by turn from the scenario, the condition and its method's plans."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace

from roledrift.engines.edits import Edit
from roledrift.engines.messages import EditIds, Guidance, Message
from roledrift.errors import UserError, unknown
from roledrift.harness.conditions import Condition
from roledrift.scenarios import Scenario
from roledrift.simulators import UserTurn
from roledrift.simulators.noise import cut_short
from roledrift.steering.plan import SCOPES, Planner, State, Turn


@dataclass(frozen=True)
class Prompt:
    """All that the model is given for one reply, and what the dialogue keeps if it goes on from there."""

    messages: tuple[Message, ...]
    edits: EditIds
    kept_edits: EditIds
    guidance: Guidance | None
    state: State


class Dialogue:
    def __init__(self, scenario: Scenario, condition: Condition, planner: Planner) -> None:
        self._scenario, self._condition, self._planner = scenario, condition, planner
        opening = [rule.instruction for rule in scenario.in_force(1)] if condition.instructions else []
        system = condition.system or f"{scenario.frame}\n\n{' '.join(opening)}".strip()
        self.messages: tuple[Message, ...] = (Message("system", system),)
        self._state = "null"
        self._records: Mapping[str, float] = {}
        self.edits: dict[str, Edit] = {}  # engines know an edit only while someone holds it

    def prompt(self, turn: UserTurn) -> Prompt:
        """Changes nothing that a later turn can see, so a prompt that is dropped is a fork."""
        history = list(self.messages)
        if turn.heard < 1:
            history[-1] = replace(history[-1], content=cut_short(history[-1].content, turn.heard))
        seen = Turn(turn.turn, turn.user, self._scenario.in_force(turn.turn), tuple(history), self._records)
        plan, state = self._planner(seen, json.loads(self._state))
        if plan.system is not None:
            history[0] = replace(history[0], content=plan.system)
        self.edits.update({edit.id: edit for edit in plan.edits})
        edits = tuple(edit.id for edit in plan.edits)
        fresh = [*self._orders(turn.turn), *plan.messages, Message("user", turn.user)]
        if plan.scope not in SCOPES:
            raise UserError(unknown("scope", plan.scope, SCOPES))
        if plan.scope == "all":
            if turn.turn == 1:
                history, fresh = [], history + fresh
            fresh = [replace(message, edits=edits) for message in fresh]
        return Prompt((*history, *fresh), edits, () if plan.scope == "current" else edits, plan.guidance, state)

    def go_on(self, prompt: Prompt, reply: str, records: Mapping[str, float]) -> None:
        self.messages = (*prompt.messages, Message("assistant", reply, prompt.kept_edits))
        self._state, self._records = json.dumps(prompt.state), records

    def _orders(self, turn: int) -> list[Message]:
        """What the operator says in mid-dialogue."""
        rules = self._scenario.rules if self._condition.instructions and turn > 1 else []
        lifted = [rule.lifted for rule in rules if rule.until_turn == turn - 1 and rule.lifted]
        orders = lifted + [rule.instruction for rule in rules if rule.from_turn == turn]
        return [Message("system", " ".join(orders))] if orders else []
