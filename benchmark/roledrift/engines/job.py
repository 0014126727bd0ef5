"""The local engine's pieces of work: a reply being written, and sequences being read."""

from array import array
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from roledrift.engines.chat import ChatFormat, Token
from roledrift.engines.messages import Reply, Request
from roledrift.engines.runners import Cache


class Job:
    """It ends with `reply` or `error`. Under guidance a `twin` reads the second prompt and writes the same tokens."""

    def __init__(self, request: Request, chat: ChatFormat) -> None:
        self.request = request
        self.tokens = chat.encode(request.messages, request.edits)
        self.prompt_length = len(self.tokens)
        self.forced = chat.encode_text(request.forced or "")
        self.limit = len(self.forced) or request.max_tokens
        self.history = array("i", [token for token, _ in self.tokens])
        self.draws = np.random.default_rng(request.seed).random(self.limit).tolist()
        self.cache = Cache()
        self.twin: Job | None = None
        self.draft: list[tuple[int, int]] = []
        self.prefilled, self.seconds = 0, 0.0
        self.applied: set[str] = set()
        self.records: dict[str, list[float]] = defaultdict(list)
        self.reply: Reply | None = None
        self.error: Exception | None = None

    @property
    def written(self) -> int:
        return len(self.tokens) - self.prompt_length

    @property
    def unread(self) -> int:
        return len(self.tokens) - len(self.cache.tokens)

    @property
    def longest(self) -> int:
        return self.prompt_length + self.limit

    def result(self) -> Reply:
        if self.reply is None:
            raise self.error or RuntimeError("the reply is not finished")
        return self.reply


class Group:
    """Sequences that are read in turn on one cache. Their `states` leave out the first `lead` tokens."""

    def __init__(self, sequences: Sequence[Sequence[Token]], lead: int) -> None:
        self.sequences, self.lead = sequences, lead
        self.name = f"\0lead {hash(tuple(sequences[0][:lead]))}"
        self.cache = Cache()
        self.states: list[Tensor] = []

    def add(self, start: int, fresh: Tensor) -> None:
        """The next sequence's states from token `start` on. Before that they are the last sequence's."""
        shared = start - self.lead
        self.states.append(torch.cat((self.states[-1][:, :shared], fresh), 1) if shared > 0 else fresh[:, -shared:])
