"""All that depends on vLLM's internals. `launch` refuses the versions that this was not run on."""

import json
from typing import Any

import torch
from torch import Tensor
from vllm.platforms import current_platform
from vllm.v1.core import kv_cache_utils
from vllm.v1.core.sched.async_scheduler import AsyncScheduler
from vllm.v1.core.sched.scheduler import Scheduler

from roledrift.engines.remote.launch import KEY, method_modules
from roledrift.engines.remote.steerer import Spec, Steerer, edits_between
from roledrift.engines.remote.wire import spans_of

if current_platform.is_cpu():
    from vllm.v1.worker.cpu_worker import CPUWorker as PlatformWorker
else:
    from vllm.v1.worker.gpu_worker import Worker as PlatformWorker

# An operator of torch's own stays a call in a compiled model, where a plain hook would be traced once and frozen.
_library = torch.library.Library(KEY, "FRAGMENT")
_library.define("visit(int layer, Tensor(a!) hidden, Tensor? residual) -> ()")
torch.library.register_fake(f"{KEY}::visit", lambda *_: None, lib=_library)


def _spec(request: Any) -> Spec | None:
    """vLLM's own endpoints allow no dictionary among their extra arguments, so only our endpoint can send a spec."""
    found = ((request.sampling_params and request.sampling_params.extra_args) or {}).get(KEY)
    return found if isinstance(found, dict) else None


class Worker(PlatformWorker):
    def load_model(self, *args: Any, **kwargs: Any) -> None:
        super().load_model(*args, **kwargs)
        runner, depth = self.model_runner, self.model_config.hf_text_config.num_hidden_layers
        modules = method_modules(self.vllm_config.additional_config[KEY]["methods"])
        self._steerer = steerer = Steerer(modules, depth, self.device)
        _library.impl("visit", steerer.visit, "CompositeExplicitAutograd")
        for layer, block in enumerate(runner.get_model().model.layers):
            block.register_forward_hook(_hook(layer))
        forward = runner._model_forward

        def steered_forward(*args: Any, **kwargs: Any) -> Any:
            rows = runner.input_batch
            batch = [
                (_spec(runner.requests[name]), int(rows.num_computed_tokens_cpu[row]), self._scheduled[name])
                for row, name in enumerate(rows.req_ids)
            ]
            steerer.begin(batch)
            output = forward(*args, **kwargs)
            steerer.end(batch)
            return output

        runner._model_forward = steered_forward

    def execute_model(self, scheduler_output: Any) -> Any:
        self._scheduled = scheduler_output.num_scheduled_tokens
        return super().execute_model(scheduler_output)

    def ask_steerer(self, method: str, *args: Any) -> Any:
        return getattr(self._steerer, method)(*args)


def _hook(layer: int) -> Any:
    def hook(_block: Any, _inputs: Any, output: Tensor | tuple[Tensor, Tensor]) -> None:
        torch.ops.roledrift.visit(layer, *(output if isinstance(output, tuple) else (output, None)))

    return hook


def scheduler(vllm_config: Any, **kwargs: Any) -> Any:
    """vLLM's own scheduler, with each cached block keyed by its tokens' edits as well.

    A salt for the whole request would not do: under scope `current`, a token is steered once and then read clean.
    """
    plain_keys = kv_cache_utils.generate_block_hash_extra_keys

    def keys_with_edits(request: Any, start: int, end: int, *rest: Any) -> Any:
        keys, *others = plain_keys(request, start, end, *rest)
        if (spec := _spec(request)) and any(edits := edits_between(spec["spans"], start, end)):
            keys = (*(keys or ()), json.dumps(spans_of(edits)))
        return keys, *others

    kv_cache_utils.generate_block_hash_extra_keys = keys_with_edits
    return (AsyncScheduler if vllm_config.scheduler_config.async_scheduling else Scheduler)(vllm_config, **kwargs)


def replicas(engine: Any) -> int:
    return len(engine.engine_core.core_engines)


async def ask_workers(engine: Any, replica: int, method: str, *args: Any) -> list[Any]:
    """What a method of the steerer answers on each worker of one data-parallel replica."""
    core, call = engine.engine_core, ("ask_steerer", None, (method, *args), None)
    answers = await core._call_utility_async("collective_rpc", *call, engine=core.core_engines[replica])
    return [json.loads(answer) for answer in answers]
