"""The Python API: run the Inspect task, and write the run's directory."""

import re
from pathlib import Path
from typing import Any

import inspect_ai
from inspect_ai.log import read_eval_log, write_eval_log
from inspect_ai.model import Model

from roledrift import defaults
from roledrift.analysis.run import Run
from roledrift.harness import registry
from roledrift.harness.judges import open_judge
from roledrift.harness.models import resolve_model
from roledrift.harness.progress import Progress, reporting_to
from roledrift.harness.run_directory import LOGS, STORE, claimed, write_run
from roledrift.hashing import digest


def run(
    *scenarios: str | Path,
    model: str | Model = defaults.MODEL,
    out: str | Path | None = None,
    device: str | None = None,
    dtype: str | None = None,
    memory: str | None = None,
    progress: Progress | None = None,
    **options: Any,
) -> Run:
    """Run scenarios or a suite. `options` are those of the task, `roledrift.harness.task.drift`.

    The same call on the same `out` goes on from where it stopped.
    """
    sources = [str(source) for source in scenarios] or [defaults.SUITE]
    folder = Path(out or _default_folder(sources, str(model)))
    resolved = resolve_model(model, device=device, dtype=dtype, memory=memory)
    with claimed(folder), reporting_to(progress):
        logs = inspect_ai.eval(
            registry.drift,
            task_args={"scenarios": sources, "store": str(folder / STORE), **options},
            model=resolved,
            log_dir=str(folder / LOGS),
            log_format="eval",
            log_realtime=False,
            display="none",
            score_display=False,
        )
        if not logs or logs[0].status == "cancelled":
            raise KeyboardInterrupt
        if error := logs[0].error:
            raise RuntimeError(f"the run failed: {error.message}")
        return write_run(folder, logs[0])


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


def _default_folder(sources: list[str], model: str) -> Path:
    name = "-".join([*(Path(source).stem for source in sources[:3]), Path(model).name])
    return Path("runs") / re.sub(r"[^\w.-]+", "-", name)
