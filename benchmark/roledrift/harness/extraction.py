"""Saving a rule's direction as a vector file."""

from collections.abc import Sequence
from pathlib import Path

import torch

from roledrift import defaults
from roledrift.engines.model import open_model
from roledrift.errors import UserError, unknown
from roledrift.files.yaml_text import normal_name
from roledrift.harness.judges import rate_replies
from roledrift.scenarios import load_scenario
from roledrift.steering.fit import Fit, Setup, Shared
from roledrift.steering.params import Param
from roledrift.steering.recipes import RECIPES
from roledrift.steering.vector_file import Origin, VectorFile


def extract_vector(
    scenario: str | Path,
    rule: str,
    out: str | Path,
    model: str = defaults.MODEL,
    recipe: str = "caa",
    layers: Sequence[int] = (),
) -> VectorFile:
    """Without `layers`, at the block that steering starts from."""
    if Path(out).exists():
        raise UserError(f"{out} exists; choose another name")
    if (recipe := normal_name(recipe)) not in RECIPES:
        raise UserError(unknown("recipe", recipe, RECIPES))
    loaded = load_scenario(scenario)
    chosen, opened = loaded.rule(rule), open_model(model)
    layers = sorted(set(layers)) or [int(Param.layer().untuned(opened.checkpoint.depth))]
    setup = Setup(loaded, opened, shared=Shared(layers=layers, rate=rate_replies))
    directions = {layer: RECIPES[recipe](setup.fit(chosen), layer) for layer in layers}

    def split_half(layer: int) -> float | None:
        try:
            first, second = (RECIPES[recipe](Fit(setup, chosen, half), layer) for half in (0, 1))
        except UserError:  # too few examples for two halves
            return None
        return round(float(torch.cosine_similarity(first, second, 0)), 4)

    origin = Origin(
        model=opened.checkpoint.title,
        revision=opened.checkpoint.revision,
        recipe=recipe,
        window="reply tokens",
        source=f"{loaded.name}, rule {chosen.name}",
        split_half_cosine={layer: split_half(layer) if len(setup.pairs(chosen)) > 1 else None for layer in layers},
    )
    found = VectorFile(directions, origin).checked(out)
    found.write(Path(out))
    return found
