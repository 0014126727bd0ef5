"""A content hash of a function with the values that it uses, so that no edit can pass for another."""

import functools
import hashlib
import re
import sys
import types
import uuid
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import torch

from roledrift.hashing import digest

_DEPTH_LIMIT = 24
_PLAIN = (str, int, float, bytes, torch.dtype, torch.device, slice, Path, re.Pattern, types.NoneType)
_WRAPPED = {staticmethod: "__func__", classmethod: "__func__", property: "fget", functools.cached_property: "func"}
_LIBRARIES = (str(Path(__file__).parents[1]), *(str(Path(prefix, "lib")) for prefix in (sys.prefix, sys.base_prefix)))


def fingerprint(value: object) -> str:
    return digest(_describe(value, ()))


def is_users(file: str) -> bool:
    """Whether code is the user's own, not a library's."""
    return not file.startswith(_LIBRARIES) and "site-packages" not in file


def globals_of(function: types.FunctionType) -> dict[str, Any]:
    """What a function of the user's can read from its module."""

    def names(code: types.CodeType) -> Iterator[str]:
        yield from code.co_names
        for inner in code.co_consts:
            yield from names(inner) if isinstance(inner, types.CodeType) else ()

    used = sorted(set(names(function.__code__)) & set(function.__globals__))
    return {name: function.__globals__[name] for name in used if is_users(function.__code__.co_filename)}


def _reachable(module: types.ModuleType) -> list[dict[str, Any]]:
    """The names of a module of the user's, and of each such module that it draws on."""
    found: list[dict[str, Any]] = []
    waiting = [vars(module)]
    for names in waiting:
        file = names.get("__file__") or ""
        if is_users(file) and Path(file).is_file() and not any(names is known for known in found):
            found.append(names)
            for part in names.values():
                part = sys.modules.get(part.__module__) if isinstance(part, type) else part
                waiting += [part.__globals__] if isinstance(part, types.FunctionType) else []
                waiting += [vars(part)] if isinstance(part, types.ModuleType) else []
    return found


def _as_loaded(names: dict[str, Any]) -> list[object]:
    """A module's file, with the code and values in memory, which are older if the file was saved since."""
    parts = [part for name, part in names.items() if not name.startswith("__")]
    parts += [own for part in parts if isinstance(part, type) and _is_users_class(part) for own in _written_in(part)]
    code = [part.__code__ for part in parts if isinstance(part, types.FunctionType) and _is_written(part)]
    return [Path(names["__file__"]).read_bytes(), code, [part for part in parts if _is_data(part)]]


def _is_data(value: object) -> bool:
    if isinstance(value, list | tuple | set | frozenset | dict):
        return all(map(_is_data, value.items() if isinstance(value, dict) else value))
    return isinstance(value, (*_PLAIN, torch.Tensor, np.ndarray, np.generic))


def _is_written(function: types.FunctionType) -> bool:
    """By the user, and not by a decorator such as `dataclass`, or by Python to hold annotations."""
    file = function.__code__.co_filename
    return is_users(file) and file != "<string>" and function.__name__ != "__annotate__"


def _is_users_class(kind: type) -> bool:
    file = getattr(sys.modules.get(kind.__module__), "__file__", None)
    return is_users(file) if file else kind.__module__ not in sys.builtin_module_names


def _written_in(kind: type) -> list[object]:
    """A class's functions and values, without what Python and its libraries put there."""
    found: list[object] = []
    for name, part in vars(kind).items():
        part = getattr(part, _WRAPPED[type(part)]) if type(part) in _WRAPPED else part
        if isinstance(part, types.FunctionType):
            found += [name, part] * _is_written(part)
        elif not re.fullmatch(r"_.*_|_abc_impl", name) and (_is_data(part) or _is_users_class(type(part))):
            found += [name, part]
    return found


def _describe(value: Any, within: tuple[int, ...]) -> object:
    """What cannot be described gets a random name: it is then never mistaken for anything stored."""

    def each(*values: object) -> list[object]:
        return [_describe(part, (*within, id(value))) for part in values]

    if isinstance(value, _PLAIN):
        return repr(value)
    if id(value) in within:
        return within.index(id(value))
    if len(within) > _DEPTH_LIMIT:
        return uuid.uuid4().hex
    if isinstance(value, torch.Tensor):
        value = value.detach().to("cpu", torch.float64).numpy()
    if isinstance(value, np.ndarray | np.generic):
        return [value.shape, hashlib.sha256(value.tobytes()).hexdigest()]
    if isinstance(value, type):
        written = [_written_in(base) for base in value.__mro__ if _is_users_class(base)]
        return each(value.__qualname__, written) if written else repr(value)
    if isinstance(value, types.ModuleType):
        return each(*map(_as_loaded, _reachable(value))) or value.__name__
    if isinstance(value, types.BuiltinFunctionType | np.ufunc):
        return value.__name__
    if isinstance(value, types.CodeType):
        return each(value.co_code, value.co_consts, value.co_names)
    if isinstance(value, types.FunctionType):
        captured = [cell.cell_contents for cell in value.__closure__ or ()]
        return each(value.__code__, value.__defaults__, value.__kwdefaults__, captured, globals_of(value))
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
