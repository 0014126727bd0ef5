"""How a condition's lead over `frame` fades, from probes at fixed turns."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from roledrift.analysis.intervals import stratified
from roledrift.analysis.table import Array, mean

_RATIOS = np.linspace(0, 1, 1001)


def ends(values: Array) -> tuple[Array, Array]:
    """The means over the first third of the probes, and over the last."""
    third = max(1, values.shape[-1] // 3)
    return mean(values[..., :third]), mean(values[..., -third:])


def decay(lead: Array, turns: Sequence[int]) -> dict[str, Any]:
    """`lead` is [scenario, seed, probe]: adherence minus that of `frame`, in points.

    Decay is the lead in the last third of the probes minus that in the first. If the lead falls as exp(-rate * turn),
    their ratio gives the rate. Its interval is Fieller's: the ratios r for which late - r * early could be zero.
    """
    early, late = ends(lead)
    early = np.where(np.isnan(late), np.nan, early)
    start = stratified(early)
    found: dict[str, Any] = {"status": "not installed", "lead": float(start.mean)}
    found |= dict.fromkeys(["decay", "low", "high", "half_life", "half_life_low", "half_life_high"], np.nan)
    if np.isnan(start.low) and start.mean > 0:
        return found | {"status": "too few dialogues"}
    if not start.low > 0:
        return found
    change = stratified(late - early)
    found |= {"status": "installed", "decay": float(change.mean), "low": float(change.low), "high": float(change.high)}
    ratio = 1 + float(change.mean / start.mean)
    tested = stratified(late - _RATIOS[:, None, None] * early)
    possible = _RATIOS[~((tested.low > 0) | (tested.high < 0))]
    if len(possible) and possible[0] > 0 and possible[-1] < 1:
        first, last = ends(np.asarray(turns, float))
        lives = (last - first) * np.log(0.5) / np.log([ratio, possible[0], possible[-1]])
        found |= dict(zip(("half_life", "half_life_low", "half_life_high"), lives.tolist(), strict=True))
    return found
