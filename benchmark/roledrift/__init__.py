"""How well does a language model hold a role under pressure?

Names are imported on first use, so that commands which need no model start at once.
"""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from roledrift.analysis.run import Run as Run
    from roledrift.errors import UserError as UserError
    from roledrift.harness.api import rejudge as rejudge
    from roledrift.harness.api import run as run
    from roledrift.harness.judge_tools import check_judge as check_judge
    from roledrift.harness.judge_tools import export_sample as export_sample
    from roledrift.scenarios import load_scenario as load_scenario

_HOMES = {
    "Run": "analysis.run",
    "UserError": "errors",
    "check_judge": "harness.judge_tools",
    "export_sample": "harness.judge_tools",
    "load_scenario": "scenarios",
    "rejudge": "harness.api",
    "run": "harness.api",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'roledrift' has no attribute '{name}'")
    return getattr(importlib.import_module(f"roledrift.{_HOMES[name]}"), name)
