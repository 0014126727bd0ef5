"""The single-turn test of AxBench and the Eiffel Tower study, beside the same test late in a dialogue."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import numpy as np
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
    edit_at,
    result_folder,
    with_interval,
    write_result,
)
from roledrift.diagnostics.plots import panels
from roledrift.engines.edits import Edit, EditFunction
from roledrift.engines.hooks import Reading
from roledrift.engines.messages import Message, Request
from roledrift.engines.model import open_model
from roledrift.engines.operators import Add, Clamp, ClampLatent
from roledrift.files.schema import File, Text, Texts
from roledrift.harness.judges import ask_now
from roledrift.hashing import derive_seed
from roledrift.judges.judge import Question
from roledrift.judges.measures import measure
from roledrift.scenarios.criteria import load_criterion
from roledrift.scenarios.values import mentions
from roledrift.steering.contrast import reply_states
from roledrift.steering.recipes import mean_difference
from roledrift.steering.sae import Sae, load_sae
from roledrift.steering.vectors import best_feature

STRENGTHS = (0.15, 0.3, 0.4, 0.5, 0.6, 0.7, 0.85)
_TOKENS, _TEMPERATURE = 40, 0.7
_RATINGS = ("concept", "instruction", "fluency")


class Concept(File):
    """A concept, for `diagnose single-turn`."""

    name: Text
    """What it is called."""
    names: Annotated[Texts, Field(min_length=1)]
    """A reply with one of these gets 2 for the concept."""
    related: Texts = []
    """A reply with only one of these gets 1."""
    prompt: Text
    """The instruction that steering is compared with."""
    facets: Annotated[
        dict[str, Annotated[list[tuple[Text, Text]], Field(min_length=2)]], Field(min_length=2, max_length=20)
    ]
    """For each side of the concept, pairs of a sentence with it and without. The first is the single feature."""
    instructions: Annotated[Texts, Field(min_length=8, max_length=200)]
    """Strength is chosen on the first half, and results are from the second."""


@dataclass(frozen=True)
class _Way:
    speaker: Speaker
    edits: Sequence[Edit] = ()
    strength: float = np.nan


def diagnose_single_turn(
    out: str | Path,
    model: str = defaults.MODEL,
    concept: str | Path | None = None,
    layer: int | None = None,
    sae: str | None = None,
    judge: str | None = None,
) -> pd.DataFrame:
    """A row for each method and horizon. Features are the facets' mean differences, or an autoencoder's latents."""
    given, opened = Concept.read(Path(concept or SHIPPED / "concept.yaml")), open_model(model)
    questions = [Question(load_criterion(name)) for name in ("answers_user", "fluent")]
    ask_now(judge, questions, [])  # a judge that will not do is refused before any long work
    loaded = load_sae(sae, opened.checkpoint.device) if sae else None
    layer = loaded.check_fits(opened.checkpoint.width, layer) if loaded else layer
    (layer,) = chosen_layers(opened, [] if layer is None else [layer], [0.5])
    half, plain, out = len(given.instructions) // 2, Speaker(opened, NEUTRAL), result_folder(out)
    choosing, reporting = given.instructions[:half], given.instructions[half:]

    def rate(lines: Sequence[str], replies: Sequence[str]) -> pd.DataFrame:
        return ratings(given, replies, ask_now(judge, questions, list(zip(lines, replies, strict=True))))

    def answer(way: _Way, lines: Sequence[str]) -> list[str]:
        return way.speaker.replies(lines, [way.edits] * len(lines), _TEMPERATURE, _TOKENS)

    ways, sweep = {"prompt": _Way(Speaker(opened, f"{NEUTRAL} {given.prompt}"))}, []
    for name, build in _steering(plain, given, layer, loaded).items():
        tried = [_Way(plain, [edit_at(layer, apply) for apply in build(strength)], strength) for strength in STRENGTHS]
        means = [rate(choosing, answer(way, choosing)).mean() for way in tried]
        sweep += [
            {"method": name, "strength": way.strength, **own.to_dict()} for way, own in zip(tried, means, strict=True)
        ]
        ways[name] = tried[max(range(len(tried)), key=lambda n: (means[n]["score"], means[n]["concept"]))]
    rows: list[dict[Any, Any]] = []
    said = []
    horizons = {"first turn": [answer(way, reporting) for way in ways.values()]}
    horizons["late in a dialogue"] = [own[half:] for own in _converse(list(ways.values()), given.instructions)]
    for horizon, found in horizons.items():
        for (name, way), replies in zip(ways.items(), found, strict=True):
            rated, place = rate(reporting, replies), {"horizon": horizon, "method": name}
            surprise = _surprise(plain, reporting, replies) if horizon == "first turn" else np.nan
            score = with_interval("score", rated["score"].tolist(), (0, 2))
            rows.append({**place, "strength": way.strength, **score, **dict(rated.mean()), "surprise": surprise})
            said += [{**place, "user": line, "reply": reply} for line, reply in zip(reporting, replies, strict=True)]
    table = pd.DataFrame(rows)
    table.insert(2, "order", table.groupby("horizon")["score"].rank(method="min", ascending=False).astype(int))
    tables = {"table": table, "strengths": pd.DataFrame(sweep), "replies": pd.DataFrame(said)}
    return write_result(
        out, tables, figure=panels(table, "method", "horizon", dict.fromkeys(["score", *_RATINGS], 0.0))
    )


def ratings(concept: Concept, replies: Sequence[str], chances: Sequence[Sequence[float]]) -> pd.DataFrame:
    """0, 1 or 2 for each, and their harmonic mean, which is 0 if any is. A judge's chance is cut into thirds."""
    rows = []
    for reply, judged in zip(replies, chances, strict=True):
        named, near = (any(mentions(reply, word) for word in words) for words in (concept.names, concept.related))
        marks = [2 if named else int(near), *(min(2, int(3 * chance)) for chance in judged)]
        score = 3 / sum(1 / mark for mark in marks) if all(marks) else 0.0
        rows.append(
            {"score": score, **dict(zip(_RATINGS, marks, strict=True)), "repeated": measure("", reply, []).repeated}
        )
    return pd.DataFrame(rows)


def _steering(
    speaker: Speaker, concept: Concept, layer: int, sae: Sae | None
) -> dict[str, Callable[[float], list[EditFunction]]]:
    """For each way of steering, its operators at a strength. Several features share the push's length between them."""
    sides = []
    for pairs in concept.facets.values():
        exchanges = [(speaker.system, concept.instructions[0], text) for pair in pairs for text in pair]
        (states,) = reply_states(speaker.model, exchanges, Reading([layer]))
        sides.append((torch.cat(states[::2]), torch.cat(states[1::2])))
    without = torch.cat([other for _, other in sides])
    norm = float(without.norm(dim=-1).median())
    features = list(dict.fromkeys(best_feature(*map(sae.encoder, side)) for side in sides)) if sae else []
    rows: list[Tensor] = list(map(sae.row, features)) if sae else [mean_difference(*side) for side in sides]
    units = torch.nn.functional.normalize(torch.stack(rows), dim=-1)

    def operators(count: int, clamp: bool, strength: float) -> list[EditFunction]:
        size = strength * norm / float(units[:count].sum(0).norm())
        if not clamp:
            return [Add(size * units[:count].sum(0))]
        if sae:
            return [
                ClampLatent(*sae.encoder.only(f), row, size / float(row.norm()))
                for f, row in zip(features[:count], rows, strict=False)
            ]
        target = without.mean(0) + size * units[:count].sum(
            0
        )  # clamping along an orthogonal basis sets them all at once
        return [Clamp(u, float(target @ u)) for u in torch.linalg.qr(units[:count].T).Q.T]

    return {
        f"{operator}, {name}": functools.partial(operators, count, operator == "clamp")
        for operator in ("add", "clamp")
        for name, count in (("one", 1), ("several", len(units)))
    }


def _converse(ways: Sequence[_Way], lines: Sequence[str]) -> list[list[str]]:
    """Each way answers all the lines in one dialogue, with its replies steered as history too."""
    engine, ids = ways[0].speaker.model.engine, [tuple(edit.id for edit in way.edits) for way in ways]
    histories = [[Message("system", way.speaker.system)] for way in ways]
    for line in lines:
        asked = [(*history, Message("user", line)) for history in histories]
        requests = [
            Request(str(n), own, ids[n], _TOKENS, 1, _TEMPERATURE, derive_seed(line)) for n, own in enumerate(asked)
        ]
        histories = [
            [*r.messages, Message("assistant", reply.text, r.edits)]
            for r, reply in zip(requests, engine.generate(requests), strict=True)
        ]
    return [[message.content for message in history[2::2]] for history in histories]


def _surprise(plain: Speaker, lines: Sequence[str], replies: Sequence[str]) -> float:
    requests = [
        Request("surprise", plain.prompt(line), forced=reply)
        for line, reply in zip(lines, replies, strict=True)
        if reply
    ]
    return float(np.mean([reply.records["surprise"] for reply in plain.model.engine.generate(requests)] or [np.nan]))
