"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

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
Scenarios = Annotated[
    list[str] | None, Argument(metavar="SCENARIO|SUITE", help="Shipped names or files.", show_default="quick")
]
Model = Annotated[str, Option(help="A Hugging Face name, a folder, or an Inspect model.")]
OpenModel = Annotated[str, Option(help="A Hugging Face name or a folder.")]
Conditions = Annotated[
    str,
    Option(help="prompt, steered, combined, frame, reminder, random, a method or a tuned file, between commas."),
]
Methods = Annotated[
    list[str] | None,
    Option(metavar="FILE[:NAME]", help="Set a method beside these: a .py or .yaml file, or a name. Repeatable."),
]
Tune = Annotated[
    int | None,
    Option(metavar="TRIALS", help="Settings to try for each condition; 0 for none.", show_default="shipped, or else 4"),
]
Seeds = Annotated[int | None, Option(help="Dialogues per scenario and condition.", show_default="2")]
Out = Annotated[Path | None, Option(help="The run's directory.", show_default="runs/SUITE-MODEL")]
Servers = Annotated[
    list[str] | None, Option(metavar="URL", help="Generate on a server from 'roledrift serve'. Repeatable.")
]
Device = Annotated[str | None, Option(help="cpu, cuda, cuda:1 ...", show_default="cuda if there is one")]
Dtype = Annotated[str | None, Option(help="float32, bfloat16 or float16.", show_default="the model's own")]
Memory = Annotated[
    str | None, Option(help="The budget for cached keys and values, such as 4GB.", show_default="half of free")
]
MaxTokens = Annotated[int | None, Option(help="The most new tokens in a reply.", show_default="64")]
