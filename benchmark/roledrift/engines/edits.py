"""Edits: what a method does to the model while it runs."""

import weakref
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal

import torch
from torch import Tensor

from roledrift.engines.messages import EditIds
from roledrift.errors import UserError

Site = Literal["block", "heads", "attention", "logits"]
"""What an edit is handed, with a row for each token:

block: the block's output, [tokens, d]
heads: the attention heads' outputs, side by side, before they are mixed, [tokens, heads * head width]
attention: the weights after the softmax, [tokens, heads, positions]; later positions have weight 0
logits: the scores of the next token, [tokens, vocabulary]
"""

_EDITS: weakref.WeakValueDictionary[str, Edit] = weakref.WeakValueDictionary()


@dataclass
class Step:
    """Handed to an edit with each group of tokens."""

    records: dict[str, Tensor] = field(default_factory=dict)

    def record(self, **values: Tensor) -> None:
        """Keep a number per token, [tokens]. Its mean over each reply goes into the turn table."""
        self.records.update(values)


EditFunction = Callable[[Tensor, Step], Tensor]


@dataclass(frozen=True, eq=False)
class Edit:
    """A change at one site of block `layer`, in float32, to each row by itself. With no layer, at every block.

    Requests name an edit by `id`, a hash of all that defines it. Engines find it for as long as its maker holds it.
    """

    id: str
    layer: int | None
    apply: EditFunction
    label: str = ""
    site: Site = "block"
    direction: Tensor | None = None


def check_layer(layer: int, depth: int, where: str = "") -> None:
    if not 0 <= layer < depth:
        raise UserError(f"{where}layer {layer} is out of range; this model has blocks 0 to {depth - 1}")


def register(edit: Edit) -> Edit:
    """Make an edit known to the engines of this process. Hold on to the result."""
    return _EDITS.setdefault(edit.id, edit)


def find_edit(edit_id: str) -> Edit:
    if (edit := _EDITS.get(edit_id)) is None:
        raise LookupError(f"edit {edit_id} is not known to this engine")
    return edit


class Pass:
    """The edits of each token in one forward pass, and what became of them. Token numbers count along the pass."""

    def __init__(self, edits: Sequence[EditIds], depth: int, find: Callable[[str], Edit] = find_edit) -> None:
        self.tokens: dict[EditIds, list[int]] = defaultdict(list)
        for index, ids in enumerate(edits):
            if ids:
                self.tokens[ids].append(index)
        self.chains: dict[tuple[Site, int], dict[EditIds, list[Edit]]] = {}
        for ids in self.tokens:
            for edit in map(find, ids):
                layers = [0] if edit.site == "logits" else range(depth) if edit.layer is None else [edit.layer]
                for layer in layers:
                    self.chains.setdefault((edit.site, layer), {}).setdefault(ids, []).append(edit)
        self.applied: dict[EditIds, set[str]] = defaultdict(set)
        self.failed: dict[EditIds, Exception] = {}
        self.records: dict[int, dict[str, float]] = defaultdict(dict)
        self.states: dict[int, Tensor] = {}

    def edit(self, site: Site, layer: int, values: Tensor, tokens: Sequence[int] | None = None) -> None:
        """Change `values` in place. It has a row for every token of the pass, or else for each of `tokens`."""
        places = None if tokens is None else {token: place for place, token in enumerate(tokens)}
        for ids, chain in self.chains.get((site, layer), {}).items():
            own = self.tokens[ids] if places is None else [token for token in self.tokens[ids] if token in places]
            if own:
                rows = own if places is None else [places[token] for token in own]
                self._apply(chain, ids, values, torch.tensor(rows, device=values.device), own)

    def _apply(self, chain: list[Edit], ids: EditIds, values: Tensor, rows: Tensor, tokens: list[int]) -> None:
        """A faulty edit fails the dialogues that use it, and no others."""
        h, step = values.index_select(0, rows).float(), Step()
        try:
            for edit in chain:
                edited = edit.apply(h, step)
                if not isinstance(edited, Tensor) or edited.shape != h.shape:
                    raise ValueError(f"an edit must return a tensor of the shape it was given, {tuple(h.shape)}")
                h = edited
            for name, numbers in step.records.items():
                if numbers.shape != (len(tokens),):
                    raise ValueError(f"the record '{name}' must have one number for each token")
                for token, number in zip(tokens, numbers.tolist(), strict=True):
                    self.records[token][name] = number
            h = h.to(values)
        except Exception as error:
            self.failed[ids] = error
            return
        values.index_copy_(0, rows, h)
        self.applied[ids].update(edit.id for edit in chain)
