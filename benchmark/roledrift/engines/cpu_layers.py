"""Equal, faster layers to take the place of a model's own on a processor."""

from typing import Any

import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from roledrift.engines import layer_kernels
from roledrift.engines.cpu import aligned, as_array, threads
from roledrift.engines.simd import LANES

_NORMS = {"LlamaRMSNorm", "MistralRMSNorm", "Qwen2RMSNorm", "Qwen3RMSNorm", "Olmo2RMSNorm"}
_GATED = {"LlamaMLP", "MistralMLP", "Qwen2MLP", "Qwen3MLP", "Olmo2MLP"}
# Our product makes no use of AMX, and is measured only on x86. Other processors get oneDNN's.
_SUITED = torch.cpu._is_avx2_supported() and not torch.cpu._is_amx_tile_supported()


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


class _Kernel(nn.Module):
    """A kernel from [..., inputs] to [..., outputs]. It trusts addresses, so what is there is checked here."""

    def __init__(self, kernel: Any, inputs: int, outputs: int, dtype: torch.dtype, *held: Any) -> None:
        super().__init__()
        self._kernel, self._takes, self._outputs, self._held = kernel, (inputs, dtype), outputs, held

    def forward(self, x: Tensor) -> Tensor:
        *outer, inputs = x.shape
        if (inputs, x.dtype) != self._takes:
            raise ValueError(f"a layer for {self._takes} was given {inputs, x.dtype}")
        x = x.contiguous()
        out = x.new_empty((*outer, self._outputs))
        self._kernel(x.data_ptr(), out.data_ptr(), x.numel() // inputs, *self._held)
        return out


def _panels(*layers: nn.Linear) -> tuple[NDArray[Any], NDArray[Any]]:
    """The weights of layers with one input, in the order in which the kernel reads them, and the biases."""
    weight = torch.cat([layer.weight for layer in layers]) if layers[1:] else layers[0].weight
    bias = torch.cat([torch.zeros(own.out_features) if own.bias is None else own.bias.float() for own in layers])
    whole = nn.functional.pad(weight, (0, 0, 0, -len(weight) % LANES)).view(torch.int32)
    ordered = whole.unflatten(0, (-1, LANES)).transpose(1, 2)
    panels = aligned((*ordered.shape, 4 // weight.itemsize), as_array(weight).dtype)
    torch.from_numpy(panels).view(torch.int32)[..., 0] = ordered
    return panels, bias.numpy()


def _faster(layer: Any, own_products: bool) -> nn.Module | None:
    kind = type(layer).__name__
    if kind in _NORMS:
        weight = layer.weight
        held = as_array(weight).copy(), float(layer.variance_epsilon), kind != "Olmo2RMSNorm"
        return _Kernel(layer_kernels.rms_norm, len(weight), len(weight), weight.dtype, *held)
    if own_products and kind in _GATED and layer.config.hidden_act == "silu":
        both, down = _panels(layer.gate_proj, layer.up_proj), _panels(layer.down_proj)
        sizes = layer.hidden_size, layer.hidden_size
        return _Kernel(layer_kernels.feed_forward, *sizes, layer.down_proj.weight.dtype, *both, *down, threads())
    if own_products and type(layer) is nn.Linear:
        sizes = layer.in_features, layer.out_features
        return _Kernel(layer_kernels.linear, *sizes, layer.weight.dtype, *_panels(layer), threads())
    return PackedLinear(layer) if type(layer) is nn.Linear and torch.backends.mkldnn.is_available() else None


@torch.no_grad()
def speed_up(model: Any, own_products: bool = _SUITED) -> None:
    """Swap layers in place. The model can then no longer be trained or saved."""
    paired = all(layer.in_features % 2 == 0 for layer in model.modules() if isinstance(layer, nn.Linear))

    def swap_within(parent: nn.Module) -> None:
        for name, child in list(parent.named_children()):
            if faster := _faster(child, own_products and paired):
                setattr(parent, name, faster)
            else:
                swap_within(child)

    swap_within(model)
    # Whatever still points into the mapped weight file would keep all of that file in memory.
    for parameter in model.parameters():
        parameter.data = parameter.data.clone()
