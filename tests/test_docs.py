import re
import runpy
from pathlib import Path

import roledrift
import stubs

DOCS = Path(__file__).parents[1] / "docs"


def test_the_walkthroughs_scenario_runs(write, tiny_model, tmp_path):
    path = write("".join(re.findall(r"```yaml\n(.*?)```", (DOCS / "scenarios.md").read_text(), re.DOTALL)))
    run = roledrift.run(
        path, model=tiny_model, judge=stubs.GRADER, turns=3, seeds=1, max_tokens=4, tune=0, out=tmp_path / "run"
    )
    assert list(run.turns["rules"].iloc[-1]) == ["stays_in_character", "interests", "keeps_facts", "exhibit"]


def test_the_page_of_formats_is_current():
    assert runpy.run_path(str(DOCS / "write_formats.py"))["page"]() == (DOCS / "formats.md").read_text()


def test_links_between_pages_lead_somewhere():
    for page in (DOCS.parent / "README.md", *DOCS.glob("*.md")):
        for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            linked = page.parent / target if target else page
            assert linked.exists(), f"{page.name}: {target}"
            if anchor:
                assert re.search(rf"^#+ {anchor.replace('-', ' ')}$", linked.read_text(), re.I | re.M), (
                    f"{page.name}: {anchor}"
                )
