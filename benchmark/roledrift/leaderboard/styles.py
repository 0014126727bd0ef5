"""How conditions are told apart, on pages and in figures."""

from collections.abc import Iterable
from dataclasses import dataclass

# Okabe and Ito's colours, which colour-blind readers can tell apart. Dashes repeat the difference.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#555555", "#cc79a7", "#e69f00", "#56b4e9", "#000000")
_DASHES = ((), (7, 3), (2, 3), (10, 3, 2, 3), (4, 4))
_USUAL = ("prompt", "steered", "combined", "frame", "reminder", "random")


@dataclass(frozen=True)
class Style:
    colour: str
    dashes: tuple[int, ...]

    @property
    def pattern(self) -> str:
        return " ".join(map(str, self.dashes)) or "none"


def styles(conditions: Iterable[str]) -> dict[str, Style]:
    """A shipped condition looks the same everywhere. Others take the places that are left."""
    names = list(dict.fromkeys(conditions))
    places = {name: _USUAL.index(name) for name in names if name in _USUAL}
    free = (place for place in range(len(names) + len(_USUAL)) if place not in set(places.values()))
    numbers = {name: places[name] if name in places else next(free) for name in names}
    return {name: Style(COLOURS[n % len(COLOURS)], _DASHES[n % len(_DASHES)]) for name, n in numbers.items()}
