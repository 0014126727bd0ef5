"""The user's own lines, from text, CSV or chat JSON Lines."""

from pathlib import Path
from typing import Any

from roledrift.errors import UserError
from roledrift.files import tables
from roledrift.files.text import read_text

_TEXT_COLUMNS = ("user", "text", "content", "line", "message", "utterance")
_USER_ROLES = {"user", "human"}


def read_replay(path: Path) -> list[list[str]]:
    """The user's lines in each dialogue of the file. Only `{"messages": [...]}` lines make more than one dialogue."""
    if path.suffix.lower() not in tables.CSV_SUFFIXES | tables.JSON_SUFFIXES:
        dialogues = [[line.strip() for line in read_text(path, tables.SIZE_LIMIT).split("\n") if line.strip()]]
    elif (rows := tables.read_rows(path, _TEXT_COLUMNS)) and all("messages" in row for _, row in rows):
        dialogues = [_user_lines(path, [(number, said) for said in row["messages"] or []]) for number, row in rows]
    else:
        dialogues = [_user_lines(path, rows)]
    if not all(dialogues):
        raise UserError(f"{path}: no user lines found; give one a line, or rows whose role is 'user'")
    return dialogues


def _user_lines(path: Path, rows: list[tuple[int, Any]]) -> list[str]:
    lines = []
    for number, row in rows:
        if not isinstance(row, dict):
            raise UserError(f"{path}:{number}: a message must be an object with a role and content")
        if str(row.get("role", row.get("speaker", "user"))).strip().lower() not in _USER_ROLES:
            continue
        text = next((row[column] for column in _TEXT_COLUMNS if column in row), None)
        if isinstance(text, list):
            text = " ".join(str(part.get("text", "")) for part in text if isinstance(part, dict))
        if not isinstance(text, str) or not text.strip():
            raise UserError(f"{path}:{number}: this row has no text under {' or '.join(_TEXT_COLUMNS[:3])}")
        lines.append(text.strip())
    return lines
