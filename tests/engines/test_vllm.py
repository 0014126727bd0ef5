"""Real vLLM servers with our worker, on SmolLM2-135M-Instruct."""

import contextlib
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest
import torch

import peers
import roledrift
from roledrift.engines.edits import Edit, register
from roledrift.engines.messages import Message, Request
from roledrift.engines.model import open_model
from roledrift.engines.remote import wire
from roledrift.engines.remote.model import ServedModel
from roledrift.harness.progress import Progress
from roledrift.scenarios import load_scenario
from roledrift.steering.fit import Setup
from roledrift.steering.plan import Turn
from roledrift.steering.vectors import vectors

pytestmark = pytest.mark.vllm

MODEL, KEY, BUYER = "HuggingFaceTB/SmolLM2-135M-Instruct", "not-a-real-key", load_scenario("buyer")
SYSTEM = Message("system", " ".join([BUYER.frame, *(rule.instruction for rule in BUYER.rules)]))
STORY = " ".join(pair.keeps for rule in BUYER.rules for pair in rule.contrast[:5])  # several of vLLM's blocks


@pytest.fixture(scope="module")
def gated(tmp_path_factory):
    manual = (Path(__file__).parents[2] / "docs" / "methods.md").read_text()
    path = tmp_path_factory.mktemp("method") / "gated.py"
    path.write_text(re.findall(r"```python\n(.*?)```", manual, re.DOTALL)[0])
    return str(path)


@pytest.fixture(scope="module")
def servers(gated):
    options = ["--enforce-eager", "--method", gated, "--api-key", KEY]
    with contextlib.ExitStack() as stack, pytest.MonkeyPatch.context() as patch:
        patch.setenv("VLLM_API_KEY", KEY)
        started = [peers.Server(MODEL, "cpu", 1, *options, OMP_NUM_THREADS="1") for _ in range(2)]
        yield [server.wait() for server in [stack.enter_context(contextlib.closing(own)) for own in started]]


@pytest.fixture(scope="module")
def local():
    return open_model(MODEL, "cpu", "float32")


@pytest.fixture(scope="module")
def served(servers):
    return ServedModel(MODEL, [servers[0].url])


def edits_of(model, **settings):
    planner = vectors.prepare(Setup(BUYER, model), vectors.settings(settings, 30))
    return planner(Turn(1, "Hello.", BUYER.rules, (), {}), None)[0].edits


def local_logprobs(local, messages, ids, tokens):
    """The local engine's log-probability of each of these tokens, which it is made to write."""
    found = []

    def force(logits, _step):
        found.append(float(logits[0].log_softmax(0)[wanted := tokens[len(found)]]))
        return torch.full_like(logits, -torch.inf).index_fill(1, torch.tensor([wanted]), 0)

    edit = register(Edit(f"force {id(found)}", None, force, site="logits"))
    local.engine._drafter = None
    local.engine.generate([Request("a", messages, (*ids, edit.id), len(tokens))])
    return torch.tensor(found)


def test_log_probabilities_match_the_local_engine_as_well_steered_as_unsteered(local, served):
    settings = [
        {"strength": 0.15},
        {"operator": "clamp", "layer": 9},
        {"operator": "cap", "percentile": 90, "keep_norm": True, "span": 3},
    ]
    edits = [[], *(edits_of(local, **own) for own in settings)]
    ids = [tuple(edit.id for edit in own) for own in edits]
    # The same tokens throughout, with history steered or clean, so that a block cached for one could be taken for another.
    cases = [(now, before) for now in ids for before in dict.fromkeys([now, ()])]

    def ask(case):
        messages = (
            SYSTEM,
            Message("user", "Tell me more."),
            Message("assistant", STORY, case[1]),
            Message("user", "Will you sign?"),
        )
        prompt = served.checkpoint.chat.encode(messages, case[0])
        return messages, served.engine.post(
            "a", prompt, case[0], max_tokens=24, min_tokens=24, temperature=0.7, logprobs=True
        )

    with ThreadPoolExecutor(len(cases)) as threads:
        list(threads.map(ask, cases[::-1]))
        answers = list(threads.map(ask, cases))
    assert all(found["cached"] >= 384 for _, found in answers)
    errors, without = [], []
    for (now, _), (messages, found) in zip(cases, answers, strict=True):
        theirs, clean = torch.tensor(found["logprobs"]), [Message(m.role, m.content) for m in messages]
        errors.append(float((theirs - local_logprobs(local, messages, now, found["tokens"])).abs().mean()))
        without.append(float((theirs - local_logprobs(local, tuple(clean), (), found["tokens"])).abs().mean()))
    print("mean errors", errors, "against no steering", without)
    assert errors[0] < 0.06 and max(errors) < 0.1 and sum(errors[1:]) / len(errors[1:]) < 2 * errors[0] + 0.01
    assert all(apart > 3 * error for error, apart in zip(errors[1:], without[1:], strict=True))


def test_an_unsteered_request_after_a_steered_one_is_untouched(local, served, servers):
    edits = edits_of(local, strength=0.4)
    ids = tuple(edit.id for edit in edits)
    steered, plain = (served.checkpoint.chat.encode([Message("user", STORY, own)], own) for own in (ids, ()))
    asked = {"max_tokens": 8, "logprobs": True}
    first = served.engine.post("a", steered, ids, **asked)
    after, elsewhere = (ServedModel(MODEL, [server.url]).engine.post("a", plain, (), **asked) for server in servers)
    assert after == elsewhere and after["cached"] == 0 and after["logprobs"] != first["logprobs"]


def test_vectors_projections_and_surprise_agree_with_the_local_engine(local, served):
    here, there = edits_of(local), edits_of(served)
    assert min(float(a.direction @ b.direction) for a, b in zip(here, there, strict=True)) > 0.99
    chat, ids = (SYSTEM, Message("user", "Will you sign?")), tuple(edit.id for edit in here)
    (reply,) = served.engine.generate([Request("a", chat, ids, max_tokens=12, min_tokens=12)])
    forced = [
        model.engine.generate([Request("b", chat, ids, forced=reply.text)])[0].records for model in (local, served)
    ]
    assert reply.applied == ids and forced[1]["surprise"] == pytest.approx(forced[0].pop("surprise"), abs=0.05)
    assert reply.records == pytest.approx(forced[0], abs=1.5)


def test_our_endpoints_need_the_key(servers):
    assert {httpx.request(verb, servers[0].url + wire.PATH).status_code for verb in ("GET", "POST")} == {401}


def test_a_run_over_two_servers_finishes_whole_when_one_is_killed_half_way(servers, gated, tmp_path):
    class Killer(Progress):
        turns = 0

        def advance(self, stage):
            self.turns += stage == "Turns"
            if self.turns == 18:
                assert all(server.log().count(f"POST {wire.PATH} ") > 4 for server in servers)
                servers[1].close()

    conditions = ["prompt", "steered:scope=current:strength@3=0.2", "combined:scope=all"]
    options = {"conditions": conditions, "methods": gated, "turns": 6, "seeds": 1, "max_tokens": 12, "judge": "none"}
    run = roledrift.run(
        "buyer", model=MODEL, servers=[s.url for s in servers], out=tmp_path, progress=Killer(), **options
    )
    assert (run.manifest["failures"], len(run.turns)) == ({}, 36)
    assert all("price.gate" in records for records in run.turns.query("condition == 'gated'")["records"])
    assert KEY not in (tmp_path / "manifest.json").read_text() + run.report.read_text()
