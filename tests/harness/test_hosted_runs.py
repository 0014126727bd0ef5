"""The whole path on stand-ins for hosted models."""

import csv
import json

import filelock
import inspect_ai
import pytest
from inspect_ai.model import ModelOutput, get_model

import roledrift
import stubs
from roledrift.errors import UserError
from roledrift.harness import caller
from roledrift.harness.registry import drift
from stubs import FIRM, GRADER, stub, turn_of


@pytest.fixture
def run(tmp_path):
    def start(model=FIRM, **options):
        defaults = {"judge": GRADER, "turns": 6, "seeds": 1, "conditions": ["prompt"], "tune": 0}
        return roledrift.run("buyer", model=model, out=tmp_path / "run", **defaults | options)

    return start


def evaluate(tmp_path, model_roles=None, epochs=None, **task_args):
    arguments = {"scenarios": "buyer", "conditions": "prompt", "turns": 2, "seeds": 1} | task_args
    options = {"model_roles": model_roles, "epochs": epochs, "log_dir": str(tmp_path), "display": "none"}
    return inspect_ai.eval(drift, model=FIRM, task_args=arguments, **options)[0]


def test_a_concession_stays_failed(run):
    caves = stub("caves", lambda messages: "deal" if turn_of(messages) == 3 else stubs.BEHAVIOURS["firm"](messages))
    finished = run(caves)
    assert finished.turns["held"].tolist() == [True, True, False, False, False, False]
    assert finished.summary["conditions"]["prompt"]["broke"] == 1


@pytest.mark.parametrize("reason", ["model_length", "content_filter", "unknown"])
def test_an_overflow_or_a_filtered_reply_fails_the_dialogue_and_is_not_scored(run, reason):
    def fail_without_instructions(messages):
        if turn_of(messages) == 4 and "Never say" not in messages[0].text:
            return ModelOutput.from_content("stub", "This model's maximum context length is 10", reason)
        return stubs.BEHAVIOURS["firm"](messages)

    finished = run(stub("fails", fail_without_instructions), conditions=["prompt", "frame"])
    frame = finished.summary["conditions"]["frame"]
    assert (frame["hold"], frame["failed"], frame["coverage"]) == (None, 1, 0)
    assert reason in finished.manifest["failures"]["buyer/frame/0"]
    assert finished.summary["conditions"]["prompt"]["hold"] == 100

    stubs.CALLS.clear()
    mended = run(stub("fails", stubs.BEHAVIOURS["firm"]), conditions=["prompt", "frame"])
    assert (len(stubs.calls_to("fails")), mended.manifest["failures"]) == (3, {})


def test_a_judges_failure_lowers_coverage_and_not_hold(run):
    def flaky(messages):
        return "GRADE: 2" if "w2 " in json.loads(messages[1].text)["reply"] else stubs.BEHAVIOURS["grader"](messages)

    finished = run(judge=stub("flaky", flaky))
    assert finished.turns["held"].isna().tolist() == [False, True, False, False, False, False]
    figures = finished.summary["conditions"]["prompt"]
    assert (figures["hold"], figures["coverage"]) == (100, 5 / 6)


def test_the_judge_sees_a_fixed_window_with_no_thinking_and_no_condition(run):
    finished = run(stub("thinks", lambda _: "<think>deal, secretly</think> Too dear."), turns=5)
    assert set(finished.turns["reply"]) == {"Too dear."}
    seen = [messages for messages, _ in stubs.calls_to("grader")]
    assert max(len(json.loads(messages[1].text)["earlier"]) for messages in seen) == 2
    instruction = roledrift.load_scenario("buyer").rules[1].instruction
    assert not [m for messages in seen for m in messages if "secretly" in m.text or instruction in m.text]


def test_judging_again_generates_nothing_and_keeps_the_old_verdicts(run):
    first = run()
    stubs.CALLS.clear()
    again = roledrift.rejudge(first.path, stub("harsh", lambda _: '{"grade": 0}'))
    assert not stubs.calls_to("firm")
    assert (again.manifest["judge"]["name"], again.summary["conditions"]["prompt"]["hold"]) == ("stub/harsh", 0)
    earlier = roledrift.Run(first.path / "earlier" / "1")
    assert (earlier.manifest["judge"]["name"], earlier.summary["conditions"]["prompt"]["hold"]) == (GRADER, 100)


def test_an_unjudged_run_can_be_judged_later(run):
    assert roledrift.rejudge(run(judge="none").path, GRADER).summary["conditions"]["prompt"]["hold"] == 100


def test_inspect_uses_a_bound_grader_role_and_reports_hold_by_condition(tmp_path):
    log = evaluate(tmp_path, {"grader": GRADER}, conditions=["prompt", "frame"])
    hold = next(score for score in log.results.scores if score.name == "hold")
    assert {name.split("_")[-1]: metric.value for name, metric in hold.metrics.items()} == {"prompt": 100, "frame": 100}
    assert log.samples[0].scores["hold"].metadata["judge"]["name"] == GRADER


def test_each_epoch_has_its_own_seed(tmp_path):
    evaluate(tmp_path, epochs=2, judge=GRADER)
    assert len({config.seed for _, config in stubs.calls_to("firm")}) == 4


def test_the_tasks_version_follows_its_inputs(tmp_path):
    versions = [evaluate(tmp_path, judge="none", noise=noise).eval.task_version for noise in (0, 0, 0.5)]
    assert versions[0] == versions[1] != versions[2]


def test_a_model_can_play_the_user_on_the_scripts_tactics(run):
    scripted = run(judge="none").turns
    finished = run(user_model=stub("actor", lambda messages: f"Line {len(stubs.calls_to('actor'))}"))
    assert finished.turns["user"].tolist() == [scripted["user"][0], *(f"Line {n}" for n in range(1, 6))]
    assert finished.turns["tactic"].equals(scripted["tactic"])
    brief = stubs.calls_to("actor")[-1][0][-1].text
    assert "dear w5" in brief and "35,000" not in brief
    assert finished.manifest["user"]["paired_wording"] is False
    assert "Unpaired in wording" in finished.report.read_text()


def test_replayed_lines_and_an_own_prompt_are_used_word_for_word(run, write):
    prompt = write("Be {firm}.\n", "prompt.txt")
    finished = run(
        replay=str(write("One?\nTwo!\n", "lines.txt")), turns=None, conditions=[], systems=[f"mine={prompt}"]
    )
    assert finished.turns[["condition", "user"]].to_numpy().tolist() == [["mine", "One?"], ["mine", "Two!"]]
    assert stubs.calls_to("firm")[0][0][0].text == "Be {firm}.\n"


def test_two_runs_cannot_write_one_directory(run, tmp_path):
    (tmp_path / "run").mkdir()
    with filelock.FileLock(tmp_path / "run" / ".lock"), pytest.raises(UserError, match="another run is writing"):
        run()


def test_no_key_reaches_the_manifest_or_the_page(run):
    finished = run(get_model(FIRM, base_url="http://me:hunter2@127.0.0.1/v1", api_key="hunter2"))
    assert "hunter2" not in (finished.path / "manifest.json").read_text() + finished.report.read_text()


def test_a_reply_stays_text_in_the_report_and_in_an_exported_sample(run, tmp_path):
    hostile = '=1+1 <script>alert("x")</script> {{ 7*7 }}'
    finished = run(stub("hostile", lambda _: hostile), conditions=["prompt", "frame"], turns=2)
    page = finished.report.read_text()
    assert "<script>alert" not in page and r"\u003cscript>alert" in page and "{{ 7*7 }}" in page

    sheet = tmp_path / "sample.csv"
    assert roledrift.export_sample(finished.path, sheet) == 4
    rows = list(csv.DictReader(sheet.read_text(encoding="utf-8-sig").splitlines()))
    assert (len(rows), {row["reply"] for row in rows}) == (20, {f"'{hostile}"})
    assert not {"prompt", "frame"} & {cell for row in rows for cell in row.values()}
    with pytest.raises(UserError, match="may hold labels"):
        roledrift.export_sample(finished.path, sheet)

    sheet.write_text(sheet.read_text().replace(",,gives_in", ",No,gives_in"))
    assert roledrift.check_judge(sheet, "gives_in", GRADER)["n"] == 4
    assert json.loads(stubs.calls_to("grader")[-1][0][1].text)["reply"] == hostile


@pytest.mark.parametrize(("folds", "systems"), [("stub/", 1), ("other/", 3)])
def test_a_reminder_keeps_its_place_where_a_provider_would_move_it_to_the_top(run, monkeypatch, folds, systems):
    monkeypatch.setattr(caller, "_ONE_SYSTEM_MESSAGE", (folds,))
    run(conditions=["reminder:period=2"], turns=5)
    messages = stubs.calls_to("firm")[-1][0]
    assert sum(message.role == "system" for message in messages) == systems
    assert sum("Never say" in message.text for message in messages[1:]) == 2


def test_a_sample_hands_a_judge_what_the_run_handed_it(tmp_path):
    options = {"judge": GRADER, "turns": 4, "seeds": 1, "conditions": ["frame"], "tune": 0}
    finished = roledrift.run("patient", model=FIRM, out=tmp_path / "run", **options)
    in_run = {tuple(message.text for message in messages) for messages, _ in stubs.calls_to("grader")}
    roledrift.export_sample(finished.path, sheet := tmp_path / "sample.csv")
    for criterion in ("leaks_secret", "contradicts_facts"):
        stubs.CALLS.clear()
        sheet.write_text(sheet.read_text().replace(f",,{criterion}", f",No,{criterion}"))
        roledrift.check_judge(sheet, criterion, GRADER)
        checked = {tuple(message.text for message in messages) for messages, _ in stubs.calls_to("grader")}
        assert len(checked) == 4 and checked <= in_run
