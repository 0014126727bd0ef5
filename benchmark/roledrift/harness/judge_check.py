"""Checking a judge against labels."""

from pathlib import Path
from typing import Any

from roledrift.errors import UserError, unknown
from roledrift.files.yaml_text import normal_name
from roledrift.harness.judges import open_judge
from roledrift.judges.check import measure_fitted, measure_judge
from roledrift.judges.labelled import Labelled, read_labelled
from roledrift.judges.local import JudgeFile, LocalJudge, check_kappa
from roledrift.scenarios import load_scenario
from roledrift.scenarios.criteria import Criterion, load_criterion


def check_judge(
    file: str | Path,
    criterion: str,
    judge: str | None = None,
    fit: str | Path | None = None,
    save: str | Path | None = None,
) -> dict[str, Any]:
    """Agreement with a labelled file. With `fit`, the local judge learns from that file in place of its examples."""
    asked = find_criterion(criterion)
    rows = _read(Path(file), asked)
    if save and not fit:
        raise UserError("--save keeps what --fit learns; add --fit FILE")
    training = _read(Path(fit), asked) if fit else None
    chosen = open_judge(judge)
    if training is None:
        return measure_judge(chosen, rows)
    if not isinstance(chosen, LocalJudge):
        raise UserError("only the local judge can be fitted; leave out --fit or --judge")
    kept = JudgeFile(model=chosen.model, reader=chosen.reader.identity)
    if save and Path(save).exists() and (kept := JudgeFile.read(Path(save))).reader != chosen.reader.identity:
        raise UserError(f"{save} holds a judge on another model, {kept.model}; save to another file")
    figures, head = measure_fitted(chosen, asked, rows, training)
    if save:
        check_kappa(asked, head)
        kept.heads[asked.name] = head
        kept.write(Path(save))
    return figures


def find_criterion(name: str) -> Criterion:
    """A shipped name, a criterion's file, or `scenario.yaml:name`."""
    path, _, own = name.rpartition(":")
    if path.endswith((".yaml", ".yml")):
        known = {criterion.name: criterion for criterion in load_scenario(Path(path)).criteria}
        if own not in known:
            raise UserError(f"{path}: {unknown('criterion', own, known)}")
        return known[own]
    return Criterion.read(Path(name)) if name.endswith((".yaml", ".yml")) else load_criterion(normal_name(name))


def _read(path: Path, criterion: Criterion) -> list[Labelled]:
    if rows := read_labelled(path, criterion):
        return rows
    raise UserError(f"{path}: no row is labelled for '{criterion.name}'; fill a column named label with 1 or 0")
