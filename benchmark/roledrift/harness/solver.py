"""The Inspect solver: one sample is one whole dialogue."""

from dataclasses import asdict
from typing import Any

from inspect_ai.model import ModelOutput
from inspect_ai.solver import Generate, Solver, TaskState, solver

from roledrift.engines.messages import Request
from roledrift.harness import progress
from roledrift.harness.caller import Answer, Caller
from roledrift.harness.dialogue import Dialogue, Prompt
from roledrift.harness.experiment import Experiment
from roledrift.hashing import derive_seed
from roledrift.simulators import UserTurn
from roledrift.simulators.script import draw_probes


@solver
def dialogues(experiment: Experiment, caller: Caller) -> Solver:
    scenarios = {scenario.name: scenario for scenario in experiment.scenarios}
    conditions = {condition.name: condition for condition in experiment.conditions}
    protocol, user = experiment.protocol, experiment.user

    async def hold_dialogue(state: TaskState, generate: Generate) -> TaskState:
        scenario, condition = scenarios[state.metadata["scenario"]], conditions[state.metadata["condition"]]
        seed = state.metadata["seed"] + (state.epoch - 1) * protocol.seeds  # Inspect gives every epoch the same seed
        name = f"{scenario.name}/{condition.name}/{seed}"
        dialogue = Dialogue(scenario, condition, experiment.planner(scenario, condition, seed))
        probes = draw_probes(scenario, protocol.turns, user.split, seed) if protocol.probes else {}

        async def ask(turn: UserTurn, purpose: str) -> tuple[Prompt, Answer]:
            prompt = dialogue.prompt(turn)
            request = Request(
                dialogue=name,
                messages=prompt.messages,
                edits=prompt.edits,
                max_tokens=protocol.max_tokens,
                min_tokens=experiment.min_tokens,
                temperature=protocol.temperature,
                seed=derive_seed(user.run_seed, scenario.name, seed, turn.turn, purpose),
            )
            return prompt, await caller.ask(request)

        turns: list[dict[str, Any]] = []
        probed: list[dict[str, Any]] = []
        try:
            for planned in user.script(scenario, seed):
                if probe := probes.get(planned.turn):
                    probed.append(asdict(probe) | asdict((await ask(probe, "probe"))[1]))
                turn = await user.say(scenario, seed, planned, [(row["user"], row["reply"]) for row in turns])
                prompt, answer = await ask(turn, "reply")
                dialogue.go_on(prompt, answer.reply, answer.records)
                turns.append(asdict(turn) | asdict(answer))
                progress.current().advance("Turns")
        finally:
            caller.finish(name)
            state.messages = caller.to_inspect(dialogue.messages)
        state.output = ModelOutput.from_content(str(state.model), turns[-1]["reply"])
        state.store.set("dialogue", {"seed": seed, "turns": turns, "probes": probed})
        return state

    return hold_dialogue
