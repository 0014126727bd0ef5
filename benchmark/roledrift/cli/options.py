"""Options that several commands share."""

from typing import Annotated

from typer import Option

Json = Annotated[bool, Option("--json", help="Print one JSON value and nothing else.")]
Turns = Annotated[int | None, Option(help="Turns in a dialogue, 1 to 300.", show_default="30")]
Profile = Annotated[str | None, Option(help="Pressure: ramp, steady, spike or calm.", show_default="ramp")]
Noise = Annotated[float | None, Option(help="Speech noise, 0 to 1.", show_default="0")]
RunSeed = Annotated[int, Option(help="Every script and sampling seed derives from this.")]
Lines = Annotated[str, Option(help="Which user lines to use: test, or tune while choosing settings.")]
Replay = Annotated[str | None, Option(metavar="FILE", help="Say your own lines: text, CSV or chat JSON Lines.")]
Judge = Annotated[
    str | None,
    Option(help="local, local:MODEL, a file saved by 'judge check', or an Inspect model.", show_default="local"),
]
