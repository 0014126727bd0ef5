"""The command line: arguments in, messages out. Commands import what they need, so light ones start at once."""

import sys

import typer

from roledrift.cli import authoring, judging, running
from roledrift.cli.output import say_error
from roledrift.errors import UserError

app = typer.Typer(
    help="How well does a language model hold a role under pressure: prompted, steered, or both?",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (running.run, authoring.new, authoring.validate, authoring.script, authoring.schema):
    app.command()(command)
app.add_typer(judging.app, name="judge")


def main() -> None:
    try:
        app(prog_name="roledrift")
    except UserError as error:
        say_error(str(error))
        sys.exit(2)
