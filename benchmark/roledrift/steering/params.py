"""The settings that a method declares, with the range over which each may be tuned."""

import math
from dataclasses import dataclass
from typing import Any, Literal

from roledrift.errors import UserError, unknown
from roledrift.files.yaml_text import normal_name

Value = int | float | str | bool

_HINT = ", with a point for decimals"


@dataclass(frozen=True)
class Param:
    kind: Literal["layer", "log", "linear", "choice", "fixed", "file"]
    values: tuple[Any, ...]
    default: Any

    @classmethod
    def layer(cls, low: float = 0.3, high: float = 0.8, default: float = 0.56) -> Param:
        """A block's number. The range and the default are shares of the model's depth."""
        return cls("layer", (low, high), default)

    @classmethod
    def log(cls, low: float, high: float, default: float | None = None) -> Param:
        """A positive number, searched on a logarithmic scale. The default is the middle of that scale."""
        return cls("log", (low, high), round(math.sqrt(low * high), 4) if default is None else default)

    @classmethod
    def linear(cls, low: float, high: float, default: float | None = None) -> Param:
        return cls("linear", (low, high), (low + high) / 2 if default is None else default)

    @classmethod
    def choice(cls, *options: Value) -> Param:
        """One of these. The first is the default."""
        return cls("choice", options, options[0])

    @classmethod
    def fixed(cls, default: Value, *others: str) -> Param:
        """A setting that can be given, and that tuning leaves alone. With `others`, only these words are allowed."""
        return cls("fixed", (default, *others) if others else (), default)

    @classmethod
    def file(cls) -> Param:
        """A path, which a method's YAML file gives from its own folder."""
        return cls("file", (), "")

    @property
    def tunable(self) -> bool:
        return self.kind not in ("fixed", "file")

    def at(self, share: float, depth: int) -> Value:
        """The value that lies `share` of the way through the searched range, for a share from 0 up to 1."""
        if self.kind == "choice":
            option: Value = self.values[int(share * len(self.values))]
            return option
        low, high = self.values
        if self.kind == "layer":
            return _block(low + share * (high - low), depth)
        return float(f"{low * (high / low) ** share if self.kind == 'log' else low + share * (high - low):.3g}")

    def untuned(self, depth: int) -> Value:
        value: Value = _block(self.default, depth) if self.kind == "layer" else self.default
        return value

    def read(self, name: str, given: Value) -> Value:
        """A value as typed in a file or on the command line. Numbers may lie outside the range that is searched."""
        example = 0 if self.kind == "layer" else 0.0 if self.kind in ("log", "linear") else self.default
        if isinstance(example, str) and self.values:
            options = {normal_name(str(option)): option for option in self.values}
            if (word := normal_name(str(given))) not in options:
                raise UserError(unknown(name, str(given), options))
            return str(options[word])
        if isinstance(example, str):
            return str(given)
        if isinstance(example, bool):
            if (word := str(given).lower()) not in ("yes", "no", "true", "false"):
                raise UserError(f"{name} '{given}' must be yes or no")
            return word in ("yes", "true")
        try:
            number = float(given)
        except ValueError:
            number = math.nan
        whole = all(isinstance(option, int) for option in (example, *(self.values if self.kind == "choice" else ())))
        if not math.isfinite(number) or (whole and not number.is_integer()):
            raise UserError(
                f"{name} '{given}' must be a {'whole ' if whole else ''}number{_HINT * (',' in str(given))}"
            )
        return int(number) if whole else number


def _block(share: float, depth: int) -> int:
    return max(0, min(depth - 1, round(share * depth)))
