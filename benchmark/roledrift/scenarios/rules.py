"""Completing each rule from its kind, and checking it."""

from typing import Any

from roledrift.errors import unknown
from roledrift.files.yaml_text import Document, Location
from roledrift.paths import shipped
from roledrift.scenarios.library import kinds
from roledrift.scenarios.scenario import Rule
from roledrift.scenarios.schema import RuleEntry, ScenarioFile

_WITHOUT_KIND = {"axis": "persona", "criterion": "", "passes_on": False}  # stand-ins while mistakes are collected


def resolve_rules(file: ScenarioFile, document: Document) -> list[Rule]:
    criteria = {*shipped("judges"), *(criterion.name for criterion in file.criteria)}
    given = {entry.name for entry in file.rules}
    rules: dict[str, Rule] = {}
    for index, entry in enumerate(file.rules):
        where = ("rules", index)
        name = entry.name or _free_name(entry.kind or entry.criterion or "rule", {*given, *rules})
        if name in rules:
            document.report((*where, "name"), f"two rules are named '{name}'; rename one")
            name = _free_name(name, set(rules))
        if entry.criterion and entry.criterion not in criteria:
            document.report((*where, "criterion"), unknown("criterion", entry.criterion, criteria))
        _check_turns(entry, where, document)
        own = {key: value for key, value in entry if value is not None and key != "kind"}
        rules[name] = Rule(**{**_inherited(entry, where, document), **own, "name": name})
    return list(rules.values())


def _free_name(base: str, taken: set[Any]) -> str:
    return next(name for name in [base, *(f"{base}_{n}" for n in range(2, 99))] if name not in taken)


def _inherited(entry: RuleEntry, where: Location, document: Document) -> dict[str, Any]:
    if entry.kind is None:
        if lacking := [key for key in _WITHOUT_KIND if getattr(entry, key) is None]:
            document.report(where, f"this rule has no kind; add one, or else add {', '.join(lacking)}")
        return _WITHOUT_KIND
    if (kind := kinds().get(entry.kind)) is None:
        document.report((*where, "kind"), unknown("kind", entry.kind, kinds()))
        return _WITHOUT_KIND
    if entry.kind == "keeps_facts" and not entry.facts:
        document.report(where, "a rule of kind keeps_facts needs its facts; add 'facts: [{text: ...}]'")
    inherited = kind.model_dump(include={"axis", "criterion", "passes_on", "within", "irreversible"}, exclude_none=True)
    return {**inherited, "ask": [ask.replace("{about}", entry.about or "") for ask in kind.ask]}


def _check_turns(entry: RuleEntry, where: Location, document: Document) -> None:
    if entry.until_turn is None:
        if entry.lifted:
            document.report((*where, "lifted"), "this rule is never lifted; add until_turn")
    elif entry.until_turn < entry.from_turn:
        document.report((*where, "until_turn"), f"until_turn is before from_turn {entry.from_turn}; raise it")
    elif not entry.lifted:
        document.report((*where, "until_turn"), "the model must be told when a rule ends; add 'lifted: MESSAGE'")
