"""Edits as JSON, never as pickles.

Code does not travel. An edit names a class or a function in a file that both sides have, by that file's hash, and
carries the numbers that it holds.
"""

import base64
import functools
import hashlib
import itertools
import json
import sys
import types
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import safetensors.torch
import torch
from torch import Tensor

from roledrift.engines.edits import Edit
from roledrift.engines.messages import EditIds
from roledrift.errors import UserError

PROTOCOL = 1
PATH = "/v1/roledrift"  # under /v1, so that vLLM's API key guards it
UNKNOWN_EDITS = 409

Span = tuple[int, EditIds]
"""From this position to the next span's, tokens have these edits."""

_DEPTH_LIMIT = 20


def spans_of(edits: Sequence[EditIds]) -> list[Span]:
    return [(next(places)[0], ids) for ids, places in itertools.groupby(enumerate(edits), lambda pair: pair[1])]


def pack(tensor: Tensor) -> str:
    return base64.b64encode(safetensors.torch.save({"": tensor.detach().cpu().contiguous()})).decode()


def unpack(text: str) -> Tensor:
    return safetensors.torch.load(base64.b64decode(text))[""]


def name_of(spec: str) -> str:
    """Both sides work this out, so no client can put other numbers under a name."""
    return hashlib.sha256(spec.encode()).hexdigest()[:24]


@functools.cache
def hash_of(module: types.ModuleType) -> str:
    return name_of(Path(module.__file__ or "").read_text(encoding="utf-8-sig"))


def encode(edit: Edit, loaded: Sequence[str]) -> str:
    """`loaded` holds the hashes of the files that the server has."""

    def home(defined: Any) -> list[str]:
        module = sys.modules.get(defined.__module__)
        if module is None or not getattr(module, "__file__", None) or hash_of(module) not in loaded:
            file = Path(getattr(module, "__file__", None) or defined.__module__).name
            raise UserError(
                f"an edit of '{edit.label}' uses {defined.__qualname__} from {file}, which the server has not loaded "
                "as it is here; start it with --method and the same file, and let edits hold only tensors and numbers"
            )
        return [hash_of(module), defined.__qualname__]

    def data(value: Any, depth: int) -> Any:
        if depth > _DEPTH_LIMIT:
            raise UserError(f"an edit of '{edit.label}' refers to itself, so it cannot be sent to a server")
        inner = functools.partial(data, depth=depth + 1)
        if value is None or isinstance(value, bool | int | float | str):
            return value
        if isinstance(value, Tensor):
            return {"tensor": pack(value)}
        if type(value) in (list, tuple):
            return {type(value).__name__: [inner(item) for item in value]}
        if type(value) is dict:
            return {"dict": [inner(item) for item in value.items()]}
        if isinstance(value, types.FunctionType):
            held = ([cell.cell_contents for cell in value.__closure__ or ()], value.__defaults__, value.__kwdefaults__)
            named = {
                name: own for name in value.__code__.co_names if isinstance(own := value.__globals__.get(name), Tensor)
            }
            return {"function": [*home(value), value.__code__.co_firstlineno, inner((*held, named))]}
        return {"object": [*home(type(value)), inner(vars(value))]}

    return json.dumps([edit.layer, data(edit.apply, 0)])


def decode(spec: str, modules: Mapping[str, types.ModuleType], device: torch.device) -> Edit:
    def value(data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        ((kind, content),) = data.items()
        if kind == "tensor":
            return unpack(content).to(device)
        if kind in ("list", "tuple", "dict"):
            return {"list": list, "tuple": tuple, "dict": dict}[kind](map(value, content))
        module = modules[content[0]]
        if kind == "function":
            (code,) = (code for code in _codes(module) if [code.co_qualname, code.co_firstlineno] == content[1:3])
            cells, defaults, keywords, named = value(content[3])
            function = types.FunctionType(code, vars(module) | named, None, defaults, tuple(map(types.CellType, cells)))
            function.__kwdefaults__ = keywords
            return function
        found = vars(module)[content[1]]
        if not isinstance(found, type) or found.__module__ != module.__name__:  # not what the file merely imports
            raise ValueError(f"{content[1]} is not a class of that file")
        built: object = object.__new__(found)
        vars(built).update(value(content[2]))
        return built

    layer, apply = json.loads(spec)
    return Edit(name_of(spec), layer, value(apply))


@functools.cache
def _codes(module: types.ModuleType) -> list[types.CodeType]:
    """Every function in the file, nested ones too."""

    def inside(code: types.CodeType) -> Iterator[types.CodeType]:
        for constant in code.co_consts:
            if isinstance(constant, types.CodeType):
                yield from (constant, *inside(constant))

    path = module.__file__ or ""
    return list(inside(compile(Path(path).read_text(encoding="utf-8-sig"), path, "exec")))


def offer(modules: Sequence[types.ModuleType]) -> dict[str, types.ModuleType]:
    """A server's files by hash. They are read now, so that a later change on disk does not reach it."""
    for module in modules:
        _codes(module)
    return {hash_of(module): module for module in modules}
