"""YAML in which every value is text, and whose every part knows its line.

Types come from the schema, not from YAML's guesses, so `No` and `12:30` stay what was typed.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from roledrift.errors import UserError
from roledrift.files.text import MB, read_text

Location = tuple[str | int, ...]

SIZE_LIMIT = 2 * MB
_DEPTH_LIMIT = 20
_MOST_SHOWN = 50
_QUOTE = "put the text in double quotes"
_PASTED = {
    re.compile("```"): "this is a Markdown fence; remove the lines that begin with ```",
    re.compile(r"[ -]*(\w+:)?\xa0"): "this line has a no-break space; replace each one with a plain space",
}


def normal_name(text: str) -> str:
    """`Drop the act` and `drop-the-act` are `drop_the_act`."""
    return re.sub(r"[\s-]+", "_", text.strip().lower())


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


class Document:
    """A parsed file, and the mistakes found in it so far."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lines: dict[Location, int] = {(): 1}
        self._problems: list[tuple[int, str]] = []
        text = read_text(path, SIZE_LIMIT)
        self._source = re.split("[\n\x85\u2028\u2029]", text)
        self.data: Any = None
        try:
            events = yaml.parse(text, Loader=yaml.CSafeLoader)
            for event in events:
                if isinstance(event, yaml.DocumentStartEvent):
                    value = self._build(next(events), events, ())
                    if self.data is not None and value is not None:
                        raise self._refusal(event, "a second document starts here; remove the '---'")
                    self.data = self.data or value
        except yaml.MarkedYAMLError as error:
            if pasted := self._pasted():
                raise UserError(pasted[0]) from error
            mark = error.context_mark if "quoted" in (error.context or "") else error.problem_mark
            where = f"{path}:{mark.line + 1 if mark else 1}"
            raise UserError(f"{where}: {error.problem}; indent with spaces, and {_QUOTE} if it has : or {{") from error
        except yaml.YAMLError as error:
            raise UserError(f"{path}: {str(error).splitlines()[0]}") from error

    def line_of(self, location: Location) -> int:
        while location not in self._lines:
            location = location[:-1]
        return self._lines[location]

    def report(self, location: Location, message: str) -> None:
        self._problems.append((self.line_of(location), message))

    def raise_problems(self) -> None:
        problems = [f"{self.path}:{line}: {message}" for line, message in sorted(set(self._problems))]
        if len(problems) > _MOST_SHOWN:
            problems[_MOST_SHOWN:] = [f"and {len(problems) - _MOST_SHOWN} more"]
        if problems:
            raise UserError("\n".join(self._pasted()[:1] + problems))

    def _pasted(self) -> list[str]:
        """What comes along when text is copied from a page. Whatever else is wrong may only follow from it."""
        lines = enumerate(self._source, 1)
        return [f"{self.path}:{n}: {cause}" for n, line in lines for sign, cause in _PASTED.items() if sign.match(line)]

    def _refusal(self, event: Any, message: str) -> UserError:
        return UserError(f"{self.path}:{_line(event)}: {message}")

    def _build(self, event: Any, events: Iterator[Any], location: Location) -> Any:
        self._lines.setdefault(location, _line(event))
        if isinstance(event, yaml.AliasEvent) or event.anchor or event.tag:
            raise self._refusal(event, f"aliases (& and *) and tags (!) are not allowed; write it out, or {_QUOTE}")
        if len(location) > _DEPTH_LIMIT:
            raise self._refusal(event, f"this is nested more than {_DEPTH_LIMIT} levels deep")
        if isinstance(event, yaml.ScalarEvent):
            return self._scalar(event)
        if isinstance(event, yaml.SequenceStartEvent):
            items: list[Any] = []
            while not isinstance(item := next(events), yaml.SequenceEndEvent):
                self._lines.pop((*location, len(items)), None)
                if (value := self._build(item, events, (*location, len(items)))) is not None:
                    items.append(value)
            return items
        mapping: dict[str, Any] = {}
        while not isinstance(key := next(events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise self._refusal(key, f"a key must be a word; {_QUOTE}")
            name, line = normal_name(key.value), _line(key)
            if event.flow_style and not self._after(key).lstrip().startswith(":"):
                cause = "stands alone, since a comma ends the text before it and a colon needs a space after it"
                self._problems.append((line, f"'{key.value[:40]}' {cause}; add the space, or {_QUOTE}"))
            elif name in mapping:
                first = self._lines[(*location, name)]
                self._problems.append((line, f"key '{key.value}' is repeated from line {first}; merge the two"))
            self._lines[(*location, name)] = line
            mapping[name] = self._build(next(events), events, (*location, name))
        return {name: value for name, value in mapping.items() if value is not None}

    def _after(self, event: Any) -> str:
        line, column = event.end_mark.line, event.end_mark.column
        return str(self._source[line][column : column + 80]) if line < len(self._source) else ""

    def _scalar(self, event: Any) -> str | None:
        value: str = event.value
        if event.style:
            return value
        line, after = event.end_mark.line, self._after(event)
        if value[-1:].isdigit() and (rest := re.match(r",\d{3}(?!\d)", after)):
            whole = value + rest[0]
            self._problems.append((line + 1, f'the comma splits {whole} in two; write "{whole}", or add a space'))
        is_word = not re.fullmatch(r"[-+.\d]+", value)  # after a number, #14 is an old value put aside
        if (" " in value and re.match(r" #\S", after)) or (is_word and re.match(r" #\d", after)):
            self._problems.append((line + 1, f"the text from '#' on would be dropped as a comment; {_QUOTE}"))
        return value or None
