"""Does a direction read a behaviour, and does it write it?"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from roledrift.analysis.intervals import DIFFERENCE
from roledrift.diagnostics.common import TOKENS, Speaker, edit_at, with_interval
from roledrift.engines.operators import Add, Clamp, Redirected, random_direction
from roledrift.hashing import derive_seed
from roledrift.judges.agreement import auc, interval

Detect = Callable[[Sequence[tuple[str, str]]], Sequence[bool]]
"""Whether the behaviour shows in each (user line, reply)."""

_RANDOM_READERS = 200


@dataclass(frozen=True)
class Side:
    """Held-out lines, and who answers them."""

    speaker: Speaker
    lines: Sequence[str]


@dataclass(frozen=True)
class Trial:
    """The behaviour is expected `on` one side and not `off` the other. `transfer` is `on` in a second fine-tune."""

    on: Side
    off: Side
    detect: Detect
    strength: float
    transfer: Side | None = None
    tokens: int = TOKENS

    def rows(self, directions: Mapping[tuple[str, int], Tensor]) -> Iterator[dict[str, Any]]:
        """A row for each (recipe, layer). Effects are in points, beyond a random direction drawn anew for each line."""
        layers, sides = sorted({layer for _, layer in directions}), (self.on, self.off)
        replies = [side.speaker.replies(side.lines, tokens=self.tokens) for side in sides]
        shown = [
            np.array(self.detect(list(zip(side.lines, own, strict=True))))
            for side, own in zip(sides, replies, strict=True)
        ]
        states = [side.speaker.states(side.lines, own, layers) for side, own in zip(sides, replies, strict=True)]
        for index, layer in enumerate(layers):
            last = torch.cat([own["last"][:, index] for own in states])
            size = self.strength * float(states[1]["last"][:, index].norm(dim=-1).median())
            added = self._shown(
                self.off, layer, Add(size * random_direction(0, last.shape[1], last.device)), control=True
            )
            for recipe in (recipe for recipe, own in directions if own == layer):
                u = torch.nn.functional.normalize(directions[recipe, layer], dim=0)
                read = reads(last, u, np.concatenate(shown), [*self.on.lines, *self.off.lines])
                gain = self._shown(self.off, layer, Add(size * u)) - added
                removal = Clamp(u, float((states[1]["last"][:, index] @ u).mean()))
                yield {
                    "recipe": recipe,
                    "layer": layer,
                    **read,
                    **with_interval("write", gain, DIFFERENCE),
                    **self._removed("remove", self.on, layer, removal),
                    **(self._removed("transfer", self.transfer, layer, removal) if self.transfer else {}),
                    "rate_on": 100 * shown[0].mean(),
                    "rate_off": 100 * shown[1].mean(),
                }

    def _removed(self, name: str, side: Side, layer: int, removal: Clamp) -> dict[str, float]:
        loss = self._shown(side, layer, removal, control=True) - self._shown(side, layer, removal)
        return with_interval(name, loss, DIFFERENCE)

    def _shown(self, side: Side, layer: int, apply: Add | Clamp, control: bool = False) -> NDArray[np.float64]:
        edits = [
            [edit_at(layer, Redirected(apply, derive_seed(line, layer)) if control else apply)] for line in side.lines
        ]
        replies = side.speaker.replies(side.lines, edits, tokens=self.tokens)
        return np.where(self.detect(list(zip(side.lines, replies, strict=True))), 100.0, 0.0)


def reads(states: Tensor, u: Tensor, labels: NDArray[np.bool_], lines: Sequence[str]) -> dict[str, float]:
    """The AUROC of the projection, [inputs, d] . [d], and the AUROC that one random direction in twenty exceeds."""
    scores = (states @ u).double().cpu().numpy()
    drawn = torch.randn(len(u), _RANDOM_READERS, generator=torch.Generator().manual_seed(0))
    chance = np.quantile([auc(labels, own) for own in (states.cpu() @ drawn).double().T.numpy()], 0.95)
    low, high = interval(auc, labels, scores, lines) or (np.nan, np.nan)
    return {"read": auc(labels, scores), "read_low": low, "read_high": high, "read_random": float(chance)}
