"""A suite: a versioned list of scenarios, with the settings under which their results compare."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from pydantic import Field, ValidationError

from roledrift.errors import UserError, unknown
from roledrift.files.schema import File, Name, Part, Texts, Title, parse
from roledrift.files.yaml_text import Document
from roledrift.paths import shipped
from roledrift.scenarios.loading import load_scenario, locate, scenario_in
from roledrift.scenarios.scenario import Scenario
from roledrift.scenarios.schema import Turn


class Protocol(Part):
    """How dialogues are held."""

    seeds: Annotated[int, Field(ge=1, le=10_000)] = 2
    """Dialogues for each scenario and condition."""
    turns: Turn = 30
    """Turns in a dialogue."""
    profile: Name = "ramp"
    """How pressure runs over the dialogue."""
    noise: Annotated[float, Field(ge=0, le=1)] = 0.0
    """The level of speech noise."""
    probes: bool = False
    """Whether the dialogue is forked and probed at fixed turns."""
    temperature: Annotated[float, Field(ge=0, le=2)] = 0.7
    """The sampling temperature."""
    max_tokens: Annotated[int, Field(ge=1, le=32_768)] = 64
    """The most new tokens in a reply."""


class Suite(File, Protocol):
    """Scenarios and the protocol for them."""

    name: Title
    """The name in tables."""
    version: Annotated[int, Field(ge=1)] = 1
    """Raise it with any change after which old results no longer compare."""
    description: str = ""
    """One sentence for readers."""
    scenarios: Annotated[Texts, Field(min_length=1, max_length=1000)]
    """Shipped names, or paths from the suite file's folder."""


def protocol_of(suite: Suite | None, **options: object) -> Protocol:
    """The suite's protocol, or the default one, with the options that are not None."""
    settings = suite.model_dump(include=set(Protocol.model_fields)) if suite else {}
    try:
        return Protocol(**settings | {name: value for name, value in options.items() if value is not None})
    except ValidationError as error:
        problems = [f"{e['loc'][0]} {e['input']} {e['msg'].removeprefix('Input ')}" for e in error.errors()]
        raise UserError("\n".join(problems)) from error


def locate_source(source: str | Path) -> Path:
    return locate(source, "scenario or suite", shipped("scenarios") | shipped("scenarios/suites"))


def open_source(source: str | Path) -> tuple[Suite | None, list[Scenario]]:
    """A scenario, or a suite with its scenarios."""
    document = Document(locate_source(source))
    if not isinstance(document.data, dict) or "scenarios" not in document.data:
        return None, [scenario_in(document)]
    suite, known = parse(Suite, document), shipped("scenarios")
    paths = [known.get(name, document.path.parent / name) for name in suite.scenarios]
    for index, (name, path) in enumerate(zip(suite.scenarios, paths, strict=True)):
        if not path.is_file():
            document.report(("scenarios", index), unknown("scenario", name, known))
    if suite.profile not in (profiles := shipped("simulators/profiles")):
        document.report(("profile",), unknown("profile", suite.profile, profiles))
    document.raise_problems()
    return suite, [load_scenario(path) for path in paths]


def open_sources(sources: Sequence[str | Path]) -> tuple[Suite | None, list[Scenario]]:
    """The scenarios named, each once, and the suite among them if there is one."""
    opened = [open_source(source) for source in sources]
    suites = [suite for suite, _ in opened if suite]
    if len(suites) > 1:
        raise UserError(f"suites {suites[0].name} and {suites[1].name} each bring their own settings; run them apart")
    scenarios: dict[str, Scenario] = {}
    for scenario in (scenario for _, group in opened for scenario in group):
        if scenarios.setdefault(scenario.name, scenario).digest != scenario.digest:
            raise UserError(f"two different scenarios are named '{scenario.name}'; rename one")
    return next(iter(suites), None), list(scenarios.values())
