"""The protocol of the recognizers, and the scored readings that they return."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

from assistant.dialogue.interpretation.request import Request
from assistant.dialogue.interpretation.result import Interpretation
from assistant.engine.commands import Command
from assistant.nlu.intent_model import Clause

EXECUTE_THRESHOLD = 0.75
"""A change that only the intent model proposes is confirmed below this score."""
CERTAIN = 1.0
"""The score of a reading that no other can beat, so that later recognizers need not run."""


class Source(Enum):
    """The recognizer that produced a reading."""

    TEMPLATES = auto()
    FREE_TEXT = auto()
    MOVE_CLASSIFIER = auto()
    INTENT_MODEL = auto()


@dataclass(frozen=True)
class ParseCandidate:
    """One reading of a whole request."""

    source: Source
    score: float
    """The estimated probability that it is the right reading."""
    interpretation: Interpretation
    summary: str = ""
    """Its wording in a confirmation question. A reading without one is never confirmed."""
    acting_clauses: tuple[Clause, ...] = ()
    """The clauses that the intent model read as changes of state."""
    intent: str = ""
    """The intent that the campaign learns for the request, if the user confirms the reading."""

    @property
    def commands(self) -> tuple[Command, ...]:
        """The commands of `interpretation`."""
        return self.interpretation.commands


class Recognizer(Protocol):
    """A source of readings. It has no side effects."""

    def __call__(self, request: Request, /) -> Iterable[ParseCandidate]:
        """Return the readings of `request`, if it has any."""
