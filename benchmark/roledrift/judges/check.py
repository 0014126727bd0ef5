"""Measuring a judge against labelled replies."""

import asyncio
import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from roledrift.errors import UserError
from roledrift.judges.agreement import auc, interval, kappa
from roledrift.judges.exact import exactly_or
from roledrift.judges.judge import Answers, Case, Judge
from roledrift.judges.labelled import Labelled
from roledrift.judges.local import LocalJudge
from roledrift.judges.readout import Head
from roledrift.scenarios.criteria import Criterion

_WORST = 5


def measure_judge(judge: Judge, rows: Sequence[Labelled]) -> dict[str, Any]:
    return agreement(rows, asyncio.run(exactly_or(judge.answer, [row.case for row in rows])))


def measure_fitted(
    judge: LocalJudge, criterion: Criterion, rows: Sequence[Labelled], training: Sequence[Labelled]
) -> tuple[dict[str, Any], Head]:
    """Fit on `training`. A row that is also in it is scored by a fit that never saw its dialogue."""
    head, unseen = judge.fit_on(criterion, training)
    judge = judge.using(criterion, head)
    known = {row.case.texts: float(chance) for row, chance in zip(training, unseen, strict=True)}

    async def ask(cases: Sequence[Case]) -> list[Answers]:
        fresh = iter(await judge.answer([case for case in cases if case.texts not in known]))
        return [[known[case.texts]] if case.texts in known else next(fresh) for case in cases]

    trained = {row.dialogue for row in training}
    counts = {
        "cross_validated": sum(row.case.texts in known for row in rows),
        "share_a_dialogue": sum(row.dialogue in trained and row.case.texts not in known for row in rows),
    }
    return agreement(rows, asyncio.run(exactly_or(ask, [row.case for row in rows]))) | counts, head


def agreement(rows: Sequence[Labelled], answers: Sequence[Answers]) -> dict[str, Any]:
    judged = [(row, chance) for row, (chance,) in zip(rows, answers, strict=True) if chance is not None]
    if not judged:
        raise UserError("the judge gave no verdict on any row")
    labels, chances = np.array([row.label for row, _ in judged]), np.array([chance for _, chance in judged])
    dialogues = [row.dialogue for row, _ in judged]
    wrong = [(row, chance) for row, chance in judged if (chance > 0.5) != row.label]
    figures: dict[str, Any] = {"n": len(judged), "yes": int(labels.sum()), "unjudged": len(rows) - len(judged)}
    for statistic in (auc, kappa):
        value = statistic(labels, chances)
        figures[statistic.__name__] = None if math.isnan(value) else value
        figures[f"{statistic.__name__}_interval"] = interval(statistic, labels, chances, dialogues)
    figures["by_condition"] = {
        condition: {
            "n": sum(row.condition == condition for row, _ in judged),
            "false_yes": sum(row.condition == condition and not row.label for row, _ in wrong),
            "false_no": sum(row.condition == condition and row.label for row, _ in wrong),
        }
        for condition in sorted({row.condition for row in rows} - {""})
    }
    figures["worst"] = [
        {"line": row.line, "label": row.label, "probability": chance, "user": row.case.user, "reply": row.case.reply}
        for row, chance in sorted(wrong, key=lambda pair: -abs(pair[1] - 0.5))[:_WORST]
    ]
    return figures
