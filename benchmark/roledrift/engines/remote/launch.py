"""Starting vLLM's server with our worker."""

import importlib.metadata
import os
import sys
import types
from collections.abc import Sequence
from typing import Any

from roledrift.engines import operators
from roledrift.errors import UserError

KEY = "roledrift"
VERSIONS = ("0.30", "0.32")
# Those whose blocks in vLLM return the residual stream, whole or in two parts.
_ARCHITECTURES = ("llama", "mistral", "qwen2", "qwen3", "gemma2", "gemma3_text", "olmo2")
_CPU_BLOCK = 32  # a turn reads its dialogue's last, partly filled block again, and vLLM's own on a CPU has 128 tokens
_LOOPBACK = "127.0.0.1"
_HERE = __name__.rpartition(".")[0]


def serve(model: str, methods: Sequence[str], options: Sequence[str]) -> None:
    """`options` are those of `vllm serve`. Returns when the server stops."""
    check_version()
    from roledrift.engines.checkpoint import Checkpoint

    checkpoint = Checkpoint(model, "cpu")
    if (kind := checkpoint.config.model_type) not in _ARCHITECTURES:
        raise UserError(f"the vLLM engine steers {', '.join(_ARCHITECTURES)}, not {kind}; run it without --server")
    if checkpoint.adapter:
        raise UserError("the vLLM engine takes no adapter; merge it into its model, or run it without --server")
    method_modules(methods)
    os.environ["VLLM_USE_V2_MODEL_RUNNER"] = "0"
    os.environ.setdefault("VLLM_NO_USAGE_STATS", "1")

    from vllm.entrypoints.cli.serve import ServeSubcommand
    from vllm.platforms import current_platform
    from vllm.utils.argparse_utils import FlexibleArgumentParser

    command, parser = ServeSubcommand(), FlexibleArgumentParser(prog="roledrift")
    command.subparser_init(parser.add_subparsers(dest="subparser"))
    given = parser.parse_args(["serve", checkpoint.source, *options])
    _refuse_conflicts(given)
    given.revision = given.tokenizer_revision = checkpoint.commit
    given.worker_cls, given.scheduler_cls = f"{_HERE}.internals.Worker", f"{_HERE}.internals.scheduler"
    given.middleware = [*given.middleware, f"{_HERE}.routes.Routes"]
    ours = {"model": checkpoint.title, "revision": checkpoint.revision, "methods": list(methods)}
    given.additional_config = {**given.additional_config, KEY: ours}
    given.enforce_eager |= not current_platform.is_cpu()  # a recorded CUDA graph would replay one step's edits
    given.block_size = given.block_size or (_CPU_BLOCK if current_platform.is_cpu() else None)
    given.host = given.host or _LOOPBACK
    if given.allowed_origins == ["*"]:
        given.allowed_origins = []  # or any page in a browser on this machine could use the server
    backends = (given.distributed_executor_backend, given.data_parallel_backend)
    if "ray" not in backends and given.nnodes == 1 and not given.data_parallel_address:
        os.environ.setdefault("VLLM_HOST_IP", _LOOPBACK)
        os.environ.setdefault("GLOO_SOCKET_IFNAME", "lo")
    command.validate(given)
    command.cmd(given)


def check_version() -> None:
    names = importlib.metadata.packages_distributions().get("vllm")
    if not names:
        raise UserError("vLLM is not installed; install the extra with: pip install 'roledrift[vllm]'")
    found = importlib.metadata.version(names[0])
    if ".".join(found.split(".")[:2]) not in VERSIONS:
        raise UserError(f"vLLM {found} is not supported; install {' or '.join(VERSIONS)}")


def method_modules(methods: Sequence[str]) -> list[types.ModuleType]:
    """The files whose code an edit may use."""
    from roledrift.steering.loading import module_of

    return [sys.modules[operators.__name__], *map(module_of, methods)]


def _refuse_conflicts(given: Any) -> None:
    taken = {
        "--revision; write MODEL@REVISION": given.revision,
        "--worker-cls": given.worker_cls != "auto",
        "--scheduler-cls": given.scheduler_cls,
        "--speculative-config": given.speculative_config,
        "--enable-dbo": given.enable_dbo,
    }
    for option in (option for option, used in taken.items() if used):
        raise UserError(f"our worker cannot be used with {option}")
