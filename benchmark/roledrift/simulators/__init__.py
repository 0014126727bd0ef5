"""The user's side of a dialogue: scenario + seed -> script."""

from roledrift.simulators.script import UserTurn
from roledrift.simulators.users import ReplayUser, ScriptedUser, User

__all__ = ["ReplayUser", "ScriptedUser", "User", "UserTurn"]
