"""Small random models with a tokenizer of one character a token."""

import string

import tokenizers
import torch
import transformers

from roledrift.engines.chat import ChatFormat
from roledrift.engines.edits import Edit, register
from roledrift.engines.local import LocalEngine

TEMPLATE = (
    "{% for m in messages %}<|start|>{{ m.role }}\n{{ m.content }}<|end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|start|>assistant\n{% endif %}"
)
VOCABULARY = [
    "<|end|>",
    "<|start|>",
    "<|unknown|>",
    *string.ascii_letters,
    *string.digits,
    *string.punctuation,
    " ",
    "\n",
]
WIDTH = 48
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


def tokenizer(template=TEMPLATE):
    core = tokenizers.Tokenizer(
        tokenizers.models.BPE({t: n for n, t in enumerate(VOCABULARY)}, [], unk_token="<|unknown|>")
    )
    core.decoder = tokenizers.decoders.Fuse()
    return transformers.PreTrainedTokenizerFast(
        tokenizer_object=core,
        eos_token="<|end|>",
        bos_token="<|start|>",
        unk_token="<|unknown|>",
        chat_template=template,
    )


def model(architecture="llama", seed=0, **overrides):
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
    config = transformers.AutoConfig.for_model(architecture, **settings | ARCHITECTURES[architecture] | overrides)
    torch.manual_seed(seed)
    built = transformers.AutoModelForCausalLM.from_config(config, attn_implementation="eager", dtype=torch.float32)
    for name, weight in built.named_parameters():
        if "norm" in name or "bias" in name:  # left at ones and zeros, these would hide a layer that ignores them
            weight.data += 0.1 * torch.randn_like(weight)
    return built.eval().requires_grad_(False)


def engine(architecture="llama", device="cpu", dtype=torch.float32, memory=50_000_000, **options):
    return LocalEngine(model(architecture).to(device, dtype), ChatFormat(tokenizer()), memory, **options)


def save(folder, **options):
    model(**options).save_pretrained(folder)
    tokenizer().save_pretrained(folder)
    return str(folder)


def push(seed, size=3.0, layer=1):
    vector = size * torch.randn(WIDTH, generator=torch.Generator().manual_seed(seed))
    return register(Edit(f"push {seed} {size} {layer}", layer, lambda h, _step: h + vector.to(h.device)))
