"""The modules that a method's file imports from its own folder, which Python would remember by name alone."""

import contextlib
import importlib
import sys
from collections.abc import Iterator
from pathlib import Path

from roledrift.steering.fingerprint import is_users

_modules: dict[str, Path] = {}  # the folder that each came from
_contents: dict[Path, bytes] = {}  # of imported files, when they were imported
_added: dict[str, None] = {}  # to sys.path, newest first


def forget_if_changed() -> None:
    """After a helper was saved, every method's file and helper is run again when next asked for."""
    if any(not file.is_file() or file.read_bytes() != content for file, content in _contents.items()):
        _forget(list(_modules))
        _contents.clear()


@contextlib.contextmanager
def importing_from(folder: Path) -> Iterator[None]:
    """Its modules come after libraries, and before those of other methods' folders."""
    global _added
    here = {path.stem for path in folder.iterdir() if path.suffix == ".py" or path.is_dir()}
    _forget([name for name, home in _modules.items() if home != folder and name.partition(".")[0] in here])
    others = [entry for entry in sys.path if entry not in _added]
    _added = dict.fromkeys(entry for entry in (str(folder), *_added) if entry not in others)
    sys.path[:] = [*others, *_added]
    importlib.invalidate_caches()
    before = set(sys.modules)
    try:
        yield
    finally:
        for name in set(sys.modules) - before:
            _note(name, folder)


def _note(name: str, folder: Path) -> None:
    names = getattr(sys.modules[name], "__dict__", {})
    file, is_imported = names.get("__file__"), names.get("__spec__") is not None
    places = [file] if file else names.get("__path__", [])
    if any(is_users(place) and Path(place).is_relative_to(folder) for place in places):
        _modules[name] = folder
        if file and is_imported:
            _contents[Path(file)] = Path(file).read_bytes()


def _forget(names: list[str]) -> None:
    for name in names:
        del _modules[name]
        sys.modules.pop(name, None)
