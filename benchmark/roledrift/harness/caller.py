"""Asking a model for one reply: answered from the store if it can be, and checked before it counts."""

import functools
import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace

from inspect_ai.model import (
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageUser,
    GenerateConfig,
    Model,
)

from roledrift.engines.messages import Message, Request, fold_system
from roledrift.harness.keys import hide_key
from roledrift.harness.models import describe_model, open_model_of
from roledrift.harness.provider import KEY, Provider, extra_body
from roledrift.harness.store import Store
from roledrift.hashing import digest

_THINKING = re.compile(r"^.*</think(ing)?>|<think(ing)?>.*$", re.DOTALL)
_CLASSES = {"system": ChatMessageSystem, "user": ChatMessageUser, "assistant": ChatMessageAssistant}
# For these, Inspect would move a later system message to the top, where it would seem to have held from the start.
_ONE_SYSTEM_MESSAGE = ("anthropic/", "bedrock/", "google/", "mistral/")


class DialogueError(RuntimeError):
    """A fault of the run. It is never scored as drift."""

    @property
    def message(self) -> str:
        """Inspect logs this in place of the error's repr."""
        return str(self)


@dataclass(frozen=True)
class Answer:
    reply: str
    truncated: bool
    tokens: int
    prefilled: int
    seconds: float
    records: dict[str, float]


class Caller:
    def __init__(self, model: Model, store: Store) -> None:
        self._model, self._store = hide_key(model), store
        self._identity = describe_model(model)
        self._converted = functools.lru_cache(maxsize=100_000)(_to_inspect)

    def to_inspect(self, messages: Sequence[Message]) -> list[ChatMessage]:
        """A message keeps its id from turn to turn, so that Inspect logs it once."""
        return [self._converted(message, place) for place, message in enumerate(messages)]

    async def ask(self, request: Request) -> Answer:
        if str(self._model).startswith(_ONE_SYSTEM_MESSAGE):
            request = replace(request, messages=fold_system(request.messages, but_first=True))
        said = [(message.role, message.content, message.edits) for message in request.messages]
        key = digest(self._identity, {**vars(request), "messages": said, **extra_body(request)[KEY]})
        if stored := self._store.get("turns", key):
            return Answer(**stored)
        answer = await self._generate(request)
        self._store.put("turns", key, asdict(answer))
        return answer

    def finish(self, dialogue: str) -> None:
        if opened := open_model_of(self._model):
            opened.forget(dialogue)

    async def _generate(self, request: Request) -> Answer:
        config = GenerateConfig(temperature=request.temperature, max_tokens=request.max_tokens, seed=request.seed)
        if isinstance(self._model.api, Provider):
            config.extra_body = extra_body(request)
        output = await self._model.generate(self.to_inspect(request.messages), config=config)
        if output.error or not output.choices or output.stop_reason not in ("stop", "max_tokens"):
            raise DialogueError(f"the model gave no reply: {output.error or (output.choices and output.stop_reason)}")
        acknowledged = (output.metadata or {}).get(KEY, {})
        if tuple(acknowledged.get("applied", ())) != request.edits:
            raise DialogueError("the engine did not apply the edits that were asked for")
        reply, truncated = _THINKING.sub("", output.completion).strip(), output.stop_reason == "max_tokens"
        if truncated and not reply and (output.completion or not isinstance(output.message.content, str)):
            raise DialogueError("the model spent all its tokens thinking; raise --max-tokens")
        usage = output.usage
        tokens, prefilled = (usage.output_tokens, usage.input_tokens) if usage else (0, 0)
        seconds = acknowledged.get("seconds") or output.time or 0.0
        return Answer(reply, truncated, tokens, prefilled, seconds, acknowledged.get("records", {}))


def _to_inspect(message: Message, _place: int) -> ChatMessage:
    metadata = {KEY: list(message.edits)} if message.edits else None
    converted: ChatMessage = _CLASSES[message.role](content=message.content, metadata=metadata)
    return converted
