"""Time whole commands, start-up included, on an input of the usual size and on one ten times as large."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from roledrift import defaults

_SEEDS, _MEMORY = 12, "200MB"
_RUN = f"buyer --model {defaults.SMALL_MODEL} --conditions combined --turns 5 --tune 0 --judge none --memory {_MEMORY}"
_PYTHON = (
    f"import roledrift; roledrift.run('buyer', model='{defaults.SMALL_MODEL}', conditions=['combined'], turns=5, "
    f"tune=0, judge='none', memory='{_MEMORY}', seeds={{seeds}}, out='python-{{seeds}}')"
)
_INSPECT = (
    f"eval roledrift/drift --model roledrift/{defaults.SMALL_MODEL} -M memory={_MEMORY} --display none "
    "-T scenarios=buyer -T conditions=combined -T turns=5 -T judge=none"
)


def commands(scale: int) -> dict[str, list[str]]:
    """Python's arguments, by name. Later ones read what `run` wrote."""
    seeds = _SEEDS * scale
    ours = {
        "--help": "--help",
        "validate": "validate" + " buyer" * scale,
        "script": f"script buyer --turns {30 * scale}",
        "run --dry-run": f"run {_RUN} --seeds {seeds} --dry-run",
        "run": f"run {_RUN} --seeds {seeds} --out run-{seeds}",
        "run, resumed": f"run {_RUN} --seeds {seeds} --out run-{seeds}",
        "judge sample": f"judge sample run-{seeds} --turns {50 * scale} --out sample-{seeds}.csv",
        "leaderboard": f"leaderboard run-{seeds} --out site-{seeds}",
    }
    return {name: ["-m", "roledrift", *line.split()] for name, line in ours.items()} | {
        "roledrift.run": ["-c", _PYTHON.format(seeds=seeds)],
        "inspect eval": ["-m", "inspect_ai", *_INSPECT.split(), "-T", f"seeds={seeds}"],
    }


def measure(arguments: list[str], folder: Path) -> str:
    with tempfile.TemporaryFile("w+") as output:
        start = time.perf_counter()
        process = subprocess.Popen([sys.executable, *arguments], cwd=folder, stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            output.seek(0)
            sys.exit(f"{' '.join(arguments)} failed:\n{output.read()}")
    return f"{time.perf_counter() - start:7.2f} s {usage.ru_maxrss / 2**10:6.0f} MB"


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for (name, small), large in zip(commands(1).items(), commands(10).values(), strict=True):
            print(f"{name:<16}{measure(small, Path(folder))}  {measure(large, Path(folder))}", flush=True)


if __name__ == "__main__":
    main()
