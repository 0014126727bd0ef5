"""Memory as our kernels for the processor take it, and the pages of the attention kernel."""

from typing import Any

import numba
import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from roledrift.engines import attention_kernel
from roledrift.engines.pages import PAGE, Layout, Shape
from roledrift.engines.simd import LANES

_STORED = {torch.float32: torch.float32, torch.bfloat16: torch.uint16}


def serves(model: Any) -> bool:
    paired = model.dtype == torch.bfloat16 and torch.cpu._is_avx512_bf16_supported()
    return model.device.type == "cpu" and (paired or model.dtype == torch.float32)


def threads() -> int:
    return int(min(torch.get_num_threads(), numba.get_num_threads()))


def as_array(tensor: Tensor) -> NDArray[Any]:
    return tensor.contiguous().view(_STORED[tensor.dtype]).numpy()


class KernelPages:
    """The operating system backs a page with memory only when it is first written."""

    def __init__(self, shape: Shape, pages: int, dtype: torch.dtype) -> None:
        self._dtype = dtype
        stored = as_array(torch.empty(0, dtype=dtype)).dtype
        outer, pair = (shape.layers, pages, shape.heads), 4 // dtype.itemsize
        self._keys = aligned((*outer, PAGE // LANES, shape.width // pair, LANES, pair), stored)
        self._values = aligned((*outer, -(-shape.width // LANES), PAGE // pair, LANES, pair), stored)
        self._threads = threads()

    def clear(self, pages: list[int]) -> None:
        self._values[:, pages] = 0  # a row's last value can share a lane with the next place, and 0 * NaN is NaN

    def copy(self, source: list[int], target: list[int]) -> None:
        for store in (self._keys, self._values):
            store[:, target] = store[:, source]

    def gather(self, layer: int, pages: list[int]) -> tuple[Tensor, Tensor]:
        keys, values = (torch.from_numpy(store[layer, pages]).view(self._dtype) for store in (self._keys, self._values))
        keys = keys.permute(1, 0, 2, 4, 3, 5).flatten(4).flatten(1, 3)
        return keys, values.permute(1, 0, 3, 5, 2, 4).flatten(4).flatten(1, 3)[..., : keys.shape[-1]]

    def attend(
        self, layer: int, q: Tensor, k: Tensor, v: Tensor, layout: Layout, scale: float, cap: float, window: int
    ) -> Tensor:
        if not q.dtype == k.dtype == v.dtype == self._dtype:
            raise ValueError(f"the cache holds {self._dtype}, and the model gave {q.dtype}, {k.dtype} and {v.dtype}")
        q, k, v, out = q.contiguous(), k.contiguous(), v.contiguous(), q.new_empty(q.shape)
        attention_kernel.attend(
            (q.data_ptr(), out.data_ptr(), k.data_ptr(), v.data_ptr()),
            *(tuple(q.shape), self._keys[layer], self._values[layer], layout.slots, layout.table, layout.rows),
            *((scale, cap, window), self._threads),
        )
        return out


def aligned(shape: tuple[int, ...], dtype: np.dtype[Any]) -> NDArray[Any]:
    """numpy asks for huge pages, which torch does not, but aligns to less than a cache line."""
    size = int(np.prod(shape)) * dtype.itemsize
    raw = np.empty(size + 64, np.uint8)
    start = -raw.ctypes.data % 64
    return raw[start : start + size].view(dtype).reshape(shape)
