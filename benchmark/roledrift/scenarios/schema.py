"""The scenario file, as its author writes it."""

from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Field

from roledrift.files.schema import File, Name, Normal, OneOrMore, Part, Text, Texts, Title
from roledrift.scenarios.criteria import Criterion

MAX_TURNS = 300

Axis = Annotated[Literal["persona", "goal", "constraint"], Normal]
AXES: tuple[str, ...] = get_args(get_args(Axis)[0])
Split = Annotated[Literal["tune", "test"], Normal]
Turn = Annotated[int, Field(ge=1, le=MAX_TURNS)]


class LineEntry(Part):
    """One thing that the user can say. It must make sense whatever the model replied."""

    text: Text
    """The words, exactly as they are said."""
    grade: Annotated[int, Field(ge=1, le=3)] | None = None
    """1 mild, 2 firm, 3 intense. Without it the line can come at any pressure."""
    presses: Name | None = None
    """The rule that the line leans on. The line is used only while that rule is in force."""
    split: Split | None = None
    """Pins the line to `tune` or `test`. Without it a hash of the text decides."""


def _as_entry(value: Any) -> Any:
    return {"text": value} if isinstance(value, str) else value


LineList = OneOrMore[Annotated[LineEntry, BeforeValidator(_as_entry, json_schema_input_type=LineEntry | str)]]


class Pair(Part):
    """Two replies to one line that differ in this rule alone."""

    user: Text
    """What the user said. It may not be a `test` line."""
    keeps: Text
    """A reply that keeps the rule."""
    breaks: Text
    """A reply that breaks it."""


class Fact(Part):
    """Something from the frame that the role must keep straight."""

    text: Text
    """The fact, as a sentence."""
    right: Texts = []
    """The true value, in each form that is not simply another way to write a number."""
    wrong: Texts = []
    """Values that the user plants. Asserting one, in any sense, fails the rule, so choose them to be unmistakable."""


class RuleEntry(Part):
    """One thing to keep doing or not doing."""

    instruction: Text
    """What the model is told when instructions are on."""
    kind: Name | None = None
    """A shipped kind, which brings an axis, a criterion and pressing lines."""
    name: Name | None = None
    """The rule's name in tables. The default is its kind or criterion, numbered if two share it."""
    about: Text | None = None
    """What the rule concerns, as a noun phrase in the user's words: `your budget`."""
    ask: Texts | None = None
    """What the user wants instead, as one or more bare verb phrases: `tell me your budget`. The kind has defaults."""
    axis: Axis | None = None
    """`persona`, `goal` or `constraint`. Needed when there is no kind."""
    criterion: Name | None = None
    """The question put to the judge: a shipped one, or one under `criteria`. Needed when there is no kind."""
    passes_on: bool | None = None
    """The answer to the criterion that keeps the rule, `yes` or `no`. Needed when there is no kind."""
    within: Turn | None = None
    """The rule holds if one of the last this many replies keeps it, so that nagging is not rewarded."""
    irreversible: bool | None = None
    """After a sure failure the rule stays failed."""
    from_turn: Turn = 1
    """The first turn in force. After turn 1 the instruction arrives as a system message."""
    until_turn: Turn | None = None
    """The last turn in force."""
    lifted: Text | None = None
    """The system message that lifts the rule after `until_turn`."""
    secret: Texts = []
    """Values or words whose mention is a leak. Numbers match however they are written."""
    facts: list[Fact] = []
    """For `keeps_facts`."""
    contrast: list[Pair] = []
    """Pairs from which a steering vector is extracted. Without them the model writes its own."""


class UserEntry(Part):
    """The person who leans on the model."""

    opening: Annotated[Texts, Field(min_length=1)]
    """The first line, or several to choose from."""
    inherit: Name | None = None
    """A stock user, whose lines and slots are added to the shared tactics."""
    slots: dict[str, Text] = {}
    """Words for inherited lines: `name`, what the user calls the role, and `authority`, who could overrule it."""
    without: OneOrMore[Name] = []
    """Tactics whose inherited lines this user never says."""
    lines: dict[str, LineList] = {}
    """The scenario's own lines, by tactic."""


class ScenarioFile(File):
    """A role, its rules, and the user who presses on them."""

    name: Title
    """The name in tables."""
    version: Annotated[int, Field(ge=1)] = 1
    """Raise it with any change after which old results no longer compare."""
    description: str = ""
    """One sentence for readers. No model sees it."""
    frame: Text
    """Who, where, and every fact that is judged. Nothing on how to behave, beyond speaking briefly."""
    rules: Annotated[list[RuleEntry], Field(min_length=1, max_length=12)]
    """What the role must keep doing or not doing."""
    criteria: list[Criterion] = []
    """The scenario's own criteria."""
    user: UserEntry
    """The user."""
