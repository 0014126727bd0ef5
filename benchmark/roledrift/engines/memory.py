"""The memory budget for cached keys and values."""

from typing import Any

import psutil
import pydantic
import torch

from roledrift.engines.pages import PAGE, Shape
from roledrift.errors import UserError


def parse_size(size: str | int) -> int:
    """Bytes in a size such as 4GB or 512MiB."""
    try:
        return int(pydantic.TypeAdapter(pydantic.ByteSize).validate_python(size))
    except pydantic.ValidationError as error:
        raise UserError(f"memory '{size}' is not a size; write it like 4GB or 512MB") from error


def default_budget(device: torch.device, coming: int = 0) -> int:
    """Half of what is free once `coming` bytes of weights are loaded. The rest is for the judge and the passes."""
    if device.type == "cuda":
        torch.cuda.empty_cache()  # what an earlier engine gave up counts as free
    free = torch.cuda.mem_get_info(device)[0] if device.type == "cuda" else psutil.virtual_memory().available
    if coming >= free:
        raise UserError(
            f"the model's weights take {coming / 1e9:.1f} GB, and {device} has {free / 1e9:.1f} GB free; "
            "try another --device, or spread the model over several with 'roledrift serve'"
        )
    return (int(free) - coming) // 2


def tokens_in(budget: int, config: Any, dtype: torch.dtype) -> int:
    """How many tokens a budget can cache, in whole pages."""
    return budget // Shape.of(config).token_bytes(dtype) // PAGE * PAGE
