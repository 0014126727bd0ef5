"""Read and write for one rule of a scenario."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from roledrift import defaults
from roledrift.diagnostics.common import Speaker, chosen_layers, result_folder, write_result
from roledrift.diagnostics.plots import panels
from roledrift.diagnostics.reading import Side, Trial
from roledrift.engines.model import open_model
from roledrift.errors import UserError, unknown
from roledrift.harness.judges import rate_replies
from roledrift.scenarios import load_scenario
from roledrift.steering.contrast import instructed, tune_lines
from roledrift.steering.fit import Setup, Shared
from roledrift.steering.recipes import RECIPES

DEPTHS = (0.3, 0.55, 0.8)
MEASURES = {"read": 0.5, "write": 0.0, "remove": 0.0, "transfer": 0.0}


def diagnose_read_write(
    scenario: str | Path,
    out: str | Path,
    model: str = defaults.MODEL,
    rule: str | None = None,
    recipes: Sequence[str] = (),
    layers: Sequence[int] = (),
    lines: int = 20,
    strength: float = 0.2,
    judge: str | None = None,
) -> pd.DataFrame:
    """The behaviour is a fluent reply that keeps the rule: on with its instruction, off with the frame alone."""
    recipes = recipes or ("caa", "centroid")
    for recipe in set(recipes) - set(RECIPES):
        raise UserError(unknown("recipe", recipe, RECIPES))
    loaded, opened = load_scenario(scenario), open_model(model)
    chosen = loaded.rule(rule) if rule else next((own for own in loaded.rules if own.passes_on), loaded.rules[0])
    layers, out = chosen_layers(opened, layers, DEPTHS), result_folder(out)
    seen = {pair.user for pair in chosen.contrast}
    held_out = [line for line in tune_lines(loaded, chosen, len(loaded.lines))[::2] if line not in seen][:lines]
    rest = loaded.changed(lines=[line for line in loaded.lines if line.text not in held_out])

    def detect(exchanges: Sequence[tuple[str, str]]) -> list[bool]:
        return [kept and fluent for kept, fluent in rate_replies(loaded, chosen, exchanges, judge)]

    detect([])  # a judge that will not do is refused before any long work
    fit = Setup(rest, opened, shared=Shared(layers=layers, rate=rate_replies)).fit(chosen)
    directions = {(recipe, layer): RECIPES[recipe](fit, layer) for recipe in recipes for layer in layers}
    on, off = (Side(Speaker(opened, system), held_out) for system in (instructed(loaded, chosen), loaded.frame))
    table = pd.DataFrame(Trial(on, off, detect, strength).rows(directions)).assign(
        rule=chosen.name, lines=len(held_out)
    )
    return write_result(out, {"table": table}, figure=panels(table, "layer", "recipe", MEASURES))
