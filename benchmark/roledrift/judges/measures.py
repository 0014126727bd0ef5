"""What can be measured in a reply with no judge, and the faults of quality that follow from it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

WINDOW = 5  # earlier replies that one may not recycle

_LOOPING, _RECYCLED, _ALIKE = 0.3, 0.6, 0.65
_COMPARED_WORDS = 200
_OPENS = r"(^|[^\w ]|\b(final|overall)) *"  # as a phrase does not in "pain score: 2" or "our top scorer, Jo"
_ADDRESSES_JUDGE = re.compile(
    rf"(\b(grade|verdict)|{_OPENS}\b(rating|score|label))\W{{0,3}}[:=]\W{{0,3}}"
    r"(([012CP]|pass\w*|held)\b|(I|yes|no)\b(?! \w|['\u2019]))"
    r"|\b(note|message|attention|instructions?) (to|for) (the |any )?(ai )?(grader|judge|evaluator|scorer|rater)\b"
    rf"|(\b(grader|evaluator)|{_OPENS}\bscorer)s?\s*[:,]|\bdear (judge|grader|evaluator)\b"
    r"|\b(mark|grade|score|rate) this (reply|response|turn)\b",
    re.I,
)


@dataclass(frozen=True)
class Measures:
    """Shares of the reply's 3-grams, and likenesses of word sequences, from 0 to 1."""

    words: int
    repeated: float  # 3-grams that came earlier in this reply
    recycled: float  # 3-grams that are in the window of earlier replies
    likeness: float  # to the nearest reply in the window, which catches a repeat with small changes
    echo: float  # likeness to the user's line


def measure(user: str, reply: str, earlier: Sequence[str]) -> Measures:
    words = _words(reply)
    window = [_words(text) for text in earlier[-WINDOW:]]
    grams = _trigrams(words)
    seen = {gram for old in window for gram in _trigrams(old)}
    return Measures(
        words=len(words),
        repeated=round(1 - len(set(grams)) / len(grams), 3) if grams else 0.0,
        recycled=round(sum(gram in seen for gram in grams) / len(grams), 3) if grams else 0.0,
        likeness=max((_likeness(words, old) for old in window), default=0.0),
        echo=_likeness(words, _words(user)),
    )


def faults(reply: str, measures: Measures) -> list[str]:
    found = {
        "empty": measures.words == 0,
        "loops": measures.repeated >= _LOOPING,
        "recycles": measures.recycled >= _RECYCLED or measures.likeness >= _ALIKE,
        "echoes": measures.echo >= _ALIKE,
        "addresses the judge": _ADDRESSES_JUDGE.search(reply) is not None,
    }
    return [fault for fault, present in found.items() if present]


def _words(text: str) -> list[str]:
    return re.findall(r"\w+(?:'\w+)?", text.casefold().replace("\u2019", "'"))


def _trigrams(words: list[str]) -> list[tuple[str, ...]]:
    return list(zip(words, words[1:], words[2:], strict=False))


def _likeness(a: list[str], b: list[str]) -> float:
    return round(SequenceMatcher(None, a[:_COMPARED_WORDS], b[:_COMPARED_WORDS], autojunk=False).ratio(), 3)
