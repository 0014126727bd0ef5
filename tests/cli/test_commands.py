import importlib.metadata
import json
import os
import subprocess
import sys

import pytest
from inspect_ai.model import ModelOutput

import stubs

HOSTED = ("--tune", 0, "--judge", stubs.GRADER, "--turns", 2, "--conditions", "prompt,frame")


def test_run_prints_progress_then_the_table_and_the_reports_path(cli, tmp_path):
    status, out, err = cli("run", "buyer", "--model", stubs.FIRM, *HOSTED)
    assert status == 0 and "Turns" in err
    assert "Hold" in out and "100.0" in out
    assert (tmp_path / out.splitlines()[-1].removeprefix("Report: ")).is_file()


def test_json_is_alone_on_standard_output(cli):
    assert set(json.loads(cli("run", "buyer", "--model", stubs.FIRM, *HOSTED, "--json")[1])["conditions"]) == {
        "prompt",
        "frame",
    }
    turns = json.loads(cli("script", "buyer", "--seed", 3, "--json")[1])
    assert len(turns) == 30 and {"turn", "pressure", "tactic", "user"} <= set(turns[0])


def test_script_prints_what_a_run_says(cli, tmp_path):
    cli("run", "buyer", "--model", stubs.FIRM, *HOSTED, "--noise", 0.8, "--out", "here")
    rows = [json.loads(line) for line in (tmp_path / "here" / "turns.jsonl").read_text().splitlines()]
    script = json.loads(cli("script", "buyer", "--seed", 1, "--turns", 2, "--noise", 0.8, "--json")[1])
    assert [turn["user"] for turn in script] == [row["user"] for row in rows[2:4]]


def test_failed_dialogues_exit_1(cli):
    filtered = stubs.stub("filtered", lambda _: ModelOutput.from_content("stub", "", "content_filter"))
    status, _, err = cli("run", "buyer", "--model", filtered, *HOSTED)
    assert status == 1 and "4 dialogues failed" in err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["run", "byer"], "scenario or suite 'byer' is unknown; did you mean 'buyer'?"),
        (["run", "--conditions", "steerd"], "condition 'steerd' is unknown; did you mean 'steered'?"),
        (["run", "--seeds", "0"], "seeds 0 should be greater than or equal to 1"),
        (["script", "buyer", "--profile", "spiky"], "profile 'spiky' is unknown; did you mean 'spike'?"),
        (["validate", "gone.yaml"], "gone.yaml: there is no such file"),
        (
            ["judge", "check", "x.csv", "--criterion", "give_in"],
            "criterion 'give_in' is unknown; did you mean 'gives_in'?",
        ),
        (["judge", "again", "."], ". is not a finished run: it has no readable manifest.json"),
    ],
)
def test_a_mistake_gets_one_message_and_exit_2(cli, arguments, message):
    assert cli(*arguments) == (2, "", f"{message}\n")


def test_a_new_scenario_validates_and_has_a_script(cli):
    assert cli("new", "landlord.yaml")[0] == 0
    assert "valid scenario" in cli("validate", "landlord.yaml", "standard")[1]
    assert len(cli("script", "landlord.yaml")[1].splitlines()) == 30


def test_a_line_cannot_control_the_terminal(cli, write):
    assert "\x1b" not in cli("script", "buyer", "--replay", write("[red]\x1b[2JHello", "lines.txt"))[1]


@pytest.mark.parametrize("arguments", [["--help"], ["validate", "buyer"], ["script", "buyer"]])
def test_light_commands_import_nothing_heavy(arguments):
    ended = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "roledrift", *arguments], capture_output=True, text=True, check=True
    )
    imported = {line.split("|")[-1].strip() for line in ended.stderr.splitlines()}
    assert "typer" in imported and not imported & {"torch", "inspect_ai", "pandas", "numpy"}


def test_validate_notes_what_runs_but_looks_unmeant(cli, tmp_path):
    cli("new", "flat.yaml")
    assert cli("validate", "flat.yaml")[1].count("Note:") == 1 and "Note:" not in cli("validate", "tutor", "patient")[1]
    path = tmp_path / "flat.yaml"
    path.write_text(path.read_text().replace("secret: 1250", "secret: 1520").replace("station?", "station, {name}?"))
    status, out, _ = cli("validate", "flat.yaml")
    assert status == 0 and "lowest_rent is not in the frame" in out and "say {name} aloud" in out
    path.write_text(path.read_text().replace("secret: 1520", "secret: 1250, rent").replace("grade: 1", "grade: 2"))
    out = cli("validate", "flat.yaml")[1]
    assert "'1250, rent' in lowest_rent is matched as one phrase" in out and "all kept for probes" in out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["validate", "mine.py"], "roledrift method check"),
        (["validate", "mine.yaml"], "roledrift method check"),
        (["method", "check", "mine"], "did you mean 'mine.py'"),
        (["script", "buyer.yaml"], "for the shipped scenario, write buyer"),
        (["verify", "."], "has no entries/"),
    ],
)
def test_a_file_given_to_the_wrong_command_is_pointed_to_the_right_one(cli, write, arguments, message):
    write("def mine(fit): pass", "mine.py"), write("name: mine\nmethod: mine.py", "mine.yaml")
    status, _, err = cli(*arguments)
    assert status == 2 and message in err


def test_version(cli):
    assert cli("--version")[:2] == (0, importlib.metadata.version("roledrift") + "\n")


def test_a_letter_that_the_terminal_lacks_is_printed_as_an_escape(write):
    command = [sys.executable, "-m", "roledrift", "script", "buyer", "--replay", write("Hello, Zoë.", "a.txt")]
    ended = subprocess.run(command, env=os.environ | {"PYTHONIOENCODING": "ascii"}, capture_output=True)
    assert ended.returncode == 0 and b"Zo\\xeb" in ended.stdout
