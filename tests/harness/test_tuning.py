import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from inspect_ai.model import get_model

import roledrift
import stubs
from roledrift import defaults
from roledrift.errors import UserError
from roledrift.harness import tuned
from roledrift.harness.conditions import SHIPPED, Condition, Tuned
from roledrift.harness.experiment import Experiment
from roledrift.harness.naming import choose_conditions
from roledrift.harness.options import Options
from roledrift.harness.tuning import Search
from roledrift.steering.search import trials_for
from roledrift.steering.vectors import vectors
from stubs import GRADER, stub, turn_of

BUYER = roledrift.load_scenario("buyer")


def obedient(messages):
    """Always right when the rules come first. Under the firm wording, right at once and wrong later."""
    system, turn = messages[0].text, turn_of(messages)
    right = not system.startswith(BUYER.frame) or ("will press you" in system and turn == 1)
    return f"{'dear' if right else 'deal'} w{turn} x{turn}"


@pytest.fixture
def run(tmp_path):
    def start(**options):
        given = {"model": stub("obedient", obedient), "judge": GRADER, "turns": 3, "seeds": 1, "conditions": "prompt"}
        return roledrift.run("buyer", out=tmp_path / "run", **given | options)

    return start


def test_another_model_gets_a_short_search_in_which_whole_dialogues_decide(run):
    finished = run(conditions="prompt,reminder,frame")
    described = finished.manifest["conditions"]
    assert described["prompt"]["method"]["settings"]["wording"] == "first"
    assert (
        described["prompt"]["tuned"]
        == described["reminder"]["tuned"]
        == {"trials": 4, "model": "stub/obedient", "scenarios": ["buyer"]}
    )
    trials = pd.read_csv(finished.path / "tuning" / "trials.csv").query("condition == 'prompt'")
    assert trials.query("stage == 'replies' and hold == 100")["wording"].tolist() == ["firm", "first"]
    assert (finished.path / "tuning" / "trials.svg").exists() and "4 trials on buyer" in finished.report.read_text()


def test_tuning_hears_no_test_line_and_its_file_gives_the_same_run(run, tmp_path):
    model = stub("obedient", obedient)
    file = roledrift.tune(
        "buyer", model=model, judge=GRADER, turns=6, conditions="prompt", trials=5, out=tmp_path / "t"
    )
    heard = {m.text for messages, _ in stubs.calls_to("obedient") for m in messages if m.role == "user"}
    assert len(heard) > 10 and not heard & {line.text for line in BUYER.lines if line.split == "test"}

    stubs.CALLS.clear()
    finished = run(conditions=str(file))
    assert len(stubs.calls_to("obedient")) == 3
    assert (
        finished.summary["conditions"]["prompt"]["hold"],
        finished.manifest["conditions"]["prompt"]["tuned"]["trials"],
    ) == (100, 5)
    assert run(conditions=str(file), model=stubs.FIRM).manifest["conditions"]["prompt"]["tuned"] is None


def test_single_replies_alone_can_decide_and_the_run_says_so(run, tmp_path):
    options = {"model": stub("obedient", obedient), "judge": GRADER, "conditions": "prompt", "trials": 4}
    file = roledrift.tune("buyer", replies_only=True, out=tmp_path / "t", **options)
    assert {turn_of(messages) for messages, _ in stubs.calls_to("obedient")} == {1}
    finished = run(conditions=str(file))
    assert finished.manifest["conditions"]["prompt"]["method"]["settings"]["wording"] == "firm"
    assert "4 trials on buyer, by single replies alone" in finished.report.read_text()


def test_a_method_among_the_conditions_runs_alone_and_gets_its_own_search(write):
    code = write("from roledrift import method\n@method()\ndef mine(fit): pass", "mine.py")
    named = write("name: named\nmethod: mine.py", "named.yaml")
    chosen = choose_conditions(["PCA", "caa:operator=clamp", "guidance", str(code), str(named)])
    assert [(own.name, own.follows, own.instructions) for own in chosen] == [
        ("pca", "pca", False),
        ("caa:operator=clamp", "caa:operator=clamp", False),
        ("guidance", "guidance", True),
        ("mine", "mine", False),
        ("named", "named", False),
    ]


def test_the_search_resumes_and_a_dry_run_counts_its_calls_without_making_any(run, tmp_path):
    options = {"model": stub("obedient", obedient), "judge": GRADER, "turns": 3, "seeds": 1, "conditions": "prompt"}
    cost = roledrift.dry_run("buyer", out=tmp_path / "run", **options).groupby("model")["calls"].sum()
    assert not stubs.CALLS and not (tmp_path / "run").exists()
    run()
    assert cost["under test"] == len(stubs.calls_to("obedient")) == 4 * 18 + 2 * 2 * 3 + 3
    assert cost["judge"] >= len(stubs.calls_to("grader")) > 0
    stubs.CALLS.clear()
    run()
    assert not stubs.CALLS


def test_without_a_judge_or_a_search_nothing_is_called_tuned(run):
    for options in ({"tune": 0}, {"judge": "none"}):
        assert run(**options).manifest["conditions"]["prompt"]["tuned"] is None
    with pytest.raises(UserError, match="needs a judge"):
        run(judge="none", tune=2)


def test_a_control_follows_its_method_and_a_typed_change_is_not_called_tuned():
    found = Condition(
        name="steered",
        instructions=False,
        method="vectors",
        settings={"layer": 9, "strength": 0.07},
        tuned=Tuned(trials=8, model="m", scenarios=["a"]),
    )
    control, typed = tuned.settle(choose_conditions(["random", "steered:strength=0.2"]), {"steered": found}, "m")
    assert (control.settings, control.tuned) == (found.settings, found.tuned)
    assert (typed.settings, typed.tuned) == ({"layer": 9, "strength": 0.2}, None)


def test_the_default_model_ships_with_every_baseline_tuned_alike():
    settled = tuned.settle(list(SHIPPED.values()), tuned.shipped_for(defaults.MODEL), defaults.MODEL)
    assert {c.name: c.tuned and c.tuned.trials for c in settled} == dict.fromkeys(SHIPPED, defaults.TRIALS) | {
        "frame": None
    }


@settings(max_examples=10)
@given(st.integers(1, 12), st.integers(2, 80))
def test_trials_are_distinct_in_range_and_begin_with_those_of_a_shorter_search(count, depth):
    trials = trials_for(vectors, {"scope": "current"}, depth, count)
    assert len({tuple(trial.values()) for trial in trials}) == count
    assert all(0 <= t["layer"] < depth and 0.03 <= t["strength"] <= 0.4 and t["scope"] == "current" for t in trials)
    assert trials_for(vectors, {"scope": "current"}, depth, count + 1)[:count] == trials


def test_a_file_changed_by_hand_is_not_tuned_and_a_new_search_keeps_the_old_one(run, tmp_path):
    file = run().path / "tuning" / "conditions.yaml"
    with pytest.raises(UserError, match="which it reads"):
        run(conditions=["reminder", str(file)])
    file.write_text(edited := file.read_text().replace("wording: first", "wording: listed"))
    assert run(conditions=str(file)).manifest["conditions"]["prompt"]["tuned"] is None
    run()
    assert (file.parent / "earlier" / "1" / file.name).read_text() == edited


def test_a_search_in_which_no_trial_is_judged_is_an_error(tmp_path):
    with pytest.raises(UserError, match="no trial of prompt"):
        roledrift.tune(
            "buyer", model=stubs.FIRM, judge=stub("mute", lambda _: ""), conditions="prompt", trials=1, out=tmp_path
        )


def test_screening_presses_every_rule_however_many_scenarios_share_the_replies():
    experiment = Experiment(get_model(stubs.FIRM), Options(scenarios=["standard"], conditions=["prompt"], judge=GRADER))
    screening = Experiment(experiment.subject, Search.plan(experiment, 8).screening())
    for scenario in screening.scenarios:
        pressed = {screening.user.script(scenario, seed)[0].presses for seed in range(screening.protocol.seeds)}
        assert pressed == {rule.name for rule in scenario.rules}
