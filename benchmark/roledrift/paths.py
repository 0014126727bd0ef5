"""Where shipped data and the cache are, and how files are replaced."""

import contextlib
import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import platformdirs

from roledrift.errors import UserError

_PACKAGE = Path(__file__).parent
# A wheel carries the data folders inside the package; a checkout has them at its root.
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parents[1]


def shipped(folder: str) -> dict[str, Path]:
    """The YAML files of a data folder, by name."""
    return {path.stem: path for path in sorted((DATA / folder).glob("*.yaml"))}


def cache_dir(name: str) -> Path:
    return Path(os.environ.get("ROLEDRIFT_CACHE") or platformdirs.user_cache_dir("roledrift")) / name


@contextlib.contextmanager
def opening(out: Path) -> Iterator[None]:
    """Make a folder for results before any long work, so that one which cannot be written is refused at once."""
    try:
        out.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise UserError(f"cannot write to {out}: {error.strerror}") from error


def write_whole(path: Path, content: str | bytes) -> None:
    """Replace a file in one step, so that a crash or a full disk leaves the old one intact."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        partial.write_bytes(content.encode() if isinstance(content, str) else content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def set_aside(folder: Path, files: Sequence[Path]) -> None:
    """Move files to the next free number under the folder's earlier/."""
    numbers = [int(path.name) for path in folder.glob("earlier/*") if path.name.isdecimal()]
    target = folder / "earlier" / str(max(numbers, default=0) + 1)
    target.mkdir(parents=True)
    for path in files:
        path.rename(target / path.name)


def replace_files(folder: Path, files: Mapping[str, bytes], ours: Sequence[str]) -> None:
    """Write results. If those that stand under the names in `ours` are others, they are set aside first."""
    standing = [path for name in ours if (path := folder / name).exists()]
    if any(path.read_bytes() != files.get(path.name) for path in standing):
        set_aside(folder, standing)
    for name, content in files.items():
        write_whole(folder / name, content)
