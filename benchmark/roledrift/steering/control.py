"""The random control of any steering method."""

from dataclasses import dataclass, replace
from typing import Any

import torch
from torch import Tensor

from roledrift.engines.edits import Edit, Step, register
from roledrift.hashing import derive_seed, digest
from roledrift.steering.fit import Setup
from roledrift.steering.method import Method
from roledrift.steering.plan import Plan, Planner, State, Turn


@dataclass(frozen=True)
class _Redirected:
    """h + |edit(h) - h| r, for a random unit vector r."""

    edit: Edit
    direction: Tensor

    def __call__(self, h: Tensor, step: Step) -> Tensor:
        size: Tensor = (self.edit.apply(h.clone(), step) - h).norm(dim=-1, keepdim=True)
        return h + size * self.direction


def randomised(original: Method) -> Method:
    """Moves each token as far as `original` would, at the same layers, in directions drawn anew for each seed."""

    def build(setup: Setup, **settings: Any) -> Planner:
        inner = original.build(setup, **settings)

        def redirect(edit: Edit) -> Edit:
            assert setup.model is not None
            checkpoint, seed = setup.model.checkpoint, derive_seed(setup.seed, edit.label, edit.layer)
            direction = torch.randn(checkpoint.width, generator=torch.Generator().manual_seed(seed))
            apply = _Redirected(edit, (direction / direction.norm()).to(checkpoint.device))
            return register(replace(edit, id=digest(edit.id, "random", seed), apply=apply))

        def step(turn: Turn, state: State) -> tuple[Plan, State]:
            plan, state = inner(turn, state)
            return replace(plan, edits=[redirect(edit) for edit in plan.edits]), state

        return step

    return replace(original, name=f"random {original.name}", build=build)
