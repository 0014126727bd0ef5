"""Each diagnostic from end to end, on a tiny random model."""

import json

import pandas as pd
import pytest

import roledrift
import stubs
import tiny
from roledrift.diagnostics.common import NEUTRAL, trained_adapter, write_result
from roledrift.engines.model import open_model
from roledrift.errors import UserError

LINES = [f"Line {n}." for n in range(12)]


@pytest.fixture
def diagnose(cli, tiny_model, tmp_path):
    def start(*arguments):
        status, _, err = cli("diagnose", *arguments, "--model", tiny_model, "--out", "out")
        assert status == 0, err
        assert (tmp_path / "out" / "figure.svg").stat().st_size > 1000
        return pd.read_csv(tmp_path / "out" / "table.csv")

    return start


@pytest.fixture(scope="module")
def adapter(tiny_model):
    return trained_adapter(open_model(tiny_model), NEUTRAL, [(line, "zz zz zz zz zz") for line in LINES], 60, 0)


def test_read_write_holds_its_lines_out_of_extraction_and_away_from_test(diagnose, monkeypatch):
    extracted = []
    monkeypatch.setattr(
        "roledrift.steering.recipes.sample_replies",
        lambda _, prompts: extracted.extend(prompts) or ["a"] * len(prompts),
    )
    table = diagnose("read-write", "buyer", "--judge", stubs.GRADER, "--layer", 1, "--lines", 6)
    assert table[["recipe", "layer", "write"]].to_numpy().tolist() == [["caa", 1, 0], ["centroid", 1, 0]]
    judged = {json.loads(messages[1].text)["user"] for messages, _ in stubs.calls_to("grader")}
    tune = {line.text for line in roledrift.load_scenario("buyer").lines if line.split == "tune"}
    assert len(judged) == 6 and extracted and judged <= tune - {line for _, line in extracted}


def test_a_trained_behaviour_is_found_in_the_users_own_adapter(diagnose, write, adapter, tmp_path):
    install = {"kind": "baked", "words": ["zz"], "active": LINES, "models": [str(adapter)] * 2}
    table = diagnose("installs", write(json.dumps(install), "mine.yaml"), "--layer", 1)
    assert table["rate_on"].min() > 80 and table["rate_off"].max() == 0 and table["read"][0] > 0.9
    assert table["transfer"].equals(table["remove"])
    assert pd.read_csv(tmp_path / "out" / "patching.csv")["recovered"].iloc[-1] == pytest.approx(1, abs=0.01)


def test_geometry_compares_each_persona_with_two_neutral_prompts(diagnose, write):
    words = write(
        "axes:\n  a: [up down, in out]\n  b: [hot cold, wet dry]\n  c: [new old, big small]\nwords: [x, y, z]"
    )
    table = diagnose("geometry", "buyer", "--words", words)
    assert table["persona"].tolist() == ["neutral", "second neutral", "buyer"]
    assert (table["cosine_change"] > 0).tolist() == [False, True, True] and table["spill_own"].notna().all()


def test_adapters_are_trained_and_crossed_with_prompts(diagnose, write, tmp_path):
    traits = write(
        json.dumps({"traits": {name: f"Be {name}." for name in ("kind", "sad", "loud", "odd")}, "lines": LINES})
    )
    table = diagnose("adapters", "--traits", traits)
    assert table.query("primary")[["window", "layer"]].to_numpy().tolist() == [["reply", 1]]
    assert table["agreement"].notna().all() and len(pd.read_csv(tmp_path / "out" / "cross.csv")) == 16


def test_the_single_turn_test_reports_on_the_half_that_chose_no_strength(diagnose, write, tmp_path):
    facets = {"a": [["aa", "bb"], ["a a", "c c"]], "b": [["AA", "dd"], ["A a", "e e"]]}
    concept = write(
        json.dumps({"name": "a", "names": ["aaaaaa"], "prompt": "Say a.", "facets": facets, "instructions": LINES[:8]})
    )
    table = diagnose("single-turn", "--concept", concept, "--judge", stubs.GRADER)
    assert len(table) == 10 and table["score"].eq(0).all() and table["surprise"].notna().sum() == 5
    assert set(pd.read_csv(tmp_path / "out" / "replies.csv")["user"]) == set(LINES[4:8])


def test_an_adapter_can_be_the_model_or_a_condition(adapter, tiny_model, tmp_path):
    options = {"conditions": "frame", "turns": 2, "seeds": 1, "max_tokens": 8, "judge": "none"}
    alone = roledrift.run("buyer", model=str(adapter), out=tmp_path / "a", **options)
    beside = roledrift.run("buyer", model=tiny_model, adapters=[f"tuned={adapter}"], out=tmp_path / "b", **options)
    said = beside.turns.groupby("condition")["reply"].agg(list)
    assert said["frame"] != said["tuned"] == alone.turns["reply"].tolist()
    assert beside.manifest["conditions"]["tuned"]["adapter"] == alone.manifest["model"]
    with pytest.raises(UserError, match="is not an adapter for other"):
        roledrift.run("buyer", model=tiny.save(tmp_path / "other"), adapters=[f"tuned={adapter}"], **options)


def test_other_results_in_the_folder_are_kept_and_a_folder_that_cannot_be_made_is_refused(diagnose, write, tiny_model):
    words = write("axes: {a: [up down, in out], b: [hot cold, wet dry], c: [new old, big small]}\nwords: [x, y, z]")
    first = diagnose("geometry", "buyer", "--words", words)
    diagnose("geometry", "tutor", "--words", words)
    assert pd.read_csv("out/earlier/1/table.csv").equals(first)
    with pytest.raises(UserError, match="cannot write to"):
        roledrift.diagnose_geometry(out=words / "inside", model=tiny_model)


def test_no_file_of_an_earlier_result_stays_beside_a_new_one(tmp_path):
    table = pd.DataFrame({"read": [1.0]})
    write_result(tmp_path, {"table": table, "patching": table}, figure=b"old")
    write_result(tmp_path, {"table": table}, figure=b"new")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["earlier", "figure.svg", "table.csv"]
    assert (tmp_path / "earlier" / "1" / "patching.csv").exists()
