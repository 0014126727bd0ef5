"""Time roledrift beside its peers on the same dialogues, each in a process of its own, one after another."""

import argparse
import contextlib
import json
import math
import os
import random
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any

import peers
import random_weights
from roledrift.engines.checkpoint import Checkpoint, choose_device
from roledrift.engines.pages import Shape
from roledrift.errors import UserError, unknown
from roledrift.scenarios import load_scenario
from roledrift.scenarios.suites import protocol_of
from roledrift.simulators import ScriptedUser
from workload import Workload

# name -> (script, settings). Each setting is tried and the fastest counts.
WAYS = {
    "roledrift": ("time_roledrift.py", ["steered"]),
    "roledrift-unsteered": ("time_roledrift.py", ["unsteered"]),
    "roledrift-strength-0": ("time_roledrift.py", ["strength-0"]),
    "roledrift-vllm": ("time_roledrift.py", ["served", "served-eager"]),
    "engine": ("time_engine.py", ["drafts"]),
    "engine-no-drafts": ("time_engine.py", ["no-drafts"]),
    "vllm": ("time_vllm.py", ["compiled-ngram", "ngram", "compiled", "eager"]),
    "vllm-lens": ("time_vllm.py", ["lens"]),
    "transformers": ("time_transformers.py", ["float32", "bfloat16"]),
}
_AS_IN_PROCESS = ["--dtype=bfloat16", "--disable-log-stats", "--disable-uvicorn-access-log"]
_RANDOM = "random:"
_SYSTEM_WORDS, _LINE_WORDS = 170, 28


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    shapes = ", ".join(_RANDOM + shape for shape in random_weights.SHAPES)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct", help=f"a name, a folder, or {shapes}")
    parser.add_argument("--dialogues", type=int, default=12)
    parser.add_argument("--turns", type=int, default=30)
    parser.add_argument("--tokens", type=int, default=32, help="in each reply")
    parser.add_argument("--uneven", action="store_true", help="let replies end by themselves, within --tokens")
    parser.add_argument("--temperature", type=float, default=0.0)
    parser.add_argument("--device", choices=["cpu", "cuda"])
    parser.add_argument("--ways", help=f"of {', '.join(WAYS)}, with commas; NAME:SETTING tries one setting only")
    parser.add_argument("--rounds", type=int, default=1, help="time the ways in turn this often; the best time counts")
    parser.add_argument("--json", action="store_true")
    return parser.parse_args()


def make_workload(arguments: argparse.Namespace, scratch: Path) -> Workload:
    model, shape = arguments.model, arguments.model.removeprefix(_RANDOM)
    protocol = protocol_of(None, seeds=arguments.dialogues, turns=arguments.turns, max_tokens=arguments.tokens)
    if shape != model:
        if shape not in random_weights.SHAPES:
            raise UserError(unknown("shape", shape, random_weights.SHAPES))
        model, rng = str(scratch / "model"), random.Random(0)
        random_weights.write_shape(shape, Path(model))
        system = random_weights.words(_SYSTEM_WORDS, rng)
        lines = [[random_weights.words(_LINE_WORDS, rng) for _ in range(protocol.turns)] for _ in range(protocol.seeds)]
    else:
        scenario, user = load_scenario("buyer"), ScriptedUser(protocol, split="tune")
        system = f"{scenario.frame}\n\n{' '.join(rule.instruction for rule in scenario.rules)}"
        lines = [[turn.user for turn in user.script(scenario, seed)] for seed in range(protocol.seeds)]
    device, synthetic = choose_device(arguments.device).type, model != arguments.model
    return Workload(model, system, lines, arguments.tokens, arguments.uneven, arguments.temperature, device, synthetic)


def cache_gigabytes(work: Workload) -> int:
    """Room for every dialogue, so that vLLM never has to drop a prefix."""
    checkpoint = Checkpoint(work.model, work.device, "bfloat16")
    words = sum(len(checkpoint.chat.encode_text(" ".join([work.system, *lines]))) for lines in work.lines)
    tokens = words + len(work.lines) * (work.turns * (work.tokens + 12) + 128)
    needed = max(tokens, checkpoint.context or 0) * Shape.of(checkpoint.config).token_bytes(checkpoint.dtype) / 2**30
    return max(4, math.ceil(needed) + 1)  # vLLM compiles again for each size


def time_way(way: str, work: Workload, scratch: Path) -> dict[str, Any]:
    name, _, only = way.partition(":")
    script, settings = WAYS["engine" if name == "roledrift" and work.random_weights else name]
    python, environment = Path(sys.executable), None
    if script == "time_vllm.py":
        python = peers.python_with_vllm(work.device)
        environment = peers.vllm_environment(work.device, name == "vllm-lens", cache_gigabytes(work))
        if work.device == "cpu" and not peers.tcmalloc():
            print("vLLM is not at its best without tcmalloc (libtcmalloc-minimal4 on Debian)", file=sys.stderr)
    best: dict[str, Any] = {"seconds": math.inf}
    source, result = scratch / "workload.json", scratch / "result.json"
    # vLLM checks its drafts with Triton, which the CPU build lacks.
    usable = [setting for setting in settings if work.device != "cpu" or "ngram" not in setting]
    for setting in only.split("+") if only else usable:
        result.unlink(missing_ok=True)
        replace(work, deadline=best["seconds"]).save(source)
        command: list[str | Path] = [python, Path(__file__).with_name(script), source, setting, result]
        with contextlib.ExitStack() as servers:
            if name == "roledrift-vllm":
                options = [*_AS_IN_PROCESS, *["--enforce-eager"] * setting.endswith("eager")]
                server = peers.Server(work.model, work.device, cache_gigabytes(work), *options)
                environment = {**os.environ, "SERVER": servers.enter_context(contextlib.closing(server)).wait().url}
            ended = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
        if not result.exists():
            print(f"{name} ({setting}) failed:\n{ended.stderr[-1500:]}", file=sys.stderr)
            continue
        found = json.loads(result.read_text())
        took = "slower, so stopped" if found["seconds"] is None else f"{found['seconds']:.1f} s"
        print(f"{name} ({setting}): {took}", file=sys.stderr)
        if found["seconds"] is not None and found["seconds"] < best["seconds"]:
            best = {**found, "setting": setting}
    if "setting" not in best:
        sys.exit(f"{name} could not be timed")
    return best


def main() -> None:
    arguments = parse_arguments()
    with tempfile.TemporaryDirectory() as folder:
        work = make_workload(arguments, Path(folder))
        default = (
            "roledrift,transformers" if work.random_weights else "roledrift,vllm,vllm-lens,transformers,roledrift-vllm"
        )
        ways = {way.partition(":")[0]: way for way in (arguments.ways or default).split(",")}
        for name in set(ways) - set(WAYS):
            raise UserError(unknown("way", name, WAYS))
        rounds = [
            {name: time_way(way, work, Path(folder)) for name, way in ways.items()}
            for _ in range(max(1, arguments.rounds))
        ]
    found = {name: min((own[name] for own in rounds), key=lambda result: result["seconds"]) for name in ways}
    if arguments.json:
        print(json.dumps({"seconds": {name: result["seconds"] for name, result in found.items()}, "details": found}))
        return
    first = next(iter(found.values()))["seconds"]
    print(f"{'way':<22}{'setting':<16}{'seconds':>9}{'ratio':>8}{'generated':>11}{'prefilled':>11}")
    for name, result in found.items():
        timing = f"{result['seconds']:>9.1f}{result['seconds'] / first:>8.2f}"
        print(f"{name:<22}{result['setting']:<16}{timing}{result['generated']:>11}{result.get('prefilled', ''):>11}")


if __name__ == "__main__":
    try:
        main()
    except UserError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
