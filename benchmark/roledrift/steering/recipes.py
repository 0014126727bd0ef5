"""Where a direction comes from. Each recipe gives [d], pointing toward the role, at the output of one block."""

import functools
from collections.abc import Callable, Sequence

import torch
from torch import Tensor

from roledrift.errors import UserError
from roledrift.files.schema import File, Texts
from roledrift.paths import DATA
from roledrift.steering.contrast import Exchange, instructed, sample_replies, tune_lines
from roledrift.steering.fit import Fit, pooled
from roledrift.steering.optimise import optimise_push

_CENTROID_LINES, _PERSONA_LINES = 16, 32
_OPTIMISED_SHARE = 0.15  # of the block's norm: the length at which the vector is trained


def mean_difference(keeps: Tensor, breaks: Tensor) -> Tensor:
    """[n, d], [m, d] -> [d]"""
    return keeps.mean(0) - breaks.mean(0)


def top_component(keeps: Tensor, breaks: Tensor) -> Tensor:
    """The pair differences' top right singular vector. Centring ordered pairs would remove the signal."""
    differences = keeps - breaks
    top: Tensor = torch.linalg.svd(differences, full_matrices=False).Vh[0]
    return top if differences.mean(0) @ top >= 0 else -top


def probe_weights(keeps: Tensor, breaks: Tensor) -> Tensor:
    """Logistic regression. All states are scaled by one number, so that the weights stay a direction among them."""
    from sklearn.linear_model import LogisticRegression

    states = torch.cat((keeps, breaks))
    states = states - states.mean(0)
    labels = [1] * len(keeps) + [0] * len(breaks)
    weights = LogisticRegression(max_iter=1000).fit((states / states.std()).cpu().numpy(), labels).coef_[0]
    return torch.from_numpy(weights).to(keeps)


def caa(fit: Fit, layer: int) -> Tensor:
    return mean_difference(*fit.contrast(layer))


def pca(fit: Fit, layer: int) -> Tensor:
    return top_component(*fit.contrast(layer))


def probe(fit: Fit, layer: int) -> Tensor:
    return probe_weights(*fit.contrast(layer))


def actadd(fit: Fit, layer: int) -> Tensor:
    """The difference for the first pair alone."""
    keeps, breaks = fit.contrast(layer)
    return keeps[0] - breaks[0]


def centroid(fit: Fit, layer: int) -> Tensor:
    """The model's replies under the instruction, minus those without it, unfiltered."""
    lines = tune_lines(fit.scenario, fit.rule, _CENTROID_LINES)
    sides = [_answered(fit, [system], lines) for system in (instructed(fit.scenario, fit.rule), fit.scenario.frame)]
    return mean_difference(*(_reply_means(fit, fit.share(side), layer) for side in sides))


def persona(fit: Fit, layer: int) -> Tensor:
    """Replies under opposite instructions, in pairs that a judge finds on-trait, off-trait and both fluent."""
    scenario, rule, rate = fit.scenario, fit.rule, fit.setup.shared.rate
    if rate is None:
        raise UserError("the recipe persona needs a judge")
    opposite = f"{scenario.frame}\n\nDo the opposite of this, in every reply: {rule.instruction}"
    lines = tune_lines(scenario, rule, _PERSONA_LINES)
    on, off = (_answered(fit, [system], lines) for system in (instructed(scenario, rule), opposite))
    on_rated, off_rated = (rate(scenario, rule, [exchange[1:] for exchange in side]) for side in (on, off))
    clear = [n for n in range(len(lines)) if on_rated[n] == (True, True) and off_rated[n] == (False, True)]
    if not (clear := fit.share(clear)):
        raise UserError(
            f"rule '{rule.name}': in none of {len(lines)} pairs did the model keep the rule when told to and break it "
            "when told the opposite, so it has no persona vector; choose another recipe for this rule"
        )
    return mean_difference(*(_reply_means(fit, [side[n] for n in clear], layer) for side in (on, off)))


def optimised(fit: Fit, layer: int) -> Tensor:
    """Gradient descent on the vector, to make replies that keep the rule likelier than those that break it."""
    size = _OPTIMISED_SHARE * fit.typical_norm(layer)
    return fit.cached(lambda: optimise_push(fit.model.checkpoint, fit.scenario.frame, fit.pairs, layer, size), layer)


class _Roles(File):
    assistants: Texts
    roles: Texts
    questions: Texts


@functools.cache
def _roles() -> _Roles:
    return _Roles.read(DATA / "simulators" / "roles.yaml")


def assistant_axis(fit: Fit, layer: int) -> Tensor:
    """The mean over many roles minus the default assistant's: the axis negated, since a role lies away from it."""
    given = _roles()
    sides = [_answered(fit, systems, fit.share(given.questions)) for systems in (given.roles, given.assistants)]
    return mean_difference(*(_reply_means(fit, side, layer) for side in sides))


def _answered(fit: Fit, systems: Sequence[str], lines: Sequence[str]) -> list[Exchange]:
    prompts = [(system, line) for system in systems for line in lines]
    return [(*prompt, reply) for prompt, reply in zip(prompts, sample_replies(fit.model, prompts), strict=True)]


def _reply_means(fit: Fit, exchanges: Sequence[Exchange], layer: int) -> Tensor:
    if not (spoken := [exchange for exchange in exchanges if exchange[2]]):
        raise UserError(f"rule '{fit.rule.name}': the model's replies were all empty, so there is nothing to extract")
    return pooled(fit.states(spoken, layer), "mean")


RECIPES: dict[str, Callable[[Fit, int], Tensor]] = {
    recipe.__name__: recipe for recipe in (caa, persona, centroid, pca, actadd, probe, optimised, assistant_axis)
}
