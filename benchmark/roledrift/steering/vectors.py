"""The shipped methods that steer with vectors, written against the same interface as anyone else's."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from roledrift.engines.edits import Edit, EditFunction
from roledrift.engines.operators import Add, Cap, Clamp, ClampLatent, Erase, KeepNorm
from roledrift.errors import UserError
from roledrift.steering.fit import Fit, Setup
from roledrift.steering.method import fitted, method, planner
from roledrift.steering.params import Param, Value
from roledrift.steering.plan import SCOPES, Plan, Planner, Scope, State, Turn
from roledrift.steering.recipes import RECIPES, mean_difference
from roledrift.steering.sae import load_sae
from roledrift.steering.settings import Key, Settings
from roledrift.steering.vector_file import VectorFile

OPERATORS = ("add", "clamp", "cap", "ablate", "leace")
_STRENGTH = Param.log(0.03, 0.4, default=0.1)
_SHRINKAGE = 0.1
_MOST_FEEDBACK = 3.0  # times the starting strength

_APPLYING = {
    "layer": Param.layer(),
    "strength": _STRENGTH,
    "operator": Param.fixed(*OPERATORS),
    "percentile": Param.fixed(25.0),
    "keep_norm": Param.fixed(False),
    "span": Param.fixed(1),
}


def operator_for(fit: Fit, layer: int, u: Tensor, operator: str, strength: float, percentile: float) -> EditFunction:
    """`strength` is a share of the block's norm. A clamp moves the average reply token as far as adding would."""
    size = strength * fit.typical_norm(layer)
    keeps, breaks = fit.contrast(layer, "tokens")
    if operator == "add":
        return Add(size * u)
    if operator == "clamp":
        return Clamp(u, float(torch.cat((keeps, breaks)).mean(0) @ u) + size)
    if operator == "cap":
        if not 0 <= percentile <= 100:
            raise UserError(f"percentile {percentile} must be from 0 to 100")
        return Cap(u, float((keeps @ u).quantile(percentile / 100)))
    return Clamp(u, 0.0) if operator == "ablate" else eraser(keeps, breaks)


def eraser(keeps: Tensor, breaks: Tensor) -> Erase:
    """LEACE for the label keeps or breaks. There are fewer tokens than dimensions, so the covariance is shrunk."""
    states, gap = torch.cat((keeps, breaks)), mean_difference(keeps, breaks)
    covariance = states.double().T.cov()
    ridge = covariance.diagonal().mean() * torch.eye(len(gap)).to(covariance)
    reader = torch.linalg.solve(covariance.lerp(ridge, _SHRINKAGE), gap.double()).float()
    return Erase(gap, reader / (gap @ reader), states.mean(0))


def _applied(
    fit: Fit, direction: Callable[[int], Tensor], layer: int, span: int, keep_norm: bool, **operation: Any
) -> list[Edit]:
    """An edit at each of `span` blocks from `layer` on. The first records the projection."""
    if span < 1:
        raise UserError(f"span {span} must be at least 1")
    edits = []
    for block in range(layer, layer + span):
        fit.setup.check_layer(block)
        if not (found := direction(block)).any():
            raise UserError(f"rule '{fit.rule.name}': its examples do not differ at layer {block}; mend its pairs")
        u = found / found.norm()
        apply = operator_for(fit, block, u, **operation)
        edits.append(fit.edit(block, KeepNorm(apply) if keep_norm else apply, u if block == layer else None))
    return edits


def _unused_strength(given: Settings) -> Settings:
    return {"strength": _STRENGTH.default} if given.get("operator") in ("cap", "ablate", "leace") else {}


@method(recipe=Param.fixed(*RECIPES), **_APPLYING)
def _vectors(fit: Fit, recipe: str, **settings: Any) -> list[Edit]:
    return _applied(fit, lambda layer: RECIPES[recipe](fit, layer), **settings)


vectors = replace(_vectors, name="vectors", implied=_unused_strength)


def _stored(fit: Fit, vector: str, **settings: Any) -> list[Edit]:
    if not vector:
        return []
    stored = VectorFile.read(Path(vector))
    stored.check_fits(fit.model.checkpoint, vector)
    return _applied(fit, lambda layer: stored.at(layer, vector).to(fit.device), **settings)


_from_file = method(vector=Param.file(), **_APPLYING)(_stored)


def _for_role_and_rules(setup: Setup, **settings: Any) -> Planner:
    """A vector that names no rule is applied once, on every turn. The first rule's pairs give its scale."""
    keys, rules = {text: Key.parse(text) for text in settings}, setup.scenario.rules
    targets = {key.target for text, key in keys.items() if key.name == "vector" and settings[text]}
    if not any(targets & {None, rule.name, rule.axis} for rule in rules):
        raise UserError(f"no vector is given for a rule of '{setup.scenario.name}'; run the scenarios that have one")
    for_role = {text: settings[text] for text, key in keys.items() if key.target is None}
    by_rule = _from_file.build(setup, **settings | {text: "" for text in for_role if keys[text].name == "vector"})
    role = rules[0].model_copy(update={"name": "role"})

    def step(turn: Turn, state: State) -> tuple[Plan, State]:
        plan, state = by_rule(turn, state)
        return replace(plan, edits=[*fitted(_stored, setup, role, for_role, turn.number), *plan.edits]), state

    return step


def _files(given: Settings) -> dict[str, VectorFile]:
    return {
        key: VectorFile.read(Path(str(path))) for key, path in given.items() if Key.parse(key).name == "vector" and path
    }


def _common_layers(given: Settings) -> set[int]:
    """Of the files that hold several."""
    several = [file.directions for file in _files(given).values() if len(file.directions) > 1]
    return set.intersection(*({layer for layer, row in rows.items() if row.any()} for rows in several))


def _layers_in_files(given: Settings) -> Settings:
    """A file with one layer settles the layer."""
    if not (files := _files(given)):
        raise UserError("the method vector needs a file; add the setting vector, or RULE.vector")
    layers: dict[str, Value] = {
        "layer".join(key.rsplit("vector", 1)): min(file.directions)
        for key, file in files.items()
        if len(file.directions) == 1
    }
    settled = {"layer": min(map(int, layers.values()))} if len(layers) == len(files) else {}
    return {**settled, **layers, **_unused_strength(given)}


vector = replace(_from_file, name="vector", build=_for_role_and_rules, implied=_layers_in_files, layers=_common_layers)


@method(
    sae=Param.file(),
    layer=Param.fixed(-1),
    feature=Param.fixed(-1),
    strength=_STRENGTH,
    operator=Param.fixed("add", "clamp"),
)
def _sae(fit: Fit, sae: str, layer: int, feature: int, strength: float, operator: str) -> Edit:
    """A decoder row: `feature`, or the one whose latent best separates the pairs. A clamp sets that latent."""
    loaded = load_sae(sae, fit.device)
    layer = loaded.check_fits(fit.width, None if layer < 0 else layer)
    if feature < 0:
        feature = best_feature(*(loaded.encoder(side) for side in fit.contrast(layer, "tokens")))
    row, size = loaded.row(feature), strength * fit.typical_norm(layer)
    if operator == "add":
        return fit.edit(layer, Add(size * row / row.norm()), row)
    return fit.edit(layer, ClampLatent(*loaded.encoder.only(feature), row, size / float(row.norm())), row)


sae = replace(_sae, name="sae")


def best_feature(keeps: Tensor, breaks: Tensor) -> int:
    """Latents on tokens, [n, features] and [m, features]: the one that is higher on `keeps` by the most deviations."""
    spread = torch.cat((keeps, breaks)).std(0)
    return int((mean_difference(keeps, breaks) / spread.clamp_min(1e-6)).argmax())


@method(heads=Param.choice(16, 4, 8, 32, 48), strength=Param.log(0.3, 10, default=2.0))
def iti(fit: Fit, heads: int, strength: float) -> list[Edit]:
    """The `heads` best attention heads of all blocks, each moved `strength` of its own deviations along its gap."""
    count = fit.model.checkpoint.config.get_text_config().num_attention_heads
    every = replace(fit.setup, shared=replace(fit.setup.shared, layers=range(fit.depth))).fit(fit.rule)
    sides = zip(*(every.contrast(layer, site="heads") for layer in range(fit.depth)), strict=True)
    keeps, breaks = (torch.cat(side, 1).unflatten(1, (fit.depth * count, -1)) for side in sides)
    shifts = strength * head_shifts(keeps, breaks, heads).view(fit.depth, -1)
    return [fit.edit(layer, Add(shift), site="heads") for layer, shift in enumerate(shifts) if shift.any()]


def head_shifts(keeps: Tensor, breaks: Tensor, best: int) -> Tensor:
    """[pairs, heads, d] -> [heads, d], zero but for the best heads.

    A head's probe is its mean difference, scored on each pair when fitted on the others, in units of its spread. With
    ten pairs, accuracy alone would tie dozens of heads.
    """
    differences = keeps - breaks
    others = torch.nn.functional.normalize(differences.sum(0) - differences, dim=-1)
    u = torch.nn.functional.normalize(differences.mean(0), dim=-1)
    spread = (torch.cat((keeps, breaks)) * u).sum(-1).std(0)
    scores = (differences * others).sum(-1).mean(0) / spread.clamp_min(1e-9)
    chosen = torch.zeros_like(scores).index_fill_(0, scores.topk(max(0, min(best, len(scores)))).indices, 1)
    return (chosen * spread)[:, None] * u


@planner(
    recipe=Param.fixed(*RECIPES),
    layer=Param.layer(),
    strength=_STRENGTH,
    gain=Param.log(0.25, 4),
    scope=Param.fixed(*SCOPES),
)
def feedback(setup: Setup, recipe: str, layer: int, strength: float, gain: float, scope: Scope) -> Planner:
    """Adds each rule's vector, and `gain` times as much more as the last reply's projection lay below the first's."""
    norms = {rule.name: setup.fit(rule).typical_norm(layer) for rule in setup.scenario.rules}

    def step(turn: Turn, state: State) -> tuple[Plan, State]:
        last = {name.removesuffix(".projection"): value for name, value in turn.records.items()}
        first, edits = last | (state or {}), []
        for rule in turn.rules:
            fall = max(0.0, first[rule.name] - last[rule.name]) / norms[rule.name] if rule.name in last else 0.0
            now = strength + round(min(gain * fall, (_MOST_FEEDBACK - 1) * abs(strength)), 2)
            edits += fitted(_added, setup, rule, {"recipe": recipe, "layer": layer, "strength": now}, turn.number)
        return Plan(edits=edits, scope=scope), first

    return step


def _added(fit: Fit, recipe: str, layer: int, strength: float) -> Edit:
    direction = RECIPES[recipe](fit, layer)
    return fit.edit(layer, Add(strength * fit.typical_norm(layer) * direction / direction.norm()), direction)
