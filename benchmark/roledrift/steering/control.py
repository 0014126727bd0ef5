"""The random control of any steering method."""

from dataclasses import replace
from typing import Any

from roledrift.engines.edits import Edit, register
from roledrift.engines.operators import Redirected
from roledrift.errors import UserError
from roledrift.hashing import derive_seed, digest
from roledrift.steering.fit import Setup
from roledrift.steering.method import Method
from roledrift.steering.plan import Plan, Planner, State, Turn


def randomised(original: Method) -> Method:
    """Each edit moves each token as far as it does in `original`, in a direction drawn anew for each seed."""

    def build(setup: Setup, **settings: Any) -> Planner:
        inner = original.build(setup, **settings)

        def redirect(edit: Edit) -> Edit:
            if edit.site == "attention":
                raise UserError("attention weights have no random control; declare the method with needs_instructions")
            seed = derive_seed(setup.seed, edit.label, edit.layer)
            return register(replace(edit, id=digest(edit.id, "random", seed), apply=Redirected(edit.apply, seed)))

        def step(turn: Turn, state: State) -> tuple[Plan, State]:
            plan, state = inner(turn, state)
            if plan.guidance:
                raise UserError("guidance has no random control; name the method under --conditions, to run it alone")
            return replace(plan, edits=[redirect(edit) for edit in plan.edits]), state

        return step

    return replace(original, name=f"random {original.name}", build=build)
