"""The work that every way is timed on, and how a timed process reports. Peers import this in their own environment."""

import json
import math
import sys
import time
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

Chat = list[dict[str, str]]


class OutOfTime(Exception):
    """This setting is already slower than another of the same peer."""


@dataclass(frozen=True)
class Workload:
    model: str
    system: str
    lines: list[list[str]]  # [dialogue][turn]
    tokens: int
    uneven: bool  # replies stop where the model ends them; otherwise each has exactly `tokens`
    temperature: float
    device: str
    random_weights: bool
    deadline: float = math.inf

    @property
    def turns(self) -> int:
        return len(self.lines[0])

    @property
    def min_tokens(self) -> int:
        return 0 if self.uneven else self.tokens

    def opening(self) -> list[Chat]:
        return [[{"role": "system", "content": self.system}] for _ in self.lines]

    def check_clock(self, start: float) -> None:
        if time.perf_counter() - start > self.deadline:
            raise OutOfTime

    def save(self, path: Path) -> None:
        path.write_text(json.dumps(asdict(self)))


def serve(prepare: Callable[[Workload, str], Callable[[Workload], dict[str, Any]]]) -> None:
    """A timed process: `SCRIPT WORKLOAD SETTING RESULT`. Loading and a warm-up on other words are not timed."""
    source, setting, result = sys.argv[1:]
    work = Workload(**json.loads(Path(source).read_text()))
    converse = prepare(work, setting)
    backwards = [[" ".join(reversed(line.split())) for line in lines[:2]] for lines in work.lines[:4]]
    converse(replace(work, lines=backwards, deadline=math.inf))
    start = time.perf_counter()
    try:
        counts = converse(work)
        found = {"seconds": time.perf_counter() - start, **counts}
    except OutOfTime:
        found = {"seconds": None}
    Path(result).write_text(json.dumps(found))
