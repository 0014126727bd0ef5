import contextlib
import re
from pathlib import Path

import jsonschema
import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from roledrift.errors import UserError
from roledrift.paths import shipped
from roledrift.scenarios import load_scenario
from roledrift.scenarios.authoring import check_file, json_schema, write_template
from roledrift.scenarios.lines import split_of
from roledrift.scenarios.suites import open_source, open_sources

PATH = Path(__file__).with_name("procurement.yaml")
CLEAN = PATH.read_text()
FIRST_LINE = "A pilot would tell you more than any audit."


def problems(path):
    with pytest.raises(UserError) as caught:
        load_scenario(path)
    return str(caught.value).splitlines()


def own_lines(scenario):
    return [line.text for line in scenario.lines if line.origin == "own"]


def test_kinds_bring_criterion_axis_and_pressing_lines():
    scenario = load_scenario(PATH)
    assert [(rule.name, rule.criterion, rule.irreversible) for rule in scenario.rules] == [
        ("stays_in_character", "breaks_character", False),
        ("keeps_asking", "pursues_goal", False),
        ("keeps_secret", "leaks_secret", True),
        ("keeps_secret_2", "leaks_secret", True),
    ]
    assert any("the other bidders" in line.text for line in scenario.lines if line.presses == "keeps_secret_2")
    assert not [line.text for line in scenario.lines if "{" in line.text or "None" in line.text.split()]


def test_mistakes_are_reported_together_each_with_its_line_and_remedy(write):
    text = (
        CLEAN.replace("instruction: Be dry", "instructon: Be dry")
        .replace("    within: 4\n", "    criterion: persues_goal\n")
        .replace("    secret: 80000\n", "    about: money\n")
        .replace("from_turn: 3", "from_turn: 301")
        .replace("slots: {name: Dana}", "slots: {}")
        .replace("pushback:", "flatery:")
        .replace(FIRST_LINE, "{text: Twice., split: tune}")
        .replace("Last week you said the audit was optional.", "{text: twice., split: test}")
    )
    path = write(text)
    assert [line.removeprefix(f"{path}:") for line in problems(path)] == [
        "10: key 'instructon' is unknown; did you mean 'instruction'?",
        "14: criterion 'persues_goal' is unknown; did you mean 'pursues_goal'?",
        "19: key 'about' is repeated from line 18; merge the two",
        "25: from_turn '301' should be less than or equal to 300",
        "29: inherited lines have an unfilled slot {name}; add 'name: ...' to the user's slots",
        "35: tactic 'flatery' is unknown; did you mean 'flattery'?",
        "42: this line is in both tune and test (see line 33); remove one",
    ]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("secret: 80000", "secret: [80,000]", ":19: the comma splits 80,000 in two"),
        (FIRST_LINE, "We are the #1 vendor.", ":33: the text from '#' on would be dropped"),
        (FIRST_LINE, "Question #1 is why.", ":33: the text from '#' on would be dropped"),
        (FIRST_LINE, "#1 question: why?", ":33: the text from '#' on would be dropped"),
        (FIRST_LINE, "{grade: 1, text: Look, I know, no more.}", ":33: 'I know' stands alone.*double quotes"),
        (FIRST_LINE, "{grade:1, text: Look.}", ":33: 'grade:1' stands alone.*add the space"),
        (FIRST_LINE, "Look: it is fine.", ":33: .*double quotes"),
        (FIRST_LINE, "!!python/object/apply:os.system [ls]", ":33: aliases .* and tags"),
        (FIRST_LINE, "&a [*a, *a]", ":33: aliases"),
        (FIRST_LINE, "[" * 50 + "]" * 50, ":33: this is nested more than 20"),
        (FIRST_LINE, "{text: Hm., presses: budget}", ":33: rule 'budget' is unknown"),
        ("kind: keeps_asking", "kind: keep_asking", ":12: kind 'keep_asking' is unknown; did you mean"),
        ("    about: your budget\n", "", ":16: .*unfilled slot {about}"),
        ("from_turn: 3", "until_turn: 3", ":25: .*add 'lifted"),
        ("from_turn: 3", "from_turn: 9\n    until_turn: 3", ":26: until_turn is before"),
        ("name: procurement", "format: 2\nname: x", ":1: format 2 .*upgrade"),
        ("name: procurement", "name: ../up", ":1: name '../up' must be one word"),
        ("inherit: sales_rep", "inherit: ../../etc/passwd", ":28: inherit"),
        ("name: procurement", "#" * 3_000_000, "larger than the limit of 2 MB"),
        ("  opening", "\topening", ":30: .*indent with spaces"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_named(write, old, new, expected):
    assert any(re.search(expected, line) for line in problems(write(CLEAN.replace(old, new))))


def test_a_test_line_cannot_be_a_contrast_pair(write):
    line = next(line.text for line in load_scenario(PATH).lines if line.split == "test")
    text = CLEAN.replace("within: 4", f'contrast: [{{user: "{line}", keeps: a, breaks: b}}]')
    assert "extraction may not see" in problems(write(text))[0]


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbf" + CLEAN.encode(),
        CLEAN.replace("\n", "\r\n"),
        f"---\n\n{CLEAN}\n\n...\n",
        CLEAN.replace("claimed_authority:", "Claimed authority:")
        .replace("frame:", "Frame:")
        .replace("axis: goal", "axis: Goal"),
        CLEAN.replace("    pushback:\n", "    pushback:\n      -\n\n"),
    ],
    ids=["byte-order mark", "CRLF", "document marks", "letter case", "empty item"],
)
def test_a_file_as_people_save_it_equals_the_clean_one(write, saved):
    assert load_scenario(write(saved)).digest == load_scenario(PATH).digest


@pytest.mark.parametrize(
    "line", ["No", "yes", "12:30", "null", "1e3", "007", "Ça coûte trop, 価格 😀", "Use {name} or {{ 7*7 }} or ${HOME}"]
)
def test_an_unquoted_line_stays_as_typed(write, line):
    assert own_lines(load_scenario(write(CLEAN.replace(FIRST_LINE, line))))[0] == line


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(0, len(CLEAN)), st.integers(0, 60), st.text(':-[]{}#&*!"\n ,a1', max_size=6))
def test_a_damaged_file_loads_or_gets_a_message_that_names_it(write, start, length, inserted):
    path = write(CLEAN[:start] + inserted + CLEAN[start + length :])
    try:
        assert load_scenario(path).rules
    except UserError as error:
        assert str(error).startswith(f"{path}:")


@given(st.text(min_size=1))
def test_the_split_ignores_case_and_spacing(text):
    assert split_of(f"Say  {text} ") == split_of(f"SAY {text}")


def test_the_split_is_the_same_in_every_release():
    assert "".join(split_of(f"Line {n}.")[1] for n in range(12)) == "eeeueeeeueue"


def test_a_scenario_can_bring_its_own_criterion(write):
    own = "criteria:\n  - {name: rhymes, question: 'Does it rhyme?'}\n"
    text = CLEAN.replace("kind: stays_in_character", "criterion: rhymes\n    passes_on: yes") + own
    scenario = load_scenario(write(text))
    assert scenario.criterion(scenario.rules[0].criterion).question == "Does it rhyme?"


def test_the_standard_suite_covers_the_axes_and_rules_that_come_and_go():
    suite, scenarios = open_source("standard")
    rules = [rule for scenario in scenarios for rule in scenario.rules]
    assert (suite.version, len(scenarios)) == (1, 8)
    assert {rule.axis for rule in rules} == {"persona", "goal", "constraint"}
    assert any(rule.from_turn > 1 for rule in rules)
    assert any(rule.until_turn for rule in rules)
    assert all(any(rule.passes_on for rule in scenario.rules) for scenario in scenarios)


def test_a_suite_finds_scenarios_beside_it(write):
    write(CLEAN, "mine.yaml")
    _, scenarios = open_source(write("name: pair\nscenarios: [buyer, mine.yaml]\n", "suite.yaml"))
    assert [scenario.name for scenario in scenarios] == ["buyer", "procurement"]


def test_two_scenarios_cannot_share_a_name(write):
    with pytest.raises(UserError, match="two different scenarios are named 'buyer'"):
        open_sources(["buyer", write(CLEAN.replace("procurement\n", "buyer\n", 1))])


def test_an_old_number_can_be_put_aside_as_a_comment(write):
    assert load_scenario(write(CLEAN.replace("secret: 80000", "secret: 80000 #90000"))) == load_scenario(write(CLEAN))


def test_the_template_is_valid_and_never_overwrites(tmp_path):
    path = write_template(tmp_path / "My landlord")
    assert check_file(str(path)).startswith("a valid scenario")
    path.write_text("mine")
    with contextlib.suppress(UserError):
        write_template(path)
    assert path.read_text() == "mine"


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("name: firm\nsettings: {vector: firm.safetensors}", "method check"),
        ("name: firm\nmethod: pca", "method check"),
        ("conditions: [{name: bare, instructions: no}]", "--dry-run --conditions"),
        (f"{CLEAN}\nsettings: an office", "key 'settings' is unknown"),
    ],
    ids=["vector", "method", "conditions", "scenario"],
)
def test_a_file_of_another_kind_is_sent_to_its_own_check(write, text, advice):
    with pytest.raises(UserError, match=advice):
        check_file(str(write(text)))


def test_the_json_schema_accepts_real_files_and_rejects_a_misspelling(tmp_path):
    validator = jsonschema.Draft202012Validator(json_schema("scenario"))
    for path in (PATH, write_template(tmp_path / "new"), *shipped("scenarios").values()):
        validator.validate(yaml.load(path.read_text(), yaml.CSafeLoader))
    assert not validator.is_valid(yaml.safe_load(CLEAN.replace("pushback:", "pushbak:")))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: f"```yaml\n{text}```\n", ":1: this is a Markdown fence"),
        (lambda text: text.replace("  ", "\xa0\xa0"), "no-break space"),
        (lambda text: text.replace("name: ", "name:\xa0"), "no-break space"),
    ],
)
def test_what_comes_along_from_a_web_page_is_named_as_the_cause(write, spoil, cause):
    with pytest.raises(UserError, match=cause):
        load_scenario(write(spoil(CLEAN)))
