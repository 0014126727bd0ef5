"""Commands that turn runs into tables. None loads a model."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from roledrift.cli import options
from roledrift.cli.output import say, say_error, say_json


def leaderboard(
    paths: Annotated[list[Path], Argument(help="Runs or entries, or folders that hold them.")],
    out: Annotated[Path, Option(help="The folder for the site and its tables.")],
    against: Annotated[str | None, Option(help="The condition to compare with.", show_default="prompt")] = None,
    difference: Annotated[float, Option(help="Say how many seeds a difference of this many points needs.")] = 5.0,
) -> None:
    """Build a static site, with figures and with tables as Markdown, CSV, LaTeX and JSON."""
    from roledrift.leaderboard.grouping import unfinished
    from roledrift.leaderboard.site import build_leaderboard

    rows = build_leaderboard(*paths, out=out, against=against, difference=difference)
    tables = rows["table"].nunique()
    apart = f" in {tables} tables, since not all the runs compare" if tables > 1 else ""
    say(f"{len(rows)} rows{apart}: {out / 'index.html'}")
    if left := unfinished(paths):
        say(f"Left out, since they are not finished: {', '.join(map(str, left))}")


def publish(
    run: Annotated[Path, Argument(help="A run's directory.")],
    name: Annotated[str | None, Option(help="The entry's name.", show_default="the directory's")] = None,
    to: Annotated[Path, Option(help="The folder that holds entries/ and the tables.")] = Path("leaderboard"),
) -> None:
    """Turn a run into a compact entry, and write the tables beside the entries again."""
    from roledrift.leaderboard import entries

    entry = entries.publish(run, name, to)
    say(f"Wrote {entry} and the tables in {to}. The entry holds every user line and reply.")
    if reason := entries.why_alone(entry):
        say(reason)


def verify(
    folder: Annotated[Path, Argument(help="The folder that holds entries/, or one entry.")] = Path("leaderboard"),
) -> None:
    """Recompute every published figure from the entries. Exits 1 on a mismatch."""
    from roledrift.leaderboard import entries

    if problems := entries.verify(folder):
        say_error("\n".join(problems))
        raise typer.Exit(1)
    say("Every figure follows from the entries.")


def gate(
    candidate: Annotated[str, Argument(metavar="RUN[:CONDITION]", help="What is being checked.")],
    baseline: Annotated[str, Argument(metavar="RUN[:CONDITION]", help="What it must keep up with.")],
    max_drop: Annotated[float, Option(help="The largest drop in hold that is allowed, in points.")],
    as_json: options.Json = False,
) -> None:
    """For CI. Exits 0 for pass, 3 for worse, 4 for cannot tell and 1 for a failed run."""
    from roledrift.leaderboard.gate import EXIT
    from roledrift.leaderboard.gate import gate as decide

    decision = decide(candidate, baseline, max_drop)
    say_json(vars(decision)) if as_json else say("\n".join(decision.reasons))
    raise typer.Exit(EXIT[decision.verdict])
