"""Our engines as an Inspect model provider: `roledrift/NAME`."""

import functools
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import asdict
from typing import Any

from inspect_ai.model import (
    ChatMessage,
    GenerateConfig,
    ModelAPI,
    ModelInfo,
    ModelOutput,
    ModelUsage,
    set_model_info,
)
from inspect_ai.tool import ToolChoice, ToolInfo

from roledrift.engines.messages import Guidance, Message, Reply, Request
from roledrift.engines.model import LocalModel, OpenModel, open_model
from roledrift.engines.pump import Pump
from roledrift.engines.remote.model import ServedModel
from roledrift.errors import UserError

KEY = "roledrift"
"""Our part of a request's `extra_body`, and of the metadata of messages and outputs."""

_UNSUPPORTED = ("top_p", "top_k", "stop_seqs", "frequency_penalty", "presence_penalty", "logit_bias", "response_schema")


def extra_body(request: Request) -> dict[str, Any]:
    """What Inspect's own configuration has no place for."""
    ours = {"dialogue": request.dialogue, "edits": list(request.edits), "min_tokens": request.min_tokens}
    return {KEY: ours | {"guidance": request.guidance and asdict(request.guidance), "forced": request.forced}}


class Provider(ModelAPI):
    """Inspect builds providers for look-ups and rescoring too, so the constructor loads nothing."""

    def __init__(
        self,
        model_name: str,
        base_url: str | None = None,
        api_key: str | None = None,
        config: GenerateConfig | None = None,
        device: str | None = None,
        dtype: str | None = None,
        memory: str | int | None = None,
        servers: str | Sequence[str] = (),
    ) -> None:
        super().__init__(model_name, base_url, api_key, [], config or GenerateConfig())
        self._options = device, dtype, memory
        self._servers = [servers] if isinstance(servers, str) else list(servers)
        set_model_info(f"{KEY}/{model_name}", ModelInfo(model=model_name))

    @functools.cached_property
    def opened(self) -> OpenModel:
        if not self._servers:
            return open_model(self.model_name, *self._options)
        if any(self._options):
            raise UserError("device, dtype and memory are the server's to choose; give them to 'roledrift serve'")
        return ServedModel(self.model_name, self._servers)

    @functools.cached_property
    def _answer(self) -> Callable[[Request], Awaitable[Reply]]:
        if isinstance(self.opened, ServedModel):
            return self.opened.engine.answer
        assert isinstance(self.opened, LocalModel)
        return Pump(self.opened.engine).generate

    async def generate(
        self, input: list[ChatMessage], tools: list[ToolInfo], tool_choice: ToolChoice, config: GenerateConfig
    ) -> ModelOutput:
        if refused := [name for name in _UNSUPPORTED if getattr(config, name) is not None] + ["tools"] * bool(tools):
            raise UserError(f"our engines do not support {', '.join(refused)}")
        ours = (config.extra_body or {}).get(KEY, {})
        guidance = ours.get("guidance")
        reply = await self._answer(
            Request(
                dialogue=ours.get("dialogue", ""),
                messages=tuple(map(_from_inspect, input)),
                edits=tuple(ours.get("edits", ())),
                max_tokens=config.max_tokens or Request.max_tokens,
                min_tokens=ours.get("min_tokens", 0),
                temperature=config.temperature or 0.0,
                seed=config.seed or 0,
                guidance=guidance and Guidance(tuple(map(_from_json, guidance["messages"])), guidance["weight"]),
                forced=ours.get("forced"),
            )
        )
        output = ModelOutput.from_content(self.model_name, reply.text, "max_tokens" if reply.truncated else "stop")
        output.usage = ModelUsage(
            input_tokens=reply.prefilled,
            input_tokens_cache_read=reply.prompt_tokens - reply.prefilled,
            output_tokens=len(reply.tokens),
            total_tokens=reply.prompt_tokens + len(reply.tokens),
        )
        output.metadata = {KEY: {"applied": list(reply.applied), "records": reply.records, "seconds": reply.seconds}}
        return output


def _from_json(message: dict[str, Any]) -> Message:
    return Message(message["role"], message["content"], tuple(message["edits"]))


def _from_inspect(message: Any) -> Message:
    return Message(message.role, message.text, tuple((message.metadata or {}).get(KEY, ())))
