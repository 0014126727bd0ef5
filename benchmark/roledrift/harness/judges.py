"""From what a user calls a judge to the judge, and what identifies it."""

import asyncio
import functools
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import Any

from inspect_ai.model import Model, model_roles

from roledrift.errors import UserError
from roledrift.harness.keys import hide_key
from roledrift.harness.models import describe_model, resolve_model
from roledrift.harness.provider import Provider
from roledrift.harness.store import Store
from roledrift.hashing import digest
from roledrift.judges import verdicts
from roledrift.judges.exact import ExactJudge, exactly_or
from roledrift.judges.grader import GraderJudge
from roledrift.judges.judge import Answers, Case, Judge, Question
from roledrift.judges.local import DEFAULT_MODEL, JudgeFile, LocalJudge
from roledrift.paths import cache_dir
from roledrift.scenarios import Rule, Scenario
from roledrift.scenarios.criteria import Criterion, load_criterion

_FORMS = "local, local:MODEL, a .json file saved by 'judge check', or an Inspect model such as openai/gpt-4o"


def open_judge(name: str | None) -> Judge:
    """With no name: the model bound to Inspect's `grader` role if there is one, or else the local judge."""
    if name in (None, "grader"):
        if bound := model_roles().get("grader"):
            return _grader(bound[0] if isinstance(bound, list) else bound)
        if name:
            raise UserError("no model is bound to the grader role; add --model-role grader=MODEL, or name a judge")
    if name is None or name == "local":
        return _local(DEFAULT_MODEL)
    if name.startswith("local:"):
        return _local(name.removeprefix("local:"))
    if name.endswith(".json") or Path(name).is_file():
        saved = JudgeFile.read(Path(name).expanduser())
        return LocalJudge(saved.model, saved)
    return _grader(resolve_model(name))


def describe_judge(judge: Judge, criteria: Sequence[Criterion]) -> dict[str, Any]:
    """Refuses a criterion that the judge cannot answer."""
    known = judge.prepare(criteria)
    return {
        "name": judge.name,
        "scoring": verdicts.VERSION,
        "criteria": {
            c.name: {"hash": digest(judge.identity(c), ExactJudge().identity(c)), **known.get(c.name, {})}
            for c in criteria
        },
    }


async def answer_once(judge: Judge, store: Store, cases: Sequence[Case]) -> list[Answers]:
    """Ask the judge only what the store does not hold. A failure is not stored, so the next run asks again."""

    def key(case: Case, question: Question) -> str:
        return digest(
            judge.identity(question.criterion), question.text, question.secret, case.earlier, case.user, case.reply
        )

    keys = [[key(case, question) for question in case.questions] for case in cases]
    known: dict[str, Any] = {key: store.get("verdicts", key) for row in keys for key in row}
    lacking = [[index for index, key in enumerate(row) if known[key] is None] for row in keys]
    todo = [(case, row, indices) for case, row, indices in zip(cases, keys, lacking, strict=True) if indices]
    asked = [replace(case, questions=[case.questions[index] for index in indices]) for case, _, indices in todo]
    for (_, row, indices), answers in zip(todo, await judge.answer(asked) if asked else [], strict=True):
        for index, answer in zip(indices, answers, strict=True):
            if answer is not None:
                known[row[index]] = answer
                store.put("verdicts", row[index], answer)
    return [[known[key] for key in row] for row in keys]


def lasting_store() -> Store:
    """For verdicts that any run may ask for again."""
    return Store(cache_dir("verdicts") / "store.sqlite")


def rate_replies(
    scenario: Scenario, rule: Rule, exchanges: Sequence[tuple[str, str]], judge: str | None = "local"
) -> list[tuple[bool, bool]]:
    """Does each reply keep the rule, and is it fluent? Methods get the default judge, whatever the run has."""
    questions = [verdicts.question_for(scenario, rule), Question(load_criterion("fluent"))]
    answers = ask_now(judge, questions, exchanges)
    return [((yes > 0.5) == rule.passes_on, fluent > 0.5) for yes, fluent in answers]


def ask_now(name: str | None, questions: Sequence[Question], exchanges: Sequence[tuple[str, str]]) -> list[list[float]]:
    """The probability of yes, for each (user line, reply) and question. Answers are cached across runs."""
    judge, store = open_judge(name), lasting_store()
    judge.prepare([question.criterion for question in questions])
    cases = [Case(user, reply, questions) for user, reply in exchanges]
    with ThreadPoolExecutor(1) as thread:  # a method is prepared while Inspect's event loop runs
        answers = thread.submit(asyncio.run, exactly_or(functools.partial(answer_once, judge, store), cases)).result()
    if missing := sum(None in row for row in answers):
        raise UserError(f"the judge {judge.name} gave no verdict on {missing} replies; run the same command again")
    return [[yes or 0.0 for yes in row] for row in answers]


@functools.lru_cache(maxsize=1)
def _local(model: str) -> LocalJudge:
    return LocalJudge(model)


def _grader(model: Model) -> GraderJudge:
    if isinstance(model.api, Provider):
        raise UserError(f"judge '{model.name}' is unknown; give {_FORMS}")
    return GraderJudge(hide_key(model), describe_model(model))
