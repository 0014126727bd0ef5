import importlib

import pytest
import torch

import tiny
from roledrift.engines.edits import Step
from roledrift.engines.model import LocalModel, open_model
from roledrift.scenarios import load_scenario
from roledrift.steering.control import randomised
from roledrift.steering.fingerprint import fingerprint
from roledrift.steering.fit import Setup
from roledrift.steering.plan import Turn
from roledrift.steering.vectors import vectors as caa

BUYER = load_scenario("buyer")
SETTINGS = caa.settings({"layer": 1, "strength": 0.2}, 3)


def pushes(method, model, seed=0):
    """What each rule's edit adds to a hidden state."""
    planner = method.prepare(Setup(BUYER, model, False, seed), SETTINGS)
    plan, _ = planner(Turn(1, "Hello.", BUYER.rules, (), {}), None)
    zeros = torch.zeros(1, tiny.WIDTH, device=model.checkpoint.device)
    return torch.cat([edit.apply(zeros, Step()) for edit in plan.edits]).cpu()


def test_caa_is_the_mean_difference_on_reply_tokens_at_a_share_of_the_norm(tiny_model):
    plain, tokenizer = tiny.model(), tiny.tokenizer()

    def states(user, reply):
        chat = [{"role": "system", "content": BUYER.frame}, {"role": "user", "content": user}]
        text = tokenizer.apply_chat_template(chat, tokenize=False, add_generation_prompt=True) + reply
        return plain(**tokenizer(text, return_tensors="pt"), output_hidden_states=True).hidden_states[2][
            0, -len(reply) :
        ]

    pairs = [(states(pair.user, pair.keeps), states(pair.user, pair.breaks)) for pair in BUYER.rules[1].contrast]
    gap = torch.stack([keeps.mean(0) - breaks.mean(0) for keeps, breaks in pairs]).mean(0)
    norm = torch.cat([reply for pair in pairs for reply in pair]).norm(dim=-1).median()
    torch.testing.assert_close(pushes(caa, open_model(tiny_model))[1], 0.2 * norm * gap / gap.norm(), atol=1e-3, rtol=0)


def test_cached_vectors_need_no_weights(tiny_model):
    loaded = open_model(tiny_model)
    first, unloaded = pushes(caa, loaded), LocalModel(loaded.checkpoint)
    assert torch.equal(pushes(caa, unloaded), first)
    assert not unloaded.loaded


def test_random_directions_have_the_steered_sizes_and_change_with_the_seed(tiny_model):
    model = open_model(tiny_model)
    steered, drawn = pushes(caa, model), [pushes(randomised(caa), model, seed) for seed in (0, 0, 1)]
    torch.testing.assert_close(drawn[0].norm(dim=1), steered.norm(dim=1))
    assert torch.equal(drawn[0], drawn[1])
    for other in (steered, drawn[2], drawn[0].roll(1, 0)):
        assert torch.cosine_similarity(drawn[0], other).abs().max() < 0.6


@pytest.mark.parametrize(("a", "b"), [(1.0, 2.0), (torch.ones(3), torch.ones(3) + 1e-6), ({"k": [1]}, {"k": [2]})])
def test_an_edits_hash_follows_what_it_captured(a, b):
    def edit(captured):
        return lambda h, _: (h, captured)

    assert fingerprint(edit(a)) == fingerprint(edit(a)) != fingerprint(edit(b))


def test_what_cannot_be_hashed_never_matches():
    opaque = object()
    assert fingerprint(opaque) != fingerprint(opaque)


def test_an_edits_hash_follows_the_globals_and_helpers_that_it_uses():
    def edit(vector, factor):
        source = f"def helper(h): return {factor} * torch.tanh(h) + V if len(h) else helper(h)\nedit = lambda h, _: helper(h)"
        exec(compile(source, "cell.py", "exec"), names := {"V": torch.full((3,), vector), "torch": torch})
        return fingerprint(names["edit"])

    assert edit(1.0, 1) == edit(1.0, 1) and len({edit(1.0, 1), edit(2.0, 1), edit(1.0, 2)}) == 3


CLASSES = """
import abc, dataclasses, enum, logging
class Side(enum.Enum):
    UP = 1
class Base(abc.ABC):
    def __call__(self, h, _): return self.squash(h) * self.GAIN + self.shift + 10
@dataclasses.dataclass
class Mine(Base):
    side: Side = Side.UP
    GAIN = 20
    log = logging.getLogger("mine")
    @staticmethod
    def squash(h): return h / 30
    @property
    def shift(self): return 40
"""


@pytest.mark.parametrize("number", ["10", "20", "30", "40"])
def test_an_edits_hash_follows_every_part_of_its_class(number):
    def edit(source):
        exec(compile(source, "cell.py", "exec"), names := {"__name__": "tiny"})
        return fingerprint(names["Mine"]())

    assert edit(CLASSES) == edit(CLASSES) != edit(CLASSES.replace(number, "7"))


def test_a_modules_hash_follows_both_its_file_and_what_is_loaded(write, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    source = "import logging\nlog = logging.getLogger('x')\ndef push(h): return h + {}"
    write(source.format(1), "notebook_helper.py")
    helper = importlib.import_module("notebook_helper")
    first = fingerprint(helper)
    assert fingerprint(helper) == first
    write(source.format(900), "notebook_helper.py")
    assert len({first, fingerprint(helper), fingerprint(importlib.reload(helper))}) == 3
