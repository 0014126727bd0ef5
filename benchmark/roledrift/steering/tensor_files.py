"""Other programs' tensor files, read without running anything in them."""

import warnings
from pathlib import Path
from typing import Any

import numpy as np
import safetensors.torch
import torch

from roledrift.errors import UserError


def read_tensors(path: Path) -> Any:
    """A tensor, or a dictionary that holds some."""
    if not path.is_file():
        raise UserError(f"{path}: there is no such file")
    suffix = path.suffix.lower()
    try:
        if suffix == ".gguf":
            import gguf

            tensors = gguf.GGUFReader(path).tensors
            return {t.name: torch.tensor(gguf.quants.dequantize(t.data, t.tensor_type)) for t in tensors}
        if suffix == ".safetensors":
            return safetensors.torch.load_file(path)
        if suffix == ".npy":
            return torch.tensor(np.load(path))
        if suffix == ".npz":
            with np.load(path) as arrays:
                return {name: torch.from_numpy(array) for name, array in arrays.items()}
        with warnings.catch_warnings(action="ignore"):
            return torch.load(path, "cpu", weights_only=True)
    except Exception as error:  # each library has its own errors for a damaged file
        raise UserError(
            f"{path}: this is not a readable {suffix} file of plain tensors ({type(error).__name__}); "
            "pickled objects are never loaded, so save the tensors themselves"
        ) from error
