"""A worker's side of steering: which rows of a step get which edits, and what each request is told afterwards."""

import bisect
import json
import types
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

import torch
from torch import Tensor

from roledrift.engines.edits import Edit, Pass
from roledrift.engines.messages import EditIds
from roledrift.engines.remote import wire

Spec = Mapping[str, Any]
"""A request's `id`, `spans`, the position of its last prompt token as `first`, and the layers to `read`."""
Rows = tuple[Spec | None, int, int]
"""A request in one step: its spec if it is ours, its first position in this step, and how many tokens it has there."""

_MOST_UNCOLLECTED = 10_000


@dataclass
class Receipt:
    applied: list[str] = field(default_factory=list)
    error: str | None = None
    records: dict[int, dict[str, float]] = field(default_factory=dict)  # by position
    states: dict[int, dict[int, str]] = field(default_factory=dict)  # by layer and first position


def edits_between(spans: Sequence[Sequence[Any]], start: int, end: int) -> list[EditIds]:
    starts = [span[0] for span in spans]
    return [tuple(spans[bisect.bisect_right(starts, position) - 1][1]) for position in range(start, end)]


class Steerer:
    def __init__(self, modules: Sequence[types.ModuleType], depth: int, device: torch.device) -> None:
        self._modules, self._depth, self._device = wire.offer(modules), depth, device
        self._edits: dict[str, Edit] = {}
        self._receipts: dict[str, Receipt] = {}
        # What was cached while an edit failed lacks that edit, so those edits fail from then on.
        self._failed: dict[EditIds, str] = {}
        self._work: Pass | None = None
        self._read: set[int] = set()

    def files(self) -> str:
        return json.dumps(list(self._modules))

    def add(self, specs: Sequence[str]) -> str:
        """Learn these edits. Says what is wrong with one, since raising would stop the server."""
        try:
            self._edits.update({wire.name_of(spec): wire.decode(spec, self._modules, self._device) for spec in specs})
        except Exception as error:
            return json.dumps(f"an edit could not be rebuilt: {error!r}")
        return json.dumps(None)

    def collect(self, request: str) -> str:
        return json.dumps(asdict(self._receipts.pop(request, Receipt())))

    def begin(self, batch: Sequence[Rows]) -> None:
        edits = [
            ids
            for spec, start, count in batch
            for ids in (edits_between(spec["spans"], start, start + count) if spec else [()] * count)
        ]
        self._work = Pass(edits, self._depth, self._edits.__getitem__)
        self._read = {layer for spec, _, _ in batch if spec for layer in spec["read"]}

    def visit(self, layer: int, hidden: Tensor, residual: Tensor | None) -> None:
        """The block's output is hidden + residual. Rows without edits gain exactly 0."""
        if self._work is None or (("block", layer) not in self._work.chains and layer not in self._read):
            return
        hidden = hidden[0] if hidden.ndim == 3 else hidden  # a block from transformers has a batch and no residual
        before = hidden.float() if residual is None else hidden.float() + residual
        self._work.edit("block", layer, after := before.clone())
        hidden.copy_(hidden + (after - before))
        if layer in self._read:
            self._work.states[layer] = after

    def end(self, batch: Sequence[Rows]) -> None:
        work, self._work, row = self._work, None, 0
        assert work is not None
        self._failed |= {ids: f"{type(error).__name__}: {error}" for ids, error in work.failed.items()}
        for spec, start, count in batch:
            if spec:
                self._note(self._receipts.setdefault(spec["id"], Receipt()), spec, work, row, start, count)
            row += count
        while len(self._receipts) > _MOST_UNCOLLECTED:
            del self._receipts[next(iter(self._receipts))]

    def _note(self, receipt: Receipt, spec: Spec, work: Pass, row: int, start: int, count: int) -> None:
        for _, ids in spec["spans"] if self._failed else []:
            receipt.error = receipt.error or self._failed.get(tuple(ids))
        if start + count > spec["first"]:
            receipt.applied = sorted(work.applied[tuple(spec["spans"][-1][1])])
        for position in range(max(start, spec["first"]), start + count):
            receipt.records[position] = work.records[row + position - start]
        for layer in set(spec["read"]) & set(work.states):
            receipt.states.setdefault(layer, {})[start] = wire.pack(work.states[layer][row : row + count])
