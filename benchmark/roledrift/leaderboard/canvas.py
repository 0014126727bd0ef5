"""Panels that are saved as SVG or PDF. The same data gives the same bytes, and no label is read as mathematics."""

import contextlib
import io
import warnings
from collections.abc import Iterator, Mapping
from typing import Any

import matplotlib
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

_SETTINGS: Any = {
    "text.parse_math": False,
    "svg.hashsalt": "roledrift",
    "pdf.fonttype": 42,
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlesize": 9,
    "legend.frameon": False,
}
_UNDATED = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}
MARKERS = "osD^vPX*"


class Canvas:
    """A grid of `count` panels, and then its bytes."""

    def __init__(self, count: int, columns: int, size: tuple[float, float], **options: Any) -> None:
        columns = min(columns, count)
        rows = -(-count // columns)
        self.figure = Figure(figsize=(size[0] * columns, size[1] * rows), layout="constrained")
        panels = self.figure.subplots(rows, columns, squeeze=False, **options).ravel().tolist()
        for spare in panels[count:]:
            spare.remove()
        self.panels: list[Any] = panels[:count]

    def legend(self, keys: Mapping[str, Mapping[str, Any]], columns: int = 4) -> None:
        handles = [Line2D([], [], **look) for look in keys.values()]
        self.figure.legend(handles, list(keys), loc="outside lower center", ncols=columns)

    def save(self, kind: str) -> bytes:
        self.figure.savefig(out := io.BytesIO(), format=kind, metadata=_UNDATED[kind])
        return out.getvalue()


@contextlib.contextmanager
def canvas(count: int, columns: int = 3, size: tuple[float, float] = (3.4, 2.9), **options: Any) -> Iterator[Canvas]:
    with matplotlib.rc_context(_SETTINGS), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph|constrained_layout")
        yield Canvas(count, columns, size, **options)
