"""vLLM in process: unsteered with prefix caching, or steered by vllm-lens when the setting is `lens`."""

import time
from collections.abc import Callable
from typing import Any

import torch
import vllm

from workload import Chat, Workload, serve

_NGRAM = {"method": "ngram", "num_speculative_tokens": 4, "prompt_lookup_min": 3, "prompt_lookup_max": 8}
SETTINGS: dict[str, dict[str, Any]] = {
    "eager": {"enforce_eager": True},
    "compiled": {},
    "ngram": {"enforce_eager": True, "speculative_config": _NGRAM},
    "compiled-ngram": {"speculative_config": _NGRAM},
    "lens": {"enforce_eager": True},
}


def prepare(work: Workload, setting: str) -> Callable[[Workload], dict[str, Any]]:
    block = {"block_size": 32} if work.device == "cpu" else {}  # as `roledrift serve` does; the default is slower
    llm = vllm.LLM(work.model, dtype="bfloat16", enable_prefix_caching=True, **block, **SETTINGS[setting])
    tokenizer, engine = llm.get_tokenizer(), llm.llm_engine

    def next_prompt(work: Workload, chats: list[Chat], row: int) -> dict[str, Any]:
        chats[row].append({"role": "user", "content": work.lines[row][len(chats[row]) // 2]})
        text = tokenizer.apply_chat_template(chats[row], tokenize=False, add_generation_prompt=True)
        return {"prompt_token_ids": tokenizer.encode(text, add_special_tokens=False)}

    def sampling(work: Workload, **extra: Any) -> Any:
        # Where the end of text is ignored, vLLM need not mask it, which it cannot do while it speculates.
        return vllm.SamplingParams(
            max_tokens=work.tokens, ignore_eos=not work.uneven, temperature=work.temperature, detokenize=False, **extra
        )

    def record(chat: Chat, output: Any) -> int:
        tokens = output.outputs[0].token_ids
        ended = output.outputs[0].finish_reason == "stop"
        chat.append({"role": "assistant", "content": tokenizer.decode(tokens[: -1 if ended else None])})
        return len(tokens) - int(ended)

    def unsteered(work: Workload) -> dict[str, Any]:
        """Each dialogue asks for its next reply as soon as it has the last."""
        start, chats, generated = time.perf_counter(), work.opening(), 0

        def ask(row: int) -> None:
            engine.add_request(f"{row} {len(chats[row])} {start}", next_prompt(work, chats, row), sampling(work))

        for row in range(len(chats)):
            ask(row)
        while engine.has_unfinished_requests():
            for output in engine.step():
                if output.finished:
                    row = int(output.request_id.split()[0])
                    generated += record(chats[row], output)
                    if len(chats[row]) < 2 * work.turns:
                        ask(row)
            work.check_clock(start)
        return {"generated": generated}

    def steered(work: Workload) -> dict[str, Any]:
        from vllm_lens import SteeringVector

        config = engine.model_config.hf_text_config
        vector = SteeringVector(
            activations=0.01 * torch.randn(1, config.hidden_size), layer_indices=[config.num_hidden_layers // 2]
        )
        chats, generated = work.opening(), 0
        for _ in range(work.turns):
            prompts = [next_prompt(work, chats, row) for row in range(len(chats))]
            settings = [sampling(work, extra_args={"apply_steering_vectors": [vector]}) for _ in chats]
            generated += sum(map(record, chats, llm.generate(prompts, settings, use_tqdm=False), strict=True))
        return {"generated": generated}

    return steered if setting == "lens" else unsteered


if __name__ == "__main__":
    serve(prepare)
