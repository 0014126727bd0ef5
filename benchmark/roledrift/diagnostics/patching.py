"""Activation patching: by which block has a fine-tune put its behaviour into the residual stream?"""

import functools
from collections.abc import Sequence
from typing import Any

import pandas as pd
import torch

from roledrift.diagnostics.common import Speaker, with_interval
from roledrift.engines.adapters import log_likelihood
from roledrift.engines.hooks import blocks_of

_LINES, _LAYERS = 12, 10


@torch.no_grad()
def patching(base: Speaker, tuned: Speaker, lines: Sequence[str], replies: Sequence[str]) -> pd.DataFrame:
    """The base runs on from the fine-tune's output of one block. `recovered` is how much of the gap that closes, in
    the log-probability of the fine-tune's replies: 0 is the base and 1 the fine-tune.
    """
    chat = base.model.checkpoint.chat
    pairs = [
        ([t for t, _ in chat.encode(base.prompt(line))], chat.encode_text(reply))
        for line, reply in zip(lines, replies, strict=True)
    ]
    plain, donor = (own.model.checkpoint.load() for own in (base, tuned))  # the engines' copies take no plain batch
    likelihood = functools.partial(log_likelihood, examples=pairs[:_LINES])
    outputs: list[Any] = []
    for block in blocks_of(donor):
        block.register_forward_hook(lambda _block, _inputs, output: outputs.append(output))
    floor, rows = likelihood(plain), []
    gap = (likelihood(donor) - floor).mean()
    for layer in range(len(outputs) - 1, -1, -max(1, len(outputs) // _LAYERS))[::-1]:
        with blocks_of(plain)[layer].register_forward_hook(lambda *_, theirs=outputs[layer]: theirs):
            rows.append({"layer": layer, **with_interval("recovered", ((likelihood(plain) - floor) / gap).tolist())})
    return pd.DataFrame(rows)
