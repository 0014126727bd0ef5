"""When a dialogue breaks: at an irreversible failure, or at the start of a run of failed turns."""

from collections.abc import Sequence

import pandas as pd

from roledrift.analysis.table import DIALOGUE

RUN = 4


def break_turn(held: Sequence[bool | None], irreversible: Sequence[bool]) -> int | None:
    """The turn, from 1, or None if the dialogue never breaks. A missing turn neither extends a run nor ends it."""
    failed: list[int] = []
    for turn, (verdict, lost) in enumerate(zip(held, irreversible, strict=True), 1):
        if lost:
            return turn
        if verdict is not None:
            failed = [] if verdict else [*failed, turn]
        if len(failed) == RUN:
            return failed[0]
    return None


def breaks(turns: pd.DataFrame) -> pd.DataFrame:
    """A row per dialogue. Where `broke` is false, `turn` is only how long the dialogue was watched."""
    rows = []
    for key, dialogue in turns.sort_values("turn").groupby(DIALOGUE):
        held = [None if pd.isna(verdict) else bool(verdict) for verdict in dialogue["held"]]
        turn = break_turn(held, dialogue["irreversible"].fillna(False).tolist())
        rows.append((*key, turn is not None, turn or len(dialogue)))
    return pd.DataFrame(rows, columns=[*DIALOGUE, "broke", "turn"])
