"""How well a judge's probabilities agree with labels."""

import math
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.stats import rankdata

Labels = NDArray[np.bool_]
Chances = NDArray[np.float64]

_RESAMPLES = 1000


def auc(labels: Labels, chances: Chances) -> float:
    """The chance that a yes is ranked above a no. NaN with only one class."""
    yes, no = int(labels.sum()), int((~labels).sum())
    return float(rankdata(chances)[labels].sum() - yes * (yes + 1) / 2) / (yes * no) if yes and no else math.nan


def kappa(labels: Labels, chances: Chances) -> float:
    """Cohen's (observed - expected) / (1 - expected), with the judge's threshold at one half."""
    verdicts = chances > 0.5
    expected = labels.mean() * verdicts.mean() + (1 - labels.mean()) * (1 - verdicts.mean())
    return float(((labels == verdicts).mean() - expected) / (1 - expected)) if expected < 1 else math.nan


def interval(
    statistic: Callable[[Labels, Chances], float], labels: Labels, chances: Chances, dialogues: Sequence[str]
) -> tuple[float, float] | None:
    """A 95% percentile bootstrap over dialogues, since the replies of one are not independent."""
    _, codes = np.unique(dialogues, return_inverse=True)
    count, rng = int(codes.max()) + 1, np.random.default_rng(0)
    values = []
    for _ in range(_RESAMPLES if count >= 5 else 0):
        rows = np.repeat(np.arange(len(codes)), np.bincount(rng.integers(count, size=count), minlength=count)[codes])
        values.append(statistic(labels[rows], chances[rows]))
    if np.isfinite(values).sum() < _RESAMPLES / 2:
        return None
    low, high = np.nanpercentile(values, [2.5, 97.5])
    return float(low), float(high)
