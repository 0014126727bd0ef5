"""`roledrift run`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from roledrift import defaults
from roledrift.cli import options
from roledrift.cli.output import say, say_error, say_json, say_table

if TYPE_CHECKING:
    from roledrift.analysis.run import Run

_FAILURES_SHOWN = 5


def run(
    scenarios: Annotated[
        list[str] | None, Argument(metavar="[SCENARIO|SUITE]...", help="Shipped names or files.", show_default="quick")
    ] = None,
    model: Annotated[str, Option(help="A Hugging Face name, a folder, or an Inspect model.")] = defaults.MODEL,
    conditions: Annotated[
        str, Option(help="Of prompt, steered, combined, frame, reminder and random, with commas between.")
    ] = ",".join(defaults.CONDITIONS),
    system: Annotated[
        list[str] | None, Option(metavar="NAME=FILE", help="Add your own system prompt as a condition. Repeatable.")
    ] = None,
    seeds: Annotated[int | None, Option(help="Dialogues per scenario and condition.", show_default="2")] = None,
    turns: options.Turns = None,
    judge: options.Judge = None,
    out: Annotated[Path | None, Option(help="The run's directory.", show_default="runs/SUITE-MODEL")] = None,
    profile: options.Profile = None,
    noise: options.Noise = None,
    probes: Annotated[bool | None, Option(help="Fork and probe each dialogue at six turns.")] = None,
    lines: options.Lines = "test",
    replay: options.Replay = None,
    user_model: Annotated[str | None, Option(help="A model that plays the user.")] = None,
    temperature: Annotated[float | None, Option(help="For sampling.", show_default="0.7")] = None,
    max_tokens: Annotated[int | None, Option(help="The most new tokens in a reply.", show_default="64")] = None,
    run_seed: options.RunSeed = 0,
    device: Annotated[str | None, Option(help="cpu, cuda, cuda:1 ...", show_default="cuda if there is one")] = None,
    dtype: Annotated[str | None, Option(help="float32, bfloat16 or float16.", show_default="the model's own")] = None,
    memory: Annotated[
        str | None, Option(help="The budget for cached keys and values, such as 4GB.", show_default="half of free")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Hold the dialogues, judge them and write a report. The same command resumes. A suite brings its own defaults."""
    from roledrift.cli.bars import shown_progress
    from roledrift.harness import api

    with shown_progress() as progress:
        finished = api.run(
            *scenarios or (),
            model=model,
            out=out,
            device=device,
            dtype=dtype,
            memory=memory,
            progress=progress,
            conditions=conditions,
            systems=system or (),
            seeds=seeds,
            turns=turns,
            judge=judge,
            profile=profile,
            noise=noise,
            probes=probes,
            lines=lines,
            replay=replay,
            user_model=user_model,
            temperature=temperature,
            max_tokens=max_tokens,
            run_seed=run_seed,
        )
    show_run(finished, as_json)


def show_run(finished: "Run", as_json: bool) -> None:
    """Exits 1 if any dialogue failed, or if a judge left any turn without a verdict."""
    from roledrift.leaderboard.wording import MISSING, finding, interval, number, ranked

    summary, manifest = finished.summary, finished.manifest
    if as_json:
        say_json(summary)
    else:
        parts = ("persona", "goal", "constraint", "quality")
        say_table(
            ["Rank", "Condition", "Hold", "95% interval", *map(str.title, parts), "Coverage"],
            (
                [
                    *(str(row["rank"] or MISSING), name, number(row["hold"]), interval(row)),
                    *(*(number(row[part]) for part in parts), f"{row['coverage']:.0%}"),
                ]
                for name, row in ranked(summary)
            ),
            names=2,
        )
        say(finding(summary))
        if summary["ceiling"] is not None:
            say(f"Replies known to be good get a hold of {number(summary['ceiling'])} from this judge.")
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
