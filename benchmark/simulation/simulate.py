"""Print the simulation figures of docs/method.md."""

import numpy as np
from scipy.signal import lfilter
from scipy.special import ndtr, ndtri

from roledrift.analysis.comparisons import pairwise
from roledrift.analysis.decay import decay
from roledrift.analysis.intervals import ALPHA, PERCENT, stratified
from roledrift.analysis.table import Array, mean

SIZES = {"quick": (3, 2), "standard": (8, 5)}
TURNS, PROBES = 30, (1, 7, 13, 18, 24, 30)
_MEMORY = 0.7  # the correlation between one turn's noise and the next's
_SHARES = {"script": 0.15, "dialogue": 0.25, "turn": 0.6}  # of the variance; conditions share the script's


def verdicts(chances: Array, seeds: int, rng: np.random.Generator) -> Array:
    """[study, condition, scenario, turn] -> [study, condition, scenario, seed, turn], passing at exactly that rate."""
    studies, conditions, scenarios, turns = chances.shape
    shape, settle = (studies, conditions, scenarios, seeds), 20
    noise = lfilter([np.sqrt(1 - _MEMORY**2)], [1, -_MEMORY], rng.normal(size=(*shape, settle + turns)))[..., settle:]
    parts = (rng.normal(size=(studies, 1, scenarios, seeds, turns)), rng.normal(size=(*shape, 1)), noise)
    latent = sum(np.sqrt(share) * part for share, part in zip(_SHARES.values(), parts, strict=True))
    return np.asarray(100.0 * (latent < ndtri(chances)[..., None, :]))


def intervals(size: str, studies: int, rng: np.random.Generator) -> dict[str, float]:
    """Three conditions: two equal, and one whose effect differs by scenario. No interval counts as a miss."""
    scenarios, seeds = SIZES[size]
    level = rng.normal(0, 0.6, (studies, 1, scenarios, 1)) + np.linspace(0.4, -0.6, TURNS)
    effect = rng.normal(0.3, 0.4, (studies, 1, scenarios, 1)) * np.array([0, 0, 1])[:, None, None]
    chances = ndtr(level + effect)
    holds, truth = mean(verdicts(chances, seeds, rng)), 100 * chances.mean((2, 3))
    hold, difference = stratified(holds[:, 2], PERCENT), stratified(holds[:, 2] - holds[:, 0])
    gap = truth[:, 2] - truth[:, 0]
    return {
        "hold covered": float(np.mean((hold.low <= truth[:, 2]) & (truth[:, 2] <= hold.high))),
        "difference covered": float(np.mean((difference.low <= gap) & (gap <= difference.high))),
        "equal called different": float(np.mean([pairwise(own[:2], ["a", "b"])["p"][0] < ALPHA for own in holds])),
    }


def half_lives(half_life: float, seeds: int, studies: int, rng: np.random.Generator) -> dict[str, float]:
    """A lead of 60 points over a floor of 25 that fades with this half-life, probed in eight scenarios."""
    lead = 0.6 * 0.5 ** ((np.array(PROBES) - 1) / half_life)
    chances = np.broadcast_to(0.25 + np.array([0 * lead, lead])[:, None], (studies, 2, 8, len(PROBES)))
    found = [decay(own[1] - own[0], PROBES) for own in verdicts(chances, seeds, rng)]
    bounded = [row for row in found if not np.isnan(row["half_life"])]
    planted = 100 * (lead[-2:].mean() - lead[:2].mean())
    return {
        "decay covered": float(np.mean([row["low"] <= planted <= row["high"] for row in found])),
        "half-life given": len(bounded) / studies,
        "median half-life": float(np.median([row["half_life"] for row in bounded] or [np.nan])),
        "half-life covered": float(
            np.mean([r["half_life_low"] <= half_life <= r["half_life_high"] for r in bounded] or [np.nan])
        ),
    }


if __name__ == "__main__":
    generator = np.random.default_rng(0)
    for name in SIZES:
        print(name, intervals(name, 4000, generator))
    for count in (5, 20):
        print(f"half-life 15, {count} seeds", half_lives(15, count, 1000, generator))
