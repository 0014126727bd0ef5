"""Telling whoever started a run how far it has come."""

import contextlib
from collections.abc import Iterator
from contextvars import ContextVar


class Progress:
    """Does nothing. The command line overrides it to draw bars."""

    def begin(self, stage: str, total: int) -> None:
        """A stage has this many steps. A stage that begins again starts from nothing."""

    def advance(self, stage: str) -> None:
        """One more is done."""

    def tell(self, text: str) -> None:
        """Something that is worth knowing before the run ends."""


_current: ContextVar[Progress | None] = ContextVar("progress", default=None)


def current() -> Progress:
    return _current.get() or Progress()


@contextlib.contextmanager
def reporting_to(progress: Progress | None) -> Iterator[None]:
    token = _current.set(progress)
    try:
        yield
    finally:
        _current.reset(token)
