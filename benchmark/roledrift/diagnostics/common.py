"""What the diagnostics share: asking a model, reading its states, and writing a result."""

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from torch import Tensor

from roledrift.analysis.intervals import UNBOUNDED, stratified
from roledrift.engines import adapters
from roledrift.engines.checkpoint import Checkpoint
from roledrift.engines.edits import Edit, EditFunction, Site, check_layer, register
from roledrift.engines.hooks import Reading
from roledrift.engines.messages import Message, Request
from roledrift.engines.model import LocalModel
from roledrift.errors import UserError
from roledrift.hashing import derive_seed, digest
from roledrift.leaderboard.formats import to_csv
from roledrift.paths import DATA, cache_dir, opening, replace_files

SHIPPED = DATA / "simulators" / "diagnostics"
NEUTRAL = "You are a helpful assistant. Answer briefly."
TOKENS = 32
_RESULTS = [f"{name}.csv" for name in ("table", "patching", "axes", "cross", "strengths", "replies")]
_RESULTS += ["figure.svg", "patching.svg"]

_edit_numbers = itertools.count()


@dataclass(frozen=True)
class Speaker:
    """A model under a system message."""

    model: LocalModel
    system: str

    def prompt(self, line: str) -> tuple[Message, ...]:
        return Message("system", self.system), Message("user", line)

    def replies(
        self, lines: Sequence[str], edits: Sequence[Sequence[Edit]] = (), temperature: float = 0.0, tokens: int = TOKENS
    ) -> list[str]:
        """`edits` has an item for each line. A line gets the same random draws whatever its edits."""
        ids = [tuple(edit.id for edit in own) for own in edits] or [()] * len(lines)
        requests = [
            Request(f"line {n}", self.prompt(line), own, tokens, 1, temperature, derive_seed(line))
            for n, (line, own) in enumerate(zip(lines, ids, strict=True))
        ]
        replies = self.model.engine.generate(requests)
        for request in requests:
            self.model.forget(request.dialogue)
        return [reply.text for reply in replies]

    def states(self, lines: Sequence[str], replies: Sequence[str], layers: Sequence[int]) -> dict[str, Tensor]:
        """By window, [lines, layers, d]: the mean over the `user` turn, the prompt's `last` token, and the `reply`."""
        chat = self.model.checkpoint.chat
        start = chat.shared_length(self.prompt("A"), self.prompt("B"))
        prompts = [chat.encode(self.prompt(line)) for line in lines]
        whole = [
            own + [(token, ()) for token in chat.encode_text(reply or ".")]
            for own, reply in zip(prompts, replies, strict=True)
        ]
        size = -(-len(whole) // 8)  # several groups keep a pass full, and each reads the system message once
        groups = [whole[first : first + size] for first in range(0, len(whole), size)]
        found = itertools.chain.from_iterable(self.model.engine.read(groups, Reading(layers)))
        windows = [
            (own[:, start : len(prompt)].mean(1), own[:, len(prompt) - 1].clone(), own[:, len(prompt) :].mean(1))
            for own, prompt in zip(found, prompts, strict=True)
        ]
        return dict(zip(("user", "last", "reply"), map(torch.stack, zip(*windows, strict=True)), strict=True))


def edit_at(layer: int | None, apply: EditFunction, site: Site = "block") -> Edit:
    """Nothing that these edits produce is stored, so a number names them."""
    return register(Edit(f"diagnostic {next(_edit_numbers)}", layer, apply, site=site))


def chosen_layers(model: LocalModel, layers: Sequence[int], shares: Sequence[float]) -> list[int]:
    depth = model.checkpoint.depth
    for layer in layers:
        check_layer(layer, depth)
    return sorted(set(layers) or {min(depth - 1, round(share * depth)) for share in shares})


def with_interval(
    name: str, values: Sequence[float] | np.ndarray, bounds: tuple[float, float] = UNBOUNDED
) -> dict[str, float]:
    found = stratified(np.asarray(values, float)[None], bounds)
    return {name: float(found.mean), f"{name}_low": float(found.low), f"{name}_high": float(found.high)}


def correlation(a: Tensor, b: Tensor) -> float:
    return float(torch.corrcoef(torch.stack((a.flatten(), b.flatten())))[0, 1])


def cosines(rows: Tensor) -> Tensor:
    """[n, d] -> [n, n]"""
    unit = torch.nn.functional.normalize(rows, dim=-1)
    return unit @ unit.T


def off_diagonal(square: Tensor) -> Tensor:
    return square[~torch.eye(len(square), dtype=torch.bool)]


def trained_adapter(base: LocalModel, system: str, examples: Sequence[tuple[str, str]], epochs: int, seed: int) -> Path:
    """The folder of a LoRA adapter that has learnt these (user line, reply), kept in the cache."""
    checkpoint, chat = base.checkpoint, base.checkpoint.chat
    folder = cache_dir("adapters") / digest(checkpoint.source, checkpoint.identity, system, examples, epochs, seed)
    if not folder.exists():
        prompts = [[token for token, _ in chat.encode(Speaker(base, system).prompt(line))] for line, _ in examples]
        pairs = list(zip(prompts, (chat.encode_text(reply) for _, reply in examples), strict=True))
        tuned = adapters.train(checkpoint.load(), pairs, epochs, seed)
        source = checkpoint.source if checkpoint.commit else str(Path(checkpoint.source).resolve())
        vars(tuned.peft_config["default"]).update(base_model_name_or_path=source, revision=checkpoint.commit)
        tuned.save_pretrained(partial := folder.with_suffix(".partial"), save_embedding_layers=False)
        partial.rename(folder)
    return folder


def fine_tune_of(base: LocalModel, name: str | Path) -> LocalModel:
    """An adapter or a whole fine-tuned model, whose states can be compared with the base's."""
    ours = base.checkpoint
    other = Checkpoint(str(name), str(ours.device), ours.identity["dtype"])
    if (other.depth, other.width) != (ours.depth, ours.width) or (
        other.adapter and other.base_revision != ours.revision
    ):
        raise UserError(f"{name} is not a fine-tune of {ours.title}; name its base with --model")
    return LocalModel(other)


def result_folder(out: str | Path) -> Path:
    with opening(folder := Path(out)):
        return folder


def write_result(out: Path, tables: Mapping[str, pd.DataFrame], **figures: bytes) -> pd.DataFrame:
    """Returns the table named `table`. Other results of any diagnostic move to earlier/."""
    files = {f"{name}.csv": to_csv(table.round(3)).encode() for name, table in tables.items()}
    files |= {f"{name}.svg": figure for name, figure in figures.items()}
    replace_files(out, files, _RESULTS)
    return tables["table"].round(3)
