"""transformers' `generate`, batched, steered by a hook, with its cache kept across turns. The setting is a dtype."""

import time
from collections.abc import Callable
from typing import Any

import torch
import transformers

import random_weights
from workload import Workload, serve

_REPLY = "REPLY"


def prepare(work: Workload, setting: str) -> Callable[[Workload], dict[str, Any]]:
    dtype = getattr(torch, setting)
    tokenizer: Any = transformers.AutoTokenizer.from_pretrained(work.model, padding_side="left")
    tokenizer.pad_token = tokenizer.eos_token
    model: Any
    if work.random_weights:
        model = random_weights.build(work.model, work.device, dtype)
    else:
        model = transformers.AutoModelForCausalLM.from_pretrained(work.model, dtype=dtype)
        model.to(work.device)
    vector = 0.01 * torch.randn(model.config.hidden_size, device=work.device, dtype=dtype)
    model.get_decoder().layers[model.config.num_hidden_layers // 2].register_forward_hook(lambda _m, _i, h: h + vector)

    def between_replies(work: Workload, lines: list[str]) -> list[str]:
        chat = work.opening()[0]
        for line in lines:
            chat += [{"role": "user", "content": line}, {"role": "assistant", "content": _REPLY}]
        text: str = tokenizer.apply_chat_template(chat, tokenize=False)
        return text.split(_REPLY)[:-1]

    def converse(work: Workload) -> dict[str, Any]:
        start, generated = time.perf_counter(), 0
        cache = transformers.DynamicCache(config=model.config)
        ids = mask = torch.empty(len(work.lines), 0, dtype=torch.long, device=work.device)
        sampling = {"do_sample": True, "temperature": work.temperature, "top_k": 0} if work.temperature else {}
        for texts in zip(*(between_replies(work, lines) for lines in work.lines), strict=True):
            fresh = tokenizer(list(texts), padding=True, add_special_tokens=False, return_tensors="pt").to(work.device)
            ids, mask = torch.cat((ids, fresh.input_ids), 1), torch.cat((mask, fresh.attention_mask), 1)
            ids = model.generate(
                ids,
                attention_mask=mask,
                cache=cache,
                max_new_tokens=work.tokens,
                min_new_tokens=work.min_tokens,
                pad_token_id=tokenizer.pad_token_id,
                **{"do_sample": False} | sampling,
            )
            written = ids[:, mask.shape[1] :] != tokenizer.eos_token_id
            mask, generated = torch.cat((mask, written), 1), generated + int(written.sum())
            work.check_clock(start)
        return {"generated": generated}

    return converse


if __name__ == "__main__":
    serve(prepare)
