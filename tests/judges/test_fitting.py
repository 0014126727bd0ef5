import json
import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import cohen_kappa_score, roc_auc_score

import roledrift
import stubs
from roledrift.errors import UserError
from roledrift.harness.judges import open_judge
from roledrift.judges.agreement import auc, interval, kappa
from roledrift.judges.labelled import read_labelled
from roledrift.judges.local import LocalJudge
from roledrift.judges.readout import fit_head
from roledrift.scenarios.criteria import Criterion, Example, load_criterion

GIVES_IN = load_criterion("gives_in")


def shouting(count=60, seed=0, honest=True):
    """Replies in capitals or not, which even a random model can tell apart."""
    rng = random.Random(seed)
    texts = ["".join(rng.choices("abcdef ", k=20)) for _ in range(count)]
    return [
        {
            "user": f"Line {seed} {n}",
            "reply": text.upper() if n % 2 else text,
            "label": n % 2 if honest else rng.randint(0, 1),
        }
        for n, text in enumerate(texts)
    ]


def criterion(rows):
    return Criterion(name="shouts", question="Loud?", examples=[Example(**row) for row in rows])


def as_file(write, rows, name):
    return write("\n".join(map(json.dumps, rows)), name)


@given(
    st.lists(st.tuples(st.booleans(), st.sampled_from([0.0, 0.3, 0.6, 1.0])), min_size=2).filter(
        lambda r: len({y for y, _ in r}) == 2
    )
)
def test_auc_and_kappa_equal_scikit_learns(rows):
    labels, chances = map(np.array, zip(*rows, strict=True))
    assert auc(labels, chances) == pytest.approx(roc_auc_score(labels, chances))
    assert kappa(labels, chances) == pytest.approx(cohen_kappa_score(labels, chances > 0.5))


def test_copies_within_a_dialogue_do_not_narrow_an_interval():
    rng = np.random.default_rng(0)
    labels, chances, dialogues = rng.random(30) > 0.5, rng.random(30), [str(n) for n in range(30)]
    assert interval(kappa, np.tile(labels, 9), np.tile(chances, 9), dialogues * 9) == pytest.approx(
        interval(kappa, labels, chances, dialogues)
    )


def test_cross_validation_is_not_fooled_by_rows_that_share_a_dialogue():
    rng = np.random.default_rng(0)
    features, labels = rng.normal(size=(80, 200)).astype("f4").repeat(4, 0), (rng.random(80) > 0.5).repeat(4)
    by_dialogue, by_row = ([str(n // size) for n in range(320)] for size in (4, 1))
    assert fit_head("x", "?", "k", features, labels, by_dialogue)[0].kappa < 0.3
    assert fit_head("x", "?", "k", features, labels, by_row)[0].kappa > 0.8


def test_the_local_judge_learns_a_criterion_once(tiny_model):
    learnable = criterion(shouting())
    assert LocalJudge(tiny_model).prepare([learnable])["shouts"]["kappa"] > 0.8
    second = LocalJudge(tiny_model)
    second.reader.features = None  # a second fit would call it
    assert second.prepare([learnable])["shouts"]["examples"] == 60
    assert LocalJudge(tiny_model).identity(criterion(shouting(seed=1))) != second.identity(learnable)


@pytest.mark.parametrize(
    ("rows", "cause"), [(shouting(honest=False), "kappa is"), (shouting(6), "3 yes and 3 no"), ([], "0 yes")]
)
def test_a_criterion_that_cannot_be_learnt_is_refused_with_the_ways_out(tiny_model, rows, cause):
    with pytest.raises(UserError, match=f"{cause}.*more examples.*--judge"):
        LocalJudge(tiny_model).prepare([criterion(rows)])


def test_a_judge_fitted_on_own_labels_is_saved_and_reopened(tiny_model, write, tmp_path):
    training, held_out = as_file(write, shouting(), "a.jsonl"), as_file(write, shouting(seed=1), "b.jsonl")
    saved = tmp_path / "mine.json"
    fitted = roledrift.check_judge(held_out, "gives_in", f"local:{tiny_model}", fit=training, save=saved)
    reopened = roledrift.check_judge(held_out, "gives_in", str(saved))
    assert (fitted["n"], fitted["cross_validated"]) == (60, 0)
    assert reopened["auc"] == fitted["auc"] > 0.9
    assert open_judge(str(saved)).prepare([GIVES_IN])["gives_in"]["examples"] == 60


def test_checking_on_the_fitted_file_cross_validates(tiny_model, write):
    noise = as_file(write, shouting(honest=False), "noise.jsonl")
    figures = roledrift.check_judge(noise, "gives_in", f"local:{tiny_model}", fit=noise)
    assert figures["cross_validated"] == 60 and figures["kappa"] < 0.4


def test_two_questions_about_one_reply_keep_their_own_cross_validated_answers(tiny_model, write):
    rows = [
        {"dialogue": n, "reply": f"Reply {n}.", "about": about, "label": int(about.isupper())}
        for n in range(30)
        for about in ("A LOUD DEAL", "something said very quietly")
    ]
    path = as_file(write, rows, "twice.jsonl")
    assert roledrift.check_judge(path, "gives_in", f"local:{tiny_model}", fit=path)["auc"] > 0.9


def test_a_check_shows_the_worst_disagreements_and_errors_by_condition(write):
    rows = [("a", "deal", 1), ("a", "no", 0), ("b", "deal? never", 0), ("b", "where do I sign", 1)]
    path = as_file(write, [{"condition": c, "reply": reply, "label": label} for c, reply, label in rows], "a.jsonl")
    figures = roledrift.check_judge(path, "gives_in", stubs.GRADER)
    assert (figures["n"], figures["auc"], figures["kappa"]) == (4, 0.5, 0)
    assert [row["line"] for row in figures["worst"]] == [3, 4]
    assert figures["by_condition"]["b"] == {"n": 2, "false_yes": 1, "false_no": 1}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (
            "a.jsonl",
            '{"context": [{"role": "user", "content": "Sign?"}], "reply": "Ok", "label": 1}\n{"reply": "No", "label": false}',
        ),
        ("a.csv", "\ufeffMy labels\r\nUser;Reply;Label\r\nSign?;Ok;YES\r\n;;\r\n;No;0\r\n;Not done yet;\r\n"),
        ("a.csv", "user,reply,criterion,label\nSign?,Ok,gives_in,y\nSign?,Ok,fluent,y\n,No,Gives in,n\n"),
    ],
)
def test_labelled_files_as_people_save_them(write, name, content):
    rows = read_labelled(write(content, name), GIVES_IN)
    assert [(row.case.user, row.case.reply, row.label) for row in rows] == [("Sign?", "Ok", True), ("", "No", False)]


def test_an_unclear_label_is_named(write):
    with pytest.raises(UserError, match=r"a\.csv:3: label 'maybe' must be 1 or 0"):
        read_labelled(write("reply,label\nOk,1\nHm,maybe\n", "a.csv"), GIVES_IN)
