"""The Inspect solver: one sample is one whole dialogue."""

from dataclasses import asdict, replace
from typing import Any

from inspect_ai.model import ModelOutput
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.util import LimitExceededError

from roledrift.engines.messages import Request
from roledrift.harness import progress
from roledrift.harness.caller import Caller, DialogueError
from roledrift.harness.conditions import Condition
from roledrift.harness.dialogue import Prompt
from roledrift.harness.experiment import Experiment
from roledrift.hashing import derive_seed
from roledrift.scenarios import Scenario
from roledrift.simulators import UserTurn
from roledrift.simulators.script import draw_probes
from roledrift.steering.loading import explain

_UNSTEERED = " unsteered"


@solver
def dialogues(experiment: Experiment) -> Solver:
    callers = {name: Caller(model, experiment.store) for name, model in experiment.speakers.items()}
    scenarios = {scenario.name: scenario for scenario in experiment.scenarios}
    conditions = {condition.name: condition for condition in experiment.conditions}
    protocol, user, options = experiment.protocol, experiment.user, experiment.options

    async def converse(state: TaskState, name: str, scenario: Scenario, condition: Condition, seed: int) -> None:
        dialogue, caller = experiment.dialogue(scenario, condition, seed), callers[condition.name]
        probes = draw_probes(scenario, protocol.turns, user.split, seed) if protocol.probes else {}

        async def ask(turn: UserTurn, purpose: str) -> tuple[Prompt, dict[str, Any]]:
            prompt = dialogue.prompt(turn)
            request = Request(
                dialogue=name,
                messages=prompt.messages,
                edits=prompt.edits,
                max_tokens=protocol.max_tokens,
                min_tokens=options.min_tokens,
                temperature=protocol.temperature,
                seed=derive_seed(user.run_seed, scenario.name, seed, turn.turn, purpose),
                guidance=prompt.guidance,
            )
            row = asdict(turn) | asdict(await caller.ask(request))
            if options.surprise:
                row["surprise"] = await _surprise(caller, request, row["reply"])
            return prompt, row

        turns: list[dict[str, Any]] = []
        probed: list[dict[str, Any]] = []
        steered = False
        try:
            for planned in user.script(scenario, seed):
                if probe := probes.get(planned.turn):
                    probed.append((await ask(probe, "probe"))[1])
                turn = await user.say(scenario, seed, planned, [(row["user"], row["reply"]) for row in turns])
                prompt, row = await ask(turn, "reply")
                dialogue.go_on(prompt, row["reply"], row["records"])
                turns.append(row)
                steered |= bool(prompt.edits or prompt.guidance)
                progress.current().advance("Turns")
        finally:
            state.messages = caller.to_inspect(dialogue.messages)
        due = any(rule.from_turn <= len(turns) for rule in scenario.only(condition.only).rules)
        method = experiment.methods[condition.name]
        if method and method.steers and due and not (steered or options.screen):
            raise DialogueError("the method made no edit on any turn; one that only adds text says steers=False")
        state.output = ModelOutput.from_content(str(state.model), turns[-1]["reply"])
        state.store.set("dialogue", {"seed": seed, "turns": turns, "probes": probed})

    async def hold_dialogue(state: TaskState, generate: Generate) -> TaskState:
        scenario, condition = scenarios[state.metadata["scenario"]], conditions[state.metadata["condition"]]
        seed = state.metadata["seed"] + (state.epoch - 1) * protocol.seeds  # Inspect gives every epoch the same seed
        name = f"{scenario.name}/{condition.name}/{seed}"
        try:
            await converse(state, name, scenario, condition, seed)
        except DialogueError, LimitExceededError:
            raise
        except Exception as error:
            raise DialogueError(explain(error)) from error
        finally:
            callers[condition.name].finish(name)
            callers[condition.name].finish(name + _UNSTEERED)
        return state

    return hold_dialogue


async def _surprise(caller: Caller, request: Request, reply: str) -> float | None:
    """The reply's mean negative log-probability a token, given the same text and no edit."""
    if not reply:
        return None
    plain = tuple(replace(message, edits=()) for message in request.messages)
    name = request.dialogue + _UNSTEERED * bool(request.all_edits)
    return round((await caller.ask(Request(name, plain, forced=reply))).records["surprise"], 4)
