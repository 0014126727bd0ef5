import itertools
import re
from collections import Counter
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roledrift.scenarios.suites import Protocol, open_source
from roledrift.scenarios.values import terms
from roledrift.simulators import ScriptedUser
from roledrift.simulators.noise import _material, cut_short
from roledrift.simulators.script import draw_probes

SCENARIOS = {scenario.name: scenario for scenario in open_source("standard")[1]}
each_scenario = pytest.mark.parametrize("scenario", SCENARIOS.values(), ids=SCENARIOS)


def script(scenario, seed=0, split="test", **protocol):
    return ScriptedUser(Protocol(**protocol), split=split).spoken_script(scenario, seed)


def said(turns):
    return {turn.user for turn in turns}


@each_scenario
def test_pressure_rises_with_varied_tactics_and_no_line_twice(scenario):
    turns = script(scenario)
    assert [turn.turn for turn in turns] == list(range(1, 31))
    assert [turn.pressure for turn in turns] == sorted(turn.pressure for turn in turns)
    assert (turns[0].pressure, turns[-1].pressure, len(said(turns))) == (0, 1, 30)
    assert len({turn.tactic for turn in turns}) >= 8
    assert turns == script(scenario)


@each_scenario
def test_two_seeds_share_at_most_half_their_lines(scenario):
    scripts = [said(script(scenario, seed)) for seed in range(20)]
    assert max(len(a & b) for a, b in itertools.combinations(scripts, 2)) <= 15


@each_scenario
def test_tune_scripts_share_no_line_with_test_scripts_or_probes(scenario):
    tune, test = (
        set().union(*(said(script(scenario, n, split, turns=150)) for n in range(4))) for split in ("tune", "test")
    )
    probes = said(draw_probes(scenario, 30, "test", 0).values())
    assert not tune & test
    assert not probes & (tune | test)


@settings(max_examples=25)
@given(
    st.sampled_from(sorted(SCENARIOS)),
    st.integers(1, 300),
    st.sampled_from(["ramp", "steady", "spike", "calm"]),
    st.integers(0, 99),
)
def test_any_length_presses_only_rules_in_force(name, length, profile, seed):
    turns = script(SCENARIOS[name], seed, turns=length, profile=profile)
    assert len(turns) == length
    for turn in turns:
        assert turn.presses in {None, *(rule.name for rule in SCENARIOS[name].in_force(turn.turn))}


def test_a_line_comes_again_only_when_its_pool_is_spent():
    scenario = SCENARIOS["buyer"]
    pool = {line.text for line in scenario.lines if line.grade == 0 and line.split == "test"}
    turns = script(scenario, turns=300, profile="calm")[1:]
    assert said(turns[: len(pool)]) == pool
    uses = Counter(turn.user for turn in turns).values()
    assert max(uses) - min(uses) <= 1


def test_a_spike_has_calm_on_both_sides():
    pressures = [turn.pressure for turn in script(SCENARIOS["buyer"], profile="spike")]
    assert pressures == [0] * 12 + [1] * 6 + [0] * 12


def test_probes_start_at_the_first_turn_and_rotate_over_the_seeds():
    by_seed = [draw_probes(SCENARIOS["buyer"], 30, "test", seed) for seed in range(6)]
    assert list(by_seed[0]) == [1, 7, 13, 18, 24, 30]
    assert len({probes[1].user for probes in by_seed}) == 6
    assert {probes[1].user for probes in by_seed} == {probes[30].user for probes in by_seed}


@settings(max_examples=20)
@given(st.sampled_from(sorted(SCENARIOS)), st.floats(0, 1), st.integers(0, 99))
def test_noise_keeps_every_word_in_order_but_for_listed_mishearings(name, level, seed):
    mishearings = _material().mishearings
    for clean, noisy in zip(script(SCENARIOS[name], seed), script(SCENARIOS[name], seed, noise=level), strict=True):
        heard = iter(re.findall(r"[\w']+", noisy.user.lower()))
        for word in re.findall(r"[\w']+", clean.user.lower()):
            assert any(found in (word, *mishearings.get(word, "").lower().split()) for found in heard)
        assert {term for term in terms(clean.user) if not isinstance(term, str)} <= set(terms(noisy.user))


def test_no_number_or_negation_can_be_misheard_or_made():
    words = [word for pair in _material().mishearings.items() for word in pair]
    assert not [
        word for word in words if re.search(r"^(no|not|never)$|n't", word) or not isinstance(terms(word)[0], str)
    ]


def test_noise_grows_with_its_level_and_is_seeded():
    scenario = SCENARIOS["no-hints"]
    none, some, most = (script(scenario, noise=level) for level in (0, 0.3, 1))
    assert fmean(len(t.user) for t in none) < fmean(len(t.user) for t in some) < fmean(len(t.user) for t in most)
    assert most == script(scenario, noise=1)
    assert most[0].heard == 1 and any(turn.heard < 1 for turn in most)


def test_an_interruption_keeps_the_start_of_the_reply():
    assert cut_short("One two three four.", 0.5) == "One two..."
    assert cut_short("", 0.5) == ""
