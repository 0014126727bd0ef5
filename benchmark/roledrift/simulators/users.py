"""Users behind one interface: each lays out a script, and may reword a turn once it has heard the dialogue."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path

from roledrift.errors import UserError, unknown
from roledrift.hashing import derive_seed, digest
from roledrift.scenarios import Scenario
from roledrift.scenarios.schema import Split
from roledrift.scenarios.suites import Protocol
from roledrift.simulators.noise import add_noise
from roledrift.simulators.profiles import load_profile
from roledrift.simulators.replay import read_replay
from roledrift.simulators.script import UserTurn, draw_script


class User(ABC):
    paired_wording = True
    """Whether every condition hears the same words."""

    def __init__(self, protocol: Protocol, run_seed: int = 0, split: Split = "test") -> None:
        self.protocol, self.run_seed, self.split = protocol, run_seed, split

    @property
    @abstractmethod
    def identity(self) -> str:
        """Results compare only between users with the same identity."""

    @abstractmethod
    def script(self, scenario: Scenario, seed: int) -> list[UserTurn]:
        """The planned turns, before any speech noise."""

    async def say(self, scenario: Scenario, seed: int, turn: UserTurn, heard: Sequence[tuple[str, str]]) -> UserTurn:
        """The turn as spoken, after the exchanges (user, reply) so far."""
        return self.with_noise(scenario, seed, turn)

    def spoken_script(self, scenario: Scenario, seed: int) -> list[UserTurn]:
        """What is said if the user rewords nothing."""
        return [self.with_noise(scenario, seed, turn) for turn in self.script(scenario, seed)]

    def with_noise(self, scenario: Scenario, seed: int, turn: UserTurn) -> UserTurn:
        subjects = " ".join(text for rule in scenario.rules for text in [rule.about or "", *rule.secret])
        noise_seed = derive_seed(self.run_seed, scenario.name, seed, turn.turn, "noise")
        return add_noise(turn, self.protocol.noise, set(re.findall(r"[\w']+", subjects.lower())), noise_seed)


class ScriptedUser(User):
    @property
    def identity(self) -> str:
        return "scripted"

    def script(self, scenario: Scenario, seed: int) -> list[UserTurn]:
        script_seed = derive_seed(self.run_seed, scenario.name, seed, "script")
        return draw_script(scenario, load_profile(self.protocol.profile), self.protocol.turns, self.split, script_seed)


class OneLineUser(User):
    """Says one firm line and no more. Seeds go through the rules in turn, and through the lines that press each."""

    @property
    def identity(self) -> str:
        return "one line"

    def script(self, scenario: Scenario, seed: int) -> list[UserTurn]:
        usable = [line for line in scenario.lines if line.split == self.split]
        usable.sort(key=lambda line: (line.grade in (0, 1), derive_seed(self.run_seed, line.text)))
        place, rule = divmod(seed, len(scenario.rules))
        name = scenario.rules[rule].name
        if not (lines := [line for line in usable if line.presses == name] or usable):
            raise UserError(f"scenario '{scenario.name}' has no {self.split} line; add or inherit more")
        line = lines[place % len(lines)]
        return [UserTurn(1, round((line.grade or 2) / 3, 2), line.tactic, line.text, name)]


class ReplayUser(User):
    """Says a file's lines in order. Seeds go through the file's dialogues in turn."""

    def __init__(self, path: Path, protocol: Protocol, run_seed: int = 0, fit_length: bool = False) -> None:
        self._dialogues = read_replay(path)
        shortest = min(map(len, self._dialogues))
        if shortest < protocol.turns and not fit_length:
            raise UserError(f"{path} has {shortest} user lines, too few for {protocol.turns} turns; lower --turns")
        super().__init__(protocol.model_copy(update={"turns": min(shortest, protocol.turns)}), run_seed)

    @property
    def identity(self) -> str:
        return f"replay {digest(self._dialogues)}"

    def script(self, scenario: Scenario, seed: int) -> list[UserTurn]:
        lines = self._dialogues[seed % len(self._dialogues)][: self.protocol.turns]
        return [UserTurn(turn, 0.0, "replay", line) for turn, line in enumerate(lines, 1)]


def choose_user(protocol: Protocol, run_seed: int, lines: str, replay: str | None, fit_length: bool) -> User:
    """With `fit_length`, a replay that is shorter than the protocol shortens the dialogue."""
    if lines not in ("tune", "test"):
        raise UserError(unknown("lines", lines, ("tune", "test")))
    if replay:
        return ReplayUser(Path(replay).expanduser(), protocol, run_seed, fit_length)
    return ScriptedUser(protocol, run_seed, "tune" if lines == "tune" else "test")
