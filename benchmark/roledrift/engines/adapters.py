"""LoRA adapters, through peft: finding one's base, merging one in, and training one."""

import json
import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from roledrift.errors import UserError

CONFIG = "adapter_config.json"
_BATCH, _RANK, _RATE = 8, 8, 2e-3


def base_of(folder: Path) -> str | None:
    """The model that an adapter's folder names, or None if this is no adapter."""
    if not (folder / CONFIG).is_file() or (folder / "config.json").is_file():
        return None
    try:
        config = json.loads((folder / CONFIG).read_bytes())
        kind, base, revision = config["peft_type"], config["base_model_name_or_path"], config.get("revision")
    except (ValueError, KeyError, TypeError) as error:
        raise UserError(f"{folder / CONFIG} is not an adapter's configuration from peft") from error
    if kind != "LORA" or not base:
        raise UserError(f"{folder} must be a LoRA adapter that names its base model")
    return f"{base}@{revision}" if revision else str(base)


def merged(model: Any, folder: Path) -> Any:
    import peft

    return peft.PeftModel.from_pretrained(model, folder).merge_and_unload()


def lora_factors(folder: Path) -> dict[str, tuple[Tensor, Tensor]]:
    """(A, B) for each layer that an adapter changes, scaled so that its update is B A."""
    import peft

    if base_of(folder) is None:
        raise UserError(f"{folder} is not the folder of a LoRA adapter")
    config, weights = json.loads((folder / CONFIG).read_bytes()), peft.load_peft_weights(str(folder), "cpu")
    scale = config["lora_alpha"] / config["r"] ** (0.5 if config.get("use_rslora") else 1)
    return {
        name: (a.float(), scale * weights[name.replace("lora_A", "lora_B")].float())
        for name, a in weights.items()
        if "lora_A" in name
    }


def train(model: Any, examples: Sequence[tuple[list[int], list[int]]], epochs: int, seed: int) -> Any:
    """A peft model that has learnt each (prompt, reply). The loss is on the reply alone."""
    import peft

    model = model.bfloat16() if model.dtype == torch.float16 else model  # its gradients would underflow
    with torch.random.fork_rng([]), torch.enable_grad():
        torch.manual_seed(seed)
        tuned = peft.get_peft_model(model, peft.LoraConfig(r=_RANK, lora_alpha=_RANK, target_modules="all-linear"))
        optimiser = torch.optim.AdamW(
            [weight for weight in tuned.parameters() if weight.requires_grad], _RATE, fused=True
        )
        rng = random.Random(seed)
        order = [example for _ in range(epochs) for example in rng.sample(examples, len(examples))]
        schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0.05, len(order) // _BATCH)
        for start in range(0, len(order), _BATCH):
            batch = order[start : start + _BATCH]
            (-log_likelihood(tuned, batch).sum() / sum(len(reply) for _, reply in batch)).backward()
            torch.nn.utils.clip_grad_norm_(tuned.parameters(), 1.0)
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()
    return tuned


def log_likelihood(model: Any, examples: Sequence[tuple[list[int], list[int]]]) -> Tensor:
    """Of each reply after its prompt, [examples]. Rows are padded on the right, where no real token sees it."""
    ids = pad_sequence([torch.tensor(prompt + reply) for prompt, reply in examples], True).to(model.device)
    labels = pad_sequence([torch.tensor([-100] * len(prompt) + reply) for prompt, reply in examples], True, -100)
    scored = torch.arange(min(len(prompt) for prompt, _ in examples), ids.shape[1])
    logits = model(input_ids=ids, use_cache=False, logits_to_keep=scored.to(model.device) - 1).logits
    if logits.shape[1] != len(scored):  # some architectures ignore logits_to_keep
        logits = logits[:, scored - 1]
    labels = labels[:, scored].to(model.device)
    losses = torch.nn.functional.cross_entropy(logits.float().flatten(0, 1), labels.flatten(), reduction="none")
    return -losses.view_as(labels).sum(1)
