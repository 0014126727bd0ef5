"""Turning other programs' steering vectors into ours. Our layer i is the output of block i, counted from 0."""

import re
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from roledrift.engines.checkpoint import Checkpoint
from roledrift.errors import UserError
from roledrift.steering.sae import is_sae, load_sae
from roledrift.steering.tensor_files import read_tensors
from roledrift.steering.vector_file import Origin, VectorFile


def import_vector(
    file: str | Path, out: str | Path, model: str | None = None, layer: int | None = None, feature: int | None = None
) -> VectorFile:
    """`layer` names the block of a lone vector, or keeps one block of many. `feature` picks an autoencoder's row."""
    path = Path(file).expanduser()
    if Path(out).exists():
        raise UserError(f"{out} exists; choose another name")
    checkpoint = Checkpoint(model, "cpu") if model else None
    if feature is not None or is_sae(path):
        sae = load_sae(str(file), torch.device("cpu"))
        if feature is None:
            raise UserError(f"{file} is an autoencoder with {len(sae.decoder)} features; choose one with --feature")
        directions = {sae.check_fits(checkpoint.width if checkpoint else None, layer): sae.row(feature)}
    else:
        directions = _by_layer(read_tensors(path), path, checkpoint, layer)
    origin = Origin(
        model=checkpoint and checkpoint.title,
        revision=checkpoint and checkpoint.revision,
        recipe=None if feature is None else f"sae feature {feature}",
        source=path.name,
    )
    found = VectorFile({n: row.detach().float() for n, row in sorted(directions.items())}, origin).checked(file)
    if checkpoint:
        found.check_fits(checkpoint, file)
    if layer is not None:
        found = VectorFile({layer: found.at(layer, file)}, origin)
    found.write(Path(out))
    return found


def _by_layer(held: Any, path: Path, checkpoint: Checkpoint | None, layer: int | None) -> dict[int, Tensor]:
    if isinstance(held, dict):
        tensors = {str(name): value for name, value in held.items() if isinstance(value, Tensor)}
        numbered = {name: re.fullmatch(r"(?:(?:direction|layer)\.)?(\d+)", name) for name in tensors}
        if tensors and all(numbered.values()):
            return {int(found[1]): tensors[name].squeeze() for name, found in numbered.items() if found}
        if "axis" in tensors and tensors["axis"].ndim == 2 and checkpoint is None:
            return dict(enumerate(tensors["axis"]))
        held = tensors.get("axis", next(iter(tensors.values())) if len(tensors) == 1 else None)
    if not isinstance(held, Tensor) or (held := held.squeeze()).ndim not in (1, 2):
        raise UserError(f"{path}: expected a vector, a matrix with a row for each layer, or vectors named by layer")
    if held.ndim == 1:
        if layer is None:
            raise UserError(f"{path} holds one vector and does not say for which block; add --layer")
        return {layer: held}
    if checkpoint is None:
        raise UserError(f"{path} has {len(held)} rows, and the first may or may not be the embedding; add --model")
    if len(held) not in (checkpoint.depth, checkpoint.depth + 1):
        raise UserError(f"{path} has {len(held)} rows, but {checkpoint.name} has {checkpoint.depth} blocks")
    return dict(enumerate(held[-checkpoint.depth :]))  # an extra first row is the embedding
