"""A steering vector found by gradient descent, with the model frozen."""

import copy
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import logsigmoid, normalize
from torch.nn.utils.rnn import pad_sequence

from roledrift.engines.checkpoint import Checkpoint
from roledrift.engines.hooks import blocks_of
from roledrift.engines.messages import Message
from roledrift.scenarios.schema import Pair

_STEPS = 6


def optimise_push(checkpoint: Checkpoint, system: str, pairs: Sequence[Pair], layer: int, size: float) -> Tensor:
    """The push of length `size` on reply tokens that most favours `keeps` over `breaks`: [d].

    The loss is -log sigmoid of the gap in mean log-probability. Prompts are not pushed, so they are read once.
    """
    model, chat, device = checkpoint.load(), checkpoint.chat, checkpoint.device  # the engine's copy cannot be trained
    prompts, replies = [], []
    for pair in pairs:
        *prompt, last = [token for token, _ in chat.encode([Message("system", system), Message("user", pair.user)])]
        prompts.append(torch.tensor(prompt))
        replies += [torch.tensor([last, *chat.encode_text(reply)]) for reply in (pair.keeps, pair.breaks)]
    before = pad_sequence(prompts, True, -1, "left").to(device)
    after = pad_sequence(replies, True, -1).to(device)
    mask = torch.cat((before.repeat_interleave(2, 0), after), 1) >= 0
    positions, split = (mask.cumsum(1) - 1).clamp_min(0), before.shape[1]
    cache = model(
        before.clamp_min(0), attention_mask=before >= 0, position_ids=positions[::2, :split], logits_to_keep=1
    ).cache
    cache.batch_repeat_interleave(2)

    push = torch.zeros(checkpoint.width, device=device)

    def add(_block: Any, _inputs: Any, output: Any) -> Any:
        for block in blocks_of(model)[: layer + 1]:  # the push cannot change these, so later steps skip them
            block.forward = lambda *_, **__: output
        if isinstance(output, tuple):
            return (output[0] + push.to(output[0].dtype), *output[1:])
        return output + push.to(output.dtype)

    hook = blocks_of(model)[layer].register_forward_hook(add)
    for step in range(_STEPS):
        with torch.enable_grad():
            push.requires_grad_()
            inputs = {"attention_mask": mask, "position_ids": positions[:, split:], "cache": copy.deepcopy(cache)}
            logits = model(after.clamp_min(0), **inputs).logits[:, :-1].float()
            losses = torch.nn.functional.cross_entropy(logits.mT, after[:, 1:], ignore_index=-1, reduction="none")
            likelihood = -losses.sum(1) / (after[:, 1:] >= 0).sum(1).clamp_min(1)
            (slope,) = torch.autograd.grad(-logsigmoid(likelihood[::2] - likelihood[1::2]).mean(), push)
        push = size * normalize(push.detach() - size / (step + 1) * normalize(slope, dim=0), dim=0)
    hook.remove()  # it refers to the model, which would otherwise stay in memory until a full collection
    return push
