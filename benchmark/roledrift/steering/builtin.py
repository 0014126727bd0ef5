"""The shipped methods, written against the same interface as anyone else's."""

from torch import Tensor

from roledrift.engines.edits import Edit, Step
from roledrift.engines.messages import Message
from roledrift.steering.fit import Fit, Setup
from roledrift.steering.method import method, planner
from roledrift.steering.params import Param
from roledrift.steering.plan import Plan, Planner, State, Turn


@method(layer=Param.layer(), strength=Param.log(0.03, 0.6, default=0.1))
def caa(fit: Fit, layer: int, strength: float) -> Edit:
    """h + a u, with u along the mean over pairs of h(keeps) - h(breaks), and a = strength * the layer's norm."""
    keeps, breaks = fit.contrast(layer)
    gap = (keeps - breaks).mean(0)
    push: Tensor = strength * fit.typical_norm(layer) * gap / gap.norm()

    def add(h: Tensor, _step: Step) -> Tensor:
        return h + push

    return fit.edit(layer, add, direction=gap)


@planner(steers=False, period=Param.choice(5, 1, 2, 3, 4, 6, 8, 10))
def reminder(_setup: Setup, period: int) -> Planner:
    """Repeats the instructions in force every `period` turns."""

    def step(turn: Turn, state: State) -> tuple[Plan, State]:
        due = turn.number > 1 and (turn.number - 1) % max(1, period) == 0 and turn.rules
        text = " ".join(["Reminder:", *(rule.instruction for rule in turn.rules)])
        return Plan(messages=[Message("system", text)] if due else []), state

    return step
