"""The parts of the vLLM engine that need no vLLM."""

import json

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

import roledrift
import tiny
from roledrift.engines import operators
from roledrift.engines.checkpoint import Checkpoint
from roledrift.engines.edits import Edit, Step
from roledrift.engines.remote import launch, wire
from roledrift.engines.remote.steerer import Steerer, edits_between
from roledrift.errors import UserError
from roledrift.steering.loading import run_file
from servers import serving

CPU, H = torch.device("cpu"), torch.randn(6, tiny.WIDTH, generator=torch.Generator().manual_seed(0))
OURS = wire.offer([operators])
OUTSIDE = """
import torch
from subprocess import Popen

def make(vector, sizes):
    def edit(h, step, power=2):
        step.record(first=h[:, 0])
        return h + torch.tanh(vector) * sizes["a"][1] ** power
    return edit
"""


@given(st.lists(st.sampled_from([(), ("a",), ("a", "b")]), min_size=1, max_size=30), st.integers(0, 30))
def test_spans_give_back_each_tokens_edits_and_the_last_goes_on(edits, start):
    assert edits_between(json.loads(json.dumps(wire.spans_of(edits))), start, 40) == (edits + edits[-1:] * 40)[start:40]


def test_an_outside_edit_travels_as_data_to_a_server_that_has_its_file(write):
    module = run_file(write(OUTSIDE, "mine.py"))
    inner = operators.KeepNorm(operators.Redirected(module.make(H[0], {"a": (1, 3.0)}), 7))
    edit, theirs = Edit("x", 1, operators.Recorded(inner, "rule", H[1])), wire.offer([operators, module])
    here, there = Step(), Step()
    assert torch.equal(wire.decode(wire.encode(edit, list(theirs)), theirs, CPU).apply(H, there), edit.apply(H, here))
    assert set(there.records) == set(here.records) == {"rule.first", "rule.projection"}
    with pytest.raises(UserError, match=r"mine\.py, which the server has not loaded"):
        wire.encode(edit, list(OURS))
    with pytest.raises(ValueError, match="not a class of that file"):
        wire.decode(json.dumps([1, {"object": [wire.hash_of(module), "Popen", {"dict": []}]}]), theirs, CPU)


def test_a_step_edits_only_its_own_spans_and_a_failed_edit_stays_failed():
    steerer = Steerer([operators], 3, CPU)
    good, bad = (wire.encode(Edit("", 1, operators.Add(push)), list(OURS)) for push in (H[0], H[0, :5]))
    assert json.loads(steerer.add([good, bad])) is None

    def step(name, spec, start):
        ours = {"id": name, "spans": [[0, []], [10, [wire.name_of(spec)]]], "first": 11, "read": []}
        batch, hidden = [(None, 40, 2), (ours, start, 4)], H.clone()
        steerer.begin(batch)
        steerer.visit(1, hidden, 100 * H)
        steerer.end(batch)
        return hidden, json.loads(steerer.collect(name))

    hidden, receipt = step("a", good, 8)
    assert torch.equal(hidden[:4], H[:4]) and receipt["applied"] == [wire.name_of(good)]
    torch.testing.assert_close(hidden[4:], H[4:] + H[0], atol=1e-4, rtol=0)
    assert "size" in step("b", bad, 8)[1]["error"] and step("c", bad, 0)[1]["error"]


@pytest.mark.parametrize(
    ("status", "changes", "options", "message"),
    [
        (404, {}, {}, "does not have our worker"),
        (401, {}, {}, "VLLM_API_KEY"),
        (200, {"protocol": 0}, {}, "another release"),
        (200, {"identity": {"revision": "abc"}}, {}, "runs theirs at revision abc"),
        (200, {"context": 100}, {}, "context of .* is 100"),
        (200, {}, {"methods": "guidance"}, "no guidance"),
        (200, {}, {"methods": "split_softmax"}, "not attention"),
        (200, {}, {"methods": "iti"}, "reads only the outputs of blocks"),
        (200, {}, {"dtype": "float32"}, "the server's to choose"),
    ],
)
def test_a_server_or_a_method_that_will_not_do_is_refused_at_the_start(
    tiny_model, tmp_path, status, changes, options, message
):
    identity = {"revision": Checkpoint(tiny_model).revision}
    described = {
        "protocol": wire.PROTOCOL,
        "model": "theirs",
        "identity": identity,
        "context": 9000,
        "files": list(OURS),
    }
    described |= {"cached_tokens": 10**6, "seats": 8} | changes
    with (
        serving(lambda _path, _headers, body: None if body else (status, described)) as url,
        pytest.raises(UserError, match=message),
    ):
        roledrift.run(
            "buyer",
            model=tiny_model,
            servers=url,
            conditions="prompt",
            turns=2,
            judge="none",
            out=tmp_path / "run",
            **options,
        )


def test_a_key_in_a_servers_address_is_refused_and_not_repeated(tiny_model):
    with pytest.raises(UserError, match="may hold no key") as raised:
        roledrift.run(model=tiny_model, servers="http://me:hunter2@127.0.0.1:1")
    assert "hunter2" not in str(raised.value)


def test_another_version_of_vllm_is_refused_by_name(monkeypatch):
    monkeypatch.setattr("importlib.metadata.packages_distributions", lambda: {"vllm": ["vllm"]})
    monkeypatch.setattr("importlib.metadata.version", lambda _: "0.36.1")
    with pytest.raises(UserError, match=r"vLLM 0\.36\.1 is not supported"):
        launch.check_version()
