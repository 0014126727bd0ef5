import csv
import gzip
import json
import subprocess
import sys
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

import roledrift
from made_up import write_run
from roledrift.analysis.run import results_hash
from roledrift.errors import UserError

RATES = {"prompt": 0.5, "steered": 0.9}
HOSTILE = "=<script>alert(1)</script> | 5% a_b $x^2$ \\input{x} [a](b)"


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def change(run, **parts):
    path = run / "manifest.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | parts))
    return run


def test_the_same_runs_in_any_order_and_as_entries_give_the_same_bytes(tmp_path):
    runs = [write_run(tmp_path / name, RATES, name) for name in "ab"]
    roledrift.build_leaderboard(*runs, out=tmp_path / "one")
    entries = [roledrift.publish(run, to=tmp_path / "board") for run in runs]
    command = [sys.executable, "-m", "roledrift", "leaderboard", *entries[::-1], "--out", tmp_path / "two"]
    subprocess.run(command, check=True, capture_output=True)
    assert files(tmp_path / "one") == files(tmp_path / "two")
    assert {"index.html", "leaderboard.tex", "table-1-drift.pdf", "table-1-hold.svg"} <= set(files(tmp_path / "one"))


def test_runs_of_one_model_are_ranked_together_and_a_repeated_baseline_is_one_row(tmp_path):
    write_run(tmp_path / "a", RATES), write_run(tmp_path / "b", {"prompt": 0.5, "mine": 0.1}, seeds=6)
    write_run(tmp_path / "c", {"prompt": 0.5}, luck=1), write_run(tmp_path / "d", {"prompt": 0.2}, "other")
    rows = roledrift.build_leaderboard(tmp_path, out=tmp_path / "site").set_index(["model", "condition"])
    assert rows["rank"].to_dict() == {
        ("model", "steered"): 1,
        ("model", "prompt"): 2,
        ("model", "prompt (c)"): 2,
        ("model", "mine"): 4,
        ("other", "prompt"): 1,
    }
    assert rows.loc[("model", "prompt"), "dialogues"] == 18 and rows.loc[("model", "mine"), "difference_high"] < 0


def test_results_that_do_not_compare_get_their_own_table_with_the_reason(tmp_path):
    def small(name, **protocol):
        return write_run(tmp_path / name, {"prompt": 0.5}, name, **{"turns": 3, "seeds": 2} | protocol)

    small("a"), small("b"), small("c", turns=4), small("d", temperature=0), small("e", noise=0.5)
    change(small("f"), suite={"name": "made-up", "version": 2})
    change(small("g"), judge={"name": "made-up", "scoring": 1, "criteria": {"fluent": {"hash": "1"}}})
    change(small("h"), scenarios={f"role-{n}": {"hash": "role-0"} for n in range(3)})
    for run in sorted(tmp_path.iterdir()):
        manifest = json.loads((run / "manifest.json").read_text())
        rows = [roledrift.Run(run).rows(name) for name in ("turns", "probes")]
        roledrift.publish(change(run, results=results_hash(manifest, *rows)), to=tmp_path / "board")
    tables = json.loads((tmp_path / "board" / "leaderboard.json").read_text())["tables"]
    assert [sorted(table["models"]) for table in tables] == [["a", "b"], *([name] for name in "cdefgh")]
    causes = ["length is 4", "temperature 0.0", "speech noise", "version 2", "criterion fluent", "scenario role-1"]
    assert all(cause in table["apart_because"][0] for cause, table in zip(causes, tables[1:], strict=True))


def test_a_trial_run_is_told_that_it_stands_apart_and_never_takes_the_first_table(cli, tmp_path):
    assert "no other entry" not in cli("publish", write_run(tmp_path / "whole", RATES))[1]
    assert "no other entry" not in cli("publish", write_run(tmp_path / "too", RATES, "other"))[1]
    out = [cli("publish", write_run(tmp_path / n, RATES, n, turns=2, scenarios=1))[1] for n in "abc"]
    assert "no other entry" in out[0] and "length is 2 turns" in out[0]
    first = json.loads((tmp_path / "leaderboard" / "leaderboard.json").read_text())["tables"][0]
    assert sorted(first["models"]) == ["model", "other"]
    assert cli("verify", "leaderboard/entries/a")[0] == 0


def test_an_unfinished_run_is_named_when_it_is_left_out(cli, tmp_path):
    write_run(tmp_path / "runs" / "done", RATES, turns=2)
    (stopped := tmp_path / "runs" / "stopped").mkdir()
    (stopped / "store.sqlite").touch()
    assert "not finished: runs/stopped" in cli("leaderboard", "runs", "--out", "site")[1]
    assert "will finish it" in cli("leaderboard", stopped, "--out", "site")[2]


def test_a_table_for_a_paper_says_its_size_what_was_not_tuned_and_what_was_found(tmp_path):
    run = write_run(tmp_path / "run", {"prompt": 0.0, "mine": 0.0}, turns=2)
    described = roledrift.Run(run).manifest["conditions"]
    described["mine"] |= {"method": {"name": "mine", "source": "", "settings": {}}, "tuned": None}
    roledrift.build_leaderboard(change(run, conditions=described), out=tmp_path / "site")
    for kind in ("md", "tex"):
        text = (tmp_path / "site" / f"leaderboard.{kind}").read_text()
        assert "Dialogues in each row: 12." in text and "Not tuned: mine." in text and "No turn was held" in text


def test_an_entry_that_lacks_a_scenario_is_unranked_and_outranks_nobody(tmp_path):
    write_run(tmp_path / "whole", {"prompt": 0.2}), write_run(tmp_path / "part", {"mine": 1.0}, scenarios=2)
    prompt, mine = roledrift.build_leaderboard(tmp_path, out=tmp_path / "site").to_dict("records")
    assert (prompt["rank"], mine["unranked"]) == (1, "no result for role-2")
    assert "holds more" not in (tmp_path / "site" / "leaderboard.md").read_text()


def test_the_site_shows_no_error_message(tmp_path):
    run = change(write_run(tmp_path / "run", {"prompt": 0.2}), failures={"role-0/prompt/9": "no /home/me/private"})
    roledrift.build_leaderboard(run, out=tmp_path / "site")
    pages = "".join(page.read_text() for page in (tmp_path / "site").glob("*.html"))
    assert "role-0/prompt/9" in pages and "/home/me" not in pages


def test_names_and_replies_stay_text_in_every_format(tmp_path):
    run = write_run(tmp_path / "run", {"prompt": 0.5, HOSTILE: 0.9}, HOSTILE, reply=HOSTILE)
    roledrift.build_leaderboard(run, out=tmp_path / "site")
    site = {name: content.decode() for name, content in files(tmp_path / "site").items() if not name.endswith(".pdf")}
    assert next(csv.DictReader(site["leaderboard.csv"].splitlines()))["condition"] == f"'{HOSTILE}"
    assert json.loads(site["leaderboard.json"])["tables"][0]["rows"][0]["condition"] == HOSTILE
    cells = [
        token.children
        for token in MarkdownIt("commonmark").enable("table").parse(site["leaderboard.md"])
        if token.children
    ]
    assert {part.type for cell in cells for part in cell} == {"text"}
    assert [cell[0].content for cell in cells].count(HOSTILE) == 3
    assert r"5\% a\_b \$x" in site["leaderboard.tex"] and r"\input{x}" not in site["leaderboard.tex"]
    assert not [name for name, text in site.items() if name.endswith((".html", ".svg")) and "<script>alert" in text]


def test_a_page_that_is_not_ours_and_a_mistyped_baseline_are_refused(tmp_path, write):
    run = write_run(tmp_path / "run", RATES, turns=2)
    with pytest.raises(UserError, match="no run has the condition 'promt'"):
        roledrift.build_leaderboard(run, out=tmp_path / "site", against="promt")
    page = write("My home page", "index.html")
    with pytest.raises(UserError, match="would be replaced"):
        roledrift.build_leaderboard(run, out=tmp_path)
    assert page.read_text() == "My home page"


@pytest.mark.parametrize(
    ("file", "old", "new", "problem"),
    [
        ("entries/run/turns.jsonl.gz", b'"held": false', b'"held": true', "does not follow"),
        ("entries/run/turns.jsonl.gz", b"price", b"prize", "changed after the run"),
        ("entries/run/summary.json", b'"dialogues": 12', b'"dialogues": 13', "conditions/prompt/dialogues"),
        ("leaderboard.md", b"| 1 |", b"| 2 |", "leaderboard.md is not what the entries give"),
    ],
)
def test_verify_fails_on_any_changed_figure(cli, tmp_path, file, old, new, problem):
    assert cli("publish", write_run(tmp_path / "run", RATES, turns=4))[0] == cli("verify")[0] == 0
    path, packed = tmp_path / "leaderboard" / file, file.endswith(".gz")
    content = (gzip.decompress if packed else bytes)(path.read_bytes()).replace(old, new, 1)
    path.write_bytes((gzip.compress if packed else bytes)(content))
    status, _, err = cli("verify")
    assert status == 1 and problem in err


def test_publishing_never_replaces_other_results(tmp_path):
    roledrift.publish(write_run(tmp_path / "a", RATES, turns=2), "name", tmp_path / "board")
    with pytest.raises(UserError, match="holds other results"):
        roledrift.publish(write_run(tmp_path / "b", RATES, turns=2, luck=1), "name", tmp_path / "board")


def test_the_published_figures_follow_from_the_published_entries():
    assert roledrift.verify(Path(__file__).parents[2] / "leaderboard") == []


@pytest.mark.parametrize(
    ("rate", "protocol", "drop", "status"),
    [
        (0.9, {}, 5, 0),
        (0.1, {}, 5, 3),
        (0.5, {}, 1, 4),
        (1.0, {"seeds": 2, "scenarios": 8}, 50, 4),
        (1.0, {"seeds": 3, "scenarios": 1}, 50, 4),
    ],
)
def test_the_gate_exits_by_its_verdict_and_too_few_seeds_never_pass(cli, tmp_path, rate, protocol, drop, status):
    write_run(tmp_path / "run", {"prompt": 0.5, "mine:x=1": rate}, **protocol)
    assert cli("gate", "run:mine:x=1", "run:prompt", "--max-drop", drop)[0] == status


def test_the_gate_between_runs_passes_what_did_not_change_and_not_a_failed_run(cli, tmp_path):
    for name in ("old", "new"):
        write_run(tmp_path / name, RATES)
    assert cli("gate", "new", "old", "--max-drop", 0)[0] == 0
    turns = tmp_path / "new" / "turns.jsonl"
    turns.write_text("".join(turns.read_text().splitlines(keepends=True)[:-30]))
    status, out, _ = cli("gate", "new", "old", "--max-drop", 50)
    assert status == 1 and "steered: failed run" in out
    status, _, err = cli("gate", write_run(tmp_path / "short", RATES, turns=9), "old", "--max-drop", 5)
    assert status == 2 and "length is 9 turns" in err
