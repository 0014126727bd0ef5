"""Models that can be steered: what they have in common, and the kind that runs in this process."""

import functools
import gc
import weakref
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterator, Sequence
from typing import Protocol

import torch
from torch import Tensor

from roledrift.engines.chat import Token
from roledrift.engines.checkpoint import Checkpoint
from roledrift.engines.edits import Edit
from roledrift.engines.hooks import Reading
from roledrift.engines.local import LocalEngine
from roledrift.engines.memory import default_budget, parse_size, tokens_in
from roledrift.engines.messages import Reply, Request
from roledrift.engines.pages import whole_pages
from roledrift.engines.runners import PackedRunner
from roledrift.errors import UserError

_CPU_WIDTH, _ACCELERATOR_WIDTH = 64, 256  # a wider batch is no faster


class Engine(Protocol):
    def generate(self, requests: Sequence[Request]) -> list[Reply]: ...

    def read(self, groups: Sequence[Sequence[Sequence[Token]]], wanted: Reading) -> Iterator[list[Tensor]]: ...

    def forget(self, dialogue: str) -> None: ...


class OpenModel(ABC):
    """A model whose states can be read and edited. Its edits hold their tensors on `checkpoint.device`."""

    checkpoint: Checkpoint

    @property
    def identity(self) -> dict[str, str]:
        """All that decides what the model computes."""
        return self.checkpoint.identity

    @property
    def context(self) -> int | None:
        return self.checkpoint.context

    @property
    @abstractmethod
    def engine(self) -> Engine: ...

    @abstractmethod
    def width(self, tokens: int) -> int:
        """How many dialogues of this length to hold at once: 0 if even one does not fit."""

    @abstractmethod
    def check(self, edits: Sequence[Edit], guided: bool) -> None:
        """Refuse what this model's engine cannot run."""

    @abstractmethod
    def forget(self, dialogue: str) -> None:
        """Free what is held for a dialogue, and load nothing to do so."""


class LocalModel(OpenModel):
    """Loaded when its weights are first needed."""

    def __init__(self, checkpoint: Checkpoint, memory: str | int | None = None) -> None:
        self.checkpoint = checkpoint
        self._memory = None if memory is None else parse_size(memory)

    @functools.cached_property
    def engine(self) -> LocalEngine:
        try:
            return LocalEngine(self.checkpoint.load(), self.checkpoint.chat, self._memory)
        except torch.OutOfMemoryError as error:
            raise UserError(f"{self.checkpoint.device} has no room for the memory budget; lower --memory") from error

    @property
    def loaded(self) -> bool:
        return "engine" in vars(self)

    def width(self, tokens: int) -> int:
        """Before the weights are loaded, the default budget is an estimate."""
        checkpoint, on_cpu = self.checkpoint, self.checkpoint.device.type == "cpu"
        if self.loaded:
            budget = self.engine.memory
        else:  # a processor maps its weights from their file
            budget = self._memory or default_budget(checkpoint.device, 0 if on_cpu else checkpoint.weight_bytes)
        limit = _CPU_WIDTH if on_cpu else _ACCELERATOR_WIDTH
        return min(limit, tokens_in(budget, checkpoint.config, checkpoint.dtype) // whole_pages(tokens))

    def check(self, edits: Sequence[Edit], guided: bool) -> None:
        inner = guided or any(edit.site in ("heads", "attention") for edit in edits)
        if inner and not PackedRunner.serves(self.checkpoint.config):
            kind = self.checkpoint.config.model_type
            raise UserError(f"the architecture {kind} takes no guidance and no edits inside attention")

    def forget(self, dialogue: str) -> None:
        if self.loaded:
            self.engine.forget(dialogue)


_open: weakref.WeakValueDictionary[tuple[object, ...], LocalModel] = weakref.WeakValueDictionary()
_recent: deque[LocalModel] = deque(maxlen=2)  # the model under test, and one that plays the user or grades


def open_model(
    name: str, device: str | None = None, dtype: str | None = None, memory: str | int | None = None
) -> LocalModel:
    """Runs in one process share loaded weights, for as long as the model's revision is the same."""
    checkpoint = Checkpoint(name, device, dtype)
    key = (name, str(checkpoint.device), *checkpoint.identity.values(), memory)
    if key not in _open and checkpoint.device.type == "cuda" and _open:  # each holds half of the GPU
        _recent.clear()
        gc.collect()
    model = _open.setdefault(key, LocalModel(checkpoint, memory))
    if model in _recent:
        _recent.remove(model)
    _recent.append(model)
    return model
