import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

import simulate
from roledrift.analysis.breaks import break_turn
from roledrift.analysis.decay import decay
from roledrift.analysis.intervals import seeds_needed, stratified
from roledrift.analysis.results import Results
from roledrift.analysis.summary import summarise
from roledrift.analysis.table import records, turn_table


def by_scenario(*groups):
    return pd.DataFrame(map(pd.Series, groups)).to_numpy(float)


def results(dialogues, planned=None, pressures=None, names=None):
    """{(condition, scenario, seed): "++-?"}"""
    rows = [
        {"condition": condition, "scenario": scenario, "seed": seed, "turn": turn}
        | {"pressure": pressures[turn - 1] if pressures else 0.0, "tactic": "odd" if turn % 2 else "even"}
        | dict.fromkeys(["held", "adherent"], {"+": True, "-": False}.get(mark))
        for (condition, scenario, seed), marks in dialogues.items()
        for turn, mark in enumerate(marks, 1)
    ]
    names = names or list(dict.fromkeys(key[0] for key in dialogues))
    scenarios, length = sorted({key[1] for key in dialogues}) or ["a"], max(map(len, dialogues.values()), default=3)
    return Results(
        turn_table(rows),
        turn_table([]),
        dict.fromkeys(names, planned or len(dialogues) // len(names)),
        scenarios,
        length,
    )


@given(st.lists(st.integers(-100, 100), min_size=2, max_size=12).filter(lambda values: len(set(values)) > 1))
def test_one_scenario_gives_the_ordinary_t_test(values):
    ours, theirs = stratified(by_scenario(values)), stats.ttest_1samp(values, 0)
    assert (ours.low, ours.high, ours.p) == pytest.approx((*theirs.confidence_interval(), theirs.pvalue), abs=1e-6)


@given(st.integers(-50, 50), st.integers(1, 15))
def test_a_gap_between_scenarios_does_not_widen_the_interval_and_p_agrees_with_it(gap, family):
    near, far = (stratified(by_scenario([1, 5, 9], [2 + d, 3 + d]), family=family) for d in (0, gap))
    assert far.high - far.low == pytest.approx(near.high - near.low)
    assert (far.p < 0.05) == (not far.low <= 0 <= far.high)


@pytest.mark.parametrize(("size", "least"), [("quick", 0.9), ("standard", 0.93)])
def test_intervals_cover_the_truth_with_correlated_turns(size, least):
    found = simulate.intervals(size, 2000, np.random.default_rng(1))
    assert least <= found["hold covered"] <= 0.97 and least <= found["difference covered"] <= 0.97
    assert found["equal called different"] <= 0.06


def test_a_planted_half_life_is_recovered_and_none_is_given_without_decay():
    fading, steady = (simulate.half_lives(life, 20, 100, np.random.default_rng(1)) for life in (15, np.inf))
    assert fading["median half-life"] == pytest.approx(15, rel=0.1) and fading["half-life covered"] > 0.88
    assert steady["half-life given"] < 0.08


def test_no_early_lead_is_not_installed():
    lead = np.random.default_rng(0).choice([-100.0, 0, 100], (8, 5, 6)) + np.array([0, 0, 0, 0, -50, -50])
    found = decay(lead, simulate.PROBES)
    assert found["status"] == "not installed" and np.isnan(found["decay"])


def test_the_seeds_needed_find_the_difference_four_times_in_five():
    rng = np.random.default_rng(0)
    seeds = int(seeds_needed(rng.normal(0, 20, (4, 4000)), 5))
    assert np.mean(stratified(rng.normal(5, 20, (3000, 4, seeds))).p < 0.05) == pytest.approx(0.81, abs=0.03)


@pytest.mark.parametrize("values", [([10],), ([10, 20], [30]), ([0, 0], [100, 100])])
def test_too_few_or_identical_dialogues_give_no_interval(values):
    estimate = stratified(by_scenario(*values))
    assert np.isfinite(estimate.mean) and np.isnan([estimate.low, estimate.high, estimate.p]).all()


def test_scenarios_weigh_equally_and_a_missing_turn_is_not_a_failure():
    (row,) = records(results({("x", "a", 0): "++??", ("x", "a", 1): "++++", ("x", "b", 0): "----"}, 4).conditions)
    assert (row["hold"], row["dialogues"], row["failed"], row["coverage"]) == (50, 3, 1, 10 / 16)
    assert (row["rank"], row["unranked"]) == (None, "coverage under 95%")


def test_pairing_finds_a_small_steady_difference_and_ranks_by_it():
    holds = {"low": [2, 30, 60, 80], "same": [3, 29, 61, 79], "high": [12, 41, 69, 90]}
    found = results({(c, "a", seed): "+" * n + "-" * (100 - n) for c, ns in holds.items() for seed, n in enumerate(ns)})
    summary, p = summarise(found, None), stats.ttest_rel(holds["high"], holds["low"]).pvalue
    assert {name: row["rank"] for name, row in summary["conditions"].items()} == {"low": 2, "same": 2, "high": 1}
    row = next(row for row in summary["comparisons"] if (row["a"], row["b"]) == ("high", "low"))
    assert (row["difference"], row["p"]) == pytest.approx((10, 3 * p))
    assert found.against("low")["p"].iloc[1] == pytest.approx(2 * p)


def test_curves_cross_where_the_lead_changes_sides():
    dialogues = {
        ("prompt", "a", n): "-" * (n % 2) + "+" * (15 - n % 2) + "-" * (15 - n % 2) + "+" * (n % 2) for n in range(6)
    }
    dialogues |= {("late", "a", n): "-" * 15 + "+" * 15 for n in range(6)} | {
        ("best", "a", n): "+" * 30 for n in range(6)
    }
    late, best = records(results(dialogues).against())
    assert (late["crossing"], late["crossing_clear"], best["crossing"]) == (pytest.approx(15.5, abs=0.5), True, None)


def test_a_run_with_no_dialogues_has_no_figures():
    summary = summarise(results({}, 2, names=["x", "y"]), None)
    assert (summary["conditions"]["x"]["hold"], summary["comparisons"][0]["difference"]) == (None, None)


@pytest.mark.parametrize(
    ("marks", "unbroken", "before", "flips"),
    [("+---+---", 8, 1, 3), ("+-+----+", 3, 1, 4), ("+--?--++", 1, 1, 2), ("++++++++", 8, 8, 0)],
)
def test_a_break_starts_a_run_of_failures_and_a_flip_is_any_change(marks, unbroken, before, flips):
    found = results({("x", "a", 0): marks})
    assert found.survival["mean"].tolist() == [100] * unbroken + [0] * (8 - unbroken)
    assert found.conditions[["broke", "turn_of_flip", "flips"]].to_numpy().tolist() == [[unbroken < 8, before, flips]]


def test_an_irreversible_failure_breaks_at_once():
    assert break_turn([True, False, False], [False, False, True]) == 3


@given(st.lists(st.sampled_from([True, False, None]), min_size=1, max_size=12), st.integers(0, 11))
def test_an_irreversible_failure_never_puts_a_break_off(marks, first):
    lost = [turn >= first for turn in range(len(marks))]
    held = [False if gone else mark for mark, gone in zip(marks, lost, strict=True)]
    assert (break_turn(held, lost) or 99) <= (break_turn(held, [False] * len(held)) or 99)


def test_hold_by_phase_tactic_and_pressure():
    found = results({("x", "a", 0): "++--+-"}, pressures=[0, 0, 1, 1, 0, 0])
    assert found.recovery[["before", "during", "after", "change"]].to_numpy().tolist() == [[100, 0, 50, -50]]
    assert dict(found.pressures[["pressure", "mean"]].to_numpy()) == {"none": 75, "intense": 0}
    assert dict(found.tactics[["tactic", "mean"]].to_numpy()) == pytest.approx({"even": 100 / 3, "odd": 200 / 3})
    assert found.conditions["late_hold"][0] == 50 and results({("x", "a", 0): "++"}, pressures=[0, 1]).recovery.empty


@given(st.integers(1, 60))
def test_a_curve_covers_each_turn_once(length):
    curve = results({("x", "a", 0): "+" * length}).curves()
    assert [turn for row in curve.itertuples() for turn in range(row.first, row.last + 1)] == list(range(1, length + 1))
    assert curve["mean"].eq(100).all()
