"""Our file of steering vectors: safetensors, with a tensor for each block and what it came from."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import pydantic
import safetensors
import safetensors.torch
from torch import Tensor

from roledrift.engines.checkpoint import Checkpoint
from roledrift.engines.edits import check_layer
from roledrift.errors import UserError
from roledrift.paths import write_whole

_KEY = "roledrift"


class Origin(pydantic.BaseModel):
    """What is not known of an imported vector is None."""

    format: Literal[1] = 1
    model: str | None = None
    revision: str | None = None
    recipe: str | None = None
    window: str | None = None
    source: str | None = None
    split_half_cosine: dict[int, float | None] = {}


@dataclass(frozen=True)
class VectorFile:
    directions: dict[int, Tensor]  # by block, each [d]
    origin: Origin

    @classmethod
    def read(cls, path: Path) -> VectorFile:
        if not path.is_file():
            raise UserError(f"{path}: there is no such file")
        try:
            with safetensors.safe_open(path, "pt") as file:
                origin = Origin.model_validate_json(file.metadata()[_KEY])
                directions = {int(name.removeprefix("layer.")): file.get_tensor(name).float() for name in file.keys()}  # noqa: SIM118
        except pydantic.ValidationError as error:
            raise UserError(f"{path} has a format that this release does not read; upgrade roledrift") from error
        except (safetensors.SafetensorError, OSError, KeyError, TypeError, ValueError) as error:
            raise UserError(
                f"{path} is not one of our vector files; convert it with 'roledrift vector import'"
            ) from error
        return cls(dict(sorted(directions.items())), origin).checked(path)

    def write(self, path: Path) -> None:
        tensors = {f"layer.{layer}": row.cpu().clone().contiguous() for layer, row in self.directions.items()}
        write_whole(path, safetensors.torch.save(tensors, {_KEY: self.origin.model_dump_json()}))

    @property
    def width(self) -> int:
        return len(next(iter(self.directions.values())))

    def describe(self) -> dict[str, Any]:
        norms = {str(layer): round(float(row.norm()), 4) for layer, row in self.directions.items()}
        return {
            "layers": list(self.directions),
            "width": self.width,
            **self.origin.model_dump(mode="json"),
            "norms": norms,
        }

    def checked(self, path: str | Path) -> VectorFile:
        rows = self.directions.values()
        if len({row.shape for row in rows}) != 1 or any(row.ndim != 1 for row in rows):
            raise UserError(f"{path} must hold vectors, all of one width")
        if broken := [layer for layer, row in self.directions.items() if not row.isfinite().all()]:
            raise UserError(f"{path}: the vector for layer {broken[0]} holds NaN or infinity")
        if not any(row.any() for row in rows):
            raise UserError(f"{path}: the vector is all zeros")
        if min(self.directions) < 0:
            raise UserError(f"{path}: layer {min(self.directions)} is out of range; blocks count from 0")
        return self

    def check_fits(self, checkpoint: Checkpoint, path: str | Path) -> None:
        """A model is the same if its revision is, or its name, since a copied folder gets a new revision."""
        if self.width != checkpoint.width:
            raise UserError(f"{path} has width {self.width}, but {checkpoint.name} has width {checkpoint.width}")
        origin = self.origin
        if origin.model and origin.revision != checkpoint.revision and origin.model != checkpoint.title:
            raise UserError(f"{path} was made for {origin.model}, not for {checkpoint.title}; extract it again")
        check_layer(max(self.directions), checkpoint.depth, f"{path}: ")

    def at(self, layer: int, path: str | Path) -> Tensor:
        if layer not in self.directions or not self.directions[layer].any():
            held = ", ".join(str(other) for other, row in self.directions.items() if row.any())
            raise UserError(f"{path} has no vector for layer {layer}; set layer to one of {held}")
        return self.directions[layer]
