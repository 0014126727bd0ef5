"""Checking a YAML file against its typed model, with every mistake reported at once."""

import difflib
import typing
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Self, TypeVar

import pydantic
from pydantic_core import ErrorDetails

from roledrift.errors import UserError, unknown
from roledrift.files.yaml_text import Document, Location, normal_name

Text = Annotated[str, pydantic.StringConstraints(strip_whitespace=True, min_length=1, max_length=20_000)]
Normal = pydantic.BeforeValidator(lambda value: normal_name(value) if isinstance(value, str) else value)
Name = Annotated[str, Normal, pydantic.StringConstraints(pattern=r"^\w+$", max_length=60)]
Title = Annotated[str, pydantic.StringConstraints(pattern=r"^\w[\w.-]*$", max_length=60)]
_Item = TypeVar("_Item")
OneOrMore = Annotated[
    list[_Item],
    pydantic.BeforeValidator(lambda value: value if isinstance(value, list) else [value]),
    pydantic.Field(json_schema_extra={"one_or_more": True}),
]
Texts = OneOrMore[Text]

_MESSAGES = {
    "string_type": "must be text; put it in double quotes if it has a colon, a brace or a bracket",
    "string_pattern_mismatch": "must be one word of letters, digits and underscores",
    "model_type": "must be a block of 'key: value' lines",
    "dict_type": "must be a block of 'key: value' lines",
    "list_type": "must be a list, with '- ' before each item",
    "bool_parsing": "must be yes or no",
    "int_parsing": "must be a whole number",
}


class Part(pydantic.BaseModel):
    model_config = pydantic.ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True, allow_inf_nan=False)


class File(Part):
    format: int = 1
    """The version of the file format."""

    @pydantic.field_validator("format")
    @classmethod
    def _known_format(cls, value: int) -> int:
        if value != 1:
            raise ValueError(f"{value} is not one that this release reads; upgrade roledrift")
        return value

    @classmethod
    def read(cls, path: Path) -> Self:
        document = Document(path)
        parsed = parse(cls, document)
        document.raise_problems()
        return parsed


def parse[P: Part](model: type[P], document: Document) -> P:
    """Report each mistake to the document, then patch over it so that the caller can look for more."""
    if not isinstance(document.data, dict):
        raise UserError(f"{document.path}:1: expected 'key: value' lines, with keys {', '.join(model.model_fields)}")
    for attempt in range(4):
        try:
            return model.model_validate(document.data)
        except pydantic.ValidationError as error:
            for detail in error.errors():
                message = _describe_and_patch(model, document.data, detail)
                if attempt == 0 and message:
                    document.report(detail["loc"], message)
    document.raise_problems()
    raise AssertionError("a failed validation reports at least one problem")


def _describe_and_patch(model: type[Part], data: Any, detail: ErrorDetails) -> str | None:
    location = tuple(part for part in detail["loc"] if part != "[key]")
    key = next((part for part in reversed(location) if isinstance(part, str)), "the file")
    parent = _find(data, location[:-1])
    holder = parent if isinstance(parent, dict) else {}
    known = _keys_at(model, location[:-1])
    if detail["type"] == "missing":
        if difflib.get_close_matches(key, [name for name in holder if name not in known]):
            return None  # reported as the misspelling
        holder[key] = "missing"
        return f"key '{key}' is missing; add it"
    if detail["type"] == "extra_forbidden":
        value = holder.pop(key, None)
        for near in difflib.get_close_matches(key, known, n=1):
            holder.setdefault(near, value)
        quote = " (if this is a line of text, put it in double quotes)" if "text" in known else ""
        return unknown("key", key, known) + quote
    if location and isinstance(parent, list) and isinstance(location[-1], int):
        parent[location[-1]] = f"invalid {location}"
    else:
        holder.pop(key, None)
    shown = f" '{detail['input'][:40]}'" if isinstance(detail["input"], str) else ""
    problem = _MESSAGES.get(detail["type"], detail["msg"].removeprefix("Value error, ").removeprefix("Input "))
    return f"{key}{'' if detail['type'] == 'value_error' else shown} {problem}"


def _find(data: Any, location: Location) -> Any:
    for part in location:
        try:
            data = data[part]
        except KeyError, IndexError, TypeError:
            return None
    return data


def _keys_at(model: type[Part], location: Location) -> list[str]:
    for part in location:
        if isinstance(part, str) and (field := model.model_fields.get(part)):
            model = next(_parts_in(field.annotation), model)
    return list(model.model_fields)


def _parts_in(annotation: Any) -> Iterator[type[Part]]:
    if isinstance(annotation, type) and issubclass(annotation, Part):
        yield annotation
    for argument in typing.get_args(annotation):
        yield from _parts_in(argument)
