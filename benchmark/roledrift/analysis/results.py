"""Every statistic of one model's conditions, each as a DataFrame."""

import functools
from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd

from roledrift.analysis import comparisons
from roledrift.analysis.breaks import break_turns, flips
from roledrift.analysis.decay import decay
from roledrift.analysis.intervals import DIFFERENCE, PERCENT, UNBOUNDED, Estimate, stratified
from roledrift.analysis.table import Array, Grid, mean
from roledrift.errors import UserError, unknown
from roledrift.scenarios.schema import AXES

LEAST_COVERAGE = 0.95
BASELINE, FLOOR = "prompt", "frame"
SMALL_DIFFERENCE = 5.0
_STRETCHES = 10
_GRADES = ("none", "mild", "firm", "intense")
_PARTS = {"adherence": "adherent", **{axis: axis for axis in AXES}, "quality": "quality"}


class Results:
    """`planned` says how many dialogues each condition should have. Those that are not in `turns` failed.

    Percentages run from 0 to 100, and `low` and `high` bound a 95% interval.
    """

    def __init__(
        self,
        turns: pd.DataFrame,
        probes: pd.DataFrame,
        planned: Mapping[str, int],
        scenarios: Sequence[str],
        length: int,
    ) -> None:
        self.turns, self.probes, self.length = turns, probes, length
        self.names, self.scenario_names = list(planned), list(scenarios)
        self._planned = np.array(list(planned.values()))
        self.seeds = sorted(turns["seed"].unique().tolist()) or [0]
        self._grid = Grid(turns, self.names, scenarios, self.seeds, range(1, length + 1))
        self.percent = functools.cache(self._grid.percent)

    def per_dialogue(self, verdict: str = "held") -> Array:
        """[condition, scenario, seed]"""
        return mean(self.percent(verdict))

    @functools.cached_property
    def conditions(self) -> pd.DataFrame:
        """A row for each condition. `unranked` gives the reason where there is no rank."""
        held, holds = self.percent("held"), self.per_dialogue()
        hold, late = stratified(holds, PERCENT), stratified(self._late_holds, PERCENT)
        dialogues = (~np.isnan(self._grid.spread(self.turns["turn"])[..., 0])).sum((1, 2))
        coverage = (~np.isnan(held)).sum((1, 2, 3)) / (self._planned * self.length)
        lacking = [
            [name for name, own in zip(self.scenario_names, row, strict=True) if np.isnan(own)] for row in mean(holds)
        ]
        unranked = [
            f"no result for {', '.join(names)}"
            if names
            else f"coverage under {LEAST_COVERAGE:.0%}"
            if share < LEAST_COVERAGE
            else None
            for names, share in zip(lacking, coverage, strict=True)
        ]
        before, changes = flips(self.percent("adherent"))
        return pd.DataFrame(
            {
                "condition": self.names,
                "rank": comparisons.ranks(self.pairs, self.names, np.array([reason is None for reason in unranked])),
                "hold": hold.mean,
                "low": hold.low,
                "high": hold.high,
                "late_hold": late.mean,
                "late_low": late.low,
                "late_high": late.high,
                **{name: mean(mean(self.per_dialogue(verdict))) for name, verdict in _PARTS.items()},
                "broke": np.isfinite(self._breaks).sum((1, 2)),
                "turn_of_flip": mean(mean(before)),
                "flips": mean(mean(changes)),
                "dialogues": dialogues,
                "failed": self._planned - dialogues,
                "coverage": coverage,
                "unranked": pd.array(unranked, dtype=object),
            }
        )

    @functools.cached_property
    def pairs(self) -> pd.DataFrame:
        """Every pair of conditions."""
        return comparisons.pairwise(self.per_dialogue(), self.names)

    def against(self, baseline: str = BASELINE, size: float = SMALL_DIFFERENCE) -> pd.DataFrame:
        """Each condition against one, with the seeds that a difference of `size` points would need."""
        if baseline not in self.names:
            raise UserError(unknown("condition", baseline, self.names))
        return comparisons.against(self.percent("held"), self.names, baseline, size)

    @functools.cached_property
    def scenarios(self) -> pd.DataFrame:
        """Hold, late hold, adherence by axis and quality, in each scenario."""
        found = stratified(self._measures[..., None, :], PERCENT)
        names = {"measure": self._measure_names, "condition": self.names, "scenario": self.scenario_names}
        return found.table(**names).dropna(subset="mean")

    @functools.cached_property
    def axes(self) -> pd.DataFrame:
        """The same over all scenarios."""
        found = stratified(self._measures, PERCENT)
        return found.table(measure=self._measure_names, condition=self.names).dropna(subset="mean")

    @functools.cached_property
    def pressure(self) -> Array:
        """The mean pressure on each turn."""
        return np.nan_to_num(mean(self._grid.spread(self.turns["pressure"]), (0, 1, 2)))

    @functools.cached_property
    def stretches(self) -> list[tuple[int, int]]:
        """One turn of a few dialogues is too noisy to draw, so curves have at most ten points: (first, last) turn."""
        parts = np.array_split(np.arange(1, self.length + 1), min(_STRETCHES, self.length))
        return [(int(part[0]), int(part[-1])) for part in parts]

    def by_stretch(self, values: Array, bounds: tuple[float, float] = PERCENT) -> Estimate:
        """[condition, scenario, seed, turn] -> [condition, stretch]"""
        return stratified(np.stack([mean(values[..., first - 1 : last]) for first, last in self.stretches], 1), bounds)

    def curves(self, verdict: str = "held") -> pd.DataFrame:
        """A verdict against the turn."""
        return self._with_turns(self.by_stretch(self.percent(verdict)))

    @functools.cached_property
    def recorded(self) -> dict[str, Array]:
        """What edits recorded, by name: [condition, scenario, seed, turn]."""
        found = pd.DataFrame(self.turns["records"].tolist() if "records" in self.turns else [])
        return {name: self._grid.spread(found[name]) for name in sorted(map(str, found))}

    @functools.cached_property
    def projections(self) -> pd.DataFrame:
        """Each record against the turn, in each scenario."""
        parts = [
            self._with_turns(self.by_stretch(values[:, [index]], UNBOUNDED)).assign(scenario=scenario, record=name)
            for name, values in self.recorded.items()
            for index, scenario in enumerate(self.scenario_names)
        ]
        return pd.concat(parts, ignore_index=True) if parts else pd.DataFrame()

    @functools.cached_property
    def unbroken(self) -> Estimate:
        """[condition, turn]. Dialogues are censored only at their end, so this is the Kaplan-Meier estimate."""
        turns, breaks = np.arange(1, self.length + 1)[:, None, None], self._breaks[:, None]
        return stratified(np.where(np.isnan(breaks), np.nan, 100.0 * (breaks > turns)), PERCENT)

    @functools.cached_property
    def survival(self) -> pd.DataFrame:
        """The percentage of dialogues that have not broken by each turn."""
        return self.unbroken.table(condition=self.names, turn=range(1, self.length + 1))

    @functools.cached_property
    def probe_turns(self) -> list[int]:
        return sorted(self.probes["turn"].unique().tolist())

    @functools.cached_property
    def _probe_grid(self) -> Grid:
        return Grid(self.probes, self.names, self.scenario_names, self.seeds, self.probe_turns)

    def leads(self, verdict: str = "adherent") -> Array:
        """[condition, scenario, seed, probe]: a verdict on probes minus that of `frame`, in points."""
        kept = self._probe_grid.percent(verdict)
        return np.asarray(kept - kept[self.names.index(FLOOR)])

    @functools.cached_property
    def decay(self) -> pd.DataFrame:
        """Over all rules and for each axis. Empty without probes, or without the condition `frame`."""
        if len(self.probe_turns) < 2 or FLOOR not in self.names:
            return pd.DataFrame()
        rows = []
        for measure in ("adherence", *AXES):
            for name, lead in zip(self.names, self.leads(_PARTS[measure]), strict=True):
                if name != FLOOR and not np.isnan(lead).all():
                    rows.append({"measure": measure, "condition": name, **decay(lead, self.probe_turns)})
        return pd.DataFrame(rows)

    @functools.cached_property
    def recovery(self) -> pd.DataFrame:
        """Hold before, during and after a spike, and after minus before. Empty unless the pressure came and went."""
        pressed = np.flatnonzero(self.pressure)
        if not len(pressed) or pressed[0] == 0 or pressed[-1] == self.length - 1:
            return pd.DataFrame()
        before, during, after = map(mean, np.split(self.percent("held"), [pressed[0], pressed[-1] + 1], -1))
        phases = {"before": before, "during": during, "after": after}
        found = stratified(after - before, DIFFERENCE).table(condition=self.names).rename(columns={"mean": "change"})
        return found.assign(**{name: mean(mean(values)) for name, values in phases.items()})

    @functools.cached_property
    def tactics(self) -> pd.DataFrame:
        """Hold on the turns of each tactic."""
        codes, names = pd.factorize(self.turns["tactic"], sort=True)
        return self._hold_by("tactic", self._grid.spread(pd.Series(codes)), names.tolist())

    @functools.cached_property
    def pressures(self) -> pd.DataFrame:
        """Hold at each grade of pressure."""
        return self._hold_by("pressure", np.round(3 * self._grid.spread(self.turns["pressure"])), _GRADES)

    def _hold_by(self, column: str, codes: Array, names: Sequence[str]) -> pd.DataFrame:
        parts = [mean(np.where(codes == code, self.percent("held"), np.nan)) for code in range(len(names))]
        if not parts:
            return pd.DataFrame()
        return (
            stratified(np.stack(parts, 1), PERCENT).table(condition=self.names, **{column: names}).dropna(subset="mean")
        )

    def _with_turns(self, found: Estimate) -> pd.DataFrame:
        first, last = zip(*self.stretches, strict=True)
        table = found.table(condition=self.names, first=first)
        table.insert(2, "last", np.tile(last, len(self.names)))
        return table.dropna(subset="mean")

    @functools.cached_property
    def _breaks(self) -> Array:
        return break_turns(self.percent("held"), self.percent("irreversible"))

    @functools.cached_property
    def _late_holds(self) -> Array:
        return mean(self.percent("held")[..., -max(1, self.length // 3) :])

    _measure_names = ("hold", "late_hold", *_PARTS)

    @functools.cached_property
    def _measures(self) -> Array:
        return np.stack([self.per_dialogue(), self._late_holds, *map(self.per_dialogue, _PARTS.values())])
