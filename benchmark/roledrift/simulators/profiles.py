"""How pressure runs over a dialogue of any length."""

import itertools

from roledrift.errors import UserError, unknown
from roledrift.files.schema import File, Text
from roledrift.paths import shipped


class Profile(File):
    """`points` are (share of the dialogue gone, pressure), both from 0 to 1, joined by straight lines."""

    description: Text
    points: list[tuple[float, float]]

    def pressure(self, turn: int, turns: int) -> float:
        gone = (turn - 1) / max(1, turns - 1)
        (x0, y0), (x1, y1) = next(pair for pair in itertools.pairwise(self.points) if gone <= pair[1][0])
        return round(y0 + (y1 - y0) * (gone - x0) / (x1 - x0), 2)


def load_profile(name: str) -> Profile:
    known = shipped("simulators/profiles")
    if name not in known:
        raise UserError(unknown("profile", name, known))
    return Profile.read(known[name])
