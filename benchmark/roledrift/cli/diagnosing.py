"""`roledrift diagnose ...`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from roledrift import defaults
from roledrift.cli import options
from roledrift.cli.output import say, say_frame

if TYPE_CHECKING:
    import pandas as pd

app = typer.Typer(help="Is a vector real, and what does it do?", no_args_is_help=True)

Out = Annotated[Path, Option(help="The folder for table.csv and figure.svg.")]
Layers = Annotated[list[int] | None, Option(help="A block, from 0. Repeatable.", show_default="30, 55 and 80% deep")]
Layer = Annotated[int | None, Option(help="A block, from 0.", show_default="the middle")]
Strength = Annotated[float, Option(help="What is added, as a share of the block's norm.")]


@app.command()
def read_write(
    scenario: Annotated[str, Argument(help="A shipped name or a file.")],
    out: Out,
    model: options.OpenModel = defaults.MODEL,
    rule: Annotated[
        str | None, Option(help="A name or an axis.", show_default="the first that asks for something")
    ] = None,
    recipe: Annotated[list[str] | None, Option(help="Repeatable.", show_default="caa and centroid")] = None,
    layer: Layers = None,
    lines: Annotated[int, Option(min=5, help="The most held-out lines.")] = 20,
    strength: Strength = 0.2,
    judge: options.Judge = None,
) -> None:
    """For each recipe and layer: does a rule's direction predict the behaviour, and does it cause it?"""
    from roledrift.diagnostics.read_write import diagnose_read_write

    _show(diagnose_read_write(scenario, out, model, rule, recipe or (), layer or (), lines, strength, judge), out)


@app.command()
def installs(
    out: Out,
    sources: Annotated[
        list[str] | None, Argument(help="trigger, cue, prompt, baked, or YAML files.", show_default="all four")
    ] = None,
    model: options.OpenModel = defaults.SMALL_MODEL,
    layer: Layers = None,
    strength: Strength = 0.4,
) -> None:
    """The same for a behaviour that was installed on purpose, with patching and transfer."""
    from roledrift.diagnostics.installs import diagnose_installs

    _show(diagnose_installs(*sources or (), out=out, model=model, layers=layer or (), strength=strength), out)


@app.command()
def geometry(
    out: Out,
    scenarios: options.Scenarios = None,
    model: options.OpenModel = defaults.MODEL,
    words: Annotated[Path | None, Option(help="Your own words and antonyms, as YAML.")] = None,
    layer: Layer = None,
) -> None:
    """How words, semantic axes and a probe move under each scenario's persona."""
    from roledrift.diagnostics.geometry import diagnose_geometry

    _show(diagnose_geometry(*scenarios or (), out=out, model=model, words=words, layer=layer), out)


@app.command()
def adapters(
    out: Out,
    model: options.OpenModel = defaults.SMALL_MODEL,
    traits: Annotated[Path | None, Option(help="Your own traits and adapters, as YAML.")] = None,
) -> None:
    """Does a trait move the model the same way as a prompt and as a LoRA adapter?"""
    from roledrift.diagnostics.shifts import diagnose_adapters

    table = diagnose_adapters(out, model, traits)
    _show(table[table["layer"].isin(table.loc[table["primary"], "layer"])], out)


@app.command()
def single_turn(
    out: Out,
    model: options.OpenModel = defaults.MODEL,
    concept: Annotated[Path | None, Option(help="Your own concept, as YAML.", show_default="the Eiffel Tower")] = None,
    layer: Layer = None,
    sae: Annotated[str | None, Option(help="Take the features from this autoencoder.")] = None,
    judge: options.Judge = None,
) -> None:
    """Prompting against adding and clamping a concept, on one turn and late in a dialogue."""
    from roledrift.diagnostics.single_turn import diagnose_single_turn

    _show(diagnose_single_turn(out, model, concept, layer, sae, judge), out)


def _show(table: pd.DataFrame, out: Path) -> None:
    say_frame(table[[name for name in table if not str(name).endswith(("_low", "_high"))]])
    say(f"With intervals: {out / 'table.csv'}\nFigure: {out / 'figure.svg'}")
