"""Keeping a hosted model's key out of logs. Some servers quote it in their errors, and Inspect logs errors whole."""

import functools
from typing import Any

import pydantic
from inspect_ai.model import Model

_SHORTEST = 8  # a shorter key is a placeholder, and may be a word of the dialogue
_HIDDEN = "[key]"


def hide_key(model: Model) -> Model:
    api, key = model.api, model.api.api_key or ""
    if len(key) < _SHORTEST or "generate" in vars(api):
        return model
    generate = api.generate

    @functools.wraps(generate)
    async def guarded(*args: Any, **kwargs: Any) -> Any:
        try:
            return _without(key, await generate(*args, **kwargs))
        except Exception as error:
            _without(key, error)
            raise

    vars(api)["generate"] = guarded
    return model


def _without(key: str, value: Any) -> Any:
    """Errors and Inspect's records are changed in place, since Inspect tells them apart by their types."""
    if isinstance(value, str):
        return value.replace(key, _HIDDEN) if key in value else value
    if type(value) in (list, tuple):
        return type(value)(_without(key, item) for item in value)
    if type(value) is dict:
        return {name: _without(key, item) for name, item in value.items()}
    if isinstance(value, BaseException):
        value.args = _without(key, value.args)
        _without(key, value.__cause__ or value.__context__)
    if isinstance(value, BaseException | pydantic.BaseModel):
        vars(value).update(_without(key, vars(value)))
    return value
