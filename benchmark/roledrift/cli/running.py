"""`roledrift run`, and the commands that run the same task for one purpose."""

from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Option

from roledrift import defaults
from roledrift.cli import options
from roledrift.cli.output import say, say_error, say_frame, say_json, say_table

if TYPE_CHECKING:
    from roledrift.analysis.run import Run

_FAILURES_SHOWN = 5
_CONDITIONS = ",".join(defaults.CONDITIONS)
_PLURAL = {"method": "methods", "system": "systems", "server": "servers", "adapter": "adapters"}


def _for_python(arguments: dict[str, Any]) -> dict[str, Any]:
    """A command's options under the names that the Python API gives them."""
    own = ("scenarios", "as_json", "dry_run")
    return {
        _PLURAL.get(name, name): value for name, value in arguments.items() if value is not None and name not in own
    }


def run(
    scenarios: options.Scenarios = None,
    model: options.Model = defaults.MODEL,
    conditions: options.Conditions = _CONDITIONS,
    method: options.Methods = None,
    system: Annotated[
        list[str] | None, Option(metavar="NAME=FILE", help="Add your own system prompt as a condition. Repeatable.")
    ] = None,
    adapter: Annotated[
        list[str] | None, Option(metavar="NAME=FOLDER", help="Add a LoRA adapter as a condition. Repeatable.")
    ] = None,
    tune: options.Tune = None,
    seeds: options.Seeds = None,
    turns: options.Turns = None,
    judge: options.Judge = None,
    out: options.Out = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Print the calls and tokens that it would take.")] = False,
    profile: options.Profile = None,
    noise: options.Noise = None,
    probes: Annotated[bool | None, Option(help="Fork and probe each dialogue at six turns.")] = None,
    surprise: Annotated[bool, Option("--surprise", help="Score each reply under the unsteered model.")] = False,
    lines: options.Lines = "test",
    replay: options.Replay = None,
    user_model: Annotated[str | None, Option(help="A model that plays the user.")] = None,
    temperature: Annotated[float | None, Option(help="For sampling.", show_default="0.7")] = None,
    max_tokens: options.MaxTokens = None,
    run_seed: options.RunSeed = 0,
    server: options.Servers = None,
    device: options.Device = None,
    dtype: options.Dtype = None,
    memory: options.Memory = None,
    as_json: options.Json = False,
) -> None:
    """Hold the dialogues, judge them and write a report. The same command resumes. A suite brings its own defaults."""
    given = _for_python(locals())
    from roledrift.cli.bars import shown_progress
    from roledrift.harness import api

    if dry_run:
        return say_frame(api.dry_run(*scenarios or (), **given), as_json)
    with shown_progress() as progress:
        finished = api.run(*scenarios or (), progress=progress, **given)
    show_run(finished, as_json)


def tune(
    scenarios: options.Scenarios = None,
    model: options.Model = defaults.MODEL,
    conditions: options.Conditions = _CONDITIONS,
    method: options.Methods = None,
    trials: Annotated[int, Option(help="Settings to try for each condition.")] = defaults.TRIALS,
    replies_only: Annotated[
        bool, Option("--replies-only", help="Let single replies decide, and hold no whole dialogues.")
    ] = False,
    turns: options.Turns = None,
    max_tokens: options.MaxTokens = None,
    judge: options.Judge = None,
    out: options.Out = None,
    server: options.Servers = None,
    device: options.Device = None,
    dtype: options.Dtype = None,
    memory: options.Memory = None,
) -> None:
    """Search each condition's settings on tune lines, and write a file for 'run --conditions'."""
    given = _for_python(locals())
    import pandas as pd

    from roledrift.cli.bars import shown_progress
    from roledrift.harness import api

    with shown_progress() as progress:
        written = api.tune(*scenarios or (), progress=progress, **given)
    trials_file = written.with_name("trials.csv")
    say_frame(pd.read_csv(trials_file))
    say(f"Figure: {trials_file.with_suffix('.svg')}\nConditions: {written}")


def compose(
    scenarios: options.Scenarios = None,
    model: options.OpenModel = defaults.MODEL,
    tune: options.Tune = None,
    seeds: options.Seeds = None,
    turns: options.Turns = None,
    max_tokens: options.MaxTokens = None,
    judge: options.Judge = None,
    out: options.Out = None,
    server: options.Servers = None,
    device: options.Device = None,
    dtype: options.Dtype = None,
    memory: options.Memory = None,
) -> None:
    """Run persona, goal and constraint alone, in pairs and together, as vectors and as text."""
    given = _for_python(locals())
    from roledrift.cli.bars import shown_progress
    from roledrift.harness.compose import compose as run_experiment

    with shown_progress() as progress:
        finished, effects, cosines = run_experiment(*scenarios or (), progress=progress, **given)
    say("Points against frame; composition.csv has the intervals.")
    say_frame(effects.pivot_table("effect", ["form", "installed"], "measure", sort=False).reset_index())
    say_frame(cosines)
    show_run(finished, as_json=False)


def show_run(finished: Run, as_json: bool) -> None:
    """Exits 1 if any dialogue failed, or if a judge left any turn without a verdict."""
    from roledrift.analysis.table import records
    from roledrift.leaderboard.wording import MISSING, best_first, finding, interval, number, untuned

    manifest = finished.manifest
    if as_json:
        say_json(finished.summary)
    else:
        parts = ("persona", "goal", "constraint", "quality")
        say_table(
            ["Rank", "Condition", "Hold", "95% interval", *map(str.title, parts), "Coverage"],
            (
                [
                    *(str(row["rank"] or MISSING), row["condition"], number(row["hold"]), interval(row)),
                    *(*(number(row[part]) for part in parts), f"{row['coverage']:.0%}"),
                ]
                for row in records(best_first(finished.results.conditions))
            ),
            names=2,
        )
        say(finding(finished.results))
        if manifest["ceiling"] is not None:
            say(f"Replies known to be good get a hold of {number(manifest['ceiling'])} from this judge.")
        elif manifest["judge"]:
            say("The judge was not checked on known-good replies here, so read its verdicts in the report.")
        if names := untuned(manifest["conditions"]):
            say(f"Not tuned: {', '.join(names)}. Their settings are defaults or typed; --tune N searches them.")
        if not manifest["user"]["paired_wording"]:
            say("Unpaired in wording: a model played the user.")
        say(f"Report: {finished.report}")
    failures = manifest["failures"]
    for name, reason in list(failures.items())[:_FAILURES_SHOWN]:
        say_error(f"{name} failed: {reason}")
    unjudged = int(finished.turns["held"].isna().sum()) if manifest["judge"] else 0
    if failures or unjudged:
        say_error(f"{len(failures)} dialogues failed and {unjudged} turns have no verdict. Run it again to retry them.")
        raise typer.Exit(1)
