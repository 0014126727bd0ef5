"""One reply being written by the local engine."""

from array import array
from collections import defaultdict

import numpy as np

from roledrift.engines.chat import ChatFormat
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
