"""Model shapes with random weights and a made-up vocabulary, for a machine that cannot download a model."""

import random
from pathlib import Path
from typing import Any

import tokenizers
import torch
import transformers

_KEYS = (
    "num_hidden_layers",
    "hidden_size",
    "intermediate_size",
    "num_attention_heads",
    "num_key_value_heads",
    "vocab_size",
)
SHAPES = {"135m": (30, 576, 1536, 9, 3, 49152), "8b": (32, 4096, 14336, 32, 8, 128256)}
_TEMPLATE = "{% for m in messages %}w1 {{ m.content }} <end> {% endfor %}{% if add_generation_prompt %}w1 {% endif %}"


def write_shape(shape: str, folder: Path) -> None:
    sizes: dict[str, Any] = dict(zip(_KEYS, SHAPES[shape], strict=True))
    config = transformers.LlamaConfig(**sizes, max_position_embeddings=32768, eos_token_id=0, dtype="bfloat16")
    config.save_pretrained(folder)
    vocabulary = {"<end>": 0} | {f"w{number}": number for number in range(1, sizes["vocab_size"])}
    core = tokenizers.Tokenizer(tokenizers.models.WordLevel(vocabulary, unk_token="w1"))
    core.pre_tokenizer = tokenizers.pre_tokenizers.WhitespaceSplit()
    wrapped = transformers.PreTrainedTokenizerFast(tokenizer_object=core, eos_token="<end>", chat_template=_TEMPLATE)
    wrapped.save_pretrained(folder)


def words(count: int, rng: random.Random) -> str:
    return " ".join(f"w{rng.randrange(2, 40_000)}" for _ in range(count))


def build(folder: str, device: str, dtype: torch.dtype) -> Any:
    torch.manual_seed(0)
    with torch.device(device):
        config = transformers.AutoConfig.from_pretrained(folder)
        return transformers.AutoModelForCausalLM.from_config(config, dtype=dtype).eval().requires_grad_(False)
