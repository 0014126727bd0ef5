"""The local engine: many dialogues in one batch, each joining and leaving it at its own pace."""

from array import array
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any

import numpy as np
import torch
from torch import Tensor

from roledrift.engines.chat import ChatFormat, Token
from roledrift.engines.edits import Trace, find_edit
from roledrift.engines.memory import default_budget, tokens_in
from roledrift.engines.messages import Reply, Request
from roledrift.engines.runners import Cache, Chunk, PackedRunner, PlainRunner
from roledrift.engines.sampling import INVALID, Drafter, choose
from roledrift.errors import UserError

_OPENING = 32  # dialogues that begin with this many equal tokens read their common start once
_DONORS = 16


class Job:
    """One reply being written. It ends with `reply` or `error`."""

    def __init__(self, request: Request, prompt: list[Token]) -> None:
        self.request = request
        self.prompt_length = len(prompt)
        self.tokens = prompt
        self.history = array("i", [token for token, _ in prompt])
        self.draws = np.random.default_rng(request.seed).random(request.max_tokens).tolist()
        self.cache = Cache()
        self.draft: list[tuple[int, int]] = []
        self.prefilled = 0
        self.applied: set[str] = set()
        self.records: dict[str, list[float]] = defaultdict(list)
        self.reply: Reply | None = None
        self.error: Exception | None = None

    @property
    def written(self) -> int:
        return len(self.tokens) - self.prompt_length

    def result(self) -> Reply:
        if self.reply is None:
            raise self.error or RuntimeError("the reply is not finished")
        return self.reply


class LocalEngine:
    """Takes over a transformers model. A reply depends on its request alone, never on the batch or the cache."""

    def __init__(
        self, model: Any, chat: ChatFormat, memory: int | None = None, kernels: bool = True, drafts: bool = True
    ) -> None:
        self.chat = chat
        self.device: torch.device = model.device
        config = model.config.get_text_config()
        self.depth: int = config.num_hidden_layers
        self.context: int | None = getattr(config, "max_position_embeddings", None)
        self.memory = memory or default_budget(self.device)
        self.capacity = tokens_in(self.memory, config, model.dtype)
        ends = model.generation_config.eos_token_id
        self._ends = {chat.tokenizer.eos_token_id, *(ends if isinstance(ends, list) else [ends])} - {None}
        self._runner: PackedRunner | PlainRunner = (
            PackedRunner(model, self.capacity, kernels)
            if PackedRunner.serves(model.config)
            else PlainRunner(model, self.capacity)
        )
        self._pass_tokens = 512 if self.device.type == "cpu" else 4096
        self._drafter = Drafter() if drafts and self._runner.rewinds else None
        self._idle: dict[str, Cache] = {}  # oldest first
        self._waiting: deque[Job] = deque()
        self._running: list[Job] = []

    @property
    def busy(self) -> bool:
        return bool(self._waiting or self._running)

    def submit(self, request: Request) -> Job:
        for edit_id in {*request.edits, *(edit_id for message in request.messages for edit_id in message.edits)}:
            if not 0 <= (layer := find_edit(edit_id).layer) < self.depth:
                raise UserError(f"layer {layer} is out of range; this model has blocks 0 to {self.depth - 1}")
        job = Job(request, self.chat.encode(request.messages, request.edits))
        self._check_fits(job.prompt_length + request.max_tokens)
        self._waiting.append(job)
        return job

    def generate(self, requests: Sequence[Request]) -> list[Reply]:
        jobs = [self.submit(request) for request in requests]
        while any(job.reply is None and job.error is None for job in jobs):
            self.step()
        return [job.result() for job in jobs]

    def forget(self, dialogue: str) -> None:
        """Free a dialogue's cache."""
        if (cache := self._idle.pop(dialogue, None)) is not None:
            self._runner.release(cache)

    def cancel(self, job: Job) -> None:
        for queue in (self._waiting, self._running):
            if job in queue:
                queue.remove(job)
                self._runner.release(job.cache)

    @torch.inference_mode()
    def step(self) -> None:
        """One pass: new prompts are read alongside the next tokens of the replies under way."""
        self._admit()
        work = self._schedule()
        logits, trace = self._runner.forward([chunk for _, chunk in work])
        assert logits is not None
        rows = [(job, job.written + i) for job, chunk in work for i in range(chunk.outputs)]
        if early := [row for row, (job, place) in enumerate(rows) if place < job.request.min_tokens]:
            logits[torch.tensor(early)[:, None], list(self._ends)] = -torch.inf
        temperatures = [job.request.temperature for job, _ in rows]
        chosen = deque(choose(logits, temperatures, [job.draws[place] for job, place in rows]))
        end = 0
        for job, chunk in work:
            end += len(chunk.tokens)
            tokens = [chosen.popleft() for _ in range(chunk.outputs)]
            failure = next((trace.failed[ids] for _, ids in chunk.tokens if ids in trace.failed), None)
            if failure:
                self._fail(job, failure)
            elif tokens:
                self._accept(job, tokens, trace, end - chunk.outputs)

    def read(self, groups: Sequence[Sequence[Sequence[Token]]], layers: Sequence[int]) -> Iterator[list[Tensor]]:
        """The outputs of these blocks, [layers, tokens, d] in float32, for each sequence of each group.

        What a sequence shares with the one before it in its group is computed once.
        """
        pending = deque(groups)
        while pending:
            batch: list[tuple[Cache, Sequence[Sequence[Token]]]] = []
            room = 2 * self._pass_tokens if self._runner.rewinds else 0
            while pending and (not batch or room > 0):
                self._check_fits(length := max(map(len, pending[0])))
                if not self._reserve(cache := Cache(), length):
                    break
                batch.append((cache, pending.popleft()))
                room -= length
            if not batch:
                self.step()  # replies under way hold all the memory
                continue
            try:
                states = self._read_batch(batch, layers)
            finally:
                for cache, _ in batch:
                    self._runner.release(cache)
            yield from states

    @torch.no_grad()
    def _read_batch(
        self, batch: list[tuple[Cache, Sequence[Sequence[Token]]]], layers: Sequence[int]
    ) -> list[list[Tensor]]:
        states: list[list[Tensor]] = [[] for _ in batch]
        for place in range(max(len(group) for _, group in batch)):
            members = [
                (cache, group[place], done) for (cache, group), done in zip(batch, states, strict=True) if group[place:]
            ]
            kept = [self._rewind(cache, tokens) for cache, tokens, _ in members]
            chunks = [Chunk(cache, tokens[start:], 0) for (cache, tokens, _), start in zip(members, kept, strict=True)]
            _, trace = self._runner.forward(chunks, layers)
            for error in trace.failed.values():
                raise error
            fresh = torch.stack([trace.states[layer] for layer in layers]).split([len(c.tokens) for c in chunks], 1)
            for (_, _, done), start, new in zip(members, kept, fresh, strict=True):
                done.append(torch.cat((done[-1][:, :start], new), 1) if start else new)
        return states

    def _rewind(self, cache: Cache, tokens: Sequence[Token]) -> int:
        """Cut a cache at its first difference from `tokens`, leaving at least one to read; return what is kept."""
        self._runner.cut(cache, _usable(cache, tokens))
        return len(cache.tokens)

    def _borrow(self, job: Job, starting: list[list[Token]]) -> bool:
        """Start an empty cache from another dialogue's. False if one in `starting` is about to read the same."""
        if job.cache.tokens or job.prompt_length <= _OPENING or not isinstance(self._runner, PackedRunner):
            return True
        opening = job.tokens[:_OPENING]
        caches = [*(other.cache for other in self._running), *self._idle.values()]
        if alike := [cache for cache in caches if cache.tokens[:_OPENING] == opening][-_DONORS:]:
            length, source = max(((_usable(cache, job.tokens), cache) for cache in alike), key=lambda pair: pair[0])
            self._runner.copy(source, job.cache, length)
            job.prefilled -= length
        elif opening in starting:
            return False
        else:
            starting.append(opening)
        return True

    def _check_fits(self, length: int) -> None:
        if self.context and length > self.context:
            raise UserError(f"a dialogue of {length} tokens does not fit the model's context of {self.context}")
        if length > self.capacity:
            raise UserError(f"a dialogue of {length} tokens does not fit the memory budget; raise --memory")

    def _reserve(self, cache: Cache, length: int) -> bool:
        while not self._runner.reserve(cache, length):
            if not self._idle:
                return False
            self.forget(next(iter(self._idle)))
        return True

    def _admit(self) -> None:
        while self._waiting:
            job = self._waiting[0]
            job.cache = self._idle.pop(job.request.dialogue, job.cache)
            if not self._reserve(job.cache, job.prompt_length + job.request.max_tokens):
                return
            job.prefilled = job.prompt_length - self._rewind(job.cache, job.tokens)
            self._running.append(self._waiting.popleft())

    def _schedule(self) -> list[tuple[Job, Chunk]]:
        jobs = self._running if self._runner.rewinds else self._running[:1]
        # A drafted token costs little while reading the weights dominates a pass, and more as the batch grows.
        least_chance = min(0.55, 0.08 + len(jobs) / (len(jobs) + 24))
        room, work = self._pass_tokens, []
        starting: list[list[Token]] = []
        for job in jobs:
            if not self._borrow(job, starting):
                continue
            fresh, job.draft = job.tokens[len(job.cache.tokens) :], []
            if len(fresh) > 1 and self._runner.rewinds:
                taken, room = min(room, len(fresh)), max(0, room - len(fresh))
                if taken < len(fresh):
                    work += [(job, Chunk(job.cache, fresh[:taken], 0))] if taken else []
                    continue
            if self._drafter:
                job.draft = self._drafter.propose(job.history, job.request.max_tokens - job.written, least_chance)
            # The draft's last token is only compared with the choice, which teaches the drafter at no cost.
            fed = [(token, job.request.edits) for token, _ in job.draft[:-1]]
            work.append((job, Chunk(job.cache, fresh + fed, 1 + len(fed))))
        return work

    def _accept(self, job: Job, chosen: list[int], trace: Trace, first: int) -> None:
        job.applied |= trace.applied[job.request.edits]
        for index, token in enumerate(chosen):
            if token == INVALID:
                return self._fail(job, FloatingPointError("the model's output is not a number; an edit may overflow"))
            for name, value in trace.records[first + index].items():
                job.records[name].append(value)
            if token in self._ends:
                return self._finish(job, truncated=False)
            job.tokens.append((token, job.request.edits))
            job.history.append(token)
            if job.written == job.request.max_tokens:
                return self._finish(job, truncated=True)
            if self._drafter and job.draft:
                guess, match = job.draft[index]
                self._drafter.observe(match, guess == token)
                if guess != token:
                    break
        self._runner.cut(job.cache, len(job.tokens) - 1)

    def _finish(self, job: Job, truncated: bool) -> None:
        tokens = tuple(job.history[job.prompt_length :])
        job.reply = Reply(
            text=self.chat.decode(tokens),
            tokens=tokens,
            truncated=truncated,
            applied=tuple(edit_id for edit_id in job.request.edits if edit_id in job.applied),
            prompt_tokens=job.prompt_length,
            prefilled=job.prefilled,
            records={name: fmean(values) for name, values in job.records.items()},
        )
        self._running.remove(job)
        self.forget(job.request.dialogue)
        self._idle[job.request.dialogue] = job.cache

    def _fail(self, job: Job, error: Exception) -> None:
        job.error = error
        self.cancel(job)


def _usable(cache: Cache, tokens: Sequence[Token]) -> int:
    """How many of `tokens` a cache holds. The last is always read again, for its logits."""
    pairs = enumerate(zip(cache.tokens, tokens, strict=False))
    return min(next((n for n, (cached, wanted) in pairs if cached != wanted), len(cache.tokens)), len(tokens) - 1)
