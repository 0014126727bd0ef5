"""The command line: arguments in, messages out. Commands import what they need, so light ones start at once."""

import gc
import sys
from typing import Annotated

import typer

from roledrift.cli import authoring, diagnosing, judging, methods, publishing, running
from roledrift.cli.output import say, say_error
from roledrift.errors import UserError

app = typer.Typer(
    help="How well does a language model hold a role under pressure: prompted, steered, or both?",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    *(running.run, running.tune, running.compose),
    *(authoring.new, authoring.validate, authoring.script, authoring.schema),
    *(publishing.leaderboard, publishing.publish, publishing.verify, publishing.gate),
):
    app.command()(command)
app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})(methods.serve)
app.add_typer(methods.method_app, name="method")
app.add_typer(methods.vector_app, name="vector")
app.add_typer(diagnosing.app, name="diagnose")
app.add_typer(judging.app, name="judge")


def _say_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        say(version("roledrift"))
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, typer.Option("--version", callback=_say_version, help="Print the version.")] = False,
) -> None:
    pass


def main() -> None:
    # Importing torch and Inspect makes many lasting objects. Searching them for cycles slows the start.
    # Freezing them would hasten the exit too, but Triton then reports its own as leaked.
    gc.set_threshold(50_000)
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]  # an ASCII terminal lacks letters
    try:
        app(prog_name="roledrift")
    except UserError as error:
        say_error(str(error))
        sys.exit(2)
    except OSError as error:  # such as a full disk, or a folder that cannot be written
        say_error(f"{error}. What was finished is kept; mend this, and run the same command again.")
        sys.exit(1)
