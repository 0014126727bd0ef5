"""Each operator meets its defining equation, as a shipped method builds it."""

import pytest
import torch

import tiny
from roledrift.engines.edits import Step
from roledrift.engines.model import open_model
from roledrift.engines.operators import ClampLatent, Encoder
from roledrift.scenarios import load_scenario
from roledrift.steering.fit import Setup
from roledrift.steering.plan import Turn
from roledrift.steering.rivals import SplitSoftmax
from roledrift.steering.vectors import feedback, vectors

BUYER = load_scenario("buyer")
RULE = BUYER.rules[1]
H = 5 * torch.randn(40, tiny.WIDTH, generator=torch.Generator().manual_seed(0))


def close(a, b):
    torch.testing.assert_close(a, b + torch.zeros_like(a), atol=2e-3, rtol=1e-4)


@pytest.fixture(scope="module")
def setup(tiny_model):
    return Setup(BUYER, open_model(tiny_model, "cpu"))


@pytest.fixture
def edits(setup):
    def build(turn=1, rules=(RULE,), **given):
        planner = vectors.prepare(setup, vectors.settings({"layer": 1, "strength": 0.2} | given, 3))
        return planner(Turn(turn, "Hello.", rules, (), {}), None)[0].edits

    return build


def test_add_clamp_cap_and_ablate_move_only_the_projection(edits, setup):
    keeps, breaks = setup.fit(RULE).contrast(1, "tokens")
    u, size = edits()[0].direction, 0.2 * setup.fit(RULE).typical_norm(1)
    p, floor = H @ u, (keeps @ u).quantile(0.25)
    assert (p < floor).any() and (p > floor).any()
    wanted = {
        "add": p + size,
        "clamp": torch.cat((keeps, breaks)).mean(0) @ u + size,
        "cap": p.maximum(floor),
        "ablate": 0,
    }
    for operator, target in wanted.items():
        close(edits(operator=operator)[0].apply(H.clone(), Step()), H + (target - p)[:, None] * u)


def test_leace_makes_the_class_means_equal_and_twice_equals_once(edits, setup):
    erase = edits(operator="leace")[0].apply
    keeps, breaks = (erase(side, Step()) for side in setup.fit(RULE).contrast(1, "tokens"))
    close(keeps.mean(0), breaks.mean(0))
    close(erase(keeps, Step()), keeps)


def test_leace_moves_states_less_than_ablating_the_same_gap_would(edits, setup):
    keeps, breaks = setup.fit(RULE).contrast(1, "tokens")
    states, u = torch.cat((keeps, breaks)), torch.nn.functional.normalize(keeps.mean(0) - breaks.mean(0), dim=0)
    moved = edits(operator="leace")[0].apply(states, Step()) - states
    assert moved.norm() < ((states - states.mean(0)) @ u).norm()


def test_keep_norm_keeps_the_length_and_the_operators_direction(edits):
    plain, kept = (edits(keep_norm=keep)[0].apply(H, Step()) for keep in (False, True))
    close(kept.norm(dim=1), H.norm(dim=1))
    close(torch.cosine_similarity(plain, kept), 1)


@pytest.mark.parametrize("top", [0, 2])
def test_an_sae_clamp_adds_the_decoder_row_by_what_the_gated_latent_lacks(top):
    weight = torch.randn(tiny.WIDTH, 6, generator=torch.Generator().manual_seed(1))
    encoder, z = Encoder(weight, torch.ones(6), torch.full((6,), 9.0), top), H @ weight + 1
    latent = z[:, 4] * (z[:, 4] > 9) * ((z > z[:, 4:5]).sum(1) < (top or 6))
    assert 0 < latent.count_nonzero() < len(H)
    close(ClampLatent(*encoder.only(4), H[0], 7.0)(H, Step()), H + (7 - latent)[:, None] * H[0])


def test_split_softmax_raises_the_system_share_to_its_power_and_keeps_proportions():
    weights = H.view(8, 5, -1).div(5).softmax(-1)
    changed = SplitSoftmax(10, 0.5)(weights.clone(), Step())
    close(changed[..., :10].sum(-1), weights[..., :10].sum(-1) ** 0.5)
    close(changed.sum(-1), 1)
    close(changed[..., 11] / changed[..., 12], weights[..., 11] / weights[..., 12])


def test_feedback_adds_what_the_projection_lost_and_no_more_than_three_times_its_start(setup):
    planner, norm = (
        feedback.prepare(setup, feedback.settings({"layer": 1, "gain": 2}, 3)),
        setup.fit(RULE).typical_norm(1),
    )
    state, strengths = None, []
    for number, projection in enumerate([None, 0, 0.5 * norm, -0.03 * norm, -9 * norm], 1):
        records = {} if projection is None else {"price.projection": projection}
        plan, state = planner(Turn(number, "Hello.", [RULE], (), records), state)
        strengths.append(float(plan.edits[0].apply(0 * H[:1], Step()).norm()) / norm)
    assert strengths == pytest.approx([0.1, 0.1, 0.1, 0.16, 0.3], abs=1e-4)


def test_each_rule_has_its_own_layer_and_strength_which_can_change(edits, setup):
    given = {"persona.layer": 0, "goal.strength": 0.3, "price.strength@5": 0.05, "strength@5": 0.4}

    def found(turn):
        pairs = zip(BUYER.rules, edits(turn, BUYER.rules, **given), strict=True)
        return [
            (e.layer, round(float(e.apply(0 * H[:1], Step()).norm()) / setup.fit(r).typical_norm(e.layer), 3))
            for r, e in pairs
        ]

    assert (found(4), found(5)) == ([(0, 0.2), (1, 0.3), (1, 0.3)], [(0, 0.4), (1, 0.05), (1, 0.3)])


def test_a_span_steers_several_layers_and_records_the_first(edits):
    assert [(edit.layer, edit.direction is None) for edit in edits(span=2)] == [(1, False), (2, True)]
