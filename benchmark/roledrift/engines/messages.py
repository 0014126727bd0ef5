"""What an engine is asked and what it answers: plain data, with edits named by content hash."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

Role = Literal["system", "user", "assistant"]
EditIds = tuple[str, ...]


@dataclass(frozen=True)
class Message:
    """`edits` apply, in order, to this message's tokens and to the template's tokens that lead up to them."""

    role: Role
    content: str
    edits: EditIds = ()


def fold_system(messages: Sequence[Message], but_first: bool) -> tuple[Message, ...]:
    """With each system message joined to the line after it."""
    folded: list[Message] = []
    waiting: list[str] = []
    for index, message in enumerate(messages):
        if message.role == "system" and not (but_first and index == 0):
            waiting.append(message.content)
        else:
            folded.append(replace(message, content="\n\n".join([*waiting, message.content])))
            waiting = []
    return tuple(folded)


@dataclass(frozen=True)
class Guidance:
    """A second prompt, read alongside the first: log q = log p0 + weight (log p1 - log p0), with p0 from `messages`."""

    messages: tuple[Message, ...]
    weight: float


@dataclass(frozen=True)
class Request:
    """`edits` apply to the reply while it is written. `dialogue` only says which cache to look in.

    With `forced`, that text is the reply, and its mean negative log-probability is recorded as `surprise`.
    """

    dialogue: str
    messages: tuple[Message, ...]
    edits: EditIds = ()
    max_tokens: int = 64
    min_tokens: int = 0
    temperature: float = 0.0
    seed: int = 0
    guidance: Guidance | None = None
    forced: str | None = None

    @property
    def all_edits(self) -> set[str]:
        messages = (*self.messages, *(self.guidance.messages if self.guidance else ()))
        return {*self.edits, *(edit_id for message in messages for edit_id in message.edits)}


@dataclass(frozen=True)
class Reply:
    """`applied` lists the edits that really ran on the reply's tokens; `prefilled` counts prompt tokens not cached.

    `seconds` is the reply's share, by tokens, of the passes that it was in. A server does not give it.
    """

    text: str
    tokens: tuple[int, ...]
    truncated: bool
    applied: EditIds
    prompt_tokens: int
    prefilled: int
    records: dict[str, float] = field(default_factory=dict)
    seconds: float | None = None
