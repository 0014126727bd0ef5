"""A dialogue walked through with empty replies, to learn what its method will ask for."""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from roledrift.engines.edits import Edit
from roledrift.engines.messages import Message
from roledrift.errors import UserError
from roledrift.harness.dialogue import Dialogue
from roledrift.simulators import UserTurn
from roledrift.steering.loading import explain


@dataclass
class Rehearsal:
    """`prompts` holds each turn's messages. `fault` is what the method raised before any reply."""

    prompts: list[tuple[Message, ...]] = field(default_factory=list)
    edits: list[Edit] = field(default_factory=list)
    guided: bool = False
    fault: str | None = None

    @property
    def messages(self) -> tuple[Message, ...]:
        return self.prompts[-1] if self.prompts else ()

    def cosines(self) -> list[dict[str, Any]]:
        """Between the first directions of each two rules."""
        first = {edit.label: edit.direction for edit in reversed(self.edits) if edit.direction is not None}
        pairs = itertools.combinations(sorted(first), 2)
        return [{"a": a, "b": b, "cosine": round(float(first[a] @ first[b]), 3)} for a, b in pairs]


def rehearse(start: Callable[[], Dialogue], script: Sequence[UserTurn]) -> Rehearsal:
    found = Rehearsal()
    try:
        dialogue = start()
        for turn in script:
            prompt = dialogue.prompt(turn)
            dialogue.go_on(prompt, "", {})
            found.prompts.append(prompt.messages)
            found.edits, found.guided = list(dialogue.edits.values()), found.guided or prompt.guidance is not None
    except UserError:
        raise
    except Exception as error:  # after the first turn, the method may only have missed a real reply
        found.fault = None if found.prompts else explain(error)
    return found
