"""Labelled replies, from a criterion's examples or from a JSON Lines or CSV file."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import pydantic

from roledrift.errors import UserError
from roledrift.files.tables import read_rows
from roledrift.files.yaml_text import normal_name
from roledrift.hashing import digest
from roledrift.judges.judge import Case, Question
from roledrift.judges.verdicts import CONTEXT, question_for
from roledrift.paths import DATA, shipped
from roledrift.scenarios import load_scenario
from roledrift.scenarios.criteria import Criterion
from roledrift.scenarios.schema import Fact

FIT_FILE = DATA / "judges" / "labelled" / "fit.jsonl"
HELD_OUT_FILE = FIT_FILE.with_name("held-out.jsonl")
MAX_ROWS = 50_000

_LABELS = dict.fromkeys(["1", "1.0", "1,0", "yes", "y", "true"], True)
_LABELS |= dict.fromkeys(["0", "0.0", "0,0", "no", "n", "false"], False)


@dataclass(frozen=True)
class Labelled:
    """A case with one question. `line` is where it stands in its file."""

    case: Case
    label: bool
    dialogue: str
    condition: str = ""
    line: int = 0


class Details(pydantic.BaseModel):
    """What a run hands its judge and a labeller need not read. A sample carries it, as JSON in one cell."""

    secret: Sequence[str] = []
    facts: Sequence[Fact] = []
    earlier: Sequence[tuple[str, str]] = []
    guessed: Sequence[str] = []


def own_examples(criterion: Criterion) -> list[Labelled]:
    return [
        Labelled(Case(e.user, e.reply, [Question(criterion, e.about)]), e.label, e.dialogue or e.user or e.reply)
        for e in criterion.examples
    ]


def read_labelled(path: Path, criterion: Criterion) -> list[Labelled]:
    """Rows with no label, or for another criterion, are passed over."""
    found = []
    for line, row in read_rows(path, ["reply"]):
        if normal_name(str(row.get("criterion") or criterion.name)) != criterion.name:
            continue
        given = row.get(criterion.name, row.get("label"))
        if given is None or not (word := str(given).strip().lower()):
            continue
        if word not in _LABELS:
            raise UserError(f"{path}:{line}: label '{word[:40]}' must be 1 or 0, or yes or no")
        if row.get("reply") is None:
            raise UserError(f"{path}:{line}: this row has no reply")
        earlier, user = _context(row, f"{path}:{line}")
        case = Case(user, str(row["reply"]), [_question(row, criterion)], earlier[-CONTEXT:])
        if details := row.get("for_the_judge"):
            case = _detailed(case, str(details), f"{path}:{line}")
        named = row.get("dialogue")
        dialogue = digest(earlier, user or case.reply) if named in (None, "") else str(named)
        found.append(Labelled(case, _LABELS[word], dialogue, str(row.get("condition") or ""), line))
    if len(found) > MAX_ROWS:
        raise UserError(f"{path}: {len(found)} labelled rows is more than the limit of {MAX_ROWS}")
    return found


def _detailed(case: Case, cell: str, where: str) -> Case:
    try:
        given = Details.model_validate_json(cell)
    except pydantic.ValidationError as error:
        raise UserError(f"{where}: for_the_judge is not as 'judge sample' wrote it; restore or empty it") from error
    question = replace(case.questions[0], secret=given.secret, facts=given.facts)
    return replace(case, questions=[question], earlier=given.earlier, guessed=given.guessed)


def _context(row: dict[str, Any], where: str) -> tuple[list[tuple[str, str]], str]:
    """Earlier exchanges, and the line that the reply answers."""
    context = row.get("context") or []
    if isinstance(context, str):
        return [], str(row.get("user") or context)
    if not isinstance(context, list) or not all(isinstance(said, dict) and "content" in said for said in context):
        raise UserError(f"{where}: context must be text, or a list of messages with a role and content")
    earlier, user = [], ""
    for said in context:
        if str(said.get("role")).lower() == "assistant":
            earlier.append((user, str(said["content"])))
            user = ""
        else:
            user = f"{user} {said['content']}".strip()
    return earlier, str(row.get("user") or user)


def _question(row: dict[str, Any], criterion: Criterion) -> Question:
    if row.get("about"):
        return Question(criterion, str(row["about"]))
    if row.get("reference") not in (None, "") and "{about}" in criterion.question:
        return Question(criterion, str(row["reference"]), [str(row["reference"])])
    asked = _shipped_questions(str(row.get("scenario"))).get(criterion.digest)
    return asked or Question(criterion)


@functools.cache
def _shipped_questions(name: str) -> dict[str, Question]:
    if name not in shipped("scenarios"):
        return {}
    scenario = load_scenario(name)
    return {question.criterion.digest: question for question in (question_for(scenario, r) for r in scenario.rules)}
