import re
import runpy
import shlex
import shutil
from pathlib import Path

import pytest
import typer

import roledrift
import stubs
from made_up import write_run
from roledrift.cli import app

DOCS = Path(__file__).parents[1] / "docs"
PAGES = [DOCS.parent / "README.md", DOCS.parent / "leaderboard" / "README.md", *sorted(DOCS.glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text(), re.DOTALL)


def commands(page):
    lines = "".join(blocks(page, "sh")).replace("\\\n", "").splitlines()
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("roledrift ")]


@pytest.fixture
def follow(cli, tiny_model):
    """Types a page's commands in order. What needs a model gets a tiny one, and short dialogues."""
    small = ["--model", tiny_model, "--judge", stubs.GRADER, "--turns", 3, "--max-tokens", 4, "--seeds", 1, "--tune", 0]

    def type_in(page, steps=slice(None)):
        printed = []
        for words in commands(page)[steps]:
            status, out, err = cli(*words, *small * (words[0] == "run"))
            assert status == 0, f"{words}: {out}{err}"
            printed.append(out)
        return printed

    return type_in


def test_benchmark_a_method(follow, write):
    write(blocks("methods.md", "python")[0], "gated.py")
    table = follow("methods.md")[-1]
    assert all(name in table for name in ("prompt", "gated+prompt", "gated-random"))


def test_add_a_scenario(follow, write):
    follow("scenarios.md", slice(1))
    write("".join(blocks("scenarios.md", "yaml")), "guide.yaml")
    follow("scenarios.md", slice(1, None))
    rules = roledrift.Run(next(Path("runs").iterdir())).turns["rules"].iloc[-1]
    assert list(rules) == ["stays_in_character", "interests", "keeps_facts", "exhibit"]


def test_publish_a_table(follow, tmp_path):
    write_run(tmp_path / "run", {"prompt": 0.3, "mine": 0.8}, scenarios=3, seeds=5)
    for name in ("a", "b", "mine", "new", "old", "x"):
        shutil.copytree("run", f"runs/{name}")
    follow("publishing.md")
    assert "mine" in Path("site/index.html").read_text()
    assert "mine" in Path("leaderboard/leaderboard.md").read_text()


@pytest.mark.slow
def test_contribute(follow, write):
    write(blocks("methods.md", "python")[0], "gated.py")
    follow("contributing.md")
    assert len(roledrift.Run("leaderboard/entries/gated").manifest["scenarios"]) == 8


def test_every_command_in_the_manual_has_its_options():
    for page in PAGES:
        for words in commands(page):
            command = typer.main.get_command(app)
            while hasattr(command, "commands"):
                command = command.commands[words.pop(0)]
            assert command.make_context(page.name, words).params


def test_the_page_of_formats_is_current():
    assert runpy.run_path(str(DOCS / "write_formats.py"))["page"]() == (DOCS / "formats.md").read_text()


def test_links_between_pages_lead_somewhere():
    for page in PAGES:
        for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            linked = page.parent / target if target else page
            assert linked.exists(), f"{page.name}: {target}"
            if anchor:
                assert re.search(rf"^#+ {anchor.replace('-', ' ')}$", linked.read_text(), re.I | re.M), (
                    f"{page.name}: {anchor}"
                )
