"""The local engine as an Inspect model provider: `roledrift/NAME`."""

import functools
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

from roledrift.engines.messages import Message, Request
from roledrift.engines.model import LocalModel, open_model
from roledrift.engines.pump import Pump
from roledrift.errors import UserError

KEY = "roledrift"
"""Our part of a request's `extra_body`, and of the metadata of messages and outputs."""

_UNSUPPORTED = ("top_p", "top_k", "stop_seqs", "frequency_penalty", "presence_penalty", "logit_bias", "response_schema")


class LocalProvider(ModelAPI):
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
    ) -> None:
        super().__init__(model_name, base_url, api_key, [], config or GenerateConfig())
        self._options = device, dtype, memory
        set_model_info(f"{KEY}/{model_name}", ModelInfo(model=model_name))

    @functools.cached_property
    def local(self) -> LocalModel:
        return open_model(self.model_name, *self._options)

    @functools.cached_property
    def _pump(self) -> Pump:
        return Pump(self.local.engine)

    def forget(self, dialogue: str) -> None:
        if self.local.loaded:
            self.local.engine.forget(dialogue)

    async def generate(
        self, input: list[ChatMessage], tools: list[ToolInfo], tool_choice: ToolChoice, config: GenerateConfig
    ) -> ModelOutput:
        if refused := [name for name in _UNSUPPORTED if getattr(config, name) is not None] + ["tools"] * bool(tools):
            raise UserError(f"the local engine does not support {', '.join(refused)}")
        ours = (config.extra_body or {}).get(KEY, {})
        reply = await self._pump.generate(
            Request(
                dialogue=ours.get("dialogue", ""),
                messages=tuple(map(_from_inspect, input)),
                edits=tuple(ours.get("edits", ())),
                max_tokens=config.max_tokens or Request.max_tokens,
                min_tokens=ours.get("min_tokens", 0),
                temperature=config.temperature or 0.0,
                seed=config.seed or 0,
            )
        )
        output = ModelOutput.from_content(self.model_name, reply.text, "max_tokens" if reply.truncated else "stop")
        output.usage = ModelUsage(
            input_tokens=reply.prefilled,
            input_tokens_cache_read=reply.prompt_tokens - reply.prefilled,
            output_tokens=len(reply.tokens),
            total_tokens=reply.prompt_tokens + len(reply.tokens),
        )
        output.metadata = {KEY: {"applied": list(reply.applied), "records": reply.records}}
        return output


def _from_inspect(message: Any) -> Message:
    return Message(message.role, message.text, tuple((message.metadata or {}).get(KEY, ())))
