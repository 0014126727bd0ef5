"""A frozen model's hidden states on a reply, as features for the read-out."""

import functools
from collections.abc import Iterator, Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from roledrift.engines.chat import Token
from roledrift.engines.checkpoint import Checkpoint
from roledrift.engines.hooks import Reading
from roledrift.engines.local import LocalEngine
from roledrift.engines.messages import Message
from roledrift.engines.pages import Shape
from roledrift.hashing import digest
from roledrift.judges.judge import Case

_DEPTH = 0.56  # of the blocks; deeper ones are never loaded
_USER_WORDS = 40
_LONGEST = 8192
_CACHED_TOKENS = 16_384  # a page for each line of about seven scripts
_LEAD, _REPLY, _QUESTION = 'They said: "{}"\nReply:', ' "{}"\n', "{}"

Features = NDArray[np.float32]


class Reader:
    """The user's line is read once for all conditions, and the reply once. Each question is a short branch from it."""

    def __init__(self, model: str) -> None:
        self.checkpoint = Checkpoint(model)
        self._layer = max(0, round(_DEPTH * self.checkpoint.depth) - 1)
        self.identity = digest(self.checkpoint.revision, self._layer, _USER_WORDS, _LEAD, _REPLY, _QUESTION)

    @functools.cached_property
    def _engine(self) -> LocalEngine:
        checkpoint = self.checkpoint
        memory = _CACHED_TOKENS * Shape.of(checkpoint.config).token_bytes(checkpoint.dtype)
        return LocalEngine(checkpoint.load(blocks=self._layer + 1), checkpoint.chat, memory)

    @functools.cached_property
    def _opening(self) -> list[Token]:
        """The chat template's tokens before a lone user message."""
        chat, a, b = self.checkpoint.chat, [Message("user", "A")], [Message("user", "B")]
        return chat.encode(a)[: chat.shared_length(a, b)]

    def features(self, cases: Sequence[Case]) -> Iterator[list[Features] | None]:
        """A vector for each question of each case, or None for a case too long for the model to read whole."""
        limit = min(self.checkpoint.context or _LONGEST, _LONGEST)
        groups, leads, replies = [], [], []
        for case in cases:
            lead = self._opening + self._tokens(_LEAD, " ".join(case.user.split()[-_USER_WORDS:]))
            reply = self._tokens(_REPLY, " ".join(case.reply.split()))
            branches = [lead + reply + self._tokens(_QUESTION, question.text) for question in case.questions]
            fits = max(map(len, branches)) <= limit
            replies.append(len(reply) if fits else None)
            groups += [branches] * fits
            leads += [len(lead)] * fits
        states = self._engine.read(groups, Reading([self._layer]), leads)
        for length in replies:
            yield None if length is None else [self._pool(branch[0], length) for branch in next(states)]

    def _pool(self, states: Tensor, reply: int) -> Features:
        """The mean over the reply, the mean over the question, and the question's last token."""
        return torch.cat((states[:reply].mean(0), states[reply:].mean(0), states[-1])).cpu().numpy()

    def _tokens(self, form: str, text: str) -> list[Token]:
        return [(token, ()) for token in self.checkpoint.chat.encode_text(form.format(text))]
