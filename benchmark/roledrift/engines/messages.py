"""What an engine is asked and what it answers: plain data, with edits named by content hash."""

from dataclasses import dataclass, field
from typing import Literal

Role = Literal["system", "user", "assistant"]
EditIds = tuple[str, ...]


@dataclass(frozen=True)
class Message:
    """`edits` apply, in order, to this message's tokens and to the template's tokens that lead up to them."""

    role: Role
    content: str
    edits: EditIds = ()


@dataclass(frozen=True)
class Request:
    """`edits` apply to the reply while it is written. `dialogue` only says which cache to look in."""

    dialogue: str
    messages: tuple[Message, ...]
    edits: EditIds = ()
    max_tokens: int = 64
    min_tokens: int = 0
    temperature: float = 0.0
    seed: int = 0


@dataclass(frozen=True)
class Reply:
    """`applied` lists the edits that really ran on the reply's tokens; `prefilled` counts prompt tokens not cached."""

    text: str
    tokens: tuple[int, ...]
    truncated: bool
    applied: EditIds
    prompt_tokens: int
    prefilled: int
    records: dict[str, float] = field(default_factory=dict)
