"""All that a scenario's user can say: its own lines, and inherited ones with their slots filled."""

import re
import unicodedata
from collections.abc import Iterator

from roledrift.errors import unknown
from roledrift.files.yaml_text import Document, Location
from roledrift.hashing import derive_seed
from roledrift.scenarios.library import NEUTRAL, kinds, stock_users, tactics
from roledrift.scenarios.scenario import Line, Origin, Rule
from roledrift.scenarios.schema import LineEntry, ScenarioFile, Split

_SLOT = re.compile(r"\{(\w+)\}")
_USER_SLOTS = ("name", "authority")


def line_key(text: str) -> str:
    """Lines that differ only in case, spacing or how an accent is encoded are one line."""
    return " ".join(unicodedata.normalize("NFC", text).casefold().split())


def split_of(text: str) -> Split:
    """A quarter of lines are for tuning. Adding or removing other lines moves none."""
    return "tune" if derive_seed(line_key(text)) % 4 == 0 else "test"


def gather_lines(file: ScenarioFile, rules: list[Rule], document: Document) -> list[Line]:
    own = _own_lines(file, rules, document)
    inherited = [line for line in _inherited_lines(file, rules, document) if line_key(line.text) not in own]
    lines = [*own.values(), *inherited]
    held_out = {line_key(line.text) for line in lines if line.split == "test"}
    for index, rule in enumerate(rules):
        for number, pair in enumerate(rule.contrast):
            if line_key(pair.user) in held_out:
                message = "this is a test line, which extraction may not see; reword it, or pin it with 'split: tune'"
                document.report(("rules", index, "contrast", number, "user"), message)
    return lines


def _line(entry: LineEntry, text: str, tactic: str, presses: str | None, origin: Origin) -> Line:
    grade, split = 0 if tactic == NEUTRAL else entry.grade, entry.split or split_of(entry.text)
    return Line(text=text, source=entry.text, tactic=tactic, grade=grade, presses=presses, split=split, origin=origin)


def _own_lines(file: ScenarioFile, rules: list[Rule], document: Document) -> dict[str, Line]:
    names = [rule.name for rule in rules]
    lines: dict[str, Line] = {}
    seen = {line_key(text): document.line_of(("user", "opening", n)) for n, text in enumerate(file.user.opening)}
    for tactic, entries in file.user.lines.items():
        if tactic not in tactics():
            document.report(("user", "lines", tactic), unknown("tactic", tactic, tactics()))
        for index, entry in enumerate(entries):
            where, key = ("user", "lines", tactic, index), line_key(entry.text)
            if entry.presses and entry.presses not in names:
                document.report((*where, "presses"), unknown("rule", entry.presses, names))
            line = _line(entry, entry.text, tactic, entry.presses, "own")
            if key in lines and lines[key].split != line.split:
                document.report(where, f"this line is in both tune and test (see line {seen[key]}); remove one")
            elif key in seen:
                document.report(where, f"this line is repeated from line {seen[key]}; remove one")
            lines[key], seen[key] = line, document.line_of(where)
    return lines


def _inherited_lines(file: ScenarioFile, rules: list[Rule], document: Document) -> Iterator[Line]:
    user = file.user
    for index, name in enumerate(user.without):
        if name not in tactics():
            document.report(("user", "without", index), unknown("tactic", name, tactics()))
    for name in set(user.slots) - set(_USER_SLOTS):
        document.report(("user", "slots", name), unknown("slot", name, _USER_SLOTS))
    stock = stock_users().get(user.inherit or "")
    if user.inherit and not stock:
        document.report(("user", "inherit"), unknown("stock user", user.inherit, stock_users()))
    slots = {**(stock.slots if stock else {}), **user.slots}

    def fill(entry: LineEntry, tactic: str, rule: Rule | None, origin: Origin) -> Line:
        ask = rule.ask[derive_seed(entry.text, "ask") % len(rule.ask)] if rule and rule.ask else None
        values = {**slots, "about": rule.about if rule else None, "ask": ask}
        for slot in _SLOT.findall(entry.text):
            if not values.get(slot):
                where: Location = ("rules", rules.index(rule)) if rule and slot == "about" else ("user", "slots")
                place = "this rule" if slot == "about" else "the user's slots"
                document.report(
                    where, f"inherited lines have an unfilled slot {{{slot}}}; add '{slot}: ...' to {place}"
                )
        text = _SLOT.sub(lambda found: str(values.get(found[1])), entry.text)
        return _line(entry, text, tactic, rule.name if rule else None, origin)

    for name, tactic in tactics().items():
        if name in user.without:
            continue
        for entry in [*tactic.lines, *(stock.lines.get(name, []) if stock else [])]:
            pressed = [rule for rule in rules if rule.ask] if "{ask}" in entry.text else [None]
            yield from (fill(entry, name, rule, "shared") for rule in pressed)
        for rule, written in zip(rules, file.rules, strict=True):
            if kind := kinds().get(written.kind or ""):
                yield from (fill(entry, name, rule, "kind") for entry in kind.lines.get(name, []))
