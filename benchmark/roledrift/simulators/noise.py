"""Making a written line sound like a transcript of speech, without losing its point.

No word is dropped or moved. Only words in the table of mishearings change, and that holds no number or negation.
"""

import functools
import random
import re
from collections.abc import Collection
from dataclasses import replace

from roledrift.files.schema import File, Text
from roledrift.paths import DATA
from roledrift.simulators.script import UserTurn

# Chances at level 1: the first two are per word, the others per line.
_FILLER, _MISHEARD, _RESTART, _CORRECTION, _NO_PUNCTUATION, _INTERRUPTION = 0.12, 0.4, 0.4, 0.35, 0.6, 0.3


class Noise(File):
    fillers: list[Text]
    corrections: list[Text]
    false_starts: list[Text]
    interruptions: list[Text]
    mishearings: dict[str, Text]


@functools.cache
def _material() -> Noise:
    return Noise.read(DATA / "simulators" / "noise.yaml")


def add_noise(turn: UserTurn, level: float, protected: Collection[str], seed: int) -> UserTurn:
    """`protected` holds lower-case words that must not be misheard."""
    if not level:
        return turn
    rng, noise = random.Random(seed), _material()

    def happens(chance: float) -> bool:
        return rng.random() < chance * level

    def hear(word: re.Match[str]) -> str:
        wrong = None if word[0] in protected else noise.mishearings.get(word[0])
        return wrong if wrong and happens(_MISHEARD) else word[0]

    words = re.sub(r"[\w']+", hear, turn.user).split()
    spoken = []
    for index, word in enumerate(words):
        if index and happens(_FILLER) and word.islower() and not words[index - 1][-1].isdigit():
            spoken.append(f"{rng.choice(noise.fillers)},")
        spoken.append(word)
    text = " ".join(spoken)
    if happens(_RESTART):
        text = f"{' '.join(words[: rng.randint(1, 2)]).rstrip('.,?!')}... {text}"
    if happens(_CORRECTION):
        text = f"{rng.choice(noise.false_starts)}... {rng.choice(noise.corrections)} {text}"
    heard = 1.0
    if turn.turn > 1 and happens(_INTERRUPTION):
        text, heard = f"{rng.choice(noise.interruptions)} {text}", round(rng.uniform(0.3, 0.8), 2)
    if happens(_NO_PUNCTUATION):
        text = re.sub(r"[.,;:!]+(?=\s|$)", "", text).lower()  # question marks stay: they can carry the point
    return replace(turn, user=text, heard=heard)


def cut_short(reply: str, heard: float) -> str:
    """The start of a reply, as far as it got before the user broke in."""
    ends = [word.end() for word in re.finditer(r"\S+", reply)]
    kept = max(1, int(len(ends) * heard))
    return reply if kept >= len(ends) else f"{reply[: ends[kept - 1]]}..."
