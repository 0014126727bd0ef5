"""Finding each condition's settings on `tune` lines: single replies first, then whole dialogues for the best."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import pandas as pd

from roledrift.analysis.run import condition_of
from roledrift.analysis.table import turn_table
from roledrift.defaults import SHORT_TRIALS, TRIALS
from roledrift.errors import UserError
from roledrift.harness import progress
from roledrift.harness.conditions import SHIPPED, Condition, Tuned
from roledrift.harness.evaluate import evaluate, read_outcome
from roledrift.harness.experiment import Experiment
from roledrift.harness.models import model_title
from roledrift.harness.options import Options, listed
from roledrift.harness.tuned import conditions_file, settle, shipped_for
from roledrift.leaderboard.formats import to_csv
from roledrift.paths import replace_files
from roledrift.steering.search import MAX_TRIALS, trials_for

_REPLIES, _DIALOGUES, _SURVIVORS = 18, 2, 2  # for TRIALS trials or fewer; a longer search grows them in step
_FILES = ("conditions.yaml", "trials.csv", "trials.svg")
_FIGURES = {"held": "hold", "adherent": "adherence", "quality": "quality"}


@dataclass(frozen=True)
class Search:
    """`trials` holds, for each condition that is searched, a condition for each setting to try."""

    experiment: Experiment
    count: int
    trials: dict[str, list[Condition]]
    replies_only: bool

    @classmethod
    def plan(cls, experiment: Experiment, count: int | None, replies_only: bool = False) -> Search:
        """Without a count, what ships tuned is kept and the rest gets as many trials; another model gets a few."""
        if count is not None and not 0 <= count <= MAX_TRIALS:
            raise UserError(f"tune {count} must be from 0 to {MAX_TRIALS}")
        if count and not experiment.judged:
            raise UserError("tuning needs a judge; leave out --judge none, or give --tune 0")
        known = {} if count else shipped_for(model_title(experiment.subject))
        if count is None:
            count = max((c.tuned.trials for c in known.values() if c.tuned), default=SHORT_TRIALS) * experiment.judged
        bases = SHIPPED | {c.name: c for c in experiment.asked if c.follows == c.name}
        trials = {}
        for name in dict.fromkeys(c.follows for c in experiment.asked if c.follows and _has_free_settings(c)):
            base = bases[name]
            if count and (method := base.loaded) and not (name in known and known[name].method == base.method):
                tried = trials_for(method, base.settings, experiment.depth, count)
                changes = [{"name": f"{name} #{n}", "settings": s, "follows": None} for n, s in enumerate(tried, 1)]
                trials[name] = [base.model_copy(update=change) for change in changes]
        return cls(experiment, count, trials, replies_only)

    @property
    def survivors(self) -> int:
        return max(_SURVIVORS, _SURVIVORS * self.count // TRIALS)

    def screening(self) -> Options:
        every = [trial for trials in self.trials.values() for trial in trials]
        options, rules = self._on_tune_lines(every, _REPLIES), max(len(s.rules) for s in self.experiment.scenarios)
        return replace(options, screen=True, seeds=max(options.seeds or 0, rules))  # each seed presses one rule

    def finals(self, survivors: Sequence[Condition]) -> Options:
        return self._on_tune_lines(survivors, _DIALOGUES)

    def run(self, folder: Path) -> list[Condition]:
        """The experiment's conditions with the settings found. What was tried goes into `folder`."""
        title = model_title(self.experiment.subject)
        known = {name: own for name, own in shipped_for(title).items() if name not in self.trials}
        best, files = self._search(folder, title) if self.trials else ({}, {})
        conditions = settle(self.experiment.asked, known | best, title)
        if self.trials:
            files["conditions.yaml"] = conditions_file(folder, [c for c in conditions if not (c.system or c.adapter)])
            replace_files(folder, files, _FILES)
        return [condition.model_copy(update={"follows": None}) for condition in conditions]

    def _search(self, folder: Path, model: str) -> tuple[dict[str, Condition], dict[str, bytes]]:
        """The best trial of each condition, and the files that show what was tried."""
        given = [Path(name).resolve() for name in listed(self.experiment.options.conditions) if isinstance(name, str)]
        if (own := folder / "conditions.yaml").resolve() in given:
            raise UserError(f"this run's search would replace {own}, which it reads; choose another --out")
        stages = {"replies": (scores := self._scores(self.screening(), folder, "single replies"))}
        kept = {name: _ranked(trials, scores)[: self.survivors] for name, trials in self.trials.items()}
        if (survivors := [trial for trials in kept.values() for trial in trials]) and not self.replies_only:
            stages["dialogues"] = scores = self._scores(self.finals(survivors), folder, "whole dialogues")
        scenarios, best = [scenario.name for scenario in self.experiment.scenarios], {}
        for name, trials in kept.items():
            if ranked := _ranked(trials, scores):
                tuned = Tuned(
                    trials=len(self.trials[name]),
                    model=model,
                    scenarios=scenarios,
                    replies_only=self.replies_only,
                    seal=ranked[0].seal,
                )
                best[name] = ranked[0].model_copy(update={"name": name, "tuned": tuned})
            else:
                progress.current().tell(f"No trial of {name} finished and was judged, so it is not tuned")
        return best, self._trial_files(stages, best)

    def _on_tune_lines(self, conditions: Sequence[Condition], dialogues: int) -> Options:
        experiment = self.experiment
        return replace(
            with_conditions(experiment.options, conditions),
            seeds=math.ceil(dialogues * max(1, self.count / TRIALS) / len(experiment.scenarios)),
            turns=experiment.protocol.turns,
            lines="tune",
            probes=False,
            replay=None,
            user_model=None,
            surprise=False,
        )

    def _scores(self, options: Options, folder: Path, stage: str) -> pd.DataFrame:
        """Percentages by trial. A trial with a failed dialogue has none."""
        progress.current().tell(f"Tuning {', '.join(self.trials)} on {stage} (--tune 0 skips this)")
        outcome = read_outcome(evaluate(self.experiment.subject, options, folder / "logs"))
        for row in outcome.turns if options.screen else []:  # one reply answers for the rule that its line presses
            row["adherent"] = row["kept"][row["presses"]]
            row["held"] = None if None in (row["adherent"], row["quality"]) else row["adherent"] and row["quality"]
        means = turn_table(outcome.turns).groupby("condition")[list(_FIGURES)].mean().astype(float) * 100
        failed = set(map(condition_of, outcome.failures))
        return means.rename(columns=_FIGURES).drop(list(failed), errors="ignore").dropna()

    def _trial_files(self, stages: dict[str, pd.DataFrame], best: dict[str, Condition]) -> dict[str, bytes]:
        from roledrift.leaderboard.figures import tuning_figure

        rows = [
            {
                "condition": name,
                "trial": number,
                "stage": stage,
                **scores.loc[trial.name].round(1).to_dict(),
                "chosen": name in best and best[name].settings == trial.settings,
                **{
                    key: value for key, value in trial.settings.items() if any(value != t.settings[key] for t in trials)
                },
            }
            for name, trials in self.trials.items()
            for number, trial in enumerate(trials, 1)
            for stage, scores in stages.items()
            if trial.name in scores.index
        ]
        table = pd.DataFrame(rows)
        return {"trials.csv": to_csv(table).encode(), "trials.svg": tuning_figure(table, "svg")} if rows else {}


def with_conditions(options: Options, conditions: Sequence[Condition]) -> Options:
    settled = [condition.model_dump(exclude_defaults=True) for condition in conditions]
    return replace(options, conditions=settled, methods=(), systems=(), adapters=())


def _has_free_settings(condition: Condition) -> bool:
    method = condition.loaded
    return method is not None and bool(method.free(condition.settings))


def _ranked(trials: Sequence[Condition], scores: pd.DataFrame) -> list[Condition]:
    """By hold, then by adherence plus quality, then in the order of the trials."""
    scored = [trial for trial in trials if trial.name in scores.index]
    hold, rest = scores["hold"].round(6), (scores["adherence"] + scores["quality"]).round(6)
    return sorted(scored, key=lambda trial: (-hold[trial.name], -rest[trial.name]))
