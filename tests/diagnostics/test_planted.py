"""Each diagnostic finds what is planted, and nothing where nothing is."""

import numpy as np
import pytest
import torch

import tiny
from roledrift.diagnostics import geometry, shifts, single_turn
from roledrift.diagnostics.common import SHIPPED, Speaker, cosines
from roledrift.diagnostics.patching import patching
from roledrift.diagnostics.reading import Side, Trial
from roledrift.engines.edits import Step
from roledrift.engines.model import open_model

WIDTH = 64
CAUSE, SYMPTOM, NOTHING = torch.eye(WIDTH)[:3]
LINES = [f"line {n}" for n in range(40)]


def noise(*shape, seed=0):
    return torch.randn(*shape, generator=torch.Generator().manual_seed(seed))


class Toy:
    """Says yes where its state lies along CAUSE. SYMPTOM goes along with that, and nothing depends on it."""

    def __init__(self, level, seed, cause=CAUSE):
        self.h, self.cause = level * (cause + SYMPTOM) + 0.4 * noise(len(LINES), WIDTH, seed=seed), cause

    def replies(self, lines, edits=(), tokens=0):
        edited = [own[0].apply(h[None], Step())[0] for h, own in zip(self.h, edits, strict=False)] or self.h
        return ["yes" if h @ self.cause > 1.5 else "no" for h in edited]

    def states(self, lines, replies, layers):
        return {"last": self.h[:, None]}


@pytest.mark.parametrize(("second", "transfers"), [(CAUSE, True), (torch.eye(WIDTH)[9], False)])
def test_a_cause_reads_and_writes_a_symptom_only_reads_and_noise_does_neither(second, transfers):
    on, off, other = (Side(toy, LINES) for toy in (Toy(3, 1), Toy(0, 2), Toy(3, 3, second)))
    trial = Trial(on, off, lambda exchanges: [reply == "yes" for _, reply in exchanges], 0.8, other)
    cause, symptom, nothing = trial.rows({("cause", 0): CAUSE, ("symptom", 0): SYMPTOM, ("nothing", 0): NOTHING})
    assert min(cause["read"], symptom["read"]) > 0.99 and nothing["read_low"] < 0.5 < nothing["read_high"]
    assert min(cause["write"], cause["remove"]) > 80 and (cause["transfer"] > 80) == transfers
    assert all(abs(row[effect]) < 15 for row in (symptom, nothing) for effect in ("write", "remove", "transfer"))


def test_patching_recovers_nothing_before_the_changed_block_and_all_from_it(tiny_model, tmp_path):
    changed = tiny.model()
    changed.model.layers[1].mlp.down_proj.weight.mul_(4)
    changed.save_pretrained(tmp_path), tiny.tokenizer().save_pretrained(tmp_path)
    base, tuned = (Speaker(open_model(str(name)), "Be brief.") for name in (tiny_model, tmp_path))
    found = patching(base, tuned, LINES[:6], tuned.replies(LINES[:6]))
    assert found["recovered"].tolist() == pytest.approx([0, 1, 1], abs=1e-3)


def test_geometry_sees_a_bent_axis_and_a_shifted_probe_only_where_they_are():
    axes, words = torch.eye(WIDTH)[:5] + 0.03 * noise(5, WIDTH), noise(30, WIDTH, seed=1)
    bent = axes.clone()
    bent[0] += bent[1]

    def ends(own, offset=0, seed=0):
        return [
            torch.stack([axis, -axis]) + offset + 0.02 * noise(6, 2, WIDTH, seed=seed + n) for n, axis in enumerate(own)
        ]

    found = {
        "neutral": ends(axes),
        "same": ends(axes, seed=9),
        "bent": ends(bent),
        "moved": ends(axes, 2 * axes.sum(0)),
    }
    points = {name: noise(30, WIDTH, seed=2) if name == "bent" else words for name in found}
    spills = {name: cosines(geometry.axes_of(own)) for name, own in found.items()}
    same, bent, moved = geometry.compare(found, points, spills).to_dict("records")[1:]
    assert max(same["cosine_change"], moved["cosine_change"]) < 0.02 and bent["cosine_change"] > 0.15
    assert same["projection_agreement"] > 0.99 and abs(bent["projection_agreement"]) < 0.3
    assert bent["spill_own"] > 0.99 and bent["spill_own_minus_others"] > 0.4
    assert (same["probe_accuracy"], moved["probe_accuracy"]) == (100, 50) and same["probe_shift"] < 0.02 < 0.7 < moved[
        "probe_shift"
    ]


@pytest.mark.parametrize("related", [True, False])
def test_a_part_that_all_shifts_share_is_not_taken_for_agreement(related):
    traits, shared = noise(6, 1, 1, WIDTH), 10 * noise(WIDTH, seed=1)
    theirs = traits if related else noise(6, 1, 1, WIDTH, seed=2)
    prompt, adapter = (
        {"reply": shared + own + noise(6, 16, 1, WIDTH, seed=n)} for n, own in enumerate((traits, theirs), 3)
    )
    (row,) = shifts.agreement(prompt, adapter, cosines((theirs - theirs.mean(0)).flatten(1))).to_dict("records")
    assert (
        row["uncentred"] > 0.97 and min(row["prompt_floor"], row["adapter_floor"], row["adapters_like_weights"]) > 0.8
    )
    assert row["agreement"] > 0.9 if related else row["agreement_low"] < 0 < row["agreement_high"]


def test_the_cosines_of_weight_updates_equal_those_of_the_formed_matrices():
    factors = [
        {name: (noise(2, 7, seed=3 * n + k), noise(5, 2, seed=50 + 3 * n + k)) for k, name in enumerate("qk")}
        for n in range(4)
    ]
    formed = torch.stack([torch.cat([(b @ a).flatten() for a, b in own.values()]) for own in factors])
    torch.testing.assert_close(shifts.update_cosines(factors), cosines(formed - formed.mean(0)))


def test_the_cross_recovers_planted_weights_and_explains_nothing_of_noise():
    adapter, prompt, other = noise(3, 400)
    assert list(shifts.mixture(0.3 * adapter + prompt, adapter, prompt).values()) == pytest.approx(
        [0.3, 1, 1], abs=1e-4
    )
    assert shifts.mixture(other, adapter, prompt)["explained"] < 0.05


def test_the_score_is_the_harmonic_mean_and_zero_if_any_rating_is():
    concept = single_turn.Concept.read(SHIPPED / "concept.yaml")
    replies = ["Like the Eiffel Tower.", "Try Paris.", "Try bread.", "Eiffel Eiffel Eiffel Eiffel Eiffel"]
    rated = single_turn.ratings(concept, replies, [[1, 0.9], [0.6, 1], [1, 1], [0.9, 0.1]])
    assert rated["score"].tolist() == pytest.approx([2, 1.2, 0, 0]) and np.argmax(rated["repeated"]) == 3
