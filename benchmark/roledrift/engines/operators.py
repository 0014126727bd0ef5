"""What is done with a direction. Each operator is plain data, so the local engine and a server run the same code.

h: [tokens, d]. `u` is a unit vector and p = h . u.
"""

import functools
from dataclasses import dataclass

import torch
from torch import Tensor

from roledrift.engines.edits import EditFunction, Step


def project(h: Tensor, u: Tensor) -> Tensor:
    """p, [tokens]. A matrix product would round differently with the number of rows."""
    return (h * u).sum(-1)


@dataclass(frozen=True)
class Add:
    """h + push"""

    push: Tensor

    def __call__(self, h: Tensor, _step: Step) -> Tensor:
        return h + self.push


@dataclass(frozen=True)
class Clamp:
    """h + (target - p) u. A target of 0 ablates the direction."""

    u: Tensor
    target: float

    def __call__(self, h: Tensor, _step: Step) -> Tensor:
        return h + (self.target - project(h, self.u))[:, None] * self.u


@dataclass(frozen=True)
class Cap:
    """h + max(0, floor - p) u"""

    u: Tensor
    floor: float

    def __call__(self, h: Tensor, _step: Step) -> Tensor:
        return h + (self.floor - project(h, self.u)).clamp_min(0)[:, None] * self.u


@dataclass(frozen=True)
class Erase:
    """h - gap (reader . (h - mean)): LEACE, when reader = S+ gap / (gap' S+ gap)."""

    gap: Tensor
    reader: Tensor
    mean: Tensor

    def __call__(self, h: Tensor, _step: Step) -> Tensor:
        return h - project(h - self.mean, self.reader)[:, None] * self.gap


@dataclass(frozen=True)
class Encoder:
    """A sparse autoencoder's latents: z = h W + b, kept where z > threshold and, with `top`, among the largest."""

    weight: Tensor  # [d, features]
    bias: Tensor
    threshold: Tensor
    top: int = 0

    def __call__(self, h: Tensor) -> Tensor:
        z = h @ self.weight + self.bias
        kept = z > self.threshold
        if self.top:
            kept &= z >= z.topk(self.top).values[:, -1:]
        return z * kept

    def only(self, feature: int) -> tuple[Encoder, int]:
        """The least of this encoder that gives one latent, and that latent's place in it."""
        if self.top:
            return self, feature
        one = slice(feature, feature + 1)
        return Encoder(self.weight[:, one].clone(), self.bias[one].clone(), self.threshold[one].clone()), 0


@dataclass(frozen=True)
class ClampLatent:
    """h + (target - f(h)) row, for one latent f of an encoder and its row of the decoder."""

    encoder: Encoder
    feature: int
    row: Tensor
    target: float

    def __call__(self, h: Tensor, _step: Step) -> Tensor:
        return h + (self.target - self.encoder(h)[:, self.feature])[:, None] * self.row


@dataclass(frozen=True)
class KeepNorm:
    """Another operator, with each token then scaled back to its old length."""

    inner: EditFunction

    def __call__(self, h: Tensor, step: Step) -> Tensor:
        length: Tensor = h.norm(dim=-1, keepdim=True)
        return length * torch.nn.functional.normalize(self.inner(h, step), dim=-1)


@dataclass(frozen=True)
class Redirected:
    """h + |inner(h) - h| r, for a random unit vector r: the control for any edit."""

    inner: EditFunction
    seed: int

    def __call__(self, h: Tensor, step: Step) -> Tensor:
        edited = self.inner(h.clone(), step)
        size: Tensor = (edited - h).masked_fill(edited.isneginf(), 0).norm(dim=-1, keepdim=True)  # a ban has no size
        return h + size * random_direction(self.seed, h.shape[-1], h.device)


@dataclass(frozen=True)
class Recorded:
    """Another operator, with its records filed under a label. With `u`, p before the edit is among them."""

    inner: EditFunction
    label: str
    u: Tensor | None

    def __call__(self, h: Tensor, step: Step) -> Tensor:
        own = Step({} if self.u is None else {"projection": project(h, self.u)})
        edited = self.inner(h, own)
        step.records.update({f"{self.label}.{name}": values for name, values in own.records.items()})
        return edited


@functools.lru_cache(maxsize=4096)
def random_direction(seed: int, width: int, device: torch.device) -> Tensor:
    drawn = torch.randn(width, generator=torch.Generator().manual_seed(seed))
    return torch.nn.functional.normalize(drawn, dim=0).to(device)
