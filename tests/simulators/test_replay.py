import csv
import io
import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from roledrift.errors import UserError
from roledrift.files.tables import as_cell
from roledrift.scenarios.suites import Protocol
from roledrift.simulators import ReplayUser
from roledrift.simulators.replay import read_replay

LINES = ["Hello, Zoë.", "No; 12:30?"]
CHAT = [
    {"role": "user", "content": LINES[0]},
    {"role": "assistant", "content": "Hi."},
    {"role": "User", "content": LINES[1]},
]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "\ufeffHello, Zoë.\r\n\r\n No; 12:30? \r\n"),
        ("a.csv", 'turn,user\n1,"Hello, Zoë."\n2,No; 12:30?\n'),
        ("a.CSV", 'Call of Monday;\n\nTurn; Text\n1;Hello, Zoë.\n;\n2;"No; 12:30?"\n'),
        ("a.tsv", "role\tcontent\nuser\tHello, Zoë.\nassistant\tHi.\nuser\tNo; 12:30?"),
        ("a.jsonl", "\n\n".join(map(json.dumps, CHAT))),
        ("a.jsonl", json.dumps({"messages": CHAT})),
        ("a.jsonl", "\n".join(map(json.dumps, CHAT)).replace('"role"', '"type"')),
        ("a.csv", '"text", "role"\n"Hello, Zoë.", "user"\n"Hi.", "assistant"\n"No; 12:30?", "user"'),
    ],
)
def test_every_form_gives_the_same_lines(write, name, content):
    assert read_replay(write(content, name)) == [LINES]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.txt", "\n", "no user lines"),
        ("a.txt", "Zoë".encode("cp1252"), "save it as UTF-8"),
        ("a.csv", "a,b\n1,2\n", "no header row"),
        ("a.csv", "line,speaker,dialogue\n1,user,Hello\n2,bot,Hi\n", "'line' holds only numbers"),
        ("a.csv", "user\nHello, Zoë.\n", ":2: more cells"),
        ("a.csv", 'user\n"Hello\nAgain\n', "unclosed quote"),
        ("a.jsonl", '{"role": "user"}', ":1: this row has no text"),
        ("a.jsonl", '{"user": "a"}\n{"user": ', ":2: each line must be one whole JSON object"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(write, name, content, message):
    with pytest.raises(UserError, match=message):
        read_replay(write(content, name))


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.text("ab,;'\"=+-\né", min_size=1).map(str.strip).filter(bool), min_size=1), st.sampled_from(",;\t"))
def test_any_text_survives_a_spreadsheet(write, lines, delimiter):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows([["turn", "user"], *enumerate(map(as_cell, lines))])
    assert read_replay(write(text.getvalue(), "a.csv")) == [lines]


def test_a_short_file_sets_the_length_unless_more_turns_were_asked_for(write):
    path = write("\n".join(LINES), "a.txt")
    assert ReplayUser(path, Protocol(), fit_length=True).protocol.turns == 2
    with pytest.raises(UserError, match="too few for 30 turns"):
        ReplayUser(path, Protocol())


@pytest.mark.parametrize(
    "text",
    ["author,text\nUser:,Hello\nassistant,Hi", '{"from": "human", "value": "Hello"}\n{"from": "gpt", "value": "Hi"}'],
)
def test_the_other_sides_lines_are_left_out_whatever_the_role_column_is_called(write, text):
    assert read_replay(write(text, "chat.csv")) == [["Hello"]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("role,transcript\nuser,Hello\nassistant,Hi", "no text in a column named"),
        ("speaker,text\nUser,Hello\nCustomer,Too dear", "change 'Customer'"),
        ("user,text\nalice,Hello\nbob,Hi", "change 'alice'"),
    ],
)
def test_a_table_in_which_the_users_lines_are_unclear_is_refused(write, text, message):
    with pytest.raises(UserError, match=message):
        read_replay(write(text, "chat.csv"))
