"""Geometry under a persona: do words and semantic axes keep their places when the model has a role?"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import Annotated

import pandas as pd
import torch
from pydantic import Field
from torch import Tensor

from roledrift import defaults
from roledrift.diagnostics.common import (
    NEUTRAL,
    SHIPPED,
    Speaker,
    chosen_layers,
    correlation,
    cosines,
    edit_at,
    off_diagonal,
    result_folder,
    write_result,
)
from roledrift.diagnostics.plots import panels
from roledrift.engines.edits import Step
from roledrift.engines.messages import Request
from roledrift.engines.model import open_model
from roledrift.engines.operators import Add
from roledrift.errors import UserError
from roledrift.files.schema import File, Texts
from roledrift.scenarios.suites import open_sources

REFERENCE = "neutral"
_NEUTRALS = {REFERENCE: NEUTRAL, "second neutral": "You answer the questions that people ask you, in a few words."}
_SAY = "Say one word."
_ASKS = (
    "Describe it in one word.",
    "In one word, how was the day?",
    "Give one adjective.",
    "What is it like? One word.",
)
_STRENGTH = 0.15


class Words(File):
    """Words and axes, for `diagnose geometry`."""

    axes: Annotated[
        dict[str, Annotated[Texts, Field(min_length=2, max_length=100)]], Field(min_length=3, max_length=50)
    ]
    """For each axis, pairs of antonyms such as `good bad`."""
    words: Annotated[Texts, Field(min_length=3, max_length=5000)]
    """Words whose projections on the axes are compared."""


def diagnose_geometry(
    *scenarios: str | Path,
    out: str | Path,
    model: str = defaults.MODEL,
    words: str | Path | None = None,
    layer: int | None = None,
) -> pd.DataFrame:
    """A row for each scenario's frame and for two neutral prompts, the second of which shows the noise."""
    path = Path(words or SHIPPED / "words.yaml")
    lists = Words.read(path)
    poles = {
        axis: [pair.replace(",", " ").replace("/", " ").split() for pair in pairs] for axis, pairs in lists.axes.items()
    }
    for axis in (axis for axis, pairs in poles.items() if {len(pair) for pair in pairs} != {2}):
        raise UserError(f"{path}: each item of the axis '{axis}' must be two words, such as 'good bad'")
    frames = {own.name: own.frame for own in open_sources([str(s) for s in scenarios] or [defaults.SUITE])[1]}
    opened, out = open_model(model), result_folder(out)
    (layer,) = chosen_layers(opened, [] if layer is None else [layer], [0.5])
    speakers = {name: Speaker(opened, system) for name, system in (_NEUTRALS | frames).items()}
    every = list(dict.fromkeys([*lists.words, *(word for pairs in poles.values() for pair in pairs for word in pair)]))
    ends, points, spills = {}, {}, {}
    for name, speaker in speakers.items():
        states = dict(zip(every, speaker.states([_SAY] * len(every), every, [layer])["reply"][:, 0], strict=True))
        ends[name] = [
            torch.stack([torch.stack([states[word] for word in pair]) for pair in pairs]) for pairs in poles.values()
        ]
        points[name] = torch.stack([states[word] for word in lists.words])
        size = _STRENGTH * float(points[name].norm(dim=-1).median())
        spills[name] = _spill(speaker, layer, size * axes_of(ends[name]), list(poles.values()))
    table = compare(ends, points, spills)
    pairs = [
        {
            "persona": name,
            "a": a,
            "b": b,
            "cosine": float(cosines(axes_of(ends[name]))[i, j]),
            "spill": float(spills[name][i, j]),
        }
        for name in speakers
        for i, a in enumerate(poles)
        for j, b in enumerate(poles)
    ]
    measures = {"projection_agreement": None, "cosine_change": 0.0, "spill_own_minus_others": 0.0, "probe_shift": 0.0}
    figure = panels(table[1:].assign(kind=["noise", *["role"] * len(frames)]), "persona", "kind", measures)
    return write_result(out, {"table": table.assign(layer=layer), "axes": pd.DataFrame(pairs)}, figure=figure)


def axes_of(ends: Sequence[Tensor]) -> Tensor:
    """Each axis's antonyms, [pairs, 2, d] -> unit vectors, [axes, d]."""
    return torch.nn.functional.normalize(torch.stack([(own[:, 0] - own[:, 1]).mean(0) for own in ends]), dim=-1)


def compare(
    ends: Mapping[str, Sequence[Tensor]], points: Mapping[str, Tensor], spills: Mapping[str, Tensor]
) -> pd.DataFrame:
    """Each persona against the first neutral prompt. `points` are [words, d], and `spills` [steered, moved]."""
    axes = {name: axes_of(own) for name, own in ends.items()}
    between = {name: off_diagonal(cosines(own)) for name, own in axes.items()}
    projected = {name: (own - own.mean(0)) @ axes[name].T for name, own in points.items()}
    rows = []
    for name in ends:
        predicts = {other: correlation(between[other], off_diagonal(spills[name])) for other in ends}
        others = fmean(value for other, value in predicts.items() if other != name)
        probes = [
            _probe(fitted, own, u) for fitted, own, u in zip(ends[REFERENCE], ends[name], axes[REFERENCE], strict=True)
        ]
        rows.append(
            {
                "persona": name,
                "projection_agreement": correlation(projected[name], projected[REFERENCE]),
                "cosine_change": float((between[name] - between[REFERENCE]).square().mean().sqrt()),
                "spill_own": predicts[name],
                "spill_own_minus_others": predicts[name] - others,
                "probe_shift": fmean(shift for shift, _ in probes),
                "probe_accuracy": 100 * fmean(right for _, right in probes),
            }
        )
    return pd.DataFrame(rows)


def _probe(fitted: Tensor, seen: Tensor, u: Tensor) -> tuple[float, float]:
    """A threshold half-way between an axis's ends: how far the words have moved, in gaps, and the share still right."""
    before, after = fitted @ u, seen @ u
    shift = (after.mean() - before.mean()).abs() / (before[:, 0] - before[:, 1]).mean()
    return float(shift), float(((after - before.mean()) * after.new_tensor([1, -1]) > 0).float().mean())


def _spill(speaker: Speaker, layer: int, pushes: Tensor, poles: Sequence[Sequence[Sequence[str]]]) -> Tensor:
    """How a push along each axis moves the log-odds of each axis's ends as the reply's first token: [axes, axes]."""
    chat = speaker.model.checkpoint.chat
    firsts = [torch.tensor([[chat.encode_text(word.title())[0] for word in pair] for pair in pairs]) for pairs in poles]

    def watch(logits: Tensor, step: Step) -> Tensor:
        step.record(**{str(n): (logits[:, own[:, 0]] - logits[:, own[:, 1]]).mean(1) for n, own in enumerate(firsts)})
        return logits

    watcher = edit_at(None, watch, "logits")
    edits = [edit_at(layer, Add(sign * push)) for push in pushes for sign in (1, -1)]
    requests = [Request("spill", speaker.prompt(ask), (edit.id, watcher.id), 1) for edit in edits for ask in _ASKS]
    odds = torch.tensor([list(reply.records.values()) for reply in speaker.model.engine.generate(requests)])
    up, down = odds.view(len(pushes), 2, len(_ASKS), -1).mean(2).unbind(1)
    return ((up - down) / 2).to(pushes.device)
