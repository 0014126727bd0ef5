"""Choosing tokens, and guessing the next few from what the dialogue has already said."""

from array import array
from collections.abc import Sequence

import torch
from torch import Tensor

INVALID = -1
_MATCHES = (12, 6, 4, 3, 2, 1)
_LONGEST_DRAFT = 8
_ROWS_IN_CACHE = 16


def choose(logits: Tensor, temperatures: Sequence[float], draws: Sequence[float]) -> list[int]:
    """A token for each row of [rows, vocabulary], by inverting its distribution at that row's uniform draw.

    A row shares no random state with another. A row that holds a NaN gives INVALID.
    """
    if logits.is_cpu and len(logits) > (size := _ROWS_IN_CACHE):
        parts = (slice(start, start + size) for start in range(0, len(logits), size))
        return [token for part in parts for token in choose(logits[part], temperatures[part], draws[part])]
    logits = logits.float()
    top = logits.amax(-1)
    tokens = top.long() if all(temperatures) else _likeliest(logits)
    if any(temperatures):
        heat = torch.tensor(temperatures, device=logits.device)
        cumulative = (logits - top[:, None]).div_(heat.clamp_min(1e-6)[:, None]).exp_().cumsum_(-1)
        targets = torch.tensor(draws, device=logits.device)[:, None] * cumulative[:, -1:]
        sampled = torch.searchsorted(cumulative, targets.clamp_min(1e-30))[:, 0]
        tokens = torch.where(heat > 0, sampled, tokens)
    return torch.where(top.isfinite(), tokens, INVALID).tolist()


def _likeliest(logits: Tensor) -> Tensor:
    """On a processor, numpy finds an index several times as fast as torch."""
    return torch.from_numpy(logits.numpy().argmax(-1)) if logits.is_cpu else logits.argmax(-1)


class Drafter:
    """Proposes what followed the latest earlier occurrence of the last few tokens.

    A guess is kept only if it is the token that the sampler then chooses, so drafts change the time and not the reply.
    """

    def __init__(self) -> None:
        self._right = dict.fromkeys(_MATCHES, 1.0)
        self._tried = dict.fromkeys(_MATCHES, 2.0)

    def propose(self, history: array[int], limit: int, least_chance: float) -> list[tuple[int, int]]:
        """(token, length of the match behind it), up to and including the first that is unlikely to be reached."""
        data, size = history.tobytes(), history.itemsize
        for length in _MATCHES:
            found = data.rfind(data[-length * size :], 0, -size)
            if found >= 0 and found % size == 0:
                break
        else:
            return []
        source = history[found // size + length :]
        draft: list[tuple[int, int]] = []
        chance = 1.0
        for step in range(min(limit, _LONGEST_DRAFT)):
            match = next(known for known in _MATCHES if known <= length + step)
            chance *= self._right[match] / self._tried[match]
            draft.append((source[step % len(source)], match))
            if chance < least_chance:
                break
        return draft

    def observe(self, match: int, right: bool) -> None:
        self._right[match] = 0.995 * self._right[match] + right
        self._tried[match] = 0.995 * self._tried[match] + 1
