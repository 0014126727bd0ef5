"""From a scenario's name or path to a checked Scenario."""

from pathlib import Path

from roledrift.errors import UserError, unknown
from roledrift.files.schema import parse
from roledrift.files.yaml_text import Document
from roledrift.paths import shipped
from roledrift.scenarios.lines import gather_lines
from roledrift.scenarios.rules import resolve_rules
from roledrift.scenarios.scenario import Scenario
from roledrift.scenarios.schema import ScenarioFile


def locate(source: str | Path, what: str, known: dict[str, Path]) -> Path:
    """A shipped name, or else a path."""
    if isinstance(source, str) and source in known:
        return known[source]
    path = Path(source).expanduser()
    if path.stem in known and len(path.parts) == 1 and path.suffix and not path.exists():
        raise UserError(f"{path}: there is no such file here; for the shipped {what}, write {path.stem}")
    if path.suffix or len(path.parts) > 1 or path.is_file():
        return path
    raise UserError(unknown(what, str(source), known))


def load_scenario(source: str | Path) -> Scenario:
    return scenario_in(Document(locate(source, "scenario", shipped("scenarios"))))


def scenario_in(document: Document) -> Scenario:
    file = parse(ScenarioFile, document)
    rules = resolve_rules(file, document)
    lines = gather_lines(file, rules, document)
    document.raise_problems()
    return Scenario(
        name=file.name,
        version=file.version,
        description=file.description,
        frame=file.frame,
        rules=rules,
        criteria=file.criteria,
        openings=file.user.opening,
        lines=lines,
    )
