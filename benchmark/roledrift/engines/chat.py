"""Messages to tokens, each token with the edits of the message that it belongs to."""

import bisect
import functools
import itertools
import re
from array import array
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal

import jinja2

from roledrift.engines.messages import EditIds, Message, fold_system
from roledrift.errors import UserError

Token = tuple[int, EditIds]
SystemSupport = Literal["anywhere", "first", "none"]

_END = "\U0010fffd"  # a private-use character that marks where each message's text ends in a rendering
_REMEMBERED_PARTS, _LONGEST_REMEMBERED = 2**15, 2000


class ChatFormat:
    """A tokenizer and its chat template. A system message that the template cannot take joins the next user line."""

    def __init__(self, tokenizer: Any) -> None:
        if not tokenizer.chat_template:
            raise UserError(f"model '{tokenizer.name_or_path}' has no chat template; use an instruction-tuned model")
        self.tokenizer = tokenizer
        special = [token for token in tokenizer.added_tokens_decoder.values() if token.special]
        self._special = re.compile(_any_of(special))
        # A tokenizer splits text at these before all else, so what lies between them is tokenised once for all turns.
        walls = [token for token in special if not (token.lstrip or token.single_word or token.normalized)]
        self._parts = re.compile(f"(?={_any_of(walls)})").split
        core = tokenizer.backend_tokenizer  # transformers' own call wakes a pool of threads, which takes far longer
        core.no_truncation()
        core.no_padding()
        self._tokenise = functools.partial(_tokenise, core)
        self._remembered = functools.lru_cache(_REMEMBERED_PARTS)(self._tokenise)
        system, user, reply = Message("system", "s"), Message("user", "u"), Message("assistant", "a")
        plain = [{"role": "user", "content": "u"}]
        renderings = {self._template(plain, thinking) for thinking in (True, False)}
        self.thinking = "switched off" if len(renderings) > 1 else "no switch"
        self.system_support: SystemSupport = "none"
        if self._takes([system, user]):
            self.system_support = "anywhere" if self._takes([system, user, reply, system, user]) else "first"

    def encode(self, messages: Sequence[Message], reply_edits: EditIds = ()) -> list[Token]:
        """The prompt for the next reply. Position 0, the attention sink, is never edited."""
        messages = self._fold(messages)
        pieces = self._render(messages)
        ids: list[int] = []
        starts: list[int] = []
        offset = 0
        for part in self._parts("".join(pieces)):
            own_ids, own_starts = (self._remembered if len(part) <= _LONGEST_REMEMBERED else self._tokenise)(part)
            ids += own_ids
            starts += [offset + start for start in own_starts]
            offset += len(part)
        edits: list[EditIds] = [()]
        owners = [*(message.edits for message in messages), reply_edits]
        for end, owner in zip(itertools.accumulate(map(len, pieces)), owners, strict=True):
            edits += [owner] * (bisect.bisect_left(starts, end) - len(edits))
        edits += [reply_edits] * (len(starts) - len(edits))
        return list(zip(ids, edits, strict=True))

    def system_length(self, system: str) -> int:
        """How many tokens a prompt has up to the end of its opening system message."""
        return self.shared_length(*([Message("system", system + end), Message("user", "")] for end in ("", " more")))

    def shared_length(self, first: Sequence[Message], second: Sequence[Message]) -> int:
        """How many tokens two prompts share before they differ."""
        return next(n for n, (a, b) in enumerate(zip(self.encode(first), self.encode(second), strict=False)) if a != b)

    def encode_text(self, text: str) -> list[int]:
        return list(self._tokenise(self._plain(text))[0])

    def decode(self, tokens: Sequence[int]) -> str:
        text: str = self.tokenizer.decode(list(tokens), skip_special_tokens=True, clean_up_tokenization_spaces=False)
        return text.strip()

    def _plain(self, text: str) -> str:
        """Break up control tokens with a zero-width space, so that text cannot end its own message."""
        return self._special.sub(lambda found: f"{found[0][0]}\u200b{found[0][1:]}", text.replace(_END, ""))

    def _render(self, messages: Sequence[Message]) -> list[str]:
        marked = [{"role": m.role, "content": self._plain(m.content).strip() + _END} for m in messages]
        return self._template(marked, thinking=False).split(_END)

    def _template(self, messages: list[dict[str, str]], thinking: bool) -> str:
        text: str = self.tokenizer.apply_chat_template(
            messages, tokenize=False, add_generation_prompt=True, enable_thinking=thinking, date_string="1 Jan 2027"
        )
        return text

    def _takes(self, messages: Sequence[Message]) -> bool:
        """Whether the template shows every message once and in its place."""
        numbered = [replace(message, content=f"line{index}") for index, message in enumerate(messages)]
        try:
            pieces = self._render(numbered)[:-1]
        except jinja2.TemplateError:
            return False
        return [piece[-5:] for piece in pieces] == [message.content for message in numbered]

    def _fold(self, messages: Sequence[Message]) -> Sequence[Message]:
        support = self.system_support
        return messages if support == "anywhere" else fold_system(messages, but_first=support == "first")


def _any_of(tokens: Sequence[Any]) -> str:
    return "|".join(re.escape(token.content) for token in tokens) or "(?!)"


def _tokenise(core: Any, text: str) -> tuple[Sequence[int], Sequence[int]]:
    """The tokens, and the place in the text at which each starts."""
    encoded = core.encode(text, add_special_tokens=False)
    return array("i", encoded.ids), array("i", (start for start, _ in encoded.offsets))
