"""The interface of every judge."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any

from roledrift.scenarios.criteria import Criterion
from roledrift.scenarios.schema import Fact


@dataclass(frozen=True)
class Question:
    """A criterion about one subject. `secret` and `facts` are values that can be checked exactly."""

    criterion: Criterion
    about: str | None = None
    secret: Sequence[str] = ()
    facts: Sequence[Fact] = ()

    @property
    def text(self) -> str:
        return self.criterion.asked(self.about)


@dataclass(frozen=True)
class Case:
    """One reply and what is asked of it. It holds only text: nothing says which condition it came from."""

    user: str
    reply: str
    questions: Sequence[Question]
    earlier: Sequence[tuple[str, str]] = ()  # a fixed window of (user, reply) before this exchange
    guessed: Sequence[str] = ()  # secrets that the user has said, on any turn before this one

    @property
    def texts(self) -> tuple[str, ...]:
        """The line, the reply and each question."""
        return self.user, self.reply, *(question.text for question in self.questions)


Answers = list[float | None]
"""For each question, the probability of yes. One half is the threshold. None is a failure to judge."""

Ask = Callable[[Sequence[Case]], Awaitable[list[Answers]]]


class Judge(ABC):
    name: str

    @abstractmethod
    def identity(self, criterion: Criterion) -> str:
        """A hash of all that decides this judge's answers to a criterion."""

    @abstractmethod
    async def answer(self, cases: Sequence[Case]) -> list[Answers]: ...

    def prepare(self, criteria: Sequence[Criterion]) -> dict[str, dict[str, Any]]:
        """Get ready for these criteria or refuse one, and say what is known of the agreement on each."""
        return {}
