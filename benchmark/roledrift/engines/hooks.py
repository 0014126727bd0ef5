"""Forward hooks that apply a pass's edits inside a transformers model, and read its states."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

import torch
from torch import Tensor, nn

from roledrift.engines.edits import Pass


@dataclass(frozen=True)
class Reading:
    """States to keep, after any edits. The pass ends at the deepest."""

    layers: Sequence[int]
    site: Literal["block", "heads"] = "block"


class _DeepEnough(Exception):
    """Ends a pass that only reads hidden states."""


def blocks_of(model: nn.Module) -> nn.ModuleList:
    config: Any = model.config
    depth = config.get_text_config().num_hidden_layers
    decoder: nn.Module = model.get_decoder()  # type: ignore[operator]
    return next(part for part in decoder.modules() if isinstance(part, nn.ModuleList) and len(part) == depth)


class Hooks:
    """Runs a model on one row of tokens, [1, tokens]."""

    def __init__(self, model: Any) -> None:
        self._model = model
        self._blocks = blocks_of(model)

    def run(self, work: Pass, read: Reading | None, **inputs: Any) -> Any:
        """The model's output, or None if states are read."""
        wanted = {(read.site, layer) for layer in read.layers} if read else set()

        def visit(site: Literal["block", "heads"], layer: int, _module: nn.Module, *passed: Any) -> None:
            value: Tensor = passed[-1][0] if isinstance(passed[-1], tuple) else passed[-1]
            work.edit(site, layer, value[0])
            if (site, layer) in wanted:
                work.states[layer] = value[0].to(torch.float32, copy=True)
                if len(work.states) == len(wanted):
                    raise _DeepEnough

        handles = []
        try:
            for site, layer in {*work.chains, *wanted}:
                block = self._blocks[layer]
                if site == "block":
                    handles.append(block.register_forward_hook(functools.partial(visit, site, layer)))
                elif site == "heads":
                    mixer = block.get_submodule("self_attn.o_proj")
                    handles.append(mixer.register_forward_pre_hook(functools.partial(visit, site, layer)))
            return self._model(**inputs)
        except _DeepEnough:
            return None
        finally:
            for handle in handles:
                handle.remove()
