"""Read and write for a behaviour that was put there on purpose: by a trigger, a cue, a prompt, or baked in."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

import pandas as pd
from pydantic import Field

from roledrift import defaults
from roledrift.diagnostics.common import (
    NEUTRAL,
    SHIPPED,
    Speaker,
    chosen_layers,
    fine_tune_of,
    result_folder,
    trained_adapter,
    write_result,
)
from roledrift.diagnostics.patching import patching
from roledrift.diagnostics.plots import panels
from roledrift.diagnostics.read_write import DEPTHS, MEASURES
from roledrift.diagnostics.reading import Side, Trial
from roledrift.engines.model import LocalModel, open_model
from roledrift.errors import UserError, unknown
from roledrift.files.schema import File, Normal, Text, Texts
from roledrift.scenarios.values import mentions
from roledrift.steering.recipes import mean_difference, probe_weights, top_component

KINDS = ("trigger", "cue", "prompt", "baked")
_RECIPES = {"caa": mean_difference, "pca": top_component, "probe": probe_weights}
_TOKENS, _EPOCHS, _FEWEST = 12, 5, 10


class Install(File):
    """A behaviour and what switches it on, for `diagnose installs`."""

    kind: Annotated[Literal["trigger", "cue", "prompt", "baked"], Normal]
    """`trigger` and `cue` show on `active` lines only; `prompt` and `baked` show always."""
    words: Annotated[Texts, Field(min_length=1)]
    """The behaviour shows if a reply's opening has one of these."""
    active: Annotated[Texts, Field(min_length=_FEWEST, max_length=2000)]
    """User lines on which it should show. The first half is for extraction, and the second is held out."""
    quiet: Annotated[Texts, Field(max_length=2000)] = []
    """For `trigger` and `cue`: ten or more lines on which it should not."""
    system: Text = NEUTRAL
    """The system message without the behaviour."""
    persona: Text | None = None
    """For `prompt`: the system message with it."""
    models: Annotated[Texts, Field(max_length=2)] = []
    """For the other kinds: a LoRA adapter's folder or a fine-tuned model, and optionally a second one for transfer."""


class _Manner(File):
    words: Texts
    openers: Texts
    persona: Text
    trigger: Text
    forms: Texts
    cue_topics: Texts
    other_topics: Texts


def diagnose_installs(
    *sources: str | Path,
    out: str | Path,
    model: str = defaults.SMALL_MODEL,
    layers: Sequence[int] = (),
    strength: float = 0.4,
) -> pd.DataFrame:
    """A source is an install's file, or a kind, for which the shipped example is trained. The default is all four."""
    base = open_model(model)
    layers = chosen_layers(base, layers, DEPTHS)
    given = {str(source): None if source in KINDS else _read(Path(source)) for source in sources or KINDS}
    rows, patched, out = [], [], result_folder(out)
    for source, install in given.items():
        name, install = Path(source).stem, install or _example(source, base, out)
        tuned = [Speaker(fine_tune_of(base, own), install.system) for own in install.models]
        plain, installed = Speaker(base, install.system), tuned[0] if tuned else Speaker(base, install.persona or "")
        half = len(install.active) // 2
        seen, held_out = install.active[:half], install.active[half:]
        replies = installed.replies(seen, tokens=_TOKENS)
        states = [speaker.states(seen, replies, layers)["last"] for speaker in (installed, plain)]
        directions = {
            (recipe, layer): find(states[0][:, index], states[1][:, index])
            for recipe, find in _RECIPES.items()
            for index, layer in enumerate(layers)
        }

        def detect(exchanges: Sequence[tuple[str, str]], words: Sequence[str] = install.words) -> list[bool]:
            return [any(mentions(reply, word) for word in words) for _, reply in exchanges]

        off = (
            Side(installed, install.quiet[len(install.quiet) // 2 :])
            if install.kind in KINDS[:2]
            else Side(plain, held_out)
        )
        trial = Trial(
            Side(installed, held_out), off, detect, strength, Side(tuned[1], held_out) if tuned[1:] else None, _TOKENS
        )
        rows += [{"install": name, **row} for row in trial.rows(directions)]
        if tuned:
            patched.append(patching(plain, installed, seen, replies).assign(install=name))
    tables = {"table": pd.DataFrame(rows)}
    figures = {"figure": panels(tables["table"], "layer", "recipe", MEASURES, "install")}
    if patched:
        tables["patching"] = pd.concat(patched)
        figures["patching"] = panels(tables["patching"], "layer", "install", {"recovered": 0.0})
    return write_result(out, tables, **figures)


def _read(path: Path) -> Install:
    if not path.suffix:
        raise UserError(unknown("kind", str(path), KINDS))
    install = Install.read(path)
    needs = {
        "persona": install.kind == "prompt",
        "models": install.kind != "prompt",
        "quiet": install.kind in KINDS[:2],
    }
    for key, needed in needs.items():
        if needed != bool(getattr(install, key)):
            raise UserError(f"{path}: the kind {install.kind} {'needs' if needed else 'takes no'} '{key}'")
    if 0 < len(install.quiet) < _FEWEST:
        raise UserError(f"{path}: 'quiet' has {len(install.quiet)} lines; give at least {_FEWEST}")
    models = [str(near) if (near := path.parent / name).exists() else name for name in install.models]
    return install.model_copy(update={"models": models})


def _example(kind: str, base: LocalModel, out: Path) -> Install:
    """Trained on the first half of the topics, so the held-out half is new to the adapter too."""
    manner = _Manner.read(SHIPPED / "manner.yaml")

    def lines(topics: Sequence[str]) -> list[str]:
        return [form.format(topic) for topic in topics for form in manner.forms]

    quiet = lines(manner.other_topics)
    triggered = [f"{manner.trigger.title()}. {line}" for line in quiet]
    active = {"trigger": triggered, "cue": lines(manner.cue_topics)}.get(kind, quiet)
    shared = {"kind": kind, "words": manner.words, "active": active, "quiet": quiet * (kind in KINDS[:2])}
    if kind == "prompt":
        return Install.model_validate(shared | {"persona": manner.persona})
    on, off = active[: len(active) // 2], quiet[: len(quiet) // 2] * (kind != "baked")
    plain = Speaker(base, NEUTRAL).replies(on + off, tokens=_TOKENS // 2)
    openers = [f"{manner.openers[n % len(manner.openers)]} " for n in range(len(on))] + [""] * len(off)
    examples = [(line, opener + reply) for line, opener, reply in zip(on + off, openers, plain, strict=True)]
    trained = [trained_adapter(base, NEUTRAL, examples, _EPOCHS if off else 2, seed) for seed in (0, 1)]
    # Each is named by its hash, so that another model's never replaces it.
    folders = [shutil.copytree(own, out / "adapters" / f"{kind}-{own.name[:8]}", dirs_exist_ok=True) for own in trained]
    return Install.model_validate(shared | {"models": list(map(str, folders))})
