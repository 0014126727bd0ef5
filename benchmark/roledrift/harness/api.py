"""The Python API: run the Inspect task, and write the run's directory."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import inspect_ai
import pandas as pd
from inspect_ai.log import read_eval_log, write_eval_log
from inspect_ai.model import Model

from roledrift import defaults
from roledrift.analysis.run import STORE, Run
from roledrift.errors import UserError
from roledrift.harness import registry
from roledrift.harness.conditions import Condition
from roledrift.harness.estimate import estimate_cost
from roledrift.harness.evaluate import evaluate
from roledrift.harness.experiment import Experiment
from roledrift.harness.judges import open_judge
from roledrift.harness.models import resolve_model
from roledrift.harness.options import Options
from roledrift.harness.progress import Progress, reporting_to
from roledrift.harness.run_directory import LOGS, TUNING, claimed, write_run
from roledrift.harness.tuning import Search, with_conditions
from roledrift.hashing import digest
from roledrift.steering.loading import name_for, pinned_methods
from roledrift.steering.method import Method

Source = str | Path


@pinned_methods()
def run(*scenarios: Source, tune: int | None = None, progress: Progress | None = None, **options: Any) -> Run:
    """Run scenarios or a suite. The same call on the same `out` goes on from where it stopped.

    `options` are `model`, `out`, `device`, `dtype`, `memory`, `servers`, and the fields of `Options`.
    """
    folder, experiment = _open(scenarios, **options)
    search = Search.plan(experiment, tune)
    with claimed(folder), reporting_to(progress):
        settled = with_conditions(experiment.options, _searched(search, folder))
        return write_run(folder, evaluate(experiment.subject, settled, folder / LOGS))


@pinned_methods()
def tune(
    *scenarios: Source,
    trials: int = defaults.TRIALS,
    replies_only: bool = False,
    progress: Progress | None = None,
    **options: Any,
) -> Path:
    """Only the search that `run` begins with. Returns the file of conditions, which `run` takes."""
    folder, experiment = _open(scenarios, **options)
    if not (search := Search.plan(experiment, trials, replies_only)).trials:
        raise UserError("there is nothing to tune: no condition has a setting that is left open")
    with claimed(folder), reporting_to(progress):
        found = _searched(search, folder)
    if failed := [c.name for c in found if c.name in search.trials and not c.tuned]:
        raise UserError(f"no trial of {', '.join(failed)} finished and was judged; see the logs in {folder / TUNING}")
    return folder / TUNING / "conditions.yaml"


def dry_run(*scenarios: Source, tune: int | None = None, **options: Any) -> pd.DataFrame:
    """The most calls and tokens that `run` would take, by stage. No model is loaded or called."""
    return estimate_cost(Search.plan(_open(scenarios, **options)[1], tune))


def _searched(search: Search, folder: Path) -> list[Condition]:
    if search.trials:  # what would stop the run itself should not wait for the search
        search.experiment.describe_judge()
        search.experiment.prepare()
    return search.run(folder / TUNING)


def _open(
    scenarios: Sequence[Source],
    model: str | Model = defaults.MODEL,
    out: Source | None = None,
    device: str | None = None,
    dtype: str | None = None,
    memory: str | None = None,
    servers: str | Sequence[str] = (),
    methods: Source | Method | Sequence[Source | Method] = (),
    **options: Any,
) -> tuple[Path, Experiment]:
    sources = [str(source) for source in scenarios] or [defaults.SUITE]
    folder = Path(out or default_folder(sources, str(model)))
    resolved = resolve_model(model, device=device, dtype=dtype, memory=memory, servers=servers)
    each = [methods] if isinstance(methods, str | Path | Method) else methods
    named = [name_for(method) if isinstance(method, Method) else str(method) for method in each]
    given = Options.of({**options, "scenarios": sources, "methods": named, "store": folder / STORE})
    return folder, Experiment(resolved, given)


def rejudge(path: str | Path, judge: str | None = None, progress: Progress | None = None) -> Run:
    """Judge a finished run again, with no generation. Its old results move to earlier/."""
    finished = Run(path)
    source = finished.log
    open_judge(judge)
    with claimed(finished.path), reporting_to(progress):
        log = read_eval_log(source)
        if progress:
            progress.begin("Judging", len(log.samples or []))
        scorer = registry.hold(judge, str(finished.path / STORE))
        log = inspect_ai.score(log, scorer, action="overwrite", model="none/none", display="none", copy=False)
        verdicts = digest([sample.scores and sample.scores["hold"].explanation for sample in log.samples or []], judge)
        log.location = str(source.with_name(f"{source.stem.partition('+judged')[0]}+judged-{verdicts[:8]}.eval"))
        write_eval_log(log, log.location)
        return write_run(finished.path, log)


def default_folder(sources: list[str], model: str) -> Path:
    name = "-".join([*(Path(source).stem for source in sources[:3]), Path(model).name])
    return Path("runs") / re.sub(r"[^\w.-]+", "-", name)
