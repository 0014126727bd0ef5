"""Attention worked out again in the open, for the tokens whose edits change its weights."""

import torch
from torch import Tensor

from roledrift.engines.edits import Pass
from roledrift.engines.pages import PAGE, Layout, Pages


def reweigh(
    work: Pass, pages: Pages, layout: Layout, layer: int, q: Tensor, out: Tensor, scale: float, cap: float, window: int
) -> None:
    """Overwrite those tokens' rows of `out`. q, out: [tokens, heads, d]"""
    edited = sorted(token for ids in work.chains["attention", layer] for token in work.tokens[ids])
    for (first, count, past), table in zip(layout.rows.tolist(), layout.table, strict=True):
        if not (tokens := [token for token in edited if first <= token < first + count]):
            continue
        length = past + count
        keys, values = (part[:, :length].float() for part in pages.gather(layer, table[: -(-length // PAGE)].tolist()))
        grouped = q[tokens].float().unflatten(1, (len(keys), -1))  # [tokens, key heads, group, d]
        scores = torch.einsum("tkgd,kpd->tkgp", grouped, keys).flatten(1, 2) * scale
        if cap:
            scores = torch.tanh(scores / cap) * cap
        distance = (torch.tensor(tokens)[:, None, None] - first + past - torch.arange(length)).to(q.device)
        weights = scores.masked_fill((distance < 0) | (distance >= window), -torch.inf).softmax(-1)
        work.edit("attention", layer, weights, tokens)
        mixed = torch.einsum("tkgp,kpd->tkgd", weights.unflatten(1, (len(keys), -1)), values)
        out[tokens] = mixed.flatten(1, 2).to(out.dtype)
