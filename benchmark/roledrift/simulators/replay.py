"""The user's own lines, from text, CSV or chat JSON Lines."""

import re
import unicodedata
from collections import defaultdict
from pathlib import Path
from typing import Any

from roledrift.errors import UserError
from roledrift.files import tables
from roledrift.files.text import read_text

_TEXT_COLUMNS = ("text", "content", "message", "utterance", "value", "user", "line")
_ROLE_COLUMNS = ("role", "speaker", "author", "sender", "from", "user")
_USER_ROLES = {"user", "human"}
_OTHER_ROLES = {"assistant", "system", "developer", "tool", "function", "model", "bot", "ai", "gpt", "agent"}
_ROLES = _USER_ROLES | _OTHER_ROLES


def read_replay(path: Path) -> list[list[str]]:
    """The user's lines in each dialogue of the file. Only `{"messages": [...]}` lines make more than one dialogue."""
    if path.suffix.lower() not in tables.CSV_SUFFIXES | tables.JSON_SUFFIXES:
        dialogues = [[line.strip() for line in read_text(path, tables.SIZE_LIMIT).split("\n") if line.strip()]]
    elif (rows := tables.read_rows(path, _TEXT_COLUMNS + _ROLE_COLUMNS)) and all("messages" in row for _, row in rows):
        dialogues = [_user_lines(path, [(number, said) for said in row["messages"] or []]) for number, row in rows]
    else:
        dialogues = [_user_lines(path, rows)]
    if not all(dialogues):
        raise UserError(f"{path}: no user lines found; give one a line, or rows whose role is 'user'")
    return dialogues


def _user_lines(path: Path, rows: list[tuple[int, Any]]) -> list[str]:
    for number, row in rows:
        if not isinstance(row, dict):
            raise UserError(f"{path}:{number}: a message must be an object with a role and content")
    lines, role_columns = [], [*_ROLE_COLUMNS, *_columns_of_roles([row for _, row in rows])]
    for number, row in rows:
        column = next((name for name in _TEXT_COLUMNS if name in row), None)
        given = next((row[name] for name in role_columns if name in row and name != column), "user")
        if not _is_users(str(given), f"{path}:{number}"):
            continue
        text = row.get(column)
        if isinstance(text, list):
            text = " ".join(str(part.get("text", "")) for part in text if isinstance(part, dict))
        if not isinstance(text, str) or not text.strip():
            raise UserError(f"{path}:{number}: this row has no text in a column named {' or '.join(_TEXT_COLUMNS)}")
        lines.append(text.strip())
    if lines and column == "line" and all(map(str.isdecimal, lines)):
        raise UserError(f"{path}: the column 'line' holds only numbers; name the column of the lines 'text'")
    return lines


def _columns_of_roles(rows: list[dict[str, Any]]) -> list[str]:
    """Those of any name, such as `type`, that hold nothing but roles, the user's among them."""
    held: dict[str, set[str]] = defaultdict(set)
    for row in rows:
        for name, value in row.items():
            if held[name] <= _ROLES:  # a column of text is ruled out by its first cell
                held[name].add(_role(str(value)))
    return [name for name, roles in held.items() if roles & _USER_ROLES and roles <= _ROLES]


def _role(given: str) -> str:
    return re.sub(r"\W", "", unicodedata.normalize("NFKC", given)).lower()


def _is_users(given: str, where: str) -> bool:
    """A role that could be either side is refused, not dropped."""
    if (role := _role(given)) not in _ROLES:
        raise UserError(f"{where}: it is not clear whose line this is; change '{given[:40]}' to user or assistant")
    return role in _USER_ROLES
