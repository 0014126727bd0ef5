"""How well does a language model hold a role under pressure?

Names are imported on first use, so that commands which need no model start at once.
"""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from roledrift.analysis.run import Run as Run
    from roledrift.diagnostics.geometry import diagnose_geometry as diagnose_geometry
    from roledrift.diagnostics.installs import diagnose_installs as diagnose_installs
    from roledrift.diagnostics.read_write import diagnose_read_write as diagnose_read_write
    from roledrift.diagnostics.shifts import diagnose_adapters as diagnose_adapters
    from roledrift.diagnostics.single_turn import diagnose_single_turn as diagnose_single_turn
    from roledrift.engines.edits import Edit as Edit
    from roledrift.engines.edits import Step as Step
    from roledrift.engines.messages import Guidance as Guidance
    from roledrift.engines.messages import Message as Message
    from roledrift.errors import UserError as UserError
    from roledrift.harness.api import dry_run as dry_run
    from roledrift.harness.api import rejudge as rejudge
    from roledrift.harness.api import run as run
    from roledrift.harness.api import tune as tune
    from roledrift.harness.blind_sample import export_sample as export_sample
    from roledrift.harness.compose import compose as compose
    from roledrift.harness.extraction import extract_vector as extract_vector
    from roledrift.harness.judge_check import check_judge as check_judge
    from roledrift.harness.method_check import check_method as check_method
    from roledrift.leaderboard.entries import publish as publish
    from roledrift.leaderboard.entries import verify as verify
    from roledrift.leaderboard.gate import gate as gate
    from roledrift.leaderboard.site import build_leaderboard as build_leaderboard
    from roledrift.scenarios import load_scenario as load_scenario
    from roledrift.steering.fit import Fit as Fit
    from roledrift.steering.fit import Setup as Setup
    from roledrift.steering.importing import import_vector as import_vector
    from roledrift.steering.method import method as method
    from roledrift.steering.method import planner as planner
    from roledrift.steering.params import Param as Param
    from roledrift.steering.plan import Plan as Plan
    from roledrift.steering.plan import Turn as Turn

_HOMES = {
    "Run": "analysis.run",
    "diagnose_geometry": "diagnostics.geometry",
    "diagnose_installs": "diagnostics.installs",
    "diagnose_read_write": "diagnostics.read_write",
    "diagnose_adapters": "diagnostics.shifts",
    "diagnose_single_turn": "diagnostics.single_turn",
    "UserError": "errors",
    "Edit": "engines.edits",
    "Step": "engines.edits",
    "Guidance": "engines.messages",
    "Message": "engines.messages",
    "dry_run": "harness.api",
    "rejudge": "harness.api",
    "run": "harness.api",
    "tune": "harness.api",
    "compose": "harness.compose",
    "extract_vector": "harness.extraction",
    "check_judge": "harness.judge_check",
    "export_sample": "harness.blind_sample",
    "check_method": "harness.method_check",
    "publish": "leaderboard.entries",
    "verify": "leaderboard.entries",
    "gate": "leaderboard.gate",
    "build_leaderboard": "leaderboard.site",
    "load_scenario": "scenarios",
    "Fit": "steering.fit",
    "Setup": "steering.fit",
    "import_vector": "steering.importing",
    "method": "steering.method",
    "planner": "steering.method",
    "Param": "steering.params",
    "Plan": "steering.plan",
    "Turn": "steering.plan",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'roledrift' has no attribute '{name}'")
    return getattr(importlib.import_module(f"roledrift.{_HOMES[name]}"), name)
