"""A model by name or folder: its small files at once, its weights when they are needed."""

import copy
import functools
from pathlib import Path
from typing import Any

import huggingface_hub
import torch
import transformers
from transformers.utils.hub import cached_file

from roledrift.engines import adapters
from roledrift.engines.chat import ChatFormat
from roledrift.engines.hooks import blocks_of
from roledrift.errors import UserError
from roledrift.hashing import digest

DTYPES = {"float32": torch.float32, "bfloat16": torch.bfloat16, "float16": torch.float16}


class Checkpoint:
    """`name` is a Hugging Face name, optionally with `@revision`, or the folder of a model or of a LoRA adapter.

    An adapter is merged into the model that it names, whose revision is `base_revision`.
    """

    def __init__(self, name: str, device: str | None = None, dtype: str | None = None) -> None:
        transformers.logging.disable_progress_bar()
        self.name = name
        folder = Path(name).expanduser()
        self.adapter = folder if (base := adapters.base_of(folder)) else None
        name, folder = (base, Path(base)) if base else (name, folder)
        self.source, _, revision = (str(folder), "", "") if folder.is_dir() else name.partition("@")
        offline = not folder.is_dir() and not _hub_answers(self.source)
        try:
            found = cached_file(self.source, "config.json", revision=revision or None, local_files_only=offline)
            self.config: Any = transformers.AutoConfig.from_pretrained(str(found))
        except (OSError, ValueError) as error:
            raise UserError(
                f"model '{name}' cannot be loaded; give a Hugging Face name, a folder or an Inspect model "
                f"({str(error).strip().splitlines()[0]})"
            ) from error
        self.commit = None if folder.is_dir() else Path(str(found)).parent.name  # snapshots are named by commit
        self._files = str(Path(str(found)).parent) if offline else self.source
        self.title = self.source if self.commit else folder.resolve().name  # says nothing of this machine
        self.revision = self.commit or _folder_revision(folder)
        self.base_revision = self.revision
        if self.adapter:
            self.title += f"+{self.adapter.resolve().name}"
            self.revision = digest(self.revision, _folder_revision(self.adapter))
        self.device = choose_device(device)
        self.dtype = choose_dtype(dtype, self.config.dtype, self.device)

    @property
    def identity(self) -> dict[str, str]:
        """All that decides what the model computes."""
        return {"revision": self.revision, "dtype": str(self.dtype).removeprefix("torch."), "device": self.device.type}

    @property
    def context(self) -> int | None:
        return getattr(self.config.get_text_config(), "max_position_embeddings", None)

    @property
    def depth(self) -> int:
        return int(self.config.get_text_config().num_hidden_layers)

    @property
    def width(self) -> int:
        return int(self.config.get_text_config().hidden_size)

    @functools.cached_property
    def weight_bytes(self) -> int:
        with torch.device("meta"):
            empty = transformers.AutoModelForCausalLM.from_config(copy.deepcopy(self.config))
        return int(empty.num_parameters()) * self.dtype.itemsize

    @functools.cached_property
    def chat(self) -> ChatFormat:
        return ChatFormat(transformers.AutoTokenizer.from_pretrained(self._files, revision=self.commit))

    def load(self, blocks: int | None = None) -> Any:
        """With `blocks`, only that many blocks are kept, for a model whose hidden states alone are read."""
        try:
            model = transformers.AutoModelForCausalLM.from_pretrained(
                self._files, revision=self.commit, dtype=self.dtype
            )
            model = adapters.merged(model, self.adapter) if self.adapter else model
            if blocks is not None:
                for deeper in range(blocks, self.depth):
                    blocks_of(model)[deeper] = torch.nn.Identity()
                model.set_output_embeddings(torch.nn.Identity())
            return model.to(self.device).eval().requires_grad_(False)
        except (OSError, ValueError, RuntimeError) as error:
            raise UserError(f"model '{self.name}' cannot be loaded: {str(error).strip().splitlines()[0]}") from error


def choose_device(name: str | None) -> torch.device:
    try:
        device = torch.device(name or ("cuda" if torch.cuda.is_available() else "cpu"))
        torch.empty(1, device=device)
    except (RuntimeError, AssertionError) as error:
        raise UserError(f"device '{name}' is not available here; try cpu or cuda") from error
    return device


def choose_dtype(name: str | None, stored: torch.dtype | None, device: torch.device) -> torch.dtype:
    """The checkpoint's own type, widened to float32 on a processor that has no instructions for it."""
    if name is not None:
        if name not in DTYPES:
            raise UserError(f"dtype '{name}' is unknown; choose from {', '.join(DTYPES)}")
        return DTYPES[name]
    if device.type != "cpu":
        return stored or torch.float32
    return torch.bfloat16 if stored == torch.bfloat16 and torch.cpu._is_avx512_bf16_supported() else torch.float32


def _hub_answers(name: str) -> bool:
    """Asked once, since without a network the hub's client waits half a minute for each file, cached or not."""
    try:
        huggingface_hub.get_hf_file_metadata(huggingface_hub.hf_hub_url(name, "config.json"))
    except Exception as error:  # a refusal is an answer too, but an outage is not
        return isinstance(error, huggingface_hub.errors.HfHubHTTPError) and error.response.status_code < 500
    return True


def _folder_revision(folder: Path) -> str:
    """Sizes and times stand in for content, since hashing large weights would take minutes at every start."""
    files = sorted(path for path in folder.iterdir() if path.is_file())
    return digest([(path.name, path.stat().st_size, path.stat().st_mtime_ns) for path in files])
