"""Checking in seconds that a method gives the same replies however the engine batches and caches."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

import torch

from roledrift.engines import tiny
from roledrift.engines.checkpoint import Checkpoint
from roledrift.engines.edits import Edit, Step
from roledrift.engines.messages import Reply, Request
from roledrift.engines.model import LocalModel
from roledrift.errors import UserError
from roledrift.harness.conditions import Condition
from roledrift.harness.dialogue import Dialogue
from roledrift.harness.judges import rate_replies
from roledrift.harness.naming import beside_baselines
from roledrift.scenarios import Scenario, load_scenario
from roledrift.scenarios.suites import protocol_of
from roledrift.simulators import ScriptedUser
from roledrift.steering.fit import Setup, Shared
from roledrift.steering.loading import explain, name_for
from roledrift.steering.method import Method

_DIALOGUES, _TURNS, _TOKENS, _DEPTH = 3, 4, 12, 6
_REMEDIES = {
    "it edits the model": "No turn had an edit. A method that only adds text says steers=False.",
    "it repeats itself": "Two runs differ. Draw random numbers from fit.generator, and never inside an edit.",
    "each row is edited by itself": "One token's result depends on other tokens, as with h.mean(0) or h.norm().",
    "batched equals alone": "A dialogue depends on its neighbours. If the checks above pass, an edit keeps state; "
    "keep it in the planner's state.",
    "kept cache equals rebuilt": "A token is edited otherwise when it is read again. If the checks above pass, an "
    "edit changes between calls; it must depend on its input alone.",
}


def check_method(
    method: str | Path | Method, scenario: str | Path = "buyer", model: str | None = None
) -> dict[str, str | None]:
    """What is wrong, or None, for each check. Without `model` it runs on a tiny random one."""
    condition = beside_baselines(name_for(method) if isinstance(method, Method) else str(method))[0]
    with tempfile.TemporaryDirectory() as folder:
        name = model or tiny.save(Path(folder, "tiny"), num_hidden_layers=_DEPTH)
        opened = LocalModel(Checkpoint(name, "cpu", "float32"))
        try:
            passed = _checks(opened, load_scenario(scenario), condition)
        except UserError as error:
            raise UserError(f"{error}{'' if model else ' (to check on a real model, add --model)'}") from error
        except Exception as error:
            return {"it runs": explain(error)}
    return {"it runs": None} | {check: None if fine else _REMEDIES[check] for check, fine in passed.items()}


def _checks(model: LocalModel, scenario: Scenario, condition: Condition) -> dict[str, bool]:
    method = condition.loaded
    assert method is not None
    settings = method.settings(condition.settings, model.checkpoint.depth)
    user = ScriptedUser(protocol_of(None, turns=_TURNS), split="tune")
    edits: dict[str, Edit] = {}
    requests: list[Request] = []

    def converse(seeds: Sequence[int], keep_cache: bool = True) -> list[list[Reply]]:
        shared = Shared(rate=rate_replies)
        setups = [Setup(scenario, model, condition.instructions, seed, shared=shared) for seed in seeds]
        dialogues = [Dialogue(scenario, condition, method.prepare(setup, settings)) for setup in setups]
        replies: list[list[Reply]] = []
        for number, turns in enumerate(zip(*(user.script(scenario, seed) for seed in seeds), strict=True), 1):
            prompts = [dialogue.prompt(turn) for dialogue, turn in zip(dialogues, turns, strict=True)]
            asked = [
                Request(str(seed), prompt.messages, prompt.edits, _TOKENS, _TOKENS, 0.7, seed + number, prompt.guidance)
                for seed, prompt in zip(seeds, prompts, strict=True)
            ]
            requests.extend(asked)
            replies.append(model.engine.generate(asked))
            for seed, dialogue, prompt, reply in zip(seeds, dialogues, prompts, replies[-1], strict=True):
                dialogue.go_on(prompt, reply.text, reply.records)
                edits.update(dialogue.edits)
                if not keep_cache or number == _TURNS:
                    model.forget(str(seed))
        return replies

    def last(replies: list[list[Reply]]) -> list[tuple[int, ...]]:
        return [turn[-1].tokens for turn in replies]

    together = converse(range(_DIALOGUES))
    first, alone = set(edits), converse([_DIALOGUES - 1])
    return {
        **({"it edits the model": any(r.edits or r.guidance for r in requests)} if method.steers else {}),
        "it repeats itself": last(converse([_DIALOGUES - 1])) == last(alone) and set(edits) == first,
        "each row is edited by itself": all(_row_by_row(edit, model.checkpoint) for edit in edits.values()),
        "batched equals alone": last(alone) == last(together),
        "kept cache equals rebuilt": last(converse([_DIALOGUES - 1], keep_cache=False)) == last(alone),
    }


def _row_by_row(edit: Edit, checkpoint: Checkpoint) -> bool:
    """A weak edit can depend on its neighbours and still change no token, so its numbers are compared too."""
    if edit.site != "block":
        return True
    h = torch.randn(8, checkpoint.width, generator=torch.Generator().manual_seed(0)) * torch.arange(1, 9)[:, None]
    apart = torch.cat([edit.apply(row.clone(), Step()) for row in h.split(1)])
    return torch.allclose(edit.apply(h.clone(), Step()), apart, rtol=1e-4, atol=1e-4)
