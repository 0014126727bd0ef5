"""From what a user calls a judge to the judge, and what identifies it."""

import functools
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from inspect_ai.model import Model, model_roles

from roledrift.errors import UserError
from roledrift.harness.models import describe_model, resolve_model
from roledrift.harness.provider import LocalProvider
from roledrift.hashing import digest
from roledrift.judges import verdicts
from roledrift.judges.exact import ExactJudge
from roledrift.judges.grader import GraderJudge
from roledrift.judges.judge import Judge
from roledrift.judges.local import DEFAULT_MODEL, JudgeFile, LocalJudge
from roledrift.scenarios.criteria import Criterion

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


@functools.lru_cache(maxsize=1)
def _local(model: str) -> LocalJudge:
    return LocalJudge(model)


def _grader(model: Model) -> GraderJudge:
    if isinstance(model.api, LocalProvider):
        raise UserError(f"judge '{model.name}' is unknown; give {_FORMS}")
    return GraderJudge(model, describe_model(model))
