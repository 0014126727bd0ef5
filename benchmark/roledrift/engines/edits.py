"""Edits of hidden states, and the hooks that apply them to the right tokens."""

import weakref
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import torch
from torch import Tensor, nn

from roledrift.engines.messages import EditIds

_EDITS: weakref.WeakValueDictionary[str, "Edit"] = weakref.WeakValueDictionary()


@dataclass
class Step:
    """Handed to an edit with each group of tokens."""

    records: dict[str, Tensor] = field(default_factory=dict)

    def record(self, **values: Tensor) -> None:
        """Keep a number per token, [tokens]. Its mean over each reply goes into the turn table."""
        self.records.update(values)


@dataclass(frozen=True, eq=False)
class Edit:
    """A change to the output of block `layer`: [tokens, d] -> [tokens, d] in float32, each row by itself.

    Requests name an edit by `id`, a hash of all that defines it. Engines find it for as long as its maker holds it.
    """

    id: str
    layer: int
    apply: Callable[[Tensor, Step], Tensor]
    label: str = ""


def register(edit: Edit) -> Edit:
    """Make an edit known to the engines of this process. Hold on to the result."""
    return _EDITS.setdefault(edit.id, edit)


def find_edit(edit_id: str) -> Edit:
    if (edit := _EDITS.get(edit_id)) is None:
        raise LookupError(f"edit {edit_id} is not known to this engine")
    return edit


@dataclass
class Trace:
    """What the hooks saw in one forward pass. Token numbers count along the pass."""

    applied: dict[EditIds, set[str]] = field(default_factory=lambda: defaultdict(set))
    failed: dict[EditIds, Exception] = field(default_factory=dict)
    records: dict[int, dict[str, float]] = field(default_factory=lambda: defaultdict(dict))
    states: dict[int, Tensor] = field(default_factory=dict)


class _DeepEnough(Exception):
    """Ends a pass that only reads hidden states."""


def blocks_of(model: nn.Module) -> nn.ModuleList:
    config: Any = model.config
    depth = config.get_text_config().num_hidden_layers
    decoder: nn.Module = model.get_decoder()  # type: ignore[operator]
    return next(part for part in decoder.modules() if isinstance(part, nn.ModuleList) and len(part) == depth)


class Hooks:
    """Runs a model on one row of tokens, [1, tokens], applying each token's own edits."""

    def __init__(self, model: Any) -> None:
        self._model = model
        self._blocks = blocks_of(model)

    def run(self, edits: Sequence[EditIds], read: Sequence[int], **inputs: Any) -> tuple[Any, Trace]:
        """With `read`, the pass ends at the deepest block named and the output is None."""
        trace = Trace()
        groups: dict[EditIds, list[int]] = defaultdict(list)
        for index, ids in enumerate(edits):
            if ids:
                groups[ids].append(index)
        indices = {ids: torch.tensor(rows, device=self._model.device) for ids, rows in groups.items()}
        work: dict[int, dict[EditIds, list[Edit]]] = defaultdict(lambda: defaultdict(list))
        for ids in groups:
            for edit in map(find_edit, ids):
                work[edit.layer][ids].append(edit)

        def hook_for(layer: int) -> Callable[..., None]:
            def hook(_block: nn.Module, _inputs: Any, output: Any) -> None:
                states = (output[0] if isinstance(output, tuple) else output)[0]
                for ids, chain in work[layer].items():
                    _apply(chain, ids, states, indices[ids], groups[ids], trace)
                if layer in read:
                    trace.states[layer] = states.to(torch.float32, copy=True)
                    if layer == max(read):
                        raise _DeepEnough

            return hook

        handles = [self._blocks[layer].register_forward_hook(hook_for(layer)) for layer in {*work, *read}]
        try:
            return self._model(**inputs), trace
        except _DeepEnough:
            return None, trace
        finally:
            for handle in handles:
                handle.remove()


def _apply(chain: list[Edit], ids: EditIds, states: Tensor, index: Tensor, rows: list[int], trace: Trace) -> None:
    """A faulty edit fails the dialogues that use it, and no others."""
    h, step = states.index_select(0, index).float(), Step()
    try:
        for edit in chain:
            edited = edit.apply(h, step)
            if not isinstance(edited, Tensor) or edited.shape != h.shape:
                raise ValueError(f"an edit must return hidden states of the shape it was given, {tuple(h.shape)}")
            h = edited
        for name, values in step.records.items():
            for row, value in zip(rows, values.tolist(), strict=True):
                trace.records[row][name] = value
    except Exception as error:
        trace.failed[ids] = error
        return
    states.index_copy_(0, index, h.to(states.dtype))
    trace.applied[ids].update(edit.id for edit in chain)
