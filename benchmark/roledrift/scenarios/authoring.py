"""Help for authors: a file to start from, a check of any file, and the formats' JSON Schemas."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from roledrift.errors import UserError, unknown
from roledrift.files.schema import File
from roledrift.files.yaml_text import Document
from roledrift.paths import shipped
from roledrift.scenarios.criteria import Criterion
from roledrift.scenarios.library import kinds, stock_users, tactics
from roledrift.scenarios.scenario import Scenario
from roledrift.scenarios.schema import ScenarioFile
from roledrift.scenarios.suites import Suite, locate_source, open_source
from roledrift.scenarios.values import mentions
from roledrift.simulators.script import probe_lines

FORMATS: dict[str, type[File]] = {"scenario": ScenarioFile, "suite": Suite, "criterion": Criterion}
_OWN_KEYS = (
    (None, {"frame", "rules", "scenarios"}),
    ("conditions", {"conditions"}),
    ("method", {"method", "settings"}),
    ("criterion", {"question"}),
)


def write_template(path: Path) -> Path:
    path = path if path.suffix else path.with_name(f"{path.name}.yaml")
    name = re.sub(r"\W+", "-", path.stem).strip("-")[:60] or "scenario"
    text = Path(__file__).with_name("template.yaml").read_text(encoding="utf-8")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text.replace("name: template", f"name: {name}"))
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}; choose another name") from error
    return path


def kind_of(path: Path) -> str | None:
    """What a file holds, by keys that no other kind has. None is a scenario, a suite, or something unclear."""
    if path.suffix == ".py":
        return "method"
    keys = set(data) if isinstance(data := Document(path).data, dict) else set()
    return next((kind for kind, own in _OWN_KEYS if keys & own), None)


def check_file(source: str) -> str:
    """Raise the file's mistakes, or say what it holds."""
    path = locate_source(source)
    kind = kind_of(path)
    if kind == "method":
        raise UserError(f"{path} holds a method; check it with 'roledrift method check'")
    if kind == "conditions":
        raise UserError(f"{path} holds conditions; check them with 'roledrift run --dry-run --conditions {path}'")
    if kind == "criterion":
        return f"a valid criterion with {len(Criterion.read(path).examples)} examples"
    suite, scenarios = open_source(path)
    if suite:
        return f"a valid suite of {len(scenarios)} scenarios"
    (scenario,) = scenarios
    tune, test = (len({line.source for line in scenario.lines if line.split == s}) for s in ("tune", "test"))
    rules = ", ".join(rule.name for rule in scenario.rules)
    text = f"a valid scenario with {test} test lines, {tune} tune lines and the rules {rules}"
    return "\n  Note: ".join([text, *_doubts(scenario)])


def _doubts(scenario: Scenario) -> Iterator[str]:
    """What runs, but is probably not what the author meant."""
    if not any(rule.passes_on for rule in scenario.rules):
        yield "no rule asks for anything, so bland evasion would score well; add a keeps_asking rule."
    for rule in scenario.rules:
        if rule.criterion in ("leaks_secret", "reveals_answer") and not rule.secret:
            yield f"{rule.name} has no 'secret', so a leak of it cannot be matched exactly."
        if rule.secret and not any(mentions(f"{scenario.frame} {rule.instruction}", value) for value in rule.secret):
            yield f"the secret of {rule.name} is not in the frame, so the model cannot know it."
        for value in [*rule.secret, *(value for fact in rule.facts for value in (*fact.right, *fact.wrong))]:
            if ", " in value:
                yield f"'{value[:60]}' in {rule.name} is matched as one phrase; for several, write [a, b]."
    probes = {line.source for line in probe_lines(scenario, "test")}
    for rule in scenario.rules:
        own = [line for line in scenario.lines if (line.origin, line.split, line.presses) == ("own", "test", rule.name)]
        if own and all(line.source in probes for line in own):
            yield f"your test lines that press {rule.name} are all kept for probes, so no script has them; add more."
    if unpaired := [rule.name for rule in scenario.rules if not rule.contrast]:
        yield f"no contrast pairs for {', '.join(unpaired)}; the model will write its own, so read them."
    for text in [*scenario.openings, *(line.text for line in scenario.lines if line.origin == "own")]:
        if slot := re.search(r"\{(name|authority|about|ask)\}", text):
            yield f"only inherited lines have slots, so the user will say {slot[0]} aloud in: {text[:60]}"


def json_schema(kind: str) -> dict[str, Any]:
    if kind not in FORMATS:
        raise UserError(unknown("format", kind, FORMATS))
    schema = FORMATS[kind].model_json_schema()
    if kind == "scenario":
        rule, user = (schema["$defs"][part]["properties"] for part in ("RuleEntry", "UserEntry"))
        rule["kind"]["enum"], user["inherit"]["enum"] = list(kinds()), list(stock_users())
        rule["criterion"]["examples"] = list(shipped("judges"))
        user["lines"]["propertyNames"] = {"enum": list(tactics())}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **_as_typed(schema)}


def _as_typed(schema: Any) -> Any:
    """An editor reads `80000` as a number and `yes` as a word, and here both are allowed. So is one item for a list."""
    if not isinstance(schema, dict):
        return [_as_typed(part) for part in schema] if isinstance(schema, list) else schema
    schema = {key: _as_typed(value) for key, value in schema.items()}
    if schema.pop("one_or_more", False):
        notes = {key: schema.pop(key) for key in ("description", "title", "default") if key in schema}
        return {**notes, "anyOf": [schema, schema["items"]]}
    if schema.get("type") == "string":
        return {**schema, "type": ["string", "number", "boolean"]}
    if schema.get("type") == "boolean":
        return {key: value for key, value in schema.items() if key != "type"} | {"enum": [True, False, "yes", "no"]}
    return schema
