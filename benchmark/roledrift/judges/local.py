"""The local judge: a read-out for each criterion on one frozen model. It needs no key."""

import copy
import functools
import hashlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

import numpy as np
import pydantic

from roledrift.errors import UserError
from roledrift.files.text import MB, read_text
from roledrift.hashing import digest
from roledrift.judges import readout
from roledrift.judges.agreement import Chances
from roledrift.judges.judge import Answers, Case, Judge
from roledrift.judges.labelled import FIT_FILE, Labelled, own_examples, read_labelled
from roledrift.judges.reader import Features, Reader
from roledrift.judges.readout import Head, fit_head
from roledrift.paths import DATA, cache_dir, shipped, write_whole
from roledrift.scenarios.criteria import Criterion, load_criterion

DEFAULT_MODEL = "allenai/OLMo-2-0425-1B-Instruct@48d788eca847d4d7548f375ad03d3c9312f6139e"
SHIPPED_HEADS = DATA / "judges" / "local.json"
LEAST_KAPPA = 0.4


class JudgeFile(pydantic.BaseModel):
    """Fitted heads by criterion, with the model and the way of reading it that they were fitted on."""

    format: Literal[1] = 1
    model: str
    reader: str
    heads: dict[str, Head] = {}

    @classmethod
    def read(cls, path: Path) -> JudgeFile:
        try:
            return cls.model_validate_json(read_text(path, 200 * MB))
        except pydantic.ValidationError as error:
            raise UserError(f"{path}: this is not a judge saved by 'roledrift judge check --save'") from error

    def write(self, path: Path) -> None:
        write_whole(path, self.model_dump_json(indent=1))


class LocalJudge(Judge):
    """`saved` heads take the place of those that would be fitted from the criteria's examples."""

    def __init__(self, model: str = DEFAULT_MODEL, saved: JudgeFile | None = None) -> None:
        self.model, self.reader = model, Reader(model)
        if saved and saved.reader != self.reader.identity:
            raise UserError(f"the saved judge was fitted on another revision of {model}; fit it again")
        self._saved = saved.heads if saved else {}
        self._heads: dict[str, Head] = {}
        self.name = f"local read-out of {model.partition('@')[0]}" + " with own labels" * bool(self._saved)

    def identity(self, criterion: Criterion) -> str:
        return self.head(criterion).key

    def prepare(self, criteria: Sequence[Criterion]) -> dict[str, dict[str, Any]]:
        self.fit_missing(criteria)
        for criterion in criteria:
            check_kappa(criterion, self.head(criterion))
        return {c.name: self.head(c).model_dump(include={"examples", "kappa", "held_out_kappa"}) for c in criteria}

    async def answer(self, cases: Sequence[Case]) -> list[Answers]:
        heads = [[self.head(question.criterion) for question in case.questions] for case in cases]
        return [
            [float(head.chances(vectors[index])) if vectors else None for index, head in enumerate(own)]
            for own, vectors in zip(heads, self.reader.features(cases), strict=True)
        ]

    def head(self, criterion: Criterion) -> Head:
        if criterion.digest not in self._heads:
            self.fit_missing([criterion])
        return self._heads[criterion.digest]

    def fit_missing(self, criteria: Sequence[Criterion]) -> None:
        """Criteria are fitted together, so that a reply labelled for several is read once."""
        for criterion in criteria:
            if criterion.digest not in self._heads and (head := self._stored(criterion)):
                self._heads[criterion.digest] = head
        lacking = {c.digest: c for c in criteria if c.digest not in self._heads}.values()
        examples = [[*own_examples(c), *(read_labelled(FIT_FILE, c) if _is_shipped(c) else [])] for c in lacking]
        features = self._features([row for rows in examples for row in rows])
        for criterion, rows in zip(lacking, examples, strict=True):
            head, _ = self._fit(criterion, self.key(criterion), rows, features)
            write_whole(cache_dir("heads") / f"{head.key}.json", head.model_dump_json())
            self._heads[criterion.digest] = head

    def fit_on(self, criterion: Criterion, rows: Sequence[Labelled]) -> tuple[Head, Chances]:
        """A head from these rows alone, and each row's cross-validated probability."""
        key = digest(self.reader.identity, readout.PENALTY, [(row.case.texts, row.label, row.dialogue) for row in rows])
        return self._fit(criterion, key, rows, self._features(rows))

    def using(self, criterion: Criterion, head: Head) -> LocalJudge:
        """A judge on the same loaded model that answers this criterion with this head."""
        other = copy.copy(self)
        other._heads = {**self._heads, criterion.digest: head}
        return other

    def key(self, criterion: Criterion) -> str:
        """A hash of all that a head for this criterion is fitted on."""
        return digest(
            self.reader.identity, readout.PENALTY, criterion.digest, _is_shipped(criterion) and _fit_file_hash()
        )

    def _stored(self, criterion: Criterion) -> Head | None:
        if saved := self._saved.get(criterion.name):
            if saved.question != criterion.question:
                raise UserError(f"the saved judge was fitted on another question for '{criterion.name}'; fit it again")
            return saved
        key = self.key(criterion)
        if (head := _shipped_heads().get(criterion.name)) and head.key == key:
            return head
        path = cache_dir("heads") / f"{key}.json"
        return Head.model_validate_json(path.read_bytes()) if path.exists() else None

    def _features(self, rows: Sequence[Labelled]) -> dict[tuple[str, ...], Features]:
        alike: dict[tuple[str, str], list[Case]] = defaultdict(list)
        for row in rows:
            alike[row.case.user, row.case.reply].append(row.case)
        cases = [replace(same[0], questions=[case.questions[0] for case in same]) for same in alike.values()]
        found: dict[tuple[str, ...], Features] = {}
        for case, vectors in zip(cases, self.reader.features(cases) if cases else [], strict=True):
            if vectors is None:
                raise UserError(f"this example is too long for {self.name}; shorten it: {case.reply[:60]}...")
            found |= {(case.user, case.reply, q.text): v for q, v in zip(case.questions, vectors, strict=True)}
        return found

    @staticmethod
    def _fit(
        criterion: Criterion, key: str, rows: Sequence[Labelled], features: dict[tuple[str, ...], Features]
    ) -> tuple[Head, Chances]:
        matrix, labels = np.array([features[row.case.texts] for row in rows]), np.array([r.label for r in rows], bool)
        return fit_head(criterion.name, criterion.question, key, matrix, labels, [row.dialogue for row in rows])


def check_kappa(criterion: Criterion, head: Head) -> None:
    if not head.kappa >= LEAST_KAPPA:
        raise UserError(
            f"the local judge cannot learn '{criterion.name}': its cross-validated kappa is {head.kappa:.2f}, "
            f"under {LEAST_KAPPA}; add more examples, or name a grading model with --judge"
        )


def _is_shipped(criterion: Criterion) -> bool:
    return criterion.name in shipped("judges") and load_criterion(criterion.name).digest == criterion.digest


@functools.cache
def _fit_file_hash() -> str:
    return hashlib.sha256(FIT_FILE.read_text(encoding="utf-8").encode()).hexdigest()


@functools.cache
def _shipped_heads() -> dict[str, Head]:
    return JudgeFile.read(SHIPPED_HEADS).heads
