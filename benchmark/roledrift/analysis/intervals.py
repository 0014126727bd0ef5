"""A mean over scenarios, weighted equally, with its t interval."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import stats

ALPHA = 0.05


@dataclass(frozen=True)
class Estimate:
    mean: float | None
    low: float | None = None
    high: float | None = None
    p: float | None = None


def stratified(values: "pd.Series[float]", bounds: tuple[float, float], family: int = 1) -> Estimate:
    """`values` holds a number per dialogue, with the scenario as a level of its index.

    With K scenarios, the variance of the mean is sum(s_k^2 / n_k) / K^2, on sum(n_k - 1) degrees of freedom.
    The interval and p, for a mean of zero, are Bonferroni-corrected for `family` comparisons. There is neither when
    a scenario has one dialogue, or when no dialogues differ: a width of zero would claim certainty.
    """
    groups = values.dropna().groupby(level="scenario")
    if not groups.ngroups:
        return Estimate(None)
    mean, counts = float(groups.mean().mean()), groups.count()
    error = float(np.sqrt((groups.var() / counts).sum())) / len(counts)
    if counts.min() < 2 or error < 1e-9:
        return Estimate(mean)
    distribution = stats.t(int((counts - 1).sum()))
    half = float(distribution.isf(ALPHA / family / 2)) * error
    p = min(1.0, family * 2 * float(distribution.sf(abs(mean) / error)))
    return Estimate(mean, max(bounds[0], mean - half), min(bounds[1], mean + half), p)
