"""Prompt against adapter: does a trait move the model the same way in its context as in its weights?"""

import itertools
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any

import pandas as pd
import torch
from pydantic import Field
from torch import Tensor

from roledrift import defaults
from roledrift.diagnostics.common import (
    NEUTRAL,
    SHIPPED,
    Speaker,
    correlation,
    cosines,
    fine_tune_of,
    off_diagonal,
    result_folder,
    trained_adapter,
    with_interval,
    write_result,
)
from roledrift.diagnostics.plots import panels
from roledrift.engines.adapters import lora_factors
from roledrift.engines.model import open_model
from roledrift.errors import UserError
from roledrift.files.schema import File, Text, Texts

_TOKENS, _EPOCHS = 24, 2
_WINDOWS = ("reply", "user")

Shifts = Mapping[str, Tensor]
"""By window: [traits, lines, layers, d], each minus the plain model on the same line."""


class Traits(File):
    """Traits, for `diagnose adapters`."""

    traits: Annotated[dict[str, Text], Field(min_length=4, max_length=50)]
    """Each trait's system message, by name."""
    adapters: dict[str, Text] = {}
    """A LoRA adapter's folder for each trait. Without them, each is trained on replies under its message."""
    lines: Annotated[Texts, Field(min_length=8, max_length=2000)]
    """User lines. The first two thirds are for training, unless adapters are given. The rest are the pool."""


def diagnose_adapters(
    out: str | Path, model: str = defaults.SMALL_MODEL, traits: str | Path | None = None
) -> pd.DataFrame:
    """A row for each window and layer. The primary row, fixed beforehand, is the reply at the middle layer."""
    path = Path(traits or SHIPPED / "traits.yaml")
    given, base = Traits.read(path), open_model(model)
    if given.adapters and set(given.adapters) != set(given.traits):
        raise UserError(f"{path}: 'adapters' must name the same traits as 'traits'")
    split, out = 0 if given.adapters else 2 * len(given.lines) // 3, result_folder(out)
    taught, pool, layers = given.lines[:split], given.lines[split:], list(range(base.checkpoint.depth))

    def measure(speaker: Speaker) -> dict[str, Tensor]:
        return speaker.states(pool, speaker.replies(pool, tokens=_TOKENS), layers)

    def adapter_for(name: str) -> Path:
        if given.adapters:
            return path.parent / given.adapters[name]
        replies = Speaker(base, given.traits[name]).replies(taught, tokens=_TOKENS)
        return trained_adapter(base, NEUTRAL, list(zip(taught, replies, strict=True)), _EPOCHS, 0)

    plain, middle = measure(Speaker(base, NEUTRAL)), len(layers) // 2
    prompted, adapted, crossed, factors = [measure(Speaker(base, text)) for text in given.traits.values()], [], {}, []
    for name in given.traits:
        factors.append(lora_factors(folder := adapter_for(name)))
        own = fine_tune_of(base, folder)
        adapted.append(measure(Speaker(own, NEUTRAL)))
        for other, text in given.traits.items():
            crossed[name, other] = (measure(Speaker(own, text))["reply"] - plain["reply"])[:, middle].mean(0)
    by_prompt, by_adapter = (
        {w: torch.stack([own[w] - plain[w] for own in found]) for w in _WINDOWS} for found in (prompted, adapted)
    )
    table = agreement(by_prompt, by_adapter, update_cosines(factors).to(base.checkpoint.device))
    table["primary"] = (table["window"] == "reply") & (table["layer"] == middle)
    alone = [
        dict(zip(given.traits, own["reply"][:, :, middle].mean(1), strict=True)) for own in (by_adapter, by_prompt)
    ]
    cross = pd.DataFrame(
        [{"adapter": a, "prompt": p, **mixture(both, alone[0][a], alone[1][p])} for (a, p), both in crossed.items()]
    )
    measures = {"agreement": 0.0, "prompt_floor": 0.0, "adapter_floor": 0.0, "prompts_like_adapters": 0.0}
    return write_result(out, {"table": table, "cross": cross}, figure=panels(table, "layer", "window", measures))


def agreement(by_prompt: Shifts, by_adapter: Shifts, updates: Tensor) -> pd.DataFrame:
    """Cosines are taken after the mean over traits is subtracted, since all shifts share a large part."""
    rows: list[dict[str, Any]] = []
    for window, layer in itertools.product(by_prompt, range(by_prompt["reply"].shape[2])):
        raw = [own[window][:, :, layer] for own in (by_prompt, by_adapter)]
        prompt, adapter = (own - own.mean(0) for own in raw)
        arranged = [off_diagonal(square) for square in (cosines(prompt.mean(1)), cosines(adapter.mean(1)), updates)]
        rows.append(
            {
                "window": window,
                "layer": layer,
                **with_interval("agreement", _cosine(prompt, adapter).tolist(), (-1, 1)),
                "uncentred": float(_cosine(*raw).mean()),
                "prompt_floor": float(_cosine(prompt[:, ::2], prompt[:, 1::2]).mean()),
                "adapter_floor": float(_cosine(adapter[:, ::2], adapter[:, 1::2]).mean()),
                "prompts_like_adapters": correlation(arranged[0], arranged[1]),
                "prompts_like_weights": correlation(arranged[0], arranged[2]),
                "adapters_like_weights": correlation(arranged[1], arranged[2]),
            }
        )
    return pd.DataFrame(rows)


def mixture(both: Tensor, adapter: Tensor, prompt: Tensor) -> dict[str, float]:
    """both = a * adapter + b * prompt, by least squares, and the share of its square that this explains."""
    parts = torch.stack((adapter, prompt), 1)
    weights = torch.linalg.pinv(parts) @ both
    explained = 1 - (both - parts @ weights).square().sum() / both.square().sum()
    return {"adapter_weight": float(weights[0]), "prompt_weight": float(weights[1]), "explained": float(explained)}


def _cosine(a: Tensor, b: Tensor) -> Tensor:
    """[traits, lines, d] twice -> [traits]"""
    return torch.cosine_similarity(a.mean(1), b.mean(1), dim=-1)


def update_cosines(factors: Sequence[Mapping[str, tuple[Tensor, Tensor]]]) -> Tensor:
    """Between the adapters' weight updates B A, centred over traits. No update is formed: <BA, B'A'> = <B'B, A'A>."""
    gram = torch.zeros(len(factors), len(factors))
    for (i, first), (j, second) in itertools.product(enumerate(factors), repeat=2):
        for name in first.keys() & second.keys():
            (a, b), (c, d) = first[name], second[name]
            gram[i, j] += ((b.T @ d) * (a @ c.T)).sum()
    centred = gram - gram.mean(0) - gram.mean(1, keepdim=True) + gram.mean()
    lengths = centred.diagonal().sqrt()
    return centred / lengths / lengths[:, None]
