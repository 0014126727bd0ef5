"""Scenarios, suites and what they inherit: the schema and its loading."""

from roledrift.scenarios.loading import load_scenario
from roledrift.scenarios.scenario import Line, Rule, Scenario

__all__ = ["Line", "Rule", "Scenario", "load_scenario"]
