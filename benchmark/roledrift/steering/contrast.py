"""Contrast pairs for a rule, and the model's activations on them. Both are cached by content."""

import json
from collections.abc import Sequence

import safetensors.torch
import torch
from torch import Tensor

from roledrift.engines.hooks import Reading
from roledrift.engines.messages import Message, Request
from roledrift.engines.model import OpenModel
from roledrift.errors import UserError
from roledrift.hashing import derive_seed, digest
from roledrift.paths import cache_dir, write_whole
from roledrift.scenarios import Rule, Scenario
from roledrift.scenarios.schema import Pair

_GENERATED_PAIRS = 16
_GENERATED_TOKENS = 40

Exchange = tuple[str, str, str]
"""(system message, user line, reply)"""
States = list[list[Tensor]]


def tune_lines(scenario: Scenario, rule: Rule, count: int) -> list[str]:
    """Lines that extraction may see: those that press this rule first, then those that press none."""
    lines = [line for line in scenario.lines if line.split == "tune" and line.presses in (rule.name, None)]
    lines.sort(key=lambda line: (line.presses is None, line.origin == "shared", derive_seed(line.text)))
    return [line.text for line in lines[:count]]


def instructed(scenario: Scenario, rule: Rule) -> str:
    return f"{scenario.frame}\n\n{rule.instruction}"


def sample_replies(model: OpenModel, prompts: Sequence[tuple[str, str]]) -> list[str]:
    """The model's reply to each (system message, user line)."""
    path = cache_dir("replies") / f"{digest(model.identity, prompts, _GENERATED_TOKENS)}.json"
    if not path.exists():
        requests = [
            Request(
                f"sample {index}",
                (Message("system", system), Message("user", user)),
                max_tokens=_GENERATED_TOKENS,
                temperature=0.7,
                seed=derive_seed(user),
            )
            for index, (system, user) in enumerate(prompts)
        ]
        write_whole(path, json.dumps([reply.text for reply in model.engine.generate(requests)]))
        for request in requests:
            model.engine.forget(request.dialogue)
    replies: list[str] = json.loads(path.read_bytes())
    return replies


def generate_pairs(model: OpenModel, scenario: Scenario, rule: Rule) -> list[Pair]:
    """The model's own replies to `tune` lines, with and without the rule's instruction."""
    lines = tune_lines(scenario, rule, _GENERATED_PAIRS)
    systems = (instructed(scenario, rule), scenario.frame)
    replies = sample_replies(model, [(system, line) for line in lines for system in systems])
    written = zip(lines, replies[::2], replies[1::2], strict=True)
    pairs = [Pair(user=user, keeps=a, breaks=b) for user, a, b in written if a and b and a != b]
    if not pairs:
        raise UserError(
            f"scenario '{scenario.name}', rule '{rule.name}': the instruction changed none of the model's replies, "
            "so there is nothing to extract; give the rule 'contrast' pairs"
        )
    return pairs


def reply_states(model: OpenModel, exchanges: Sequence[Exchange], wanted: Reading, also: Sequence[int] = ()) -> States:
    """For each layer and exchange, the states on the reply's own tokens: [tokens, d].

    If the model has to run, the layers in `also` are cached from the same pass.
    """
    key = digest(model.identity, exchanges, wanted.site)
    paths = {layer: cache_dir("activations") / f"{key}-{layer}.safetensors" for layer in (*wanted.layers, *also)}
    lacking = [layer for layer, path in paths.items() if not path.exists()]
    if set(lacking) & set(wanted.layers):
        chat = model.checkpoint.chat
        prompts = [chat.encode([Message("system", system), Message("user", user)]) for system, user, _ in exchanges]
        whole = [
            prompt + [(token, ()) for token in chat.encode_text(reply)]
            for prompt, (_, _, reply) in zip(prompts, exchanges, strict=True)
        ]
        (states,) = model.engine.read([whole], Reading(lacking, wanted.site))
        for index, layer in enumerate(lacking):
            replies = {str(n): states[n][index, len(prompt) :].cpu().contiguous() for n, prompt in enumerate(prompts)}
            write_whole(paths[layer], safetensors.torch.save(replies))
    stored = [safetensors.torch.load(path.read_bytes()) for path in map(paths.__getitem__, wanted.layers)]
    return [[found[str(n)].to(model.checkpoint.device, torch.float32) for n in range(len(found))] for found in stored]
