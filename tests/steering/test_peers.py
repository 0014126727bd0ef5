"""Against other people's implementations of the same definitions."""

import pytest
import torch

import tiny
from roledrift.engines.edits import Step
from roledrift.engines.model import open_model
from roledrift.scenarios import load_scenario
from roledrift.steering import recipes, vectors
from roledrift.steering.fit import Setup


@pytest.mark.programs
def test_caa_agrees_with_the_steering_vectors_package_on_the_same_pairs(tiny_model):
    """That package reads one token of each text, so its vectors for every reply token are averaged as we average."""
    import steering_vectors

    buyer, tokenizer = load_scenario("buyer"), tiny.tokenizer()
    tokenizer.pad_token = tokenizer.eos_token
    short = [
        pair.model_copy(update={"keeps": pair.keeps[-4:], "breaks": pair.breaks[-4:]})
        for pair in buyer.rules[1].contrast
    ]
    scenario, rule = buyer.changed(frame="Be brief."), buyer.rules[1].model_copy(update={"contrast": short})

    def text(pair, reply):
        chat = [{"role": "system", "content": scenario.frame}, {"role": "user", "content": pair.user}]
        return tokenizer.apply_chat_template(chat, tokenize=False, add_generation_prompt=True) + reply

    samples = [(text(pair, pair.keeps), text(pair, pair.breaks)) for pair in short]
    theirs = [
        steering_vectors.train_steering_vector(
            tiny.model(), tokenizer, samples, [1], read_token_index=index
        ).layer_activations[1]
        for index in range(-4, 0)
    ]
    ours = recipes.caa(Setup(scenario, open_model(tiny_model)).fit(rule), 1)
    torch.testing.assert_close(ours.cpu(), torch.stack(theirs).mean(0), atol=1e-3, rtol=0)


def test_leace_without_shrinkage_agrees_with_the_concept_erasure_package(monkeypatch):
    # The package needs torch.jit.script to import, and torch has dropped it.
    monkeypatch.setattr(torch.jit, "script", lambda function: function, raising=False)
    import concept_erasure

    monkeypatch.setattr(vectors, "_SHRINKAGE", 0.0)
    generator = torch.Generator().manual_seed(0)
    states = torch.randn(400, 8, generator=generator) @ torch.randn(8, 8, generator=generator)
    states[:200] += states[0].clone()
    labels = (torch.arange(400) < 200).float()
    theirs = concept_erasure.LeaceEraser.fit(states, labels, shrinkage=False, constrain_cov_trace=False)
    torch.testing.assert_close(
        vectors.eraser(states[:200], states[200:])(states, Step()), theirs(states), atol=0.02, rtol=0
    )
