"""When a dialogue breaks: at an irreversible failure or at the start of a run of failed turns, whichever is first."""

from collections.abc import Sequence

import numpy as np

from roledrift.analysis.table import Array

RUN = 4


def break_turn(held: Sequence[bool | None], irreversible: Sequence[bool]) -> int | None:
    """The turn, from 1, or None if the dialogue never breaks. A missing turn neither extends a run nor ends it."""
    failed: list[int] = []
    lost = next((turn for turn, mark in enumerate(irreversible, 1) if mark), None)
    for turn, verdict in enumerate(held, 1):
        if verdict is not None:
            failed = [] if verdict else [*failed, turn]
        if len(failed) == RUN:
            return min(failed[0], lost or turn)
    return lost


def break_turns(held: Array, irreversible: Array) -> Array:
    """[..., turn] -> [...]: infinity for a dialogue that is censored, and NaN for one with no verdict."""
    length = held.shape[-1]
    pairs = zip(held.reshape(-1, length).tolist(), (irreversible > 0).reshape(-1, length).tolist(), strict=True)
    found = [
        break_turn([None if mark != mark else mark > 0 for mark in marks], lost) or np.inf for marks, lost in pairs
    ]
    return np.where(np.isnan(held).all(-1), np.nan, np.reshape(found, held.shape[:-1]))


def flips(adherent: Array) -> tuple[Array, Array]:
    """[..., turn] -> the turns before the first that breaks a rule, and how often keeping and breaking alternate."""
    before = np.cumprod(adherent != 0, axis=-1).sum(-1)
    changes, last = np.zeros(adherent.shape[:-1]), np.ones(adherent.shape[:-1], bool)
    for marks in np.moveaxis(adherent, -1, 0):
        now = np.where(np.isnan(marks), last, marks > 0)
        changes, last = changes + (now != last), now
    unknown = np.isnan(adherent).all(-1)
    return np.where(unknown, np.nan, before), np.where(unknown, np.nan, changes)
