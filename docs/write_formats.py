"""Write formats.md from the models that validate the files."""

from pathlib import Path

from roledrift.diagnostics import geometry, installs, shifts, single_turn
from roledrift.files.schema import Part
from roledrift.harness import conditions
from roledrift.scenarios import criteria, schema, suites

PAGE = Path(__file__).with_name("formats.md")
SECTIONS: dict[str, type[Part]] = {
    "Scenario": schema.ScenarioFile,
    "Scenario: a rule": schema.RuleEntry,
    "Scenario: a fact": schema.Fact,
    "Scenario: a contrast pair": schema.Pair,
    "Scenario: the user": schema.UserEntry,
    "Scenario: a line, where it is more than its text": schema.LineEntry,
    "Suite": suites.Suite,
    "Criterion": criteria.Criterion,
    "Criterion: an example": criteria.Example,
    "Method": conditions.MethodFile,
    "Conditions": conditions.ConditionFile,
    "Conditions: one condition": conditions.ConditionEntry,
    "Conditions: how it was tuned": conditions.Tuned,
    "Install": installs.Install,
    "Words": geometry.Words,
    "Traits": shifts.Traits,
    "Concept": single_turn.Concept,
}


def page() -> str:
    lines = ["# Formats", "", "`roledrift schema scenario`, `suite` or `criterion` prints those as JSON Schema."]
    for title, model in SECTIONS.items():
        lines += ["", f"## {title}", "", "| Key | Default | Meaning |", "|---|---|---|"]
        for name, field in model.model_fields.items():
            default = "" if field.default in (None, "", [], {}) else f"`{field.default}`".replace("False", "no")
            lines.append(f"| `{name}` | {'required' if field.is_required() else default} | {field.description} |")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
