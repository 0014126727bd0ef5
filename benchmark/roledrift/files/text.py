"""A user's file as text."""

from pathlib import Path

from roledrift.errors import UserError

MB = 1_000_000


def read_text(path: Path, limit: int) -> str:
    try:
        if not path.is_file():
            raise UserError(f"{path}: there is no such file")
        if path.stat().st_size > limit:
            raise UserError(f"{path}: the file is larger than the limit of {limit // MB} MB")
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise UserError(f"{path}: the file is not UTF-8 text; save it as UTF-8") from error
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from error
