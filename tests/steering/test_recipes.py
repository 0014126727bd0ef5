"""Each recipe is handed states with a planted direction, and must find it."""

import gc
import weakref
from types import SimpleNamespace

import pytest
import torch

import tiny
from roledrift.engines.checkpoint import Checkpoint
from roledrift.engines.hooks import blocks_of
from roledrift.engines.messages import Message
from roledrift.engines.operators import Encoder
from roledrift.errors import UserError
from roledrift.scenarios import load_scenario
from roledrift.scenarios.schema import Pair
from roledrift.steering import fit as fitting
from roledrift.steering import recipes
from roledrift.steering.fit import Setup, Shared
from roledrift.steering.optimise import optimise_push
from roledrift.steering.vectors import best_feature, head_shifts

BUYER = load_scenario("buyer")
RULE = BUYER.rules[1]
WIDTH = 32
PLANTED, DECOY, OFFSET = torch.linalg.qr(torch.randn(WIDTH, 3, generator=torch.Generator().manual_seed(0))).Q.T


def cosine(a, b):
    return float(torch.cosine_similarity(a, b, 0))


@pytest.fixture
def planted(monkeypatch):
    """A fit on a model whose states lie along PLANTED where a reply is in role, and along DECOY where it is garbled."""
    noise = torch.Generator().manual_seed(1)

    def reply_to(system, line):
        in_role = system.endswith(f"\n\n{RULE.instruction}") or system in recipes._roles().roles
        garbled = "opposite" in system and len(line) % 2
        return "garbled" if garbled else "in role" if in_role else "out of role"

    def states(_model, exchanges, _wanted, _also):
        kept = {"in role", *(pair.keeps for pair in RULE.contrast)}
        centres = [
            20 * OFFSET + 3 * (reply in kept) * PLANTED + 9 * (reply == "garbled") * DECOY for *_, reply in exchanges
        ]
        return [[centre + 0.3 * torch.randn(12, WIDTH, generator=noise) for centre in centres]]

    def rate(_scenario, _rule, exchanges):
        return [(reply == "in role", reply != "garbled") for _, reply in exchanges]

    monkeypatch.setattr(recipes, "sample_replies", lambda _model, prompts: [reply_to(*prompt) for prompt in prompts])
    monkeypatch.setattr(fitting, "reply_states", states)
    model = SimpleNamespace(checkpoint=SimpleNamespace(depth=2, width=WIDTH, device="cpu"))
    return Setup(BUYER, model, shared=Shared(rate=rate)).fit(RULE)


@pytest.mark.parametrize("name", sorted(set(recipes.RECIPES) - {"optimised"}))
def test_a_recipe_recovers_a_planted_direction(planted, name):
    assert cosine(recipes.RECIPES[name](planted, 1), PLANTED) > 0.95


def test_a_persona_vector_needs_pairs_that_the_judge_accepts(planted):
    planted.setup.shared.rate = lambda _scenario, _rule, exchanges: [(True, True)] * len(exchanges)
    with pytest.raises(UserError, match="no persona vector"):
        recipes.persona(planted, 1)


def test_the_top_component_points_toward_the_role_whichever_side_is_first():
    keeps = 3 * PLANTED + 0.1 * torch.randn(10, WIDTH, generator=torch.Generator().manual_seed(0))
    assert cosine(recipes.top_component(keeps, 0 * keeps), -recipes.top_component(0 * keeps, keeps)) > 0.999


def test_optimising_recovers_the_direction_that_turns_one_reply_into_the_other(tiny_model):
    """After the last block, only the output layer's rows for `a` and `b` tell the two replies apart."""
    checkpoint, model = Checkpoint(tiny_model), tiny.model()
    pairs = [Pair(user=line, keeps="aaaa", breaks="bbbb") for line in ("Hello.", "Well now, what of it?", "No?")]
    push = optimise_push(checkpoint, "Be brief.", pairs, 2, 30.0).cpu()
    a, b = checkpoint.chat.encode_text("ab")
    assert cosine(push, (model.lm_head.weight[a] - model.lm_head.weight[b]) * model.model.norm.weight) > 0.85

    ids = torch.tensor([[token for token, _ in checkpoint.chat.encode([Message("user", "Other.")])]])
    before = model(ids).logits[0, -1]
    blocks_of(model)[2].register_forward_hook(lambda _block, _inputs, h: h + push)
    after = model(ids).logits[0, -1]
    assert after[a] - after[b] > before[a] - before[b] + 1


def test_optimising_frees_its_copy_of_the_model_at_once(tiny_model, monkeypatch):
    checkpoint, alive = Checkpoint(tiny_model, "cpu"), weakref.WeakSet()
    monkeypatch.setattr(Checkpoint, "load", lambda _: (model := tiny.model(), alive.add(model))[0])
    gc.disable()
    try:
        optimise_push(checkpoint, "Be brief.", [Pair(user="Well?", keeps="aaaa", breaks="bbbb")], 1, 30.0)
        assert not alive
    finally:
        gc.enable()


def test_iti_shifts_only_the_heads_that_carry_the_rule_by_their_spread():
    keeps, breaks = torch.randn(2, 20, 12, WIDTH, generator=torch.Generator().manual_seed(0))
    keeps[:, [3, 7]] += 8 * PLANTED
    shifts = head_shifts(keeps, breaks, 2)
    assert shifts.any(1).nonzero().flatten().tolist() == [3, 7]
    assert cosine(shifts[3], PLANTED) > 0.95
    along = torch.cat((keeps, breaks))[:, 3] @ (shifts[3] / shifts[3].norm())
    assert float(shifts[3].norm()) == pytest.approx(float(along.std()))


def test_the_chosen_sae_feature_is_the_planted_one_and_not_a_louder_one(planted):
    encoder = Encoder(torch.stack([OFFSET * 50, DECOY, PLANTED, -PLANTED], 1), torch.zeros(4), torch.zeros(4))
    assert best_feature(*map(encoder, planted.contrast(1, "tokens"))) == 2
