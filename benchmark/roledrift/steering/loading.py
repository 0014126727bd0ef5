"""From what a user calls a method to the method."""

import contextlib
import sys
import traceback
import types
from collections.abc import Iterator
from contextvars import ContextVar
from dataclasses import replace
from importlib.metadata import entry_points
from pathlib import Path

from roledrift.engines import operators
from roledrift.errors import UserError, unknown
from roledrift.files.text import MB, read_text
from roledrift.files.yaml_text import normal_name
from roledrift.hashing import digest
from roledrift.steering import neighbours, rivals, vectors
from roledrift.steering.fingerprint import is_users
from roledrift.steering.method import Method
from roledrift.steering.params import Param
from roledrift.steering.recipes import RECIPES

ENTRY_POINTS = "roledrift.methods"

SHIPPED = {
    method.name: method
    for method in (
        *(
            replace(
                vectors.vectors, name=name, params={**vectors.vectors.params, "recipe": Param.fixed(name, *RECIPES)}
            )
            for name in RECIPES
        ),
        *(vectors.vectors, vectors.vector, vectors.sae, vectors.iti, vectors.feedback),
        *(rivals.prompting, rivals.few_shot, rivals.reminder, rivals.guidance, rivals.split_softmax),
    )
}

_handed: dict[str, Method] = {}
_pinned: ContextVar[dict[str, Method] | None] = ContextVar("methods", default=None)


@contextlib.contextmanager
def pinned_methods() -> Iterator[None]:
    """Within this, each file is read once, so saving it during a run changes nothing."""
    token = _pinned.set({})
    try:
        yield
    finally:
        _pinned.reset(token)


def name_for(method: Method) -> str:
    """A name under which this process finds a method that was handed over as an object."""
    _handed[name := f"{method.name} (object {id(method)})"] = method
    return name


def load_method(name: str) -> Method:
    """A shipped name, an entry point, `file.py` or `file.py:name`."""
    if found := _handed.get(name) or SHIPPED.get(normal_name(name)):
        return found
    if split := file_of(name):
        known = {} if (pinned := _pinned.get()) is None else pinned
        return known.get(name) or known.setdefault(name, _in_file(*split))
    points = entry_points(group=ENTRY_POINTS)
    if name not in points.names and Path(name).is_file():
        raise UserError(f"{name} is not a .py or .yaml file; if it holds a vector, write --method vector:vector={name}")
    if name not in points.names:
        beside = [file for suffix in (".py", ".yaml") if Path(file := name + suffix).is_file()]
        raise UserError(unknown("method", name, beside or {*SHIPPED, *points.names}))
    if not isinstance(loaded := points[name].load(), Method):
        raise UserError(f"the entry point '{name}' is not a method; declare it with @method or @planner")
    return loaded


def module_of(name: str) -> types.ModuleType:
    """The file of an outside method, named as for `load_method`."""
    if split := file_of(name):
        return run_file(split[0])
    load_method(name)
    points = entry_points(group=ENTRY_POINTS)
    return sys.modules[points[name].module if name in points.names else operators.__name__]


def file_of(name: str) -> tuple[Path, str] | None:
    file, _, inside = (name, "", "") if name.endswith(".py") else name.rpartition(":")
    return (Path(file).expanduser(), inside) if file.endswith(".py") else None


def run_file(path: Path) -> types.ModuleType:
    """A file is run once for each content of it and of the neighbours that it imports, as a script can."""
    text, file = read_text(path, MB), path.resolve()
    name = f"roledrift_method_{digest(text, str(file))}"
    neighbours.forget_if_changed()
    if name not in sys.modules:
        with neighbours.importing_from(file.parent):
            module = sys.modules[name] = types.ModuleType(name)
            module.__file__ = str(file)
            try:
                exec(compile(text, module.__file__, "exec"), vars(module))
            except Exception as error:
                del sys.modules[name]
                raise UserError(f"{path} cannot be loaded: {explain(error)}") from error
    return sys.modules[name]


def explain(error: Exception) -> str:
    """An error of a method's own, with the last line outside any library that led to it."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if is_users(frame.filename) and not frame.filename.startswith("<")]
    where = f" ({Path(own[-1].filename).name}:{own[-1].lineno})" if own else ""
    return f"{type(error).__name__}: {error}{where}"


def _in_file(path: Path, name: str) -> Method:
    found = {key: value for key, value in vars(run_file(path)).items() if isinstance(value, Method)}
    if not found:
        raise UserError(f"{path} declares no method; put @method or @planner above a function")
    if not name and len(found) > 1:
        raise UserError(f"{path} declares {', '.join(found)}; name one, as in {path}:{next(iter(found))}")
    if name and name not in found:
        raise UserError(f"{path}: {unknown('method', name, found)}")
    return found[name or next(iter(found))]
