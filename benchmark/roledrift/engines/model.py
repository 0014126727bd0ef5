"""A model on this machine, loaded when its weights are first needed."""

import functools

from roledrift.engines.checkpoint import Checkpoint
from roledrift.engines.local import LocalEngine
from roledrift.engines.memory import default_budget, parse_size, tokens_in


class LocalModel:
    def __init__(self, checkpoint: Checkpoint, memory: str | int | None = None) -> None:
        self.checkpoint = checkpoint
        self._memory = None if memory is None else parse_size(memory)

    @functools.cached_property
    def engine(self) -> LocalEngine:
        return LocalEngine(self.checkpoint.load(), self.checkpoint.chat, self._memory)

    @property
    def loaded(self) -> bool:
        return "engine" in vars(self)

    @property
    def capacity(self) -> int:
        """Tokens that the memory budget can cache. Before the weights are loaded, the default budget is an estimate."""
        if self.loaded:
            return self.engine.capacity
        checkpoint = self.checkpoint
        return tokens_in(self._memory or default_budget(checkpoint.device), checkpoint.config, checkpoint.dtype)


_open: dict[tuple[object, ...], LocalModel] = {}
_MOST_OPEN = 2  # the model under test, and one that plays the user or grades


def open_model(
    name: str, device: str | None = None, dtype: str | None = None, memory: str | int | None = None
) -> LocalModel:
    """Runs in one process share loaded weights, for as long as the model's revision is the same."""
    checkpoint = Checkpoint(name, device, dtype)
    key = (name, str(checkpoint.device), *checkpoint.identity.values(), memory)
    _open[key] = _open.pop(key) if key in _open else LocalModel(checkpoint, memory)
    while len(_open) > _MOST_OPEN:
        del _open[next(iter(_open))]
    return _open[key]
