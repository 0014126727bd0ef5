"""A small random model with a tokenizer of one character a token, on which a method can be checked in seconds."""

import string
from pathlib import Path
from typing import Any

import tokenizers
import torch
import transformers

TEMPLATE = (
    "{% for m in messages %}<|start|>{{ m.role }}\n{{ m.content }}<|end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|start|>assistant\n{% endif %}"
)
VOCABULARY = ["<|end|>", "<|start|>", "<|unknown|>", *string.ascii_letters, *string.digits, *string.punctuation, *" \n"]
WIDTH = 48


def tokenizer(template: str = TEMPLATE) -> Any:
    numbers = {token: number for number, token in enumerate(VOCABULARY)}
    core = tokenizers.Tokenizer(tokenizers.models.BPE(numbers, [], unk_token="<|unknown|>"))
    core.decoder = tokenizers.decoders.Fuse()
    special = {"eos_token": "<|end|>", "bos_token": "<|start|>", "unk_token": "<|unknown|>"}
    return transformers.PreTrainedTokenizerFast(tokenizer_object=core, chat_template=template, **special)


def model(architecture: str = "llama", seed: int = 0, **overrides: Any) -> Any:
    settings = {
        "vocab_size": len(VOCABULARY),
        "hidden_size": WIDTH,
        "intermediate_size": 64,
        "num_hidden_layers": 3,
        "num_attention_heads": 6,
        "num_key_value_heads": 2,
        "max_position_embeddings": 16384,
        "initializer_range": 0.2,
        "tie_word_embeddings": False,
        "eos_token_id": 0,
        "bos_token_id": 1,
        "pad_token_id": None,
    }
    config = transformers.AutoConfig.for_model(architecture, **settings | overrides)
    with torch.random.fork_rng([]):
        torch.manual_seed(seed)
        built = transformers.AutoModelForCausalLM.from_config(config, attn_implementation="eager", dtype=torch.float32)
        for name, weight in built.named_parameters():
            if "norm" in name or "bias" in name:  # left at ones and zeros, these would hide a layer that ignores them
                weight.data += 0.1 * torch.randn_like(weight)
    return built.eval().requires_grad_(False)


def save(folder: Path, template: str = TEMPLATE, **options: Any) -> str:
    transformers.logging.disable_progress_bar()
    model(**options).save_pretrained(folder)
    tokenizer(template).save_pretrained(folder)
    return str(folder)
