"""A mean over scenarios, weighted equally, with its t interval."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import stdtr, stdtrit

from roledrift.analysis.table import Array, mean

ALPHA = 0.05
POWER = 0.8
PERCENT, DIFFERENCE, UNBOUNDED = (0.0, 100.0), (-100.0, 100.0), (-np.inf, np.inf)
_MOST_SEEDS = 10_000


@dataclass(frozen=True)
class Estimate:
    """Arrays of one shape. What cannot be known is NaN."""

    mean: Array
    low: Array
    high: Array
    p: Array

    def table(self, **axes: Sequence[Any]) -> pd.DataFrame:
        """A row for each element, with a column of labels for each axis."""
        places = np.indices(self.mean.shape).reshape(len(axes), -1)
        labels = {name: np.asarray(own)[place] for (name, own), place in zip(axes.items(), places, strict=True)}
        return pd.DataFrame(labels | {name: getattr(self, name).ravel() for name in ("mean", "low", "high")})


def stratified(values: Array, bounds: tuple[float, float] = UNBOUNDED, family: int = 1) -> Estimate:
    """`values` is [..., scenario, seed], with a number for each dialogue.

    With K scenarios, the variance of the mean is sum(s_k^2 / n_k) / K^2, on sum(n_k - 1) degrees of freedom.
    The interval and p, for a mean of zero, are Bonferroni-corrected for `family` comparisons. There is neither when
    a scenario has one dialogue, or when no dialogues differ: a width of zero would claim certainty.
    """
    counts, centre = (~np.isnan(values)).sum(-1), mean(mean(values))
    with np.errstate(invalid="ignore", divide="ignore"):
        error = np.sqrt(np.where(counts > 0, _variances(values) / counts, 0).sum(-1)) / (counts > 0).sum(-1)
        error = np.where(error > 1e-9, error, np.nan)
        freedom = np.maximum(counts - 1, 0).sum(-1)
        known, places = np.unique(freedom, return_inverse=True)  # the quantile is slow, and there are few of these
        half = stdtrit(known, 1 - ALPHA / family / 2)[places].reshape(error.shape) * error
        p = np.minimum(1.0, family * 2 * stdtr(freedom, -np.abs(centre) / error))
    return Estimate(centre, np.maximum(bounds[0], centre - half), np.minimum(bounds[1], centre + half), p)


def over_scenarios(values: Array, bounds: tuple[float, float], family: int = 1) -> Estimate:
    """The interval that treats the scenarios as a sample of roles."""
    return stratified(mean(values)[..., None, :], bounds, family)


def seeds_needed(differences: Array, size: float, family: int = 1) -> Array:
    """Seeds with which a true difference of `size` is found four times in five, if dialogues vary as these did."""
    counts = (~np.isnan(differences)).sum(-1)
    scenarios = np.maximum(1, (counts > 0).sum(-1))
    spread = np.sqrt(np.where(counts > 0, _variances(differences), 0).sum(-1)) / scenarios
    low, high = np.full(spread.shape, 1), np.full(spread.shape, _MOST_SEEDS)
    while (high - low > 1).any():
        seeds = (low + high + 1) // 2
        freedom = scenarios * (seeds - 1)
        enough = (stdtrit(freedom, 1 - ALPHA / family / 2) + stdtrit(freedom, POWER)) * spread <= size * np.sqrt(seeds)
        low, high = np.where(enough, low, seeds), np.where(enough, seeds, high)
    return np.where(spread > 1e-9, high, np.nan)


def _variances(values: Array) -> Array:
    """Within each scenario; NaN where it has fewer than two dialogues."""
    counts = (~np.isnan(values)).sum(-1)
    squares = mean((values - mean(values)[..., None]) ** 2) * counts
    return np.asarray(squares / np.where(counts > 1, counts - 1, np.nan))
