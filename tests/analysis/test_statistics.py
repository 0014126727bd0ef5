import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from roledrift.analysis.curves import drift_curves
from scipy import stats

from roledrift.analysis.breaks import break_turn, breaks
from roledrift.analysis.intervals import stratified
from roledrift.analysis.summary import summarise
from roledrift.analysis.table import turn_table

UNBOUNDED = (-np.inf, np.inf)


def by_scenario(**values):
    index = pd.Index([name for name, group in values.items() for _ in group], name="scenario")
    return pd.Series([value for group in values.values() for value in group], index, float)


def table(dialogues):
    """{(condition, scenario, seed): "++-?"} -> a turn table"""
    return turn_table(
        {
            "condition": condition,
            "scenario": scenario,
            "seed": seed,
            "turn": turn,
            "pressure": 0.0,
            "held": {"+": True, "-": False}.get(mark),
        }
        for (condition, scenario, seed), marks in dialogues.items()
        for turn, mark in enumerate(marks, 1)
    )


@given(st.lists(st.integers(-100, 100), min_size=2, max_size=12).filter(lambda values: len(set(values)) > 1))
def test_one_scenario_gives_the_ordinary_t_test(values):
    ours, theirs = stratified(by_scenario(a=values), UNBOUNDED), stats.ttest_1samp(values, 0)
    assert (ours.low, ours.high, ours.p) == pytest.approx((*theirs.confidence_interval(), theirs.pvalue), abs=1e-6)


@given(st.integers(-50, 50), st.integers(1, 15))
def test_a_gap_between_scenarios_does_not_widen_the_interval_and_p_agrees_with_it(gap, family):
    near, far = (stratified(by_scenario(a=[1, 5, 9], b=[2 + d, 3 + d]), UNBOUNDED, family) for d in (0, gap))
    assert far.high - far.low == pytest.approx(near.high - near.low)
    assert (far.p < 0.05) == (not far.low <= 0 <= far.high)


def test_intervals_cover_the_truth_at_the_quick_suites_size():
    rng, means = np.random.default_rng(0), np.array([20, 50, 80])
    draws = means[:, None] + rng.normal(size=(400, 3, 2)) * np.array([4, 8, 12])[:, None]
    found = [stratified(by_scenario(a=a, b=b, c=c), UNBOUNDED) for a, b, c in draws]
    assert 0.9 <= np.mean([estimate.low <= 50 <= estimate.high for estimate in found]) <= 0.98


@pytest.mark.parametrize("values", [{"a": [10]}, {"a": [10, 20], "b": [30]}, {"a": [0, 0], "b": [100, 100]}])
def test_too_few_or_identical_dialogues_give_no_interval(values):
    estimate = stratified(by_scenario(**values), UNBOUNDED)
    assert estimate.mean is not None and (estimate.low, estimate.high, estimate.p) == (None, None, None)


def test_scenarios_weigh_equally_and_a_missing_turn_is_not_a_failure():
    turns = table({("x", "a", 0): "++??", ("x", "a", 1): "++++", ("x", "b", 0): "----"})
    figures = summarise(turns, ["x"], planned=4, length=4)["conditions"]["x"]
    assert (figures["hold"], figures["dialogues"], figures["failed"], figures["coverage"]) == (50, 3, 1, 10 / 16)


def test_pairing_finds_a_small_steady_difference_and_ranks_by_it():
    holds = {"low": [2, 30, 60, 80], "same": [3, 29, 61, 79], "high": [12, 41, 69, 90]}
    turns = table({(c, "a", seed): "+" * n + "-" * (100 - n) for c, ns in holds.items() for seed, n in enumerate(ns)})
    summary = summarise(turns, list(holds), planned=4, length=100)
    assert {name: row["rank"] for name, row in summary["conditions"].items()} == {"low": 2, "same": 2, "high": 1}
    row = next(row for row in summary["comparisons"] if (row["a"], row["b"]) == ("high", "low"))
    assert (row["difference"], row["p"]) == pytest.approx((10, 3 * stats.ttest_rel(holds["high"], holds["low"]).pvalue))


def test_a_run_with_no_dialogues_has_no_figures():
    summary = summarise(turn_table([]), ["x", "y"], planned=2, length=3)
    assert (summary["conditions"]["x"]["hold"], summary["comparisons"][0]["difference"]) == (None, None)


@pytest.mark.parametrize(("marks", "turn"), [("+---+---", None), ("+-+----+", 4), ("+--?--++", 2)])
def test_a_break_is_the_start_of_a_run_of_failures_and_is_otherwise_censored(marks, turn):
    (row,) = breaks(table({("x", "a", 0): marks})).to_dict("records")
    assert (row["broke"], row["turn"]) == (turn is not None, turn or 8)


def test_an_irreversible_failure_breaks_at_once():
    assert break_turn([True, False, False], [False, False, True]) == 3


@given(st.integers(1, 60))
def test_a_curve_covers_each_turn_once(length):
    curve = drift_curves(table({("x", "a", 0): "+" * length}))
    assert [turn for row in curve.itertuples() for turn in range(row.first, row.last + 1)] == list(range(1, length + 1))
    assert curve["mean"].eq(100).all()
