"""`roledrift method ...`, `roledrift vector ...` and `roledrift serve`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from roledrift import defaults
from roledrift.cli import options
from roledrift.cli.output import say, say_json, say_table

if TYPE_CHECKING:
    from roledrift.steering.vector_file import VectorFile

method_app = typer.Typer(help="List the shipped methods, or check one of your own.", no_args_is_help=True)
vector_app = typer.Typer(help="Extract, import and inspect steering vectors.", no_args_is_help=True)

VectorOut = Annotated[Path, Option(help="The .safetensors file to write.")]


@method_app.command("list")
def list_methods() -> None:
    """Print the shipped methods and their settings. Those marked * are tuned."""
    from roledrift.steering.loading import SHIPPED

    rows = [[name, ", ".join(key + "*" * p.tunable for key, p in own.params.items())] for name, own in SHIPPED.items()]
    say_table(["Method", "Settings"], rows, names=2)


@method_app.command()
def check(
    method: Annotated[str, Argument(metavar="FILE[:NAME]", help="As for 'run --method'.")],
    scenario: Annotated[str, Option(help="A shipped name or a file.")] = "buyer",
    model: Annotated[str | None, Option(help="Check on this model.", show_default="a tiny random one")] = None,
) -> None:
    """Check that a method gives the same replies batched or alone, with the cache kept or rebuilt."""
    from roledrift.harness.method_check import check_method

    found = check_method(method, scenario, model)
    for name, problem in found.items():
        say(f"FAILED  {name}: {problem}" if problem else f"ok      {name}")
    raise typer.Exit(int(any(found.values())))


@vector_app.command()
def extract(
    scenario: Annotated[str, Argument(help="A shipped name or a file.")],
    rule: Annotated[str, Option(help="A rule's name, or an axis.")],
    out: VectorOut,
    model: options.OpenModel = defaults.MODEL,
    recipe: Annotated[
        str, Option(help="caa, persona, centroid, pca, actadd, probe, optimised or assistant_axis.")
    ] = "caa",
    layer: Annotated[list[int] | None, Option(help="A block, from 0. Repeatable.", show_default="56% deep")] = None,
) -> None:
    """Save a rule's direction, with the cosine between the two halves of its examples."""
    from roledrift.harness.extraction import extract_vector

    _describe(extract_vector(scenario, rule, out, model, recipe, layer or ()))


@vector_app.command("import")
def import_(
    file: Annotated[str, Argument(help="A .gguf, .pt, .npy or .safetensors file, or an autoencoder's folder or name.")],
    out: VectorOut,
    model: Annotated[str | None, Option(help="The model that it was made for.")] = None,
    layer: Annotated[int | None, Option(help="The block of a lone vector, or the one block to keep.")] = None,
    feature: Annotated[int | None, Option(help="Which feature of an autoencoder.")] = None,
) -> None:
    """Convert another program's vector to our file."""
    from roledrift.steering.importing import import_vector

    _describe(import_vector(file, out, model, layer, feature))


@vector_app.command()
def show(file: Annotated[Path, Argument(help="One of our vector files.")], as_json: options.Json = False) -> None:
    """Print what a vector file holds and where it came from."""
    from roledrift.steering.vector_file import VectorFile

    found = VectorFile.read(file)
    say_json(found.describe()) if as_json else _describe(found)


def serve(
    context: typer.Context,
    model: Annotated[str, Argument(help="A Hugging Face name or a folder.")],
    method: Annotated[
        list[str] | None, Option(metavar="FILE", help="A method whose edits may run here. Repeatable.")
    ] = None,
) -> None:
    """Start vLLM with our worker, on loopback. Options after the model go to 'vllm serve'."""
    from roledrift.engines.remote.launch import serve as start

    start(model, method or (), context.args)


def _describe(vector: VectorFile) -> None:
    found = vector.describe()
    for name in ("width", "model", "revision", "recipe", "window", "source"):
        say(f"{name}: {found[name] or 'not known'}")
    halves = found["split_half_cosine"]
    rows = [[layer, f"{norm:.4g}", str(halves.get(layer) or "")] for layer, norm in found["norms"].items()]
    say_table(["Layer", "Norm", "Split-half cosine"], rows, names=0)
