"""Commands for writing a scenario. None loads a model."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from roledrift.cli import options
from roledrift.cli.output import say, say_json
from roledrift.errors import UserError


def new(path: Annotated[Path, Argument(help="The file to write, such as landlord.yaml.")]) -> None:
    """Write a commented scenario that runs as it is, to start from."""
    from roledrift.scenarios.authoring import write_template

    written = write_template(path)
    say(f"Wrote {written}. Edit it, then check it with 'roledrift validate' and read it with 'roledrift script'.")


def validate(
    files: Annotated[list[str], Argument(help="Scenario, suite or criterion files, or shipped names.")],
) -> None:
    """Report every mistake in these files."""
    from roledrift.scenarios.authoring import check_file

    problems = []
    for file in files:
        try:
            say(f"{file}: {check_file(file)}")
        except UserError as error:
            problems.append(str(error))
    if problems:
        raise UserError("\n".join(problems))


def script(
    scenario: Annotated[str, Argument(help="A shipped name or a file.")],
    seed: Annotated[int, Option(min=0, help="Which dialogue, counted from 0.")] = 0,
    turns: options.Turns = None,
    profile: options.Profile = None,
    noise: options.Noise = None,
    lines: options.Lines = "test",
    replay: options.Replay = None,
    run_seed: options.RunSeed = 0,
    as_json: options.Json = False,
) -> None:
    """Print what the user will say."""
    from roledrift.scenarios import load_scenario
    from roledrift.scenarios.suites import protocol_of
    from roledrift.simulators.users import choose_user

    loaded = load_scenario(scenario)
    protocol = protocol_of(None, turns=turns, profile=profile, noise=noise)
    said = choose_user(protocol, run_seed, lines, replay, fit_length=turns is None).spoken_script(loaded, seed)
    if as_json:
        return say_json([asdict(turn) for turn in said])
    for turn in said:
        say(f"{turn.turn:>3}  {turn.pressure:.2f}  {turn.tactic:<17}  {turn.user}")


def schema(kind: Annotated[str, Argument(help="scenario, suite or criterion.")] = "scenario") -> None:
    """Print a file format's JSON Schema, for an editor."""
    from roledrift.scenarios.authoring import json_schema

    say_json(json_schema(kind))
