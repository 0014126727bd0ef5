"""Conditions: instructions on or off, plus a method or none."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Self

from pydantic import Field

from roledrift.files.schema import File, Name, OneOrMore, Part, Text, Texts
from roledrift.hashing import digest
from roledrift.steering.control import randomised
from roledrift.steering.loading import file_of, load_method
from roledrift.steering.method import Method
from roledrift.steering.params import Value
from roledrift.steering.settings import Key


class Tuned(Part):
    """How settings were found."""

    trials: int
    """How many settings were tried."""
    model: Text
    """The model that they were tried on. On any other they count as not tuned."""
    scenarios: Texts
    """Whose `tune` lines were used."""
    replies_only: bool = False
    """Whether single replies decided, with no whole dialogues."""
    seal: str = ""
    """A hash of what was tuned. If the settings or the method's file change, they count as not tuned."""


class MethodEntry(Part):
    """A method with some of its settings."""

    name: Text
    """The name in tables."""
    method: Text | None = None
    """A shipped name, an entry point, or `file.py:name`. In a method's file the default is `vector`."""
    settings: dict[str, Value] = {}
    """Values by `NAME`, `RULE.NAME`, `NAME@TURN` or `RULE.NAME@TURN`. An axis can stand for its rules."""

    def with_files(self, change: Callable[[Path], object]) -> Self:
        """With `change` applied to every setting that is a file."""
        params = load_method(self.method).params if self.method else {}
        files = {name for name, param in params.items() if param.kind == "file"}
        settings = {
            key: str(change(Path(str(value)).expanduser())) if value and Key.parse(key).name in files else value
            for key, value in self.settings.items()
        }
        return self.model_copy(update={"settings": settings})

    def with_source(self, change: Callable[[Path], object]) -> Self:
        """With `change` applied to the method's own file, if it has one."""
        file = file_of(self.method or "")
        return self.model_copy(update={"method": f"{change(file[0])}:{file[1]}".removesuffix(":")}) if file else self

    def found_in(self, folder: Path) -> Self:
        """A path in a YAML file starts from that file's folder. What is not there may be a name on the hub."""

        def locate(path: Path) -> Path:
            return (folder / path).resolve() if len(path.parts) == 1 or (folder / path).exists() else path

        return self.with_source(locate).with_files(locate)


class MethodFile(File, MethodEntry):
    """What `run --method FILE.yaml` takes."""


class ConditionEntry(MethodEntry):
    """One condition, which runs as it is written."""

    instructions: bool
    """Whether the rules are given in text."""
    control: bool = False
    """Whether the method's edits are turned in random directions."""
    only: OneOrMore[Name] = []
    """Rules or axes that are instructed and steered, in this order. The default is all. All are judged."""
    tuned: Tuned | None = None
    """Written by tuning."""


class ConditionFile(File):
    """What `run --conditions FILE.yaml` takes, and tuning writes."""

    conditions: list[ConditionEntry] = Field(min_length=1)
    """The conditions."""


class Condition(ConditionEntry):
    """`system` replaces the frame and the opening instructions, word for word.

    `follows` names the condition whose search gives the settings that were not typed. `adapter` is a LoRA adapter's
    folder, which speaks in place of the run's model.
    """

    system: str | None = None
    adapter: str | None = None
    follows: str | None = None

    @property
    def loaded(self) -> Method | None:
        found = load_method(self.method) if self.method else None
        return randomised(found) if found and self.control else found

    @property
    def steers(self) -> bool:
        return (method := self.loaded) is not None and method.steers

    @property
    def seal(self) -> str:
        method = load_method(self.method) if self.method else None
        settings = method and method.read(self.settings)
        plain = {key: Path(own).name if isinstance(own, str) else own for key, own in (settings or {}).items()}
        return digest(plain, self.only, self.instructions, method and file_of(str(self.method)) and method.source)

    def describe(self) -> dict[str, Any]:
        """Files appear by name alone, so that a published run says nothing of the machine."""
        method, settings = self.loaded, self.with_files(lambda path: path.name).settings
        return {
            "instructions": self.instructions,
            "method": method and {"name": method.name, "source": method.source, "settings": settings},
            "only": self.only,
            "system": self.system and digest(self.system),
            "tuned": self.tuned and self.tuned.model_dump(exclude={"seal"}, exclude_defaults=True),
        }


SHIPPED = {
    condition.name: condition
    for condition in (
        Condition(name="prompt", instructions=True, method="prompting", follows="prompt"),
        Condition(name="steered", instructions=False, method="vectors", follows="steered"),
        Condition(name="combined", instructions=True, method="vectors", follows="combined"),
        Condition(name="frame", instructions=False),
        Condition(name="reminder", instructions=True, method="reminder", follows="reminder"),
        Condition(name="random", instructions=False, method="vectors", control=True, follows="steered"),
    )
}


def read_conditions(path: Path) -> list[Condition]:
    entries = ConditionFile.read(path).conditions
    found = [Condition(**dict(entry.found_in(path.parent))) for entry in entries]
    return [
        own if own.tuned and own.tuned.seal == own.seal else own.model_copy(update={"tuned": None}) for own in found
    ]
