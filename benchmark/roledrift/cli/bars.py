"""Progress with the time left, on standard error."""

import contextlib
import time
from collections.abc import Iterator

from rich import progress as bars
from rich.console import Console
from rich.text import Text

from roledrift.cli.output import plain
from roledrift.harness.progress import Progress

_LOG_SECONDS = 20


class _Bars(Progress):
    """Where there is no terminal to draw in, it prints a line now and then."""

    def __init__(self, display: bars.Progress) -> None:
        self._display = display
        self._tasks: dict[str, bars.TaskID] = {}
        self._logged = time.monotonic()

    def begin(self, stage: str, total: int) -> None:
        self._display.start()
        if stage in self._tasks:
            self._display.remove_task(self._tasks[stage])
        self._tasks[stage] = self._display.add_task(stage, total=total)

    def tell(self, text: str) -> None:
        self._display.console.print(Text(plain(text)), soft_wrap=True)

    def advance(self, stage: str) -> None:
        if stage not in self._tasks:
            return
        self._display.advance(self._tasks[stage])
        if not self._display.console.is_terminal and time.monotonic() - self._logged > _LOG_SECONDS:
            self._logged = time.monotonic()
            task = next(task for task in self._display.tasks if task.id == self._tasks[stage])
            left = "" if task.time_remaining is None else f", about {task.time_remaining:.0f} s left"
            self._display.console.print(f"{stage}: {task.completed:.0f} of {task.total:.0f}{left}")


@contextlib.contextmanager
def shown_progress() -> Iterator[Progress]:
    display = bars.Progress(
        bars.TextColumn("{task.description}"),
        bars.BarColumn(),
        bars.MofNCompleteColumn(),
        bars.TimeRemainingColumn(elapsed_when_finished=True),
        console=Console(stderr=True),
        refresh_per_second=1,
        speed_estimate_period=120,
        redirect_stdout=False,
    )
    try:
        yield _Bars(display)
    finally:
        if display.live.is_started:
            display.stop()
