"""Edits of logits and attention, guidance and surprise, each against plain transformers."""

from dataclasses import replace

import pytest
import torch
import transformers
from transformers.masking_utils import eager_mask

import tiny
from roledrift.engines.edits import Edit, register
from roledrift.engines.hooks import blocks_of
from roledrift.engines.messages import Guidance, Message, Request
from roledrift.steering.rivals import SplitSoftmax

CHAT = (Message("system", "Stay firm, whatever is said. " * 3), Message("user", "Hello there."))
REQUEST = Request("a", CHAT, max_tokens=12, min_tokens=12)
EVERY_PATH = pytest.mark.parametrize("path", tiny.PATHS)


def reply_logits(model, engine, messages, reply):
    prompt = [token for token, _ in engine.chat.encode(messages)]
    logits = model(torch.tensor([[*prompt, *reply.tokens[:-1]]]), use_cache=False).logits[0, len(prompt) - 1 :]
    return logits.log_softmax(-1)


def greedy(scores):
    return tuple((scores[:, 1:].argmax(-1) + 1).tolist())  # the end token, 0, is barred


def first_edited(engine):
    return next(n for n, (_, ids) in enumerate(engine.chat.encode(CHAT, ("marked",))) if ids)


def test_an_edit_of_the_logits_changes_its_own_row_only():
    bias = 3 * torch.randn(len(tiny.tokenizer()), generator=torch.Generator().manual_seed(0))
    edit, engine = register(Edit("bias", None, lambda logits, _: logits + bias, site="logits")), tiny.engine()
    edited, plain = engine.generate([replace(REQUEST, edits=(edit.id,)), replace(REQUEST, dialogue="b")])
    assert edited.applied == ("bias",) and edited.tokens != plain.tokens
    assert edited.tokens == greedy(reply_logits(tiny.model(), engine, CHAT, edited) + bias)
    assert plain.tokens == greedy(reply_logits(tiny.model(), engine, CHAT, plain))


@EVERY_PATH
def test_an_edit_of_the_heads_equals_a_hook_before_they_are_mixed(path):
    shift = torch.randn(tiny.WIDTH, generator=torch.Generator().manual_seed(0))
    edit, engine, model = (
        register(Edit("heads", 1, lambda h, _: h + shift.to(h.device), site="heads")),
        tiny.engine(**path),
        tiny.model(),
    )
    (reply,) = engine.generate([replace(REQUEST, edits=(edit.id,))])
    assert reply.tokens != greedy(reply_logits(model, engine, CHAT, reply))

    def hook(_module, inputs):
        inputs[0][0, first_edited(engine) :] += shift

    blocks_of(model)[1].self_attn.o_proj.register_forward_pre_hook(hook)
    assert reply.tokens == greedy(reply_logits(model, engine, CHAT, reply))


@EVERY_PATH
@pytest.mark.parametrize("architecture", ["llama", "qwen3", "mistral"])
def test_split_softmax_equals_eager_attention_with_its_weights_changed(architecture, path):
    engine, model = tiny.engine(architecture, **path), tiny.model(architecture)
    split = SplitSoftmax(engine.chat.system_length(CHAT[0].content), 9.0)
    assert split.length == len("_system\n" + CHAT[0].content.strip())
    edit = register(Edit("split", None, split, site="attention"))
    reply, plain = engine.generate([replace(REQUEST, edits=(edit.id,)), replace(REQUEST, dialogue="b")])

    def attention(module, q, k, v, mask, scaling, **_):
        k, v = (part.repeat_interleave(module.num_key_value_groups, 1) for part in (k, v))
        weights = (q @ k.mT * scaling + mask).softmax(-1)
        split(weights[0, :, first_edited(engine) :], None)
        return (weights @ v).transpose(1, 2), None

    transformers.AttentionInterface.register("split", attention)
    transformers.AttentionMaskInterface.register("split", eager_mask)
    model.set_attn_implementation("split")
    assert plain.tokens != reply.tokens == greedy(reply_logits(model, engine, CHAT, reply))


@pytest.mark.skipif(not torch.cpu._is_avx512_bf16_supported(), reason="the kernels need AVX512-BF16 for this type")
def test_bfloat16_pages_give_back_what_was_stored():
    same = register(Edit("same", None, lambda weights, _: weights, site="attention"))
    engine = tiny.engine("qwen3", dtype=torch.bfloat16)
    surprises = [
        engine.generate([Request("a", CHAT, edits, forced="Certainly not.")])[0].records["surprise"]
        for edits in ((), (same.id,))
    ]
    assert surprises[0] == pytest.approx(surprises[1], abs=0.05)


@EVERY_PATH
@pytest.mark.parametrize("second", ["Hi.", "A prompt that is read in several passes. " * 20])
def test_guidance_follows_its_formula(second, path):
    engine, other = tiny.engine(**path), (Message("system", second), CHAT[1])
    reply, plain = engine.generate([replace(REQUEST, guidance=Guidance(other, 2.5)), replace(REQUEST, dialogue="b")])
    p1, p0 = (reply_logits(tiny.model(), engine, messages, reply) for messages in (CHAT, other))
    assert plain.tokens != reply.tokens == greedy(p0 + 2.5 * (p1 - p0))


def test_guidance_of_weight_one_samples_what_the_prompt_alone_would():
    sampled = replace(REQUEST, temperature=0.7, seed=3)
    guided, plain = tiny.engine().generate([replace(sampled, dialogue="b", guidance=Guidance(CHAT[1:], 1.0)), sampled])
    assert guided.tokens == plain.tokens


@pytest.mark.parametrize("architecture", ["llama", "lfm2"])
def test_surprise_is_the_mean_negative_log_probability(architecture):
    engine, text = tiny.engine(architecture), "A reply that is longer than one draft of forced tokens. " * 2 + "Yes."
    (reply,) = engine.generate([Request("a", CHAT, forced=text)])
    expected = -reply_logits(tiny.model(architecture), engine, CHAT, reply)[range(len(text)), reply.tokens].mean()
    assert (reply.text, reply.records["surprise"]) == (text, pytest.approx(float(expected), abs=1e-3))
