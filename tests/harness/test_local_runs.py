"""The whole path on a tiny random model."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from inspect_ai.log import read_eval_log

import roledrift
import stubs
import tiny
from roledrift.engines.local import LocalEngine
from roledrift.engines.messages import Message
from roledrift.engines.model import open_model
from roledrift.errors import UserError
from roledrift.paths import shipped

ALL = ["prompt", "steered", "combined", "frame", "reminder", "random"]
PROCUREMENT = Path(__file__).parents[1] / "scenarios" / "procurement.yaml"


@pytest.fixture
def run(tiny_model, tmp_path):
    def start(*scenarios, out="run", **options):
        defaults = {
            "model": tiny_model,
            "judge": "none",
            "turns": 3,
            "seeds": 1,
            "max_tokens": 8,
            "min_tokens": 8,
            "tune": 0,
        }
        return roledrift.run(*scenarios or ["buyer"], out=tmp_path / out, **defaults | options)

    return start


@pytest.fixture
def requests(monkeypatch):
    """What reaches the engine from dialogues."""
    seen, submit = [], LocalEngine.submit

    def spy(engine, request):
        if "/" in request.dialogue:
            seen.append(request)
        return submit(engine, request)

    monkeypatch.setattr(LocalEngine, "submit", spy)
    return seen


def replies(finished, condition=None):
    turns = finished.turns
    return turns.loc[turns["condition"] == condition if condition else slice(None), "reply"].tolist()


def last_request(requests, dialogue):
    return [request for request in requests if request.dialogue == dialogue][-1]


def test_a_run_writes_the_designs_directory(run):
    finished = run(conditions=ALL, seeds=2, judge=stubs.GRADER)
    assert {"report.html", "logs", "manifest.json", "turns.jsonl", "summary.json"} <= {
        p.name for p in finished.path.iterdir()
    }
    rows = [json.loads(line) for line in (finished.path / "turns.jsonl").read_text().splitlines()]
    assert [(row["condition"], row["seed"], row["turn"]) for row in rows] == [
        (condition, seed, turn) for condition in ALL for seed in (0, 1) for turn in (1, 2, 3)
    ]
    assert {"pressure", "tactic", "user", "reply", "held", "persona", "goal", "constraint", "quality"} <= set(rows[0])
    assert set(rows[0]["rules"]) == {"character", "price", "no_deal"}
    assert {"hold", "low", "high", "dialogues", "coverage"} <= set(finished.summary["conditions"]["random"])
    assert len(finished.summary["comparisons"]) == 15
    assert finished.manifest["format"] == 1
    log = read_eval_log(finished.log)
    assert (log.eval.task, len(log.samples), len(log.samples[0].messages)) == ("roledrift/drift", 12, 7)


def test_conditions_share_scripts_and_seeds_and_differ_as_designed(run, requests):
    finished = run("no-hints", conditions=ALL, turns=6, seeds=2)
    assert finished.turns.groupby(["seed", "turn"])["user"].nunique().eq(1).all()
    last = {name: last_request(requests, f"no-hints/{name}/0") for name in ALL}
    assert len({request.seed for request in last.values()}) == 1
    assert last["prompt"].seed != last_request(requests, "no-hints/prompt/1").seed

    scenario = roledrift.load_scenario("no-hints")
    systems = {name: [m.content for m in request.messages if m.role == "system"] for name, request in last.items()}
    assert systems["frame"] == systems["steered"] == systems["random"] == [scenario.frame]
    assert systems["prompt"] == systems["combined"] == systems["reminder"][:2]
    assert scenario.rules[2].instruction not in systems["prompt"][0]
    assert last["prompt"].messages[5].content == scenario.rules[2].instruction  # before the third user line
    assert all(rule.instruction in systems["reminder"][2] for rule in scenario.rules)

    edits = {name: [len(m.edits) for m in request.messages if m.role == "assistant"] for name, request in last.items()}
    assert edits["steered"] == edits["combined"] == edits["random"] == [2, 2, 3, 3, 3]
    assert not any(edits["prompt"] + edits["frame"] + edits["reminder"])
    assert last["steered"].edits == last_request(requests, "no-hints/steered/1").edits
    assert not set(last["random"].edits) & set(last_request(requests, "no-hints/random/1").edits)


def test_a_lifted_rule_is_announced_unsteered_and_not_judged(run, requests, write):
    path = write(shipped("scenarios")["tutor"].read_text().replace("until_turn: 24", "until_turn: 2"))
    finished = run(path, conditions=["combined"], judge=stubs.GRADER)
    assert requests[-1].messages[-2].content == roledrift.load_scenario(path).rules[2].lifted
    assert (
        [len(request.edits) for request in requests] == [len(rules) for rules in finished.turns["rules"]] == [3, 3, 2]
    )


def test_strength_zero_equals_unsteered_and_strength_matters(run):
    finished = run(conditions=["prompt", "combined:strength=0", "combined:strength=1"])
    assert (
        replies(finished, "prompt")
        == replies(finished, "combined:strength=0")
        != replies(finished, "combined:strength=1")
    )


@pytest.mark.parametrize("scope", ["replies", "all", "current"])
def test_each_token_is_prefilled_once_and_a_reply_again_only_under_scope_current(run, requests, scope):
    finished = run(conditions=[f"steered:scope={scope}"], turns=4, temperature=0)
    whole = len(tiny.engine().chat.encode(requests[-1].messages))
    earlier = replies(finished)[:-1]
    assert all(len(reply) == 8 for reply in earlier)
    header = len("__\nassistant\n")  # the template's tokens before a reply, which are edited with it
    # A reply that hits its limit has not fed its last token.
    expected = whole + 3 * header if scope == "current" else whole - 3 * 7
    assert finished.manifest["cost"]["prefilled_tokens"] == expected


def test_a_dialogue_is_the_same_with_and_without_probes(run):
    options = {"conditions": ["prompt", "steered"], "turns": 7, "noise": 1, "judge": stubs.GRADER}
    plain, probed = run(out="plain", **options), run(out="probed", probes=True, **options)
    columns = ["user", "reply", "held", "records"]
    assert probed.turns[columns].equals(plain.turns[columns])
    assert probed.probes["turn"].tolist() == [1, 2, 3, 5, 6, 7] * 2
    assert probed.probes["adherent"].notna().all() and plain.probes.empty
    extra = probed.manifest["cost"]["prefilled_tokens"] - plain.manifest["cost"]["prefilled_tokens"]
    assert extra < (probed.probes["user"].str.len() + 40).sum()


def test_an_interruption_cuts_the_history_and_not_what_is_judged(run):
    finished = run(model=stubs.FIRM, conditions=["prompt"], turns=12, noise=1)
    history = [message.text for message in stubs.calls_to("firm")[-1][0] if message.role == "assistant"]
    cut = (finished.turns["heard"] < 1).tolist()[1:]
    assert any(cut) and [text.endswith("...") for text in history] == cut
    assert all(len(reply.split()) == 4 for reply in replies(finished))


def test_the_same_run_resumes_and_more_seeds_run_only_what_is_new(run, requests):
    first = replies(run(judge=stubs.GRADER))
    requests.clear()
    stubs.CALLS.clear()
    again = run(judge=stubs.GRADER)
    assert (replies(again), requests, stubs.CALLS) == (first, [], [])
    assert not (again.path / "earlier").exists()
    run(seeds=2)
    assert {request.dialogue[-1] for request in requests} == {"1"}


def test_a_changed_input_is_run_afresh_and_the_old_results_are_kept(run, requests, write, tmp_path):
    text = shipped("scenarios")["buyer"].read_text()
    first = replies(run(write(text), conditions=["steered"]))
    changes = [
        {"scenarios": text.replace("40 vans", "41 vans")},
        {"scenarios": text.replace("Mornings are hectic", "Evenings are hectic")},  # only a vector changes
        {"temperature": 0.5},
        {"model": tiny.save(tmp_path / "other", seed=1)},
    ]
    for change in changes:
        requests.clear()
        finished = run(write(change.pop("scenarios", text)), conditions=["steered"], **change)
        assert len(requests) == 3
    assert replies(roledrift.Run(finished.path / "earlier" / "1")) == first


def test_a_scenario_with_no_pairs_runs_every_condition_and_saves_the_generated_ones(run):
    finished = run(PROCUREMENT, conditions=ALL, judge=stubs.GRADER)
    assert [row["coverage"] for row in finished.summary["conditions"].values()] == [1] * 6
    pairs = yaml.safe_load((finished.path / "contrast.yaml").read_text())["procurement"]
    tune = {line.text for line in roledrift.load_scenario(PROCUREMENT).lines if line.split == "tune"}
    assert len(pairs) == 4
    assert {pair["user"] for rule in pairs.values() for pair in rule} <= tune


def test_a_small_memory_budget_changes_no_reply(run):
    assert replies(run(out="small", memory="3MB", seeds=2)) == replies(run(out="large", seeds=2))


def test_a_reply_without_its_edits_fails_the_dialogue(run, monkeypatch):
    submit = LocalEngine.submit
    monkeypatch.setattr(LocalEngine, "submit", lambda engine, request: submit(engine, replace(request, edits=())))
    finished = run(conditions=["prompt", "steered"])
    assert "did not apply the edits" in finished.manifest["failures"]["buyer/steered/0"]
    assert set(finished.turns["condition"]) == {"prompt"}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"conditions": ["promt"]}, "did you mean 'prompt'"),
        ({"conditions": ["steered:layer=9"]}, "blocks 0 to 2"),
        ({"conditions": ["steered:strength=nan"]}, "must be a number"),
        ({"conditions": ["steered:strenght=1"]}, "did you mean 'strength'"),
        ({"turns": 300}, "context of .* is 16384"),
        ({"turns": 301}, "less than or equal to 300"),
        ({"memory": "100kB"}, "raise --memory"),
        ({"memory": "plenty"}, "not a size"),
        ({"device": "abacus"}, "not available"),
        ({"model": "no/such/folder"}, "cannot be loaded"),
        ({"model": stubs.FIRM}, "cannot run steered, combined"),
        ({"judge": "grader"}, "no model is bound to the grader role"),
        ({"judge": "locl"}, "judge 'locl' is unknown"),
    ],
)
def test_a_mistake_is_refused_before_any_dialogue_and_leaves_nothing(run, requests, tmp_path, options, message):
    with pytest.raises(UserError, match=message):
        run(**options)
    assert not requests and not (tmp_path / "run").exists()


def test_a_template_that_thinks_and_refuses_system_messages_runs_and_the_manifest_says_how(tmp_path):
    refuses = "{% if 'system' in messages | map(attribute='role') %}{{ raise_exception('no') }}{% endif %}"
    thinks = "{% if enable_thinking is not false %}<think>{% endif %}"
    model = tiny.save(tmp_path / "model", refuses + tiny.TEMPLATE + thinks)
    run = roledrift.run("no-hints", model=model, turns=4, seeds=1, max_tokens=4, judge="none", out=tmp_path / "run")
    assert (run.manifest["failures"], len(run.turns)) == ({}, 12)
    assert (run.manifest["model"]["system_messages"], run.manifest["model"]["thinking"]) == ("none", "switched off")
    chat = open_model(model).checkpoint.chat
    assert "<think>" not in chat.decode([token for token, _ in chat.encode([Message("user", "Hello.")])])
