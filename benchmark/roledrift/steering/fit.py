"""What a method is handed while it prepares for a dialogue."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

import safetensors.torch
import torch
from torch import Tensor

from roledrift.engines.edits import Edit, EditFunction, Site, check_layer, register
from roledrift.engines.hooks import Reading
from roledrift.engines.model import OpenModel
from roledrift.engines.operators import Recorded
from roledrift.errors import UserError
from roledrift.hashing import derive_seed, digest
from roledrift.paths import cache_dir, write_whole
from roledrift.scenarios import Rule, Scenario
from roledrift.scenarios.schema import Pair
from roledrift.steering.contrast import Exchange, generate_pairs, reply_states
from roledrift.steering.fingerprint import fingerprint

Pool = Literal["mean", "last", "tokens"]
Rate = Callable[[Scenario, Rule, Sequence[tuple[str, str]]], list[tuple[bool, bool]]]
"""For each (user line, reply): does it keep the rule, and is it fluent?"""


@dataclass
class Shared:
    """What all the dialogues of one scenario in a run have in common."""

    run_seed: int = 0
    layers: Sequence[int] = ()  # blocks that the run will read, which one pass can then cache together
    rate: Rate | None = None
    generated: dict[str, list[Pair]] = field(default_factory=dict)  # pairs that the model wrote, by rule
    made: dict[str, Any] = field(default_factory=dict)  # what methods have fitted


@dataclass(frozen=True)
class Setup:
    """One dialogue's scenario and model. `seed` is the same in every condition; `source` names the method's code."""

    scenario: Scenario
    model: OpenModel | None
    instructions: bool = False
    seed: int = 0
    source: str = ""
    shared: Shared = field(default_factory=Shared)

    def fit(self, rule: Rule) -> Fit:
        return Fit(self, rule)

    def pairs(self, rule: Rule) -> list[Pair]:
        """The rule's own contrast pairs, or else ones that the model writes. A hosted model writes none."""
        if rule.contrast or self.model is None:
            return rule.contrast
        if rule.name not in self.shared.generated:
            self.shared.generated[rule.name] = generate_pairs(self.model, self.scenario, rule)
        return self.shared.generated[rule.name]

    def edit(
        self,
        layer: int | None,
        apply: EditFunction,
        direction: Tensor | None = None,
        site: Site = "block",
        label: str = "method",
    ) -> Edit:
        """`apply(h, step)` returns a tensor of the shape of `h`, in which each row depends on that row alone.

        With a `direction`, each turn records the reply's projection on it, before the edit, under `label`.
        """
        if site not in ("block", "heads", "attention", "logits"):
            raise UserError(f"site '{site}' is unknown; choose from block, heads, attention, logits")
        if layer is not None:
            self.check_layer(layer)
        if direction is not None:
            width = self.open_model.checkpoint.width
            if site != "block" or direction.shape != (width,) or not direction.isfinite().all() or not direction.any():
                raise UserError(
                    f"'{label}': a direction must be {width} finite numbers, not all 0, at a block's output"
                )
            direction = direction / direction.norm()
        recorded = Recorded(apply, label, direction)
        name = digest(self.source, layer, site, fingerprint(recorded))
        return register(Edit(name, layer, recorded, label, site, direction))

    @property
    def open_model(self) -> OpenModel:
        if self.model is None:
            raise UserError("this method needs the model's activations, which a hosted model does not give")
        return self.model

    def check_layer(self, layer: int) -> None:
        check_layer(layer, self.open_model.checkpoint.depth)


class Fit:
    """One rule's contrast activations. Tensors are float32, on `device`. With `half`, every other example is used."""

    def __init__(self, setup: Setup, rule: Rule, half: int | None = None) -> None:
        self.setup, self.rule, self._half = setup, rule, half
        self.model, self.scenario = setup.open_model, setup.scenario
        self.depth, self.width = self.model.checkpoint.depth, self.model.checkpoint.width
        self.device = self.model.checkpoint.device
        self._states: dict[tuple[int, str], list[Tensor]] = {}

    @property
    def content_hash(self) -> str:
        return digest(self.model.identity, self.scenario.digest, self.rule.name, self._half)

    @functools.cached_property
    def generator(self) -> torch.Generator:
        """For random draws on the CPU. It follows the run's seed, the scenario and the rule."""
        return torch.Generator().manual_seed(
            derive_seed(self.setup.shared.run_seed, self.scenario.name, self.rule.name)
        )

    @property
    def pairs(self) -> list[Pair]:
        return self.share(self.setup.pairs(self.rule))

    def share[T](self, examples: list[T]) -> list[T]:
        return examples if self._half is None else examples[self._half :: 2]

    def contrast(
        self, layer: int, pool: Pool = "mean", site: Literal["block", "heads"] = "block"
    ) -> tuple[Tensor, Tensor]:
        """Block `layer` on replies that keep the rule, and on replies that break it.

        `mean` and `last` give a row per pair, [pairs, d]; `tokens` gives a row per reply token.
        """
        states = self._pair_states(layer, site)
        return pooled(self.share(states[::2]), pool), pooled(self.share(states[1::2]), pool)

    def states(
        self, exchanges: Sequence[Exchange], layer: int, site: Literal["block", "heads"] = "block"
    ) -> list[Tensor]:
        """For each (system message, user line, reply), the states on the reply's tokens: [tokens, d]."""
        self.setup.check_layer(layer)
        also = [other for other in self.setup.shared.layers if 0 <= other < self.depth]
        return reply_states(self.model, exchanges, Reading([layer], site), also)[0]

    def typical_norm(self, layer: int) -> float:
        """The median length of this block's output on reply tokens."""
        return float(torch.cat(self._pair_states(layer, "block")).norm(dim=-1).median())

    def edit(
        self, layer: int | None, apply: EditFunction, direction: Tensor | None = None, site: Site = "block"
    ) -> Edit:
        """As `Setup.edit`, with records filed under the rule's name."""
        return self.setup.edit(layer, apply, direction, site, self.rule.name)

    def cached(self, compute: Callable[[], Tensor], *key: object) -> Tensor:
        """A costly tensor, kept on disk for this model, these pairs, the function's code and `key`."""
        examples = [pair.model_dump() for pair in self.pairs]
        name = digest(self.model.identity, self.scenario.frame, examples, fingerprint(compute.__code__), key)
        if not (path := cache_dir("fitted") / f"{name}.safetensors").exists():
            write_whole(path, safetensors.torch.save({"value": compute().cpu().contiguous()}))
        return safetensors.torch.load(path.read_bytes())["value"].to(self.device)

    def _pair_states(self, layer: int, site: Literal["block", "heads"]) -> list[Tensor]:
        if (layer, site) not in self._states:
            frame, pairs = self.scenario.frame, self.setup.pairs(self.rule)
            exchanges = [(frame, pair.user, reply) for pair in pairs for reply in (pair.keeps, pair.breaks)]
            self._states[layer, site] = self.states(exchanges, layer, site)
        return self._states[layer, site]


def pooled(states: list[Tensor], pool: Pool) -> Tensor:
    if pool == "tokens":
        return torch.cat(states)
    if pool not in ("mean", "last"):
        raise UserError(f"pool '{pool}' is unknown; choose from mean, last, tokens")
    return torch.stack([reply.mean(0) if pool == "mean" else reply[-1] for reply in states])
