"""Small random models of each architecture, and engines on them."""

import pytest
import torch

from roledrift.engines import tiny
from roledrift.engines.chat import ChatFormat
from roledrift.engines.edits import Edit, register
from roledrift.engines.local import LocalEngine

TEMPLATE, WIDTH, tokenizer, save = tiny.TEMPLATE, tiny.WIDTH, tiny.tokenizer, tiny.save
PATHS = [
    pytest.param({"kernels": True}, id="cpu-kernels"),
    pytest.param({"kernels": False}, id="torch"),
    pytest.param(
        {"device": "cuda"}, id="cuda", marks=pytest.mark.skipif(not torch.cuda.is_available(), reason="no GPU")
    ),
]
WINDOWED = ["sliding_attention", "full_attention", "sliding_attention"]
ARCHITECTURES = {
    "llama": {},
    "qwen2": {"use_sliding_window": True, "sliding_window": 20, "layer_types": WINDOWED},
    "qwen3": {"head_dim": 80},
    "mistral": {"sliding_window": 70},
    "gemma2": {"head_dim": 16, "sliding_window": 9, "attn_logit_softcapping": 0.7, "query_pre_attn_scalar": 7},
    "gemma3_text": {"head_dim": 16, "sliding_window": 9, "layer_types": WINDOWED},
    "olmo2": {"num_key_value_heads": 6},
    "lfm2": {"layer_types": ["conv", "full_attention", "conv"]},  # a recurrent hybrid, for the plain path
    "gpt2": {},
}


def model(architecture="llama", **overrides):
    return tiny.model(architecture, **ARCHITECTURES[architecture] | overrides)


def engine(architecture="llama", device="cpu", dtype=torch.float32, memory=50_000_000, **options):
    return LocalEngine(model(architecture).to(device, dtype), ChatFormat(tokenizer()), memory, **options)


def push(seed, size=3.0, layer=1):
    vector = size * torch.randn(WIDTH, generator=torch.Generator().manual_seed(seed))
    return register(Edit(f"push {seed} {size} {layer}", layer, lambda h, _step: h + vector.to(h.device)))
