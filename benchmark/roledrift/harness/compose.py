"""The composition experiment: persona, goal and constraint alone, in pairs and together, as vectors and as text."""

from pathlib import Path
from typing import Any

import pandas as pd

from roledrift import defaults
from roledrift.analysis.composition import FORMS, combinations, composition, condition_name
from roledrift.analysis.results import FLOOR
from roledrift.analysis.run import Run
from roledrift.errors import UserError
from roledrift.harness.api import default_folder, run
from roledrift.leaderboard.figures import composition_figure
from roledrift.leaderboard.formats import to_csv
from roledrift.paths import write_whole
from roledrift.scenarios.schema import AXES
from roledrift.scenarios.suites import open_sources


def compose(
    *scenarios: str | Path, out: str | Path | None = None, **options: Any
) -> tuple[Run, pd.DataFrame, pd.DataFrame]:
    """The run, its effects and the cosines between its vectors. `options` are those of `run`."""
    sources = [str(source) for source in scenarios] or [defaults.SUITE]
    loaded = open_sources(sources)[1]
    axes = [axis for axis in AXES if all(scenario.only([axis]).rules for scenario in loaded)]
    if len(axes) < 2:
        raise UserError("composition needs two or more axes on which every scenario has a rule")
    names = [FLOOR, *(condition_name(form, chosen) for form in FORMS for chosen in combinations(axes))]
    out = out or default_folder(["compose", *sources], str(options.get("model", defaults.MODEL)))
    finished = run(*sources, conditions=names, out=out, **options)
    effects = composition(finished.results, axes)
    cosines = pd.DataFrame(finished.manifest["conditions"][condition_name("vectors", tuple(axes))]["cosines"])
    write_whole(finished.path / "composition.csv", to_csv(effects))
    write_whole(finished.path / "cosines.csv", to_csv(cosines))
    if len(effects):
        write_whole(finished.path / "composition.svg", composition_figure(effects, "svg"))
    return finished, effects, cosines
