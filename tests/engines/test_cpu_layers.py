"""The layers that replace a model's own give its numbers, with either kind of product."""

import copy

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torch import nn

import tiny
from roledrift.engines.cpu_layers import speed_up
from roledrift.engines.hooks import blocks_of

NO_PAIRS = pytest.mark.skipif(not torch.cpu._is_avx512_bf16_supported(), reason="this type needs AVX512-BF16")
pytestmark = pytest.mark.parametrize("dtype", [torch.float32, pytest.param(torch.bfloat16, marks=NO_PAIRS)])
either_product = pytest.mark.parametrize("own_products", [True, False])


def swapped(layer, own_products=True):
    speed_up(holder := nn.Sequential(copy.deepcopy(layer)), own_products)
    assert not any(type(module) is nn.Linear for module in holder.modules())
    return holder[0]


@either_product
@given(st.integers(1, 40), st.integers(1, 70), st.integers(1, 200), st.booleans())
def test_a_linear_layer_of_any_shape_equals_torchs(dtype, own_products, rows, pairs, outputs, bias):
    torch.manual_seed(rows)
    layer, x = nn.Linear(2 * pairs, outputs, bias, dtype=dtype).requires_grad_(False), torch.randn(1, 2 * pairs, rows)
    x = x.to(dtype).mT  # not contiguous
    torch.testing.assert_close(swapped(layer, own_products)(x), layer.float()(x.float()).to(dtype))


@either_product
@pytest.mark.parametrize("architecture", ["llama", "olmo2"])
@pytest.mark.parametrize("part", ["mlp", "post_attention_layernorm"])
def test_feed_forward_layers_and_norms_round_as_transformers_does(dtype, own_products, architecture, part):
    layer = getattr(blocks_of(tiny.model(architecture, intermediate_size=150).to(dtype))[0], part)
    x = torch.randn(1, 23, 48, generator=torch.Generator().manual_seed(0)).to(dtype) * torch.arange(23)[:, None]
    ours, theirs = swapped(layer, own_products)(x), layer(x)
    assert (ours - theirs).float().norm() < theirs.float().norm() * (1e-6 if dtype == torch.float32 else 5e-4)


def test_a_rows_product_does_not_depend_on_the_batch(dtype):
    layer, x = swapped(nn.Linear(130, 200, dtype=dtype)), torch.randn(1, 19, 130).to(dtype)
    assert torch.equal(layer(x), torch.cat([layer(row) for row in x.split(1, 1)], 1))


def test_a_kernel_refuses_a_tensor_that_it_would_read_past(dtype):
    layer = swapped(nn.Linear(8, 8, dtype=dtype))
    for wrong in (torch.zeros(1, 2, 6, dtype=dtype), torch.zeros(1, 2, 8, dtype=torch.int8)):
        with pytest.raises(ValueError, match="was given"):
            layer(wrong)
