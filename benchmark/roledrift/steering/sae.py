"""Sparse autoencoders as SAELens, sparsify, Gemma Scope and dictionary_learning save them."""

import functools
import json
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import huggingface_hub
import torch
from torch import Tensor

from roledrift.engines.operators import Encoder
from roledrift.errors import UserError
from roledrift.files.text import MB, read_text
from roledrift.steering.tensor_files import read_tensors

Weights = dict[str, Tensor]


@dataclass(frozen=True)
class Sae:
    encoder: Encoder
    decoder: Tensor  # [features, d]
    layer: int | None
    name: str = ""

    def row(self, feature: int) -> Tensor:
        if not 0 <= feature < len(self.decoder):
            raise UserError(f"{self.name}: feature {feature} is out of range; it has 0 to {len(self.decoder) - 1}")
        return self.decoder[feature].clone()

    def check_fits(self, width: int | None, layer: int | None) -> int:
        """The block that it reads: its own, or `layer` where its files do not say."""
        if width and self.decoder.shape[1] != width:
            raise UserError(f"{self.name} has width {self.decoder.shape[1]}, but the model has width {width}")
        if self.layer is None and layer is None:
            raise UserError(f"{self.name} does not say which block it reads; give the layer")
        if None not in (self.layer, layer) and layer != self.layer:
            raise UserError(f"{self.name} reads block {self.layer}, not {layer}")
        return self.layer or layer or 0


def is_sae(path: Path) -> bool:
    return path.is_dir() or path.name in _READERS or (path.name == "cfg.json")


def load_sae(source: str, device: torch.device) -> Sae:
    """`source` is a folder, a file in one, or `OWNER/REPOSITORY[/FOLDER]` on the Hugging Face hub."""
    if not source:
        raise UserError("the method sae needs an autoencoder; add the setting sae, with a folder or a name on the hub")
    folder = _locate(source)
    for name in _READERS:
        if (path := folder / name).is_file():
            return replace(_load(path, path.stat().st_mtime_ns, device), name=source)
    inner = sorted({path.parent.name for name in _READERS for path in folder.glob(f"*/{name}")})
    remedy = f"name one of its folders, such as {inner[0]}" if inner else f"it needs one of {', '.join(_READERS)}"
    raise UserError(f"{source} holds no autoencoder; {remedy}")


def _locate(source: str) -> Path:
    if (path := Path(source).expanduser()).exists():
        return path.absolute() if path.is_dir() else path.absolute().parent
    repository, inside = "/".join(source.split("/")[:2]), "/".join(source.split("/")[2:])
    wanted = [f"{inside}/{name}".lstrip("/") for name in (*_READERS, "cfg.json", "config.json")]
    try:
        return Path(huggingface_hub.snapshot_download(repository, allow_patterns=wanted)) / inside
    except (OSError, ValueError) as error:
        raise UserError(f"the autoencoder '{source}' is neither a folder nor to be had from the hub") from error


@functools.lru_cache(maxsize=1)
def _load(path: Path, _modified: int, device: torch.device) -> Sae:
    configs = [file for name in ("cfg.json", "config.json") if (file := path.with_name(name)).is_file()]
    try:
        config = json.loads(read_text(configs[0], MB)) if configs else {}
        weights = {name: tensor.to(device, torch.float32) for name, tensor in read_tensors(path).items()}
        if not all(tensor.isfinite().all() for tensor in weights.values()):
            raise UserError(f"{path}: the weights hold NaN or infinity")
        return _READERS[path.name](weights, config, path)
    except (KeyError, ValueError, AttributeError, RuntimeError) as error:
        raise UserError(f"{path}: this is not an autoencoder in a form that we know ({error!r})") from error


def _encoder(
    weight: Tensor, bias: Tensor, centre: Tensor | None, threshold: Tensor | None = None, top: int = 0
) -> Encoder:
    """(h - centre) W + b, with the centre folded into the bias."""
    floor = torch.zeros_like(bias) if threshold is None else threshold.clamp_min(0).expand_as(bias)
    return Encoder(weight, bias if centre is None else bias - centre @ weight, floor, top)


def _refuse(path: Path, what: str) -> UserError:
    return UserError(f"{path.parent}: {what}, which we do not apply; its latents would be wrong")


def _saelens(weights: Weights, config: dict[str, Any], path: Path) -> Sae:
    if (scaling := config.get("normalize_activations")) not in (None, False, "none"):
        raise _refuse(path, f"its config asks for input normalisation '{scaling}'")
    hook = config.get("hook_name") or config.get("hook_point") or config.get("metadata", {}).get("hook_name") or ""
    found = re.fullmatch(r"blocks\.(\d+)\.hook_resid_(pre|post)|model\.layers\.(\d+)", hook)
    layer = int(found[1] or found[3]) - (found[2] == "pre") if found else None
    if (hook and not found) or layer == -1:
        raise UserError(f"{path.parent}: it reads '{hook}', which is not the output of a block")
    kind, activation = config.get("architecture", "standard"), config.get("activation_fn_str", "relu")
    if kind not in ("standard", "jumprelu", "topk", "gated") or activation not in ("relu", "topk"):
        raise _refuse(path, f"it has the architecture '{kind}' with '{activation}'")
    weight, decoder, threshold = weights["W_enc"], weights["W_dec"], weights.get("threshold")
    if kind == "gated":  # the gate and the size are one projection, so the gate is a threshold on the size
        scale = weights["r_mag"].exp()
        weight, bias, threshold = weight * scale, weights["b_mag"], weights["b_mag"] - scale * weights["b_gate"]
    else:
        bias = weights["b_enc"]
    if config.get("rescale_acts_by_decoder_norm"):
        norms = decoder.norm(dim=1)
        weight, bias, decoder = weight * norms, bias * norms, decoder / norms[:, None]
    top = (config.get("k") or config["activation_fn_kwargs"]["k"]) if "topk" in (kind, activation) else 0
    centre = weights["b_dec"] if config.get("apply_b_dec_to_input", True) else None
    return Sae(_encoder(weight, bias, centre, threshold, top), decoder, layer)


def _sparsify(weights: Weights, config: dict[str, Any], path: Path) -> Sae:
    if config.get("transcode") or config.get("skip_connection") or config.get("activation", "topk") != "topk":
        raise _refuse(path, "it is a transcoder, or has a skip connection or grouped activations")
    found = re.search(r"(?:layers|h)\.(\d+)(\..+)?$", path.parent.name)
    if found and found[2]:
        raise UserError(f"{path.parent}: it reads '{found[0]}', which is not the output of a block")
    encoder = _encoder(weights["encoder.weight"].T, weights["encoder.bias"], weights["b_dec"], top=config["k"])
    return Sae(encoder, weights["W_dec"], int(found[1]) if found else None)


def _gemma_scope(weights: Weights, _config: dict[str, Any], path: Path) -> Sae:
    if re.search(r"gemma-scope\S*-(mlp|att)\b", str(path)):
        raise UserError(f"{path.parent}: it reads an MLP or attention, which is not the output of a block")
    layers = re.findall(r"layer_(\d+)", str(path))
    encoder = _encoder(weights["W_enc"], weights["b_enc"], None, weights["threshold"])
    return Sae(encoder, weights["W_dec"], int(layers[-1]) if layers else None)


def _dictionary_learning(weights: Weights, config: dict[str, Any], path: Path) -> Sae:
    trainer = config.get("trainer", {})
    if re.search("mlp|attn|attention", place := str(trainer.get("submodule_name"))):
        raise UserError(f"{path.parent}: it reads '{place}', which is not the output of a block")
    threshold = weights.get("threshold")
    # A batch top-k autoencoder is used through its learnt threshold, and a plain top-k one through k.
    by_threshold = threshold is not None and threshold.min() >= 0 and trainer.get("dict_class") != "AutoEncoderTopK"
    top = int(weights["k"]) if "k" in weights and not by_threshold else 0
    centre = weights["bias"] if "bias" in weights else weights["b_dec"]
    encoder = _encoder(
        weights["encoder.weight"].T, weights["encoder.bias"], centre, threshold if by_threshold else None, top
    )
    return Sae(encoder, weights["decoder.weight"].T, trainer.get("layer"))


_READERS: dict[str, Callable[[Weights, dict[str, Any], Path], Sae]] = {
    "sae_weights.safetensors": _saelens,
    "sae.safetensors": _sparsify,
    "params.npz": _gemma_scope,
    "ae.pt": _dictionary_learning,
}
