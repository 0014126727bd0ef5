"""Printing. Text from users and models is never read as markup or as a terminal's control codes."""

import itertools
import json
import re
import sys
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

if TYPE_CHECKING:
    import pandas as pd

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def plain(text: str) -> str:
    return _CONTROL.sub("\ufffd", text)


def say(text: str) -> None:
    print(plain(text))


def say_error(text: str) -> None:
    print(plain(text), file=sys.stderr)


def say_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def say_table(header: Sequence[str], rows: Iterable[Sequence[str]], names: int = 1) -> None:
    """The first `names` columns are aligned left. A narrow terminal wraps the table; no figure is cut."""
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for index, title in enumerate(header):
        table.add_column(Text(plain(title)), justify="left" if index < names else "right")
    for row in rows:
        table.add_row(*(Text(plain(cell)) for cell in row))
    Console(width=400).print(table)


def say_frame(table: pd.DataFrame, as_json: bool = False) -> None:
    from roledrift.analysis.table import records

    def cell(value: object) -> str:
        return "" if value is None else f"{value:.4g}" if isinstance(value, float) else str(value)

    if as_json:
        return say_json(records(table))
    names = len(list(itertools.takewhile(lambda kind: kind.kind not in "iuf", table.dtypes)))
    say_table([str(name) for name in table], ([*map(cell, row.values())] for row in records(table)), names)
