"""Keys and values in pages of equal size, and attention over them in plain torch, for any device."""

import functools
from dataclasses import dataclass, field
from typing import Any, Protocol

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import scaled_dot_product_attention

PAGE = 64
NO_WINDOW = 2**31
_SHORT = 8  # rows with at most this many new tokens are padded together, apart from those being prefilled


def whole_pages(tokens: int) -> int:
    """Rounded up to a multiple of the page."""
    return -(-tokens // PAGE) * PAGE


@dataclass(frozen=True)
class Shape:
    """The size of a model's cache for one token: keys and values of [layers, heads, width]."""

    layers: int
    heads: int
    width: int

    @classmethod
    def of(cls, config: Any) -> Shape:
        text = config.get_text_config()
        queries = getattr(text, "num_attention_heads", 1)
        width = getattr(text, "head_dim", None) or text.hidden_size // queries
        return cls(text.num_hidden_layers, getattr(text, "num_key_value_heads", None) or queries, width)

    def token_bytes(self, dtype: torch.dtype) -> int:
        """The CPU kernel pads values to whole vectors. Common widths need no padding."""
        return self.layers * self.heads * (self.width + whole_pages(self.width)) * dtype.itemsize


@dataclass
class Layout:
    """Where the tokens of one pass belong. Rows lie end to end, with no padding."""

    rows: NDArray[np.int64]  # [rows, (first token, tokens, tokens already cached)]
    table: NDArray[np.int64]  # [rows, pages], padded with each row's own first page
    derived: dict[Any, Any] = field(default_factory=dict)  # what one layer works out for all the others

    @functools.cached_property
    def positions(self) -> NDArray[np.int64]:
        first, count, past = self.rows.T
        positions: NDArray[np.int64] = np.arange(count.sum()) + np.repeat(past - first, count)
        return positions

    @functools.cached_property
    def slots(self) -> NDArray[np.int64]:
        row = np.repeat(np.arange(len(self.rows)), self.rows[:, 1])
        return self.table[row, self.positions // PAGE] * PAGE + self.positions % PAGE


class Pages(Protocol):
    def clear(self, pages: list[int]) -> None:
        """Make pages safe for a new owner."""

    def copy(self, source: list[int], target: list[int]) -> None: ...

    def gather(self, layer: int, pages: list[int]) -> tuple[Tensor, Tensor]:
        """The keys and the values in these pages, each [key heads, positions, d]."""

    def attend(
        self, layer: int, q: Tensor, k: Tensor, v: Tensor, layout: Layout, scale: float, cap: float, window: int
    ) -> Tensor:
        """Store k and v, [tokens, key heads, d]; return the attention of q, [tokens, heads, d]. A cap of 0 is none."""


@dataclass(frozen=True)
class _Group:
    """Rows padded to one length."""

    tokens: Tensor  # [rows, length]; padding repeats a row's last token, so its result can be written twice
    table: Tensor  # [rows * pages]
    bias: Tensor  # [rows, 1, length * queries a key head, pages * PAGE]


class TorchPages:
    def __init__(self, shape: Shape, pages: int, dtype: torch.dtype, device: torch.device) -> None:
        self._store = torch.empty(shape.layers, 2, shape.heads, pages, PAGE, shape.width, dtype=dtype, device=device)

    def clear(self, pages: list[int]) -> None:
        self._store[:, :, :, pages] = 0  # a mask does not hide a NaN

    def copy(self, source: list[int], target: list[int]) -> None:
        self._store[:, :, :, target] = self._store[:, :, :, source]

    def gather(self, layer: int, pages: list[int]) -> tuple[Tensor, Tensor]:
        keys, values = self._store[layer][:, :, pages].flatten(2, 3)
        return keys, values

    def attend(
        self, layer: int, q: Tensor, k: Tensor, v: Tensor, layout: Layout, scale: float, cap: float, window: int
    ) -> Tensor:
        store, heads, width = self._store[layer], k.shape[1], q.shape[2]
        if window not in layout.derived:
            slots = torch.from_numpy(layout.slots).to(q.device)
            layout.derived[window] = slots, _groups(layout, window, q.shape[1] // heads, q)
        slots, groups = layout.derived[window]
        store.flatten(2, 3).index_copy_(2, slots, torch.stack((k, v)).transpose(1, 2))
        out = q.new_empty(q.shape)
        for group in groups:
            rows, length = group.tokens.shape
            keys, values = store.index_select(2, group.table).view(2, heads, rows, -1, width).transpose(1, 2)
            # The queries of a key head are folded into the length, so that its keys are read once, not repeated.
            folded = q[group.tokens].view(rows, length, heads, -1, width).transpose(1, 2).flatten(2, 3)
            if cap:
                scores = torch.tanh(folded @ keys.transpose(2, 3) * (scale / cap)) * cap + group.bias
                mixed = scores.softmax(-1, dtype=torch.float32).to(q.dtype) @ values
            else:
                mixed = scaled_dot_product_attention(folded, keys, values, attn_mask=group.bias, scale=scale)
            out[group.tokens] = mixed.unflatten(2, (length, -1)).transpose(1, 2).flatten(2, 3)
        return out


def _groups(layout: Layout, window: int, repeat: int, like: Tensor) -> list[_Group]:
    groups = []
    short = layout.rows[:, 1] <= _SHORT
    for members in (short, ~short):
        if not members.any():
            continue
        first, count, past = layout.rows[members].T[:, :, None]
        steps = np.minimum(np.arange(count.max()), count - 1)
        pages = -(-int((past + count).max()) // PAGE)
        positions = torch.from_numpy(past + steps).to(like.device).repeat_interleave(repeat, 1)
        distance = positions[:, None, :, None] - torch.arange(pages * PAGE, device=like.device)
        hidden = (distance < 0) | (distance >= window)
        groups.append(
            _Group(
                tokens=torch.from_numpy(first + steps).to(like.device),
                table=torch.from_numpy(layout.table[members, :pages].ravel()).to(like.device),
                bias=like.new_zeros(hidden.shape).masked_fill_(hidden, -torch.inf),
            )
        )
    return groups
