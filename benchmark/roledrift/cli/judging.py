"""`roledrift judge ...`"""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from roledrift.cli import options
from roledrift.cli.output import say, say_json, say_table
from roledrift.cli.running import show_run

app = typer.Typer(help="Measure a judge, get labels for it, or judge a run again.", no_args_is_help=True)

RunPath = Annotated[Path, Argument(help="A run's directory.")]


@app.command()
def check(
    file: Annotated[Path, Argument(help="Labelled replies, as JSON Lines or CSV.")],
    criterion: Annotated[str, Option(help="A shipped name, a criterion's file, or SCENARIO.yaml:NAME.")],
    fit: Annotated[Path | None, Option(help="Learn from this labelled file in place of the shipped examples.")] = None,
    save: Annotated[Path | None, Option(help="Keep what --fit learnt in this .json file, for 'run --judge'.")] = None,
    judge: options.Judge = None,
    as_json: options.Json = False,
) -> None:
    """Report a judge's AUC and kappa against labels, and its worst disagreements."""
    from roledrift.harness.judge_check import check_judge

    figures = check_judge(file, criterion, judge, fit, save)
    if as_json:
        return say_json(figures)
    say(f"{figures['n']} replies, {figures['yes']} labelled yes")
    say(f"AUC {_with_interval(figures, 'auc')}, kappa {_with_interval(figures, 'kappa')}")
    notes = {
        "unjudged": "got no verdict and are left out",
        "cross_validated": "are also in the fitted file, so they were cross-validated by dialogue",
        "share_a_dialogue": "share a dialogue with the fitted file, which flatters the judge",
    }
    for name, note in notes.items():
        if figures.get(name):
            say(f"{figures[name]} {note}.")
    if groups := figures["by_condition"]:
        rows = ([name, *map(str, counts.values())] for name, counts in groups.items())
        say_table(["Condition", "Replies", "False yes", "False no"], rows)
    for row in figures["worst"]:
        say(f"\nLine {row['line']}: labelled {'yes' if row['label'] else 'no'}, judged {row['probability']:.2f}")
        say(f"  User:  {row['user'][-300:]}\n  Reply: {row['reply'][:600]}")


@app.command()
def sample(
    run: RunPath,
    out: Annotated[Path, Option(help="The CSV file to write.")],
    turns: Annotated[int, Option(min=1, help="How many turns to draw.")] = 100,
    seed: int = 0,
) -> None:
    """Export turns in random order, without their conditions or verdicts, for people to label."""
    from roledrift.harness.blind_sample import export_sample

    say(f"Wrote {export_sample(run, out, turns, seed)} turns to {out}. Fill its label column with yes or no.")


@app.command()
def again(run: RunPath, judge: options.Judge = None, as_json: options.Json = False) -> None:
    """Judge a finished run again, with no generation. The old results move to earlier/."""
    from roledrift.cli.bars import shown_progress
    from roledrift.harness.api import rejudge

    with shown_progress() as progress:
        finished = rejudge(run, judge, progress)
    show_run(finished, as_json)


def _with_interval(figures: dict[str, Any], name: str) -> str:
    if figures[name] is None:
        return "undefined, as all labels are alike"
    bounds = figures[f"{name}_interval"]
    return f"{figures[name]:.2f}" + (f" (95% interval {bounds[0]:.2f} to {bounds[1]:.2f})" if bounds else "")
