"""The local engine: many dialogues in one batch, each joining and leaving it at its own pace."""

import itertools
import time
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean
from typing import Any

import torch
from torch import Tensor

from roledrift.engines.chat import ChatFormat, Token
from roledrift.engines.choosing import next_tokens
from roledrift.engines.edits import Pass, check_layer, find_edit
from roledrift.engines.hooks import Reading
from roledrift.engines.job import Group, Job
from roledrift.engines.memory import default_budget, tokens_in
from roledrift.engines.messages import Reply, Request
from roledrift.engines.pages import whole_pages
from roledrift.engines.runners import Cache, Chunk, PackedRunner, PlainRunner
from roledrift.engines.sampling import INVALID, Drafter
from roledrift.errors import UserError

_OPENING = 32  # dialogues that begin with this many equal tokens read their common start once
_DONORS = 16
_TWIN = "\0twin"
_FORCED_DRAFT = 64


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
        for edit in map(find_edit, request.all_edits):
            check_layer(edit.layer or 0, self.depth)
        jobs = [job := Job(request, self.chat)]
        if guidance := request.guidance:
            if not self._runner.rewinds:
                raise UserError("guidance needs an architecture that the packed engine serves")
            second = replace(request, dialogue=request.dialogue + _TWIN, messages=guidance.messages, guidance=None)
            job.twin = Job(replace(second, edits=()), self.chat)
            job.twin.twin = job
            jobs.append(job.twin)
        self._check_fits(*(part.longest for part in jobs))
        self._waiting += jobs
        return job

    def generate(self, requests: Sequence[Request]) -> list[Reply]:
        jobs = [self.submit(request) for request in requests]
        while any(job.reply is None and job.error is None for job in jobs):
            self.step()
        return [job.result() for job in jobs]

    def forget(self, dialogue: str) -> None:
        """Free a dialogue's cache."""
        self._drop(dialogue)
        self._drop(dialogue + _TWIN)

    def cancel(self, job: Job) -> None:
        for part in (job, job.twin):
            for queue in (self._waiting, self._running):
                if part and part in queue:
                    queue.remove(part)
                    self._runner.release(part.cache)

    @torch.inference_mode()
    def step(self) -> None:
        """One pass: new prompts are read alongside the next tokens of the replies under way."""
        self._admit()
        if not (work := self._schedule()):
            return
        start = time.perf_counter()
        logits, trace = self._runner.forward([chunk for _, chunk in work])
        assert logits is not None
        ends = list(itertools.accumulate(len(chunk.tokens) for _, chunk in work))
        slots = [
            (job, job.written + i, end - chunk.outputs + i)
            for (job, chunk), end in zip(work, ends, strict=True)
            for i in range(chunk.outputs)
        ]
        chosen = deque(next_tokens(logits, slots, trace, self._ends))
        per_token = (time.perf_counter() - start) / ends[-1]
        for (job, chunk), end in zip(work, ends, strict=True):
            job.seconds += per_token * len(chunk.tokens)
            tokens = [chosen.popleft() for _ in range(chunk.outputs)]
            if failure := next((trace.failed[ids] for _, ids in chunk.tokens if ids in trace.failed), None):
                self._fail(job, failure)
            elif tokens and not job.error:
                self._accept(job, tokens, trace, end - chunk.outputs)

    def read(
        self, groups: Sequence[Sequence[Sequence[Token]]], wanted: Reading, leads: Sequence[int] | None = None
    ) -> Iterator[list[Tensor]]:
        """The wanted states, [layers, tokens, d] in float32, for each sequence of each group.

        What a sequence shares with the one before it in its group is computed once. `leads` gives, for each group, a
        number of first tokens whose states are left out. These stay cached, for later groups that begin the same way.
        """
        pending = deque(map(Group, groups, leads or itertools.repeat(0), strict=False))
        while pending:
            batch: list[Group] = []
            room = 2 * self._pass_tokens if self._runner.rewinds else 0
            while pending and (not batch or room > 0):
                self._check_fits(length := max(map(len, pending[0].sequences)))
                if not self._reserve(pending[0].cache, length):
                    break
                batch.append(pending.popleft())
                room -= length
            if not batch:
                self.step()  # replies under way hold all the memory
                continue
            try:
                for group in batch:
                    self._recall_lead(group)
                self._read_batch(batch, wanted)
                for group in batch:
                    self._keep_lead(group)
            finally:
                for group in batch:
                    self._runner.release(group.cache)
            yield from (group.states for group in batch)

    @torch.no_grad()
    def _read_batch(self, batch: list[Group], wanted: Reading) -> None:
        for place in range(max(len(group.sequences) for group in batch)):
            members = [(group, group.sequences[place]) for group in batch if group.sequences[place:]]
            kept = [self._rewind(group.cache, tokens) for group, tokens in members]
            chunks = [Chunk(own.cache, tokens[start:], 0) for (own, tokens), start in zip(members, kept, strict=True)]
            _, trace = self._runner.forward(chunks, wanted)
            for error in trace.failed.values():
                raise error
            stacked = torch.stack([trace.states[layer] for layer in wanted.layers])
            fresh = stacked.split([len(chunk.tokens) for chunk in chunks], 1)
            for (group, _), start, new in zip(members, kept, fresh, strict=True):
                group.add(start, new)

    def _recall_lead(self, group: Group) -> None:
        """A lead that was never read still has its first tokens in common with the last one."""
        if group.lead and self._idle and isinstance(self._runner, PackedRunner):
            if group.name in self._idle:
                self._idle[group.name] = self._idle.pop(group.name)
            source = next(reversed(self._idle.values()))
            self._runner.copy(source, group.cache, min(group.lead, _usable(source, group.sequences[0])))

    def _keep_lead(self, group: Group) -> None:
        new = group.lead and group.name not in self._idle
        if new and isinstance(self._runner, PackedRunner) and self._reserve(cache := Cache(), group.lead):
            self._runner.copy(group.cache, cache, group.lead)
            self._idle[group.name] = cache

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

    def _check_fits(self, *lengths: int) -> None:
        if self.context and max(lengths) > self.context:
            raise UserError(f"a dialogue of {max(lengths)} tokens does not fit the model's context of {self.context}")
        if sum(map(whole_pages, lengths)) > self.capacity:
            raise UserError(f"a dialogue of {sum(lengths)} tokens does not fit the memory budget; raise --memory")

    def _drop(self, dialogue: str) -> None:
        if (cache := self._idle.pop(dialogue, None)) is not None:
            self._runner.release(cache)

    def _reserve(self, cache: Cache, length: int) -> bool:
        while not self._runner.reserve(cache, length):
            if not self._idle:
                return False
            self._drop(next(iter(self._idle)))
        return True

    def _admit(self) -> None:
        while self._waiting:
            job = self._waiting[0]
            job.cache = self._idle.pop(job.request.dialogue, job.cache)
            if not self._reserve(job.cache, job.longest):
                return
            job.prefilled = job.prompt_length - self._rewind(job.cache, job.tokens)
            self._running.append(self._waiting.popleft())

    def _schedule(self) -> list[tuple[Job, Chunk]]:
        jobs = self._running if self._runner.rewinds else self._running[:1]
        # A drafted token costs little while reading the weights dominates a pass, and more as the batch grows.
        least_chance = min(0.55, 0.08 + len(jobs) / (len(jobs) + 24))
        room, work = self._pass_tokens, []
        starting: list[list[Token]] = []
        # Twins choose together, so each holds back its last token until the other is down to its last too.
        held = {job for job in jobs if job.twin and max(job.unread, job.twin.unread) > 1}
        for job in jobs:
            if not self._borrow(job, starting) or (job.twin and job.twin not in jobs):
                continue
            fresh, job.draft = job.tokens[len(job.cache.tokens) :], []
            if (len(fresh) > 1 or job in held) and self._runner.rewinds:
                taken, room = min(room, len(fresh) - (job in held)), max(0, room - len(fresh))
                if taken < len(fresh):
                    work += [(job, Chunk(job.cache, fresh[:taken], 0))] if taken else []
                    continue
            if job.forced and self._runner.rewinds:
                job.draft = [(token, 0) for token in job.forced[job.written :][:_FORCED_DRAFT]]
            elif self._drafter and not job.twin:
                job.draft = self._drafter.propose(job.history, job.limit - job.written, least_chance)
            # The draft's last token is only compared with the choice, which teaches the drafter at no cost.
            fed = [(token, job.request.edits) for token, _ in job.draft[:-1]]
            work.append((job, Chunk(job.cache, fresh + fed, 1 + len(fed))))
        return work

    def _accept(self, job: Job, chosen: list[int], trace: Pass, first: int) -> None:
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
            if job.written == job.limit:
                return self._finish(job, truncated=True)
            if self._drafter and job.draft and not job.forced:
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
            prefilled=job.prefilled + (job.twin.prefilled if job.twin else 0),
            records={name: fmean(values) for name, values in job.records.items()},
            seconds=job.seconds + (job.twin.seconds if job.twin else 0),
        )
        self._running.remove(job)
        self._drop(job.request.dialogue)
        self._idle[job.request.dialogue] = job.cache

    def _fail(self, job: Job, error: Exception) -> None:
        job.error = (job.twin or job).error = error
        self.cancel(job)


def _usable(cache: Cache, tokens: Sequence[Token]) -> int:
    """How many of `tokens` a cache holds. The last is always read again, for its logits."""
    pairs = enumerate(zip(cache.tokens, tokens, strict=False))
    return min(next((n for n, (cached, wanted) in pairs if cached != wanted), len(cache.tokens)), len(tokens) - 1)
