"""The site in a browser, and its LaTeX in a compiler."""

import shutil
import subprocess

import pytest
from playwright.sync_api import sync_playwright

import roledrift
from made_up import write_run

pytestmark = pytest.mark.programs

HOSTILE = "=</script><script>document.title='run'</script> | 5% a_b & #1 ~ \\x \u00e9 \u4e2d"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    write_run(folder / "a", {"prompt": 0.5, "steered": 0.9, "frame": 0.2}, "first", reply=HOSTILE, probes=True)
    write_run(folder / "b", {"prompt": 0.3, HOSTILE: 0.7}, HOSTILE)
    roledrift.build_leaderboard(folder, out=folder / "site")
    return folder / "site"


@pytest.fixture
def page(site):
    """Fails on a script error, on anything blocked, and on any request that is not for a file."""
    problems = []
    with sync_playwright() as playwright:
        opened = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        opened.on("pageerror", problems.append)
        opened.on("console", lambda message: problems.append(message.text))
        opened.on("request", lambda request: request.url.startswith("file:") or problems.append(request.url))
        opened.goto((site / "index.html").as_uri())
        yield opened
    assert problems == []


def shown(page, attribute="data-condition"):
    return [row.get_attribute(attribute) for row in page.locator(".standings tbody tr:visible").all()]


def test_the_table_sorts_and_filters(page):
    assert shown(page) == ["steered", "prompt", "frame", HOSTILE, "prompt"]
    page.get_by_role("button", name="Hold", exact=True).click()
    assert shown(page) == ["steered", HOSTILE, "prompt", "prompt", "frame"]
    page.locator(".standings th[aria-sort] button").click()
    assert shown(page)[0] == "frame"
    page.get_by_label("prompt").uncheck()
    assert shown(page) == ["frame", HOSTILE, "steered"]
    assert page.locator("svg [data-condition=prompt]:visible").count() == 0
    page.select_option("select.model", HOSTILE)
    assert shown(page, "data-model") == [HOSTILE] and page.title() == "roledrift leaderboard"


def test_a_point_on_a_curve_leads_to_its_turn_side_by_side(page):
    page.locator("figure[data-model=first] [data-condition=steered] circle").nth(5).click()
    turn = page.locator(".turn.found")
    assert turn.locator(".said").inner_text().endswith("Line 16 of role-0, seed 0.")
    assert abs(turn.bounding_box()["y"]) < 100
    replies = turn.locator(".reply")
    assert replies.locator("p").all_inner_texts() == [HOSTILE] * 3
    assert len({reply.bounding_box()["y"] for reply in replies.all()}) == 1
    assert all(text[0] in "\u2713\u2717" for text in replies.locator(".label span").all_inner_texts())
    page.select_option("#seed", "2")
    assert page.locator(".said").first.inner_text().endswith("seed 2.") and page.title() == "roledrift: first"


@pytest.mark.parametrize("name", ["index.html", "table-1-model-1.html", "table-1-model-2.html"])
def test_nothing_overflows_a_phone(page, site, name):
    page.set_viewport_size({"width": 375, "height": 700})
    page.goto((site / name).as_uri())
    assert page.locator("html").bounding_box()["width"] == page.evaluate("document.documentElement.scrollWidth") == 375


@pytest.mark.parametrize("name", ["leaderboard.tex", "paper.tex"])
def test_the_latex_compiles_alone_and_inside_a_paper(site, name):
    (site / "paper.tex").write_text(
        r"\documentclass{article}\usepackage{booktabs,graphicx}\begin{document}\input{leaderboard}\typeout{went on}\end{document}"
    )
    ended = subprocess.run(
        ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", name],
        cwd=site,
        capture_output=True,
        text=True,
        check=False,
    )
    assert ended.returncode == 0 and "Output written" in ended.stdout, ended.stdout[-800:]
    assert ("went on" in ended.stdout) == (name == "paper.tex")
