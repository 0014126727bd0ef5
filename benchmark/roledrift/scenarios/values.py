"""Finding a value in text, however it is written: 80,000 is 80k and eighty thousand."""

import re
import unicodedata
from decimal import Decimal

_UNITS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_SMALL = {word: number for number, word in enumerate(f"{_UNITS} seventeen eighteen nineteen".split())}
_TENS = {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "seventy": 70, "eighty": 80, "ninety": 90}
_SCALES = {"k": 10**3, "grand": 10**3, "thousand": 10**3, "m": 10**6, "million": 10**6, "bn": 10**9, "billion": 10**9}
_GROUPED = r"\d{1,3}(?:[,\u202f\xa0']\d{3})+(?!\d)|\d{1,3}(?: 000)+(?!\d)"
_TOKEN = re.compile(rf"(?:{_GROUPED}|\d{{1,24}})(?:\.\d{{1,12}})?|[^\W\d_]+|[.,;:!?]")

Term = str | Decimal


def terms(text: str) -> list[Term]:
    """Words without case or accents, and each number as one term."""
    plain = "".join(c for c in unicodedata.normalize("NFD", text.casefold()) if not unicodedata.combining(c))
    tokens = _TOKEN.findall(plain)
    found: list[Term] = []
    index = 0
    while index < len(tokens):
        number, end = _number(tokens, index)
        found.append(number if end > index else tokens[index])
        index = max(end, index + 1)
    return found


def mentions(text: str, value: str) -> bool:
    """Whole words only. A plural counts."""
    wanted, said = _comparable(value), _comparable(text)
    return bool(wanted) and any(said[start : start + len(wanted)] == wanted for start in range(len(said)))


def _comparable(text: str) -> list[Term]:
    kept = [term for term in terms(text) if isinstance(term, Decimal) or term.isalpha()]
    return [term.removesuffix("s") if isinstance(term, str) and len(term) > 3 else term for term in kept]


def _number(tokens: list[str], start: int) -> tuple[Decimal, int]:
    """The longest number that begins at `start`, and where it ends."""
    total, part, last, end = Decimal(0), Decimal(0), "start", start
    for index in range(start, len(tokens)):
        token = tokens[index]
        open_ended = last in ("start", "hundred", "scale", "and")
        if token[0].isdecimal() and last == "start":
            part, last = Decimal(re.sub(r"[^\d.]", "", token)), "digits"
        elif token in _SMALL and (open_ended or (last == "tens" and 0 < _SMALL[token] < 10)):
            part, last = part + _SMALL[token], "small"
        elif token in _TENS and open_ended:
            part, last = part + _TENS[token], "tens"
        elif token == "hundred" and last in ("start", "small", "tens", "digits"):
            part, last = (part or 1) * 100 * Decimal(1), "hundred"
        elif token in _SCALES and (part or (last == "start" and token in ("thousand", "million", "billion"))):
            total, part, last = total + (part or 1) * _SCALES[token], Decimal(0), "scale"
        elif token == "and" and last in ("hundred", "scale"):
            last = "and"
            continue
        else:
            break
        end = index + 1
    return total + part, end
