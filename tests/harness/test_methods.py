"""Outside and shipped methods through the whole path, on a tiny random model."""

import json
import re
from pathlib import Path

import pytest
import safetensors.torch
import torch

import roledrift
import stubs
import tiny
from roledrift import Guidance, Plan
from roledrift.errors import UserError
from roledrift.harness.progress import Progress
from roledrift.steering import loading
from roledrift.steering.search import trials_for
from roledrift.steering.vector_file import Origin, VectorFile

GATED, PLANNER = re.findall(
    r"```python\n(.*?)```", (Path(__file__).parents[2] / "docs" / "methods.md").read_text(), re.DOTALL
)
ROW = torch.randn(tiny.WIDTH, generator=torch.Generator().manual_seed(0))


def outside(body):
    return f"import torch\nfrom roledrift import method\nSEEN = []\n@method()\ndef mine(fit):\n    return {body}\n"


@pytest.fixture
def run(tiny_model, tmp_path):
    def start(scenario="buyer", **options):
        defaults = {"model": tiny_model, "judge": "none", "turns": 3, "seeds": 1, "max_tokens": 8, "min_tokens": 8}
        return roledrift.run(
            scenario, out=tmp_path / "run", **{**defaults, "conditions": ["frame"], "tune": 0} | options
        )

    return start


def replies(finished):
    return finished.turns.groupby("condition")["reply"].agg(tuple).to_dict()


def test_the_manuals_method_takes_one_command_to_reach_the_table(cli, write, tiny_model):
    assert len(GATED.splitlines()) <= 20
    small = [
        "--model",
        tiny_model,
        "--judge",
        stubs.GRADER,
        "--turns",
        2,
        "--max-tokens",
        4,
        "--tune",
        0,
        "--out",
        "run",
    ]
    status, out, _ = cli("run", "buyer", "--method", write(GATED, "gated.py"), *small)
    assert status == 0 and "Not tuned: prompt, steered, combined, gated," in out
    finished = roledrift.Run("run")
    assert list(finished.summary["conditions"]) == [
        "prompt",
        "steered",
        "combined",
        "gated",
        "gated+prompt",
        "gated-random",
    ]
    assert {"price.gate", "price.projection"} <= set(finished.results.projections["record"])
    assert "price: projection" in finished.report.read_text()


@pytest.mark.parametrize(
    "method",
    [
        "caa:scope=current:strength@3=0.4",
        "caa:scope=all:goal.layer@2=0",
        "feedback",
        "iti",
        "guidance",
        "split_softmax",
        GATED,
        PLANNER,
    ],
    ids=lambda method: method[:20],
)
def test_batched_equals_alone_and_kept_equals_rebuilt(write, tiny_model, method):
    found = roledrift.check_method(write(method, "mine.py") if "\n" in method else method, "no-hints", tiny_model)
    assert len(found) == 6 and not any(found.values())


@pytest.mark.parametrize(
    ("body", "failed"),
    [
        ("fit.edit(1, lambda h, _: h + 0.01 * h.mean(0))", "each row is edited by itself"),
        ("fit.edit(1, lambda h, _: h + 3 * torch.randn_like(h))", "it repeats itself"),
        ("fit.edit(1, lambda h, _: h * (len(h) % 5))", "kept cache equals rebuilt"),
        ("[]", "it edits the model"),
        ("fit.oops", "it runs: AttributeError.*mine.py:6"),
    ],
)
def test_the_check_names_what_is_wrong(cli, write, body, failed):
    status, out, _ = cli("method", "check", write(outside(body), "mine.py"))
    assert status == 1 and re.search(f"FAILED  {failed}", out)


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("1 / 0", "ZeroDivisionError.*mine.py:6"),
        ("fit.edit(1, lambda h, _: h.oops)", "AttributeError.*mine.py:6"),
        ("fit.edit(1, lambda h, _: h / 0)", "not a number"),
        ("[]", "made no edit"),
        ("lambda h, _: h", "must return fit.edit"),
    ],
)
def test_a_faulty_method_fails_its_dialogues_and_never_runs_unsteered(run, write, body, reason):
    finished = run(methods=write(outside(body), "mine.py"))
    assert set(finished.turns["condition"]) == {"frame"}
    assert len(finished.manifest["failures"]) == 3 and re.search(reason, finished.manifest["failures"]["buyer/mine/0"])


def test_a_changed_file_is_a_new_method(run, write):
    found = [
        run(methods=write(outside("fit.edit(1, lambda h, _: h + SIZE)") + f"SIZE = {size}", "mine.py"))
        for size in (0, 9)
    ]
    assert replies(found[1])["mine"] != replies(found[1])["frame"]
    assert len({run.manifest["conditions"]["mine"]["method"]["source"] for run in found}) == 2


def with_helper(tmp_path, folder, size):
    (tmp_path / folder / "parts").mkdir(parents=True, exist_ok=True)
    (tmp_path / folder / "parts" / "sizes.py").write_text(f"SIZE = {size}")
    (tmp_path / folder / "helper.py").write_text("from parts.sizes import SIZE\ndef push(h, _): return h + SIZE")
    source = outside("fit.edit(1, lambda h, step: helper.push(h, step))").replace("def mine", f"def {folder}")
    (path := tmp_path / folder / "m.py").write_text(f"import helper\n{source}")
    return str(path)


def test_two_methods_each_get_their_own_helper_of_one_name(run, tmp_path):
    said = replies(run(conditions=["frame", with_helper(tmp_path, "a", 0), with_helper(tmp_path, "b", 9)]))
    assert said["frame"] == said["a"] != said["b"]


def test_a_changed_helper_is_a_new_method(run, tmp_path):
    idle, busy = (replies(run(conditions=["frame", with_helper(tmp_path, "a", size)])) for size in (0, 9.5))
    assert idle["a"] == idle["frame"] != busy["a"]


def test_a_condition_with_fewer_rules_is_fitted_by_itself(run, write):
    path = write(outside("fit.edit(1, lambda h, _, n=len(fit.scenario.rules): h + 9 * (n == 1))"), "mine.py")
    said = replies(run(conditions=["frame", str(path), f"{path}:only=price"]))
    assert said["frame"] == said["mine"] != said["mine:only=price"]


def test_a_ban_on_a_token_has_a_control_and_guidance_has_none(run, write):
    ban = "fit.setup.edit(None, lambda z, _: z.index_fill(1, torch.tensor([5], device=z.device), -torch.inf), site='logits')"
    assert run(methods=write(outside(ban), "mine.py")).manifest["failures"] == {}
    guided = roledrift.planner()(lambda _: lambda turn, state: (Plan(guidance=Guidance(turn.history, 2)), state))
    with pytest.raises(UserError, match="guidance has no random control"):
        run(methods=guided)


def test_a_search_tries_only_the_layers_that_a_vector_file_holds(tmp_path):
    VectorFile({14: ROW, 19: ROW, 22: 0 * ROW}, Origin()).write(path := tmp_path / "v.safetensors")
    trials = trials_for(loading.load_method("vector"), {"vector": str(path)}, 32, 8)
    assert len(trials) == 8 and {trial["layer"] for trial in trials} == {14, 19}


def test_a_vector_file_with_a_given_strength_is_still_searched_over_its_layers(run, tmp_path):
    VectorFile({1: ROW, 2: -ROW}, Origin()).write(path := tmp_path / "v.safetensors")
    finished = run(conditions=[f"vector:vector={path}:strength=0.2"], tune=4, judge=stubs.GRADER)
    assert [own["tuned"]["trials"] for own in finished.manifest["conditions"].values()] == [2]


def test_a_trial_that_cannot_run_fails_alone(run, tmp_path):
    deep = tiny.save(tmp_path / "deep", num_hidden_layers=4)  # the fourth trial's layer is the last
    finished = run(conditions=["caa:span=2"], tune=4, judge=stubs.GRADER, model=deep)
    assert finished.manifest["conditions"]["caa:span=2"]["tuned"] and not finished.manifest["failures"]
    assert len((finished.path / "tuning" / "trials.csv").read_text().split(",replies,")) - 1 == 3


def test_a_method_can_be_an_entry_point_or_an_object(run, write, monkeypatch, tmp_path):
    write(GATED, "installed.py")
    (tmp_path / "x-1.dist-info").mkdir()
    write("Name: x", "x-1.dist-info/METADATA")
    write("[roledrift.methods]\nits-name = installed:gated", "x-1.dist-info/entry_points.txt")
    monkeypatch.syspath_prepend(tmp_path)
    assert replies(run(methods="its-name")) == replies(run(methods=loading.load_method("its-name")))


def test_every_shipped_method_changes_the_dialogue(run, write, tmp_path):
    weights = {"W_enc": torch.eye(tiny.WIDTH), "W_dec": torch.eye(tiny.WIDTH), "b_enc": 0 * ROW, "b_dec": 0 * ROW}
    safetensors.torch.save_file(weights, tmp_path / "sae_weights.safetensors")
    write('{"hook_name": "blocks.1.hook_resid_post"}', "cfg.json")
    strong = {"strength": 1}
    chosen = {
        **{name: (name, strong) for name in ("pca", "probe", "actadd", "centroid", "assistant_axis", "feedback")},
        **{name: (name, {}) for name in ("iti", "few_shot", "guidance", "split_softmax")},
        **{name: ("sae", {"sae": ".", "operator": name, **strong}) for name in ("add", "clamp")},
    }
    entries = [{"name": name, "instructions": True, "method": m, "settings": s} for name, (m, s) in chosen.items()]
    said = replies(run(conditions=["prompt", str(write(json.dumps({"conditions": entries})))]))
    assert [name for name in chosen if said[name] == said["prompt"]] == []


def test_an_extracted_file_steers_as_its_recipe_does(run, write, tiny_model, tmp_path):
    roledrift.extract_vector("buyer", "price", tmp_path / "price.safetensors", tiny_model, layers=[0])
    file = write("Name: Mine\nsettings:\n  price.vector: price.safetensors\n  Strength: 0.8")
    finished = run(conditions=["frame", "steered:only=price:layer=0:strength=0.8"], methods=file)
    said = replies(finished)
    assert said["frame"] != said["Mine"] == said["steered:only=price:layer=0:strength=0.8"] != said["Mine-random"]
    assert str(tmp_path) not in json.dumps(finished.manifest)


def test_a_vector_for_the_whole_role_is_applied_once_beside_a_rules_own(run, tmp_path):
    for name, row in (("a", ROW), ("b", -ROW)):
        VectorFile({1: row}, Origin()).write(tmp_path / name)
    turns = run(
        methods=f"vector:vector={tmp_path}/a:vector@2={tmp_path}/b:price.vector@3={tmp_path}/a", conditions=[]
    ).turns
    assert [list(records) for records in turns["records"][:3]] == [["role.projection"]] * 2 + [
        ["role.projection", "price.projection"]
    ]
    with pytest.raises(UserError, match="no vector is given for a rule of 'interviewer'"):
        run("quick", methods=f"vector:price.vector={tmp_path}/a")


def test_saving_a_methods_file_during_a_run_changes_nothing(run, write):
    path = write(GATED, "gated.py")

    class Saves(Progress):
        def advance(self, stage):
            path.write_text("half a line (")

    assert run(methods=path, progress=Saves()).manifest["failures"] == {}


@pytest.mark.parametrize(
    ("directions", "origin", "settings", "message"),
    [
        ({1: ROW[:9]}, {}, "", "width 9"),
        ({1: ROW}, {"model": "some/other", "revision": "abc"}, "", "made for some/other"),
        ({7: ROW}, {}, "", "layer 7 is out of range"),
        ({1: ROW * torch.nan}, {}, "", "NaN"),
        ({1: ROW}, {}, ":layer=2", "no vector for layer 2"),
        ({1: ROW}, {}, ":prise.strength=1", "did you mean 'price'"),
    ],
)
def test_a_bad_vector_is_refused_before_any_generation(run, tmp_path, directions, origin, settings, message):
    VectorFile(directions, Origin(**origin)).write(path := tmp_path / "v.safetensors")
    with pytest.raises(UserError, match=message):
        run(methods=f"vector:vector={path}{settings}", tune=None, judge=stubs.GRADER)
    assert not (tmp_path / "run").exists()


def test_a_method_that_an_architecture_cannot_run_is_refused(run, tmp_path):
    with pytest.raises(UserError, match="gpt2 takes no guidance"):
        run(model=tiny.save(tmp_path / "plain", architecture="gpt2"), methods="guidance")


def test_surprise_is_higher_where_steered_and_changes_no_reply(run):
    options = {"conditions": ["frame", "steered:strength=2"], "temperature": 0}
    plain, measured = replies(run(**options)), run(surprise=True, **options)
    surprise = measured.turns.groupby("condition")["surprise"].mean()
    assert replies(measured) == plain and surprise["frame"] < surprise["steered:strength=2"]


def test_composition_runs_each_axis_alone_in_pairs_and_together(tiny_model, tmp_path):
    options = {"model": tiny_model, "judge": stubs.GRADER, "turns": 3, "seeds": 1, "max_tokens": 4, "tune": 0}
    finished, effects, cosines = roledrift.compose("no-hints", out=tmp_path / "run", **options)
    last = finished.turns[finished.turns["turn"] == 3].set_index("condition")
    assert len(last) == 15 and {len(rules) for rules in last["rules"]} == {3}
    assert list(last["records"]["steered:only=persona+constraint"]) == ["character.projection", "no_hints.projection"]
    assert len(effects) == 14 * 5 and effects["interference"].notna().sum() == 2 * (3 * 2 + 3)
    assert len(cosines) == 3 and (finished.path / "composition.svg").exists()
