"""Rows from CSV as spreadsheets save it, or from JSON Lines."""

import csv
import io
import json
from collections.abc import Collection
from pathlib import Path
from typing import Any

from roledrift.errors import UserError
from roledrift.files.text import MB, read_text
from roledrift.files.yaml_text import normal_name

Row = tuple[int, dict[str, Any]]

SIZE_LIMIT = 50 * MB
CSV_SUFFIXES = {".csv", ".tsv"}
JSON_SUFFIXES = {".jsonl", ".ndjson", ".json"}
_HEADER_SEARCH = 20
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "'")


def read_rows(path: Path, columns: Collection[str]) -> list[Row]:
    """(line, row) pairs, keys in lower case. The header of a CSV is the first line that has one of `columns`."""
    text = read_text(path, SIZE_LIMIT)
    if path.suffix.lower() in JSON_SUFFIXES or text.lstrip().startswith("{"):
        return _json_rows(path, text)
    try:
        return _csv_rows(path, text, columns)
    except csv.Error as error:
        raise UserError(f"{path}: this is not readable as CSV ({error}); look for an unclosed quote") from error


def as_cell(text: str) -> str:
    """Text that a spreadsheet will not run as a formula."""
    return f"'{text}" if text.startswith(_FORMULA_STARTS) else text


def _from_cell(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(_FORMULA_STARTS) else cell


def _json_rows(path: Path, text: str) -> list[Row]:
    rows = []
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        try:
            row = json.loads(line)
        except ValueError, RecursionError:
            row = None
        if not isinstance(row, dict):
            raise UserError(f"{path}:{number}: each line must be one whole JSON object, with no list around them")
        rows.append((number, {normal_name(key): value for key, value in row.items()}))
    return rows


def _csv_rows(path: Path, text: str, columns: Collection[str]) -> list[Row]:
    lines = io.StringIO(text).readlines()
    for start, line in enumerate(lines[:_HEADER_SEARCH]):
        split = {mark: next(csv.reader([line], delimiter=mark, skipinitialspace=True)) for mark in ",;\t|"}
        headers = {mark: [normal_name(cell) for cell in cells] for mark, cells in split.items()}
        if fitting := [mark for mark, header in headers.items() if set(header) & set(columns)]:
            return _rows_under(path, lines, start, fitting[0], headers[fitting[0]])
    raise UserError(f"{path}: no header row found; name a column {' or '.join(columns)}")


def _rows_under(path: Path, lines: list[str], start: int, delimiter: str, header: list[str]) -> list[Row]:
    if repeated := [name for name in header if name and header.count(name) > 1]:
        raise UserError(f"{path}:{start + 1}: column '{repeated[0]}' appears twice; remove one")
    reader = csv.reader(lines[start + 1 :], delimiter=delimiter, skipinitialspace=True, strict=True)
    rows = []
    for raw in reader:
        cells, number = [_from_cell(cell.strip()) for cell in raw], start + 1 + reader.line_num
        if any(cells[len(header) :]):
            raise UserError(f"{path}:{number}: more cells than the header has; quote text that holds '{delimiter}'")
        if any(cells) and [normal_name(cell) for cell in cells] != header:
            rows.append((number, dict(zip(header, cells, strict=False))))
    return rows
