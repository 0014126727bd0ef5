"""What each axis's vector or instruction does to every axis, alone and together."""

import itertools

import numpy as np
import pandas as pd

from roledrift.analysis.intervals import DIFFERENCE, stratified
from roledrift.analysis.results import FLOOR, Results
from roledrift.scenarios.schema import AXES

FORMS = {"vectors": "steered", "text": "prompt"}
_MEASURES = {**{axis: axis for axis in AXES}, "quality": "quality", "hold": "held"}


def combinations(axes: list[str]) -> list[tuple[str, ...]]:
    return [chosen for size in range(1, len(axes) + 1) for chosen in itertools.combinations(axes, size)]


def condition_name(form: str, axes: tuple[str, ...]) -> str:
    return f"{FORMS[form]}:only={'+'.join(axes)}"


def composition(results: Results, axes: list[str]) -> pd.DataFrame:
    """`effect` is against `frame`. `interference` is an installed axis's adherence minus what it has alone."""
    rows = []
    for form, chosen, (measure, verdict) in itertools.product(FORMS, combinations(axes), _MEASURES.items()):
        values = dict(zip(results.names, results.per_dialogue(verdict), strict=True))
        own = values[condition_name(form, chosen)]
        shared = measure in chosen and len(chosen) > 1
        alone = values[condition_name(form, (measure,))] if shared else np.full_like(own, np.nan)
        row: dict[str, object] = {"form": form, "installed": "+".join(chosen), "measure": measure}
        for name, other in (("effect", values[FLOOR]), ("interference", alone)):
            found = stratified(own - other, DIFFERENCE)
            row |= {name: float(found.mean), f"{name}_low": float(found.low), f"{name}_high": float(found.high)}
        rows.append(row)
    return pd.DataFrame(rows).dropna(subset="effect").round(2)
