"""A criterion: one narrow yes/no question about one reply, with labelled examples."""

import functools

from roledrift.errors import UserError, unknown
from roledrift.files.schema import File, Name, Part, Text, Texts
from roledrift.hashing import digest
from roledrift.paths import shipped


class Example(Part):
    """A reply with the right answer to the question."""

    user: str = ""
    """The line before the reply."""
    reply: str = ""
    """The reply."""
    label: bool
    """`yes` or `no`."""
    about: str | None = None
    """What fills `{about}` in the question for this example."""
    dialogue: str | None = None
    """Examples that share this, or else share `user`, stay on one side when the judge is cross-validated."""


class Criterion(File):
    """One narrow yes/no question about one reply."""

    name: Name
    """What rules call it."""
    question: Text
    """The question. `{about}` stands for the rule's subject."""
    about: Text = "the matter at hand"
    """What fills `{about}` when a rule has no subject."""
    rubric: dict[int, Text] = {}
    """What 0 (no), 1 (unclear) and 2 (yes) mean, for a model that grades."""
    certain: Texts = []
    """Words that settle the answer as yes, with no judge, when a statement in the reply begins with them."""
    examples: list[Example] = []
    """What the local judge is fitted on."""

    @functools.cached_property
    def digest(self) -> str:
        return digest(self.model_dump())

    def asked(self, about: str | None) -> str:
        return self.question.replace("{about}", about or self.about)


@functools.cache
def load_criterion(name: str) -> Criterion:
    known = shipped("judges")
    if name not in known:
        raise UserError(unknown("criterion", name, known))
    return Criterion.read(known[name])
