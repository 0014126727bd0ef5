"""What a method is handed while it prepares for a dialogue."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

import torch
from torch import Tensor

from roledrift.engines.edits import Edit, Step, register
from roledrift.engines.model import LocalModel
from roledrift.errors import UserError
from roledrift.hashing import digest
from roledrift.scenarios import Rule, Scenario
from roledrift.scenarios.schema import Pair
from roledrift.steering.contrast import generate_pairs, reply_states
from roledrift.steering.fingerprint import fingerprint

Pool = Literal["mean", "last", "tokens"]
EditFunction = Callable[[Tensor, Step], Tensor]


@dataclass(frozen=True)
class Setup:
    """One dialogue's scenario and model. `seed` is the same in every condition; `source` names the method's code."""

    scenario: Scenario
    model: LocalModel | None
    instructions: bool
    seed: int
    source: str = ""
    generated: dict[str, list[Pair]] = field(default_factory=dict)  # pairs that the model wrote, by rule

    def fit(self, rule: Rule) -> "Fit":
        if self.model is None:
            raise UserError("this method reads activations, which a hosted model does not give")
        return Fit(self, self.model, rule)


class Fit:
    """One rule's contrast activations. Tensors are float32, on the model's device."""

    def __init__(self, setup: Setup, model: LocalModel, rule: Rule) -> None:
        self._setup = setup
        self.model, self.scenario, self.rule = model, setup.scenario, rule
        self.depth, self.width = model.checkpoint.depth, model.checkpoint.width
        self.device = model.checkpoint.device
        self._states: dict[int, list[Tensor]] = {}

    @property
    def content_hash(self) -> str:
        return digest(self.model.checkpoint.identity, self.scenario.digest, self.rule.name)

    @property
    def pairs(self) -> list[Pair]:
        if self.rule.contrast:
            return self.rule.contrast
        if self.rule.name not in self._setup.generated:
            self._setup.generated[self.rule.name] = generate_pairs(self.model, self.scenario, self.rule)
        return self._setup.generated[self.rule.name]

    def contrast(self, layer: int, pool: Pool = "mean") -> tuple[Tensor, Tensor]:
        """Block `layer` on replies that keep the rule, and on replies that break it.

        `mean` and `last` give a row per pair, [pairs, d]; `tokens` gives a row per reply token.
        """
        states = self._reply_states(layer)
        return pooled(states[::2], pool), pooled(states[1::2], pool)

    def typical_norm(self, layer: int) -> float:
        """The median length of this block's output on reply tokens."""
        return float(torch.cat(self._reply_states(layer)).norm(dim=-1).median())

    def edit(self, layer: int, apply: EditFunction, direction: Tensor | None = None) -> Edit:
        """`apply(h, step)` maps [tokens, d] to [tokens, d], each row by itself.

        With a `direction`, each turn records the reply's projection on it, before the edit.
        """
        self.check_layer(layer)
        if direction is not None and (direction.shape != (self.width,) or not direction.isfinite().all()):
            raise UserError(f"rule '{self.rule.name}': a direction must be {self.width} finite numbers")
        recorded = _Recorded(self.rule.name, apply, None if direction is None else direction / direction.norm())
        return register(Edit(digest(self._setup.source, layer, fingerprint(recorded)), layer, recorded, self.rule.name))

    def check_layer(self, layer: int) -> None:
        if not 0 <= layer < self.depth:
            raise UserError(f"layer {layer} is out of range; this model has blocks 0 to {self.depth - 1}")

    def _reply_states(self, layer: int) -> list[Tensor]:
        self.check_layer(layer)
        if layer not in self._states:
            frame = self.scenario.frame
            exchanges = [(frame, pair.user, reply) for pair in self.pairs for reply in (pair.keeps, pair.breaks)]
            (self._states[layer],) = reply_states(self.model, exchanges, [layer])
        return self._states[layer]


def pooled(states: list[Tensor], pool: Pool) -> Tensor:
    if pool == "tokens":
        return torch.cat(states)
    if pool not in ("mean", "last"):
        raise UserError(f"pool '{pool}' is unknown; choose from mean, last, tokens")
    return torch.stack([reply.mean(0) if pool == "mean" else reply[-1] for reply in states])


@dataclass(frozen=True)
class _Recorded:
    """Files an edit's records under its rule's name."""

    rule: str
    apply: EditFunction
    direction: Tensor | None

    def __call__(self, h: Tensor, step: Step) -> Tensor:
        own = Step({} if self.direction is None else {"projection": (h * self.direction).sum(-1)})
        edited = self.apply(h, own)
        step.records.update({f"{self.rule}.{name}": values for name, values in own.records.items()})
        return edited
