"""A content hash of a function with the values that it has captured, so that no edit can pass for another."""

import functools
import hashlib
import types
import uuid
from collections.abc import Mapping
from typing import Any

import numpy as np
import torch

from roledrift.hashing import digest

_DEPTH_LIMIT = 12


def fingerprint(value: object) -> str:
    return digest(_describe(value, 0))


def _describe(value: Any, depth: int) -> object:
    """What cannot be described gets a random name: it is then never mistaken for anything stored."""

    def each(*values: object) -> list[object]:
        return [_describe(part, depth + 1) for part in values]

    if value is None or isinstance(value, str | int | float | bytes | torch.dtype | torch.device | slice | type):
        return repr(value)
    if depth > _DEPTH_LIMIT:
        return uuid.uuid4().hex
    if isinstance(value, torch.Tensor):
        value = value.detach().to("cpu", torch.float64).numpy()
    if isinstance(value, np.ndarray | np.generic):
        return [value.shape, hashlib.sha256(value.tobytes()).hexdigest()]
    if isinstance(value, types.ModuleType | types.BuiltinFunctionType):
        return value.__name__
    if isinstance(value, types.CodeType):
        return each(value.co_code, value.co_consts, value.co_names)
    if isinstance(value, types.FunctionType):
        captured = [cell.cell_contents for cell in value.__closure__ or ()]
        return each(value.__code__, value.__defaults__, value.__kwdefaults__, captured)
    if isinstance(value, types.MethodType):
        return each(value.__func__, value.__self__)
    if isinstance(value, functools.partial):
        return each(value.func, value.args, value.keywords)
    if isinstance(value, Mapping):
        return each(*value.items())
    if isinstance(value, list | tuple):
        return each(*value)
    if isinstance(value, set | frozenset):
        return sorted(each(*value), key=repr)
    if isinstance(identity := getattr(value, "content_hash", None), str):
        return identity
    return each(type(value), vars(value)) if hasattr(value, "__dict__") else uuid.uuid4().hex
