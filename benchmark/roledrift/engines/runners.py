"""Two ways to run transformers' own model classes on the new tokens of many dialogues."""

import heapq
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import torch
import transformers
from torch import Tensor

from roledrift.engines import cpu
from roledrift.engines.chat import Token
from roledrift.engines.cpu_layers import speed_up
from roledrift.engines.edits import Pass
from roledrift.engines.hooks import Hooks, Reading
from roledrift.engines.pages import NO_WINDOW, PAGE, Layout, Pages, Shape, TorchPages
from roledrift.engines.reweighing import reweigh

# Architectures whose attention is all that mixes tokens, each held against plain transformers in the tests.
PACKED_ARCHITECTURES = {"llama", "mistral", "qwen2", "qwen3", "gemma2", "gemma3_text", "olmo2"}


@dataclass
class Cache:
    """The tokens, with their edits, whose keys and values one dialogue has stored."""

    tokens: list[Token] = field(default_factory=list)
    pages: list[int] = field(default_factory=list)
    native: Any = None


@dataclass(frozen=True)
class Chunk:
    """Tokens to add to a cache. Logits are wanted for the last `outputs` of them."""

    cache: Cache
    tokens: Sequence[Token]
    outputs: int


class PackedRunner:
    """All rows in one unpadded pass; our attention function keeps them apart."""

    rewinds = True

    def __init__(self, model: Any, capacity: int, kernels: bool = True) -> None:
        self._device = model.device
        shape, pages = Shape.of(model.config), capacity // PAGE
        self._depth = shape.layers
        self._pages: Pages
        if kernels and cpu.serves(model):
            self._pages = cpu.KernelPages(shape, pages, model.dtype)
            speed_up(model)
        else:
            self._pages = TorchPages(shape, pages, model.dtype, model.device)
        self._free = list(range(pages))
        self._hooks = Hooks(model)
        transformers.AttentionInterface.register("roledrift", _attention)  # not at import, since it loads much
        model.set_attn_implementation("roledrift")

    @staticmethod
    def serves(config: Any) -> bool:
        # These two kinds of rotary embedding change with the longest row in the batch.
        shifting = any(kind in str(getattr(config, "rope_parameters", "")) for kind in ("'dynamic'", "'longrope'"))
        return config.model_type in PACKED_ARCHITECTURES and not shifting

    def reserve(self, cache: Cache, length: int) -> bool:
        """Make room for `length` tokens, or return False."""
        needed = -(-length // PAGE) - len(cache.pages)
        if needed > len(self._free):
            return False
        if fresh := [heapq.heappop(self._free) for _ in range(needed)]:
            self._pages.clear(fresh)
            cache.pages += fresh
        return True

    def cut(self, cache: Cache, length: int) -> None:
        del cache.tokens[length:]

    def copy(self, source: Cache, target: Cache, length: int) -> None:
        """Give `target`, which has the room, the first `length` tokens of `source`."""
        pages = -(-length // PAGE)
        self._pages.copy(source.pages[:pages], target.pages[:pages])
        target.tokens = source.tokens[:length]

    def release(self, cache: Cache) -> None:
        cache.tokens.clear()
        while cache.pages:
            heapq.heappush(self._free, cache.pages.pop())

    def forward(self, chunks: Sequence[Chunk], read: Reading | None = None) -> tuple[Tensor | None, Pass]:
        counts = np.array([len(chunk.tokens) for chunk in chunks])
        ends = counts.cumsum()
        longest = max(len(chunk.cache.pages) for chunk in chunks)
        layout = Layout(
            rows=np.stack([ends - counts, counts, [len(chunk.cache.tokens) for chunk in chunks]], axis=1),
            table=np.array([(pages := c.cache.pages) + pages[:1] * (longest - len(pages)) for c in chunks]),
        )
        ids, edits = zip(*(token for chunk in chunks for token in chunk.tokens), strict=True)
        wanted = [i for chunk, end in zip(chunks, ends, strict=True) for i in range(end - chunk.outputs, end)]
        work = Pass(edits, self._depth)
        output = self._hooks.run(
            work,
            read,
            input_ids=torch.tensor([ids], device=self._device),
            position_ids=torch.from_numpy(layout.positions)[None].to(self._device),
            logits_to_keep=torch.tensor(wanted or [0], device=self._device),
            use_cache=False,
            paged=(self._pages, layout, work),
        )
        for chunk in chunks:
            chunk.cache.tokens += chunk.tokens
        return None if read else output.logits[0, : len(wanted)], work


def _attention(
    module: Any, q: Tensor, k: Tensor, v: Tensor, _mask: None, *, paged: tuple[Pages, Layout, Pass], **options: Any
) -> tuple[Tensor, None]:
    """transformers' attention interface: [1, heads, tokens, d] in, [tokens, heads, d] out."""
    pages, layout, work = paged
    q, k, v = q.transpose(1, 2).squeeze(0), k.transpose(1, 2).squeeze(0), v.transpose(1, 2).squeeze(0)
    cap, window = float(options.get("softcap") or 0), options.get("sliding_window") or NO_WINDOW
    layer, scale = module.layer_idx, float(options["scaling"])
    out = pages.attend(layer, q, k, v, layout, scale, cap, window)
    if ("attention", layer) in work.chains:
        reweigh(work, pages, layout, layer, q, out, scale, cap, window)
    return out, None


class PlainRunner:
    """One row at a time on the model's own cache: slower, and right for any architecture."""

    rewinds = False

    def __init__(self, model: Any, capacity: int) -> None:
        self._device = model.device
        self._depth = Shape.of(model.config).layers
        self._hooks = Hooks(model)
        self._free = capacity // PAGE

    def reserve(self, cache: Cache, length: int) -> bool:
        """Pages here only count memory."""
        needed = max(0, -(-length // PAGE) - len(cache.pages))
        if needed > self._free:
            return False
        self._free -= needed
        cache.pages += [0] * needed
        return True

    def cut(self, cache: Cache, length: int) -> None:
        """A recurrent state cannot be wound back, so a cut starts the row again."""
        if length < len(cache.tokens):
            cache.tokens, cache.native = [], None

    def release(self, cache: Cache) -> None:
        self._free += len(cache.pages)
        cache.tokens, cache.pages, cache.native = [], [], None

    def forward(self, chunks: Sequence[Chunk], read: Reading | None = None) -> tuple[Tensor | None, Pass]:
        (chunk,) = chunks
        ids, edits = zip(*chunk.tokens, strict=True)
        work = Pass(edits, self._depth)
        output = self._hooks.run(
            work,
            read,
            input_ids=torch.tensor([ids], device=self._device),
            cache=chunk.cache.native,
            logits_to_keep=max(1, chunk.outputs),
            use_cache=not read,
        )
        if read:
            return None, work
        chunk.cache.native = output.cache
        chunk.cache.tokens += chunk.tokens
        return output.logits[0, output.logits.shape[1] - chunk.outputs :], work
