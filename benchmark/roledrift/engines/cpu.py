"""What the packed runner uses on a processor: pages laid out for our attention kernel, and faster layers."""

from typing import Any

import numba
import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from roledrift.engines import cpu_kernels
from roledrift.engines.pages import PAGE, Layout, Shape

_STORED = {torch.float32: torch.float32, torch.bfloat16: torch.uint16}
_LLAMA_NORMS = {"LlamaRMSNorm", "MistralRMSNorm", "Qwen2RMSNorm", "Qwen3RMSNorm"}


def serves(model: Any) -> bool:
    paired = model.dtype == torch.bfloat16 and torch.cpu._is_avx512_bf16_supported()
    return model.device.type == "cpu" and (paired or model.dtype == torch.float32)


def _array(tensor: Tensor) -> NDArray[Any]:
    return tensor.contiguous().view(_STORED[tensor.dtype]).numpy()


class KernelPages:
    """The operating system backs a page with memory only when it is first written."""

    def __init__(self, shape: Shape, pages: int, dtype: torch.dtype) -> None:
        self._dtype = dtype
        stored = _array(torch.empty(0, dtype=dtype)).dtype
        outer, pair = (shape.layers, pages, shape.heads), 4 // dtype.itemsize
        self._keys = _aligned((*outer, shape.width // pair, PAGE, pair), stored)
        self._values = _aligned((*outer, -(-shape.width // PAGE), PAGE // pair, PAGE, pair), stored)
        self._threads = min(torch.get_num_threads(), numba.get_num_threads())

    def clear(self, pages: list[int]) -> None:
        self._values[:, pages] = 0  # a row's last value can share a lane with the next place, and 0 * NaN is NaN

    def copy(self, source: list[int], target: list[int]) -> None:
        for store in (self._keys, self._values):
            store[:, target] = store[:, source]

    def gather(self, layer: int, pages: list[int]) -> tuple[Tensor, Tensor]:
        keys, values = (torch.from_numpy(store[layer, pages]).view(self._dtype) for store in (self._keys, self._values))
        keys = keys.permute(1, 0, 3, 2, 4).flatten(3).flatten(1, 2)
        return keys, values.permute(1, 0, 3, 5, 2, 4).flatten(4).flatten(1, 3)[..., : keys.shape[-1]]

    def attend(
        self, layer: int, q: Tensor, k: Tensor, v: Tensor, layout: Layout, scale: float, cap: float, window: int
    ) -> Tensor:
        out = cpu_kernels.attend(
            *(_array(q), _array(k), _array(v), self._keys[layer], self._values[layer]),
            *(layout.slots, layout.table, layout.rows, scale, cap, window, self._threads),
        )
        return torch.from_numpy(out).view(q.dtype)


def _aligned(shape: tuple[int, ...], dtype: np.dtype[Any]) -> NDArray[Any]:
    """numpy asks for huge pages, which torch does not, but aligns to less than a cache line."""
    size = int(np.prod(shape)) * dtype.itemsize
    raw = np.empty(size + 64, np.uint8)
    start = -raw.ctypes.data % 64
    return raw[start : start + size].view(dtype).reshape(shape)


class PackedLinear(nn.Module):
    """A linear layer whose weights are reordered once for oneDNN, not at every call."""

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        self._packed = torch.ops.mkldnn._reorder_linear_weight(linear.weight.detach(), 16)
        self._bias = None if linear.bias is None else linear.bias.detach()
        self._product = torch.ops.mkldnn._linear_pointwise.default

    def forward(self, x: Tensor) -> Tensor:
        if x.shape[-2] == 1:  # oneDNN sums a lone row in another order, which would make a reply depend on the batch
            return self.forward(torch.cat((x, x), -2))[..., :1, :]
        out: Tensor = self._product(x, self._packed, self._bias, "none", [], "")
        return out


class FusedNorm(nn.Module):
    """Llama's RMS norm in one pass in place of eight."""

    def __init__(self, norm: Any) -> None:
        super().__init__()
        self._weight = _array(norm.weight.detach()).copy()
        self._epsilon = float(norm.variance_epsilon)

    def forward(self, x: Tensor) -> Tensor:
        rows = _array(x).reshape(-1, len(self._weight))
        return torch.from_numpy(cpu_kernels.rms_norm(rows, self._weight, self._epsilon).reshape(x.shape)).view(x.dtype)


def speed_up(model: Any) -> None:
    """Swap layers for equal, faster ones, in place. The model can then no longer be trained or saved."""
    for parent in [module for module in model.modules() if any(module.children())]:
        for name, child in list(parent.named_children()):
            if type(child) is nn.Linear and torch.backends.mkldnn.is_available():
                setattr(parent, name, PackedLinear(child))
            elif type(child).__name__ in _LLAMA_NORMS:
                setattr(parent, name, FusedNorm(child))
    # Whatever still points into the mapped weight file would keep all of that file in memory.
    for parameter in model.parameters():
        parameter.data = parameter.data.clone()
