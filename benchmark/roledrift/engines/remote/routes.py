"""The two endpoints that our worker adds to vLLM's server."""

import uuid
import zlib
from statistics import fmean
from typing import Annotated, Any

import pydantic
import vllm
from fastapi import HTTPException, Request
from vllm.platforms import current_platform

from roledrift.engines.remote import wire
from roledrift.engines.remote.internals import ask_workers, replicas
from roledrift.engines.remote.launch import KEY


class Asked(pydantic.BaseModel):
    """With `score`, the last that many tokens are scored in place of writing more. With `read`, states are returned."""

    dialogue: str
    tokens: Annotated[list[pydantic.NonNegativeInt], pydantic.Field(min_length=1)]
    spans: Annotated[list[wire.Span], pydantic.Field(min_length=1)]
    edits: list[str] = []
    max_tokens: int = 1
    min_tokens: int = 0
    temperature: float = 0.0
    seed: int = 0
    read: list[int] = []
    score: int = 0
    logprobs: bool = False


class Routes:
    """As middleware it would stand outside vLLM's check of the API key, so it only adds routes inside."""

    def __init__(self, app: Any) -> None:
        self._app, self._added = app, False
        self._known: set[tuple[int, str]] = set()  # (replica, edit)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if not self._added:
            self._added = True
            scope["app"].add_api_route(wire.PATH, self.describe, methods=["GET"])
            scope["app"].add_api_route(wire.PATH, self.generate, methods=["POST"])
        await self._app(scope, receive, send)

    async def describe(self, http: Request) -> dict[str, Any]:
        engine = http.app.state.engine_client
        config, count = engine.vllm_config, replicas(engine)
        files = [set(own) for replica in range(count) for own in await ask_workers(engine, replica, "files")]
        ours, model = config.additional_config[KEY], config.model_config
        return {
            "protocol": wire.PROTOCOL,
            "model": ours["model"],
            "identity": {
                "revision": ours["revision"],
                "dtype": " ".join(filter(None, [str(model.dtype).removeprefix("torch."), model.quantization])),
                "device": f"vllm {vllm.__version__} on {current_platform.device_type}",
            },
            "context": model.max_model_len,
            "cached_tokens": config.cache_config.num_gpu_blocks * config.cache_config.block_size,
            "seats": config.scheduler_config.max_num_seqs * count,
            "files": sorted(set.intersection(*files)),
        }

    async def generate(self, asked: Asked, http: Request) -> dict[str, Any]:
        engine, name = http.app.state.engine_client, uuid.uuid4().hex
        replica = zlib.crc32(asked.dialogue.encode()) % replicas(engine)  # replicas do not share their caches
        await self._teach(engine, replica, asked)
        first = len(asked.tokens) - 1
        try:
            sampling = vllm.SamplingParams(
                **asked.model_dump(include={"max_tokens", "min_tokens", "temperature", "seed"}),
                detokenize=False,
                logprobs=0 if asked.logprobs else None,
                prompt_logprobs=0 if asked.score else None,
                skip_reading_prefix_cache=bool(asked.read or asked.score),
                output_kind=vllm.sampling_params.RequestOutputKind.FINAL_ONLY,
                extra_args={KEY: {"id": name, "spans": asked.spans, "first": first, "read": asked.read}},
            )
            prompt = vllm.inputs.tokens_input(asked.tokens)
            (output,) = [last async for last in engine.generate(prompt, sampling, name, data_parallel_rank=replica)]
        except ValueError as error:
            raise HTTPException(400, str(error)) from error
        receipts = await ask_workers(engine, replica, "collect", name)
        if failure := next((receipt["error"] for receipt in receipts if receipt["error"]), None):
            raise HTTPException(400, failure)
        written = output.outputs[0]
        records: dict[str, dict[str, float]] = {}
        for receipt in receipts:
            for position, values in receipt["records"].items():
                for record, value in values.items() if int(position) < first + len(written.token_ids) else ():
                    records.setdefault(record, {})[position] = value
        scored = zip(asked.tokens[::-1], (output.prompt_logprobs or [])[::-1][: asked.score], strict=False)
        return {
            "tokens": list(written.token_ids),
            "finish": written.finish_reason,
            "cached": output.num_cached_tokens or 0,
            "applied": sorted({edit for receipt in receipts for edit in receipt["applied"]}),
            "records": {record: fmean(values.values()) for record, values in records.items()},
            "states": {layer: parts for receipt in receipts for layer, parts in receipt["states"].items()},
            "logprobs": [
                options[token].logprob
                for token, options in (
                    scored if asked.score else zip(written.token_ids, written.logprobs or [], strict=False)
                )
            ],
        }

    async def _teach(self, engine: Any, replica: int, asked: Asked) -> None:
        """A request runs only when every worker has all its edits."""
        if asked.edits:
            if failure := next(filter(None, await ask_workers(engine, replica, "add", asked.edits)), None):
                raise HTTPException(400, failure)
            self._known |= {(replica, wire.name_of(spec)) for spec in asked.edits}
        if any((replica, edit) not in self._known for _, ids in asked.spans for edit in ids):
            raise HTTPException(wire.UNKNOWN_EDITS, "send the edits with the request")
