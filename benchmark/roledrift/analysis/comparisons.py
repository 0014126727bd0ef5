"""Paired differences between conditions, and the ranks that follow from them."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from roledrift.analysis.intervals import ALPHA, DIFFERENCE, over_scenarios, seeds_needed, stratified
from roledrift.analysis.table import Array, mean


def pairwise(holds: Array, names: Sequence[str]) -> pd.DataFrame:
    """[condition, scenario, seed] -> a row for every pair: `a` minus `b`, corrected for the number of pairs."""
    b, a = np.triu_indices(len(names), 1)
    found = stratified(holds[a] - holds[b], DIFFERENCE, max(1, len(a)))
    labels = np.asarray(names)
    return pd.DataFrame(
        {"a": labels[a], "b": labels[b], "difference": found.mean, "low": found.low, "high": found.high, "p": found.p}
    )


def clear_wins(pairs: pd.DataFrame) -> pd.DataFrame:
    """The significant rows of `pairwise`, as winner and loser."""
    clear = pairs[pairs["p"] < ALPHA]
    ahead = clear["difference"] > 0
    sides = {"winner": clear["a"].where(ahead, clear["b"]), "loser": clear["b"].where(ahead, clear["a"])}
    return pd.DataFrame(sides)


def ranks(pairs: pd.DataFrame, names: Sequence[str], ranked: NDArray[np.bool_]) -> pd.arrays.IntegerArray:
    """1 plus the number of ranked conditions that are significantly better."""
    wins = clear_wins(pairs)
    losses = wins.loc[wins["winner"].isin(np.asarray(names)[ranked]), "loser"].value_counts()
    return pd.arrays.IntegerArray(1 + losses.reindex(list(names), fill_value=0).to_numpy(np.int64), ~ranked)


def against(held: Array, names: Sequence[str], baseline: str, size: float) -> pd.DataFrame:
    """[condition, scenario, seed, turn] -> a row for each other condition, corrected for their number.

    Curves cross where the differences in the first and last thirds have opposite signs, at the turn that a line
    between the two gives. The crossing is clear if both of those differences are significant.
    """
    base, length = names.index(baseline), held.shape[-1]
    others, third = np.delete(np.arange(len(names)), base), max(1, length // 3)
    family = max(1, len(others))
    whole, first, last = (mean(held[..., part]) for part in (slice(None), slice(third), slice(-third, None)))
    differences = whole[others] - whole[base]
    found, general = stratified(differences, DIFFERENCE, family), over_scenarios(differences, DIFFERENCE, family)
    early, late = (stratified(part[others] - part[base], DIFFERENCE, family) for part in (first, last))
    crosses = early.mean * late.mean < 0
    share = early.mean / np.where(crosses, early.mean - late.mean, np.nan)
    return pd.DataFrame(
        {
            "condition": np.asarray(names)[others],
            "against": baseline,
            "difference": found.mean,
            "low": found.low,
            "high": found.high,
            "p": found.p,
            "general_low": general.low,
            "general_high": general.high,
            "crossing": np.round((third + 1) / 2 + share * (length - third)),
            "crossing_clear": crosses & (early.p < ALPHA) & (late.p < ALPHA),
            "seeds_needed": seeds_needed(differences, size, family),
        }
    )
