"""The intent model's labelled turns. intents/common/examples/README.md describes their format."""

import re
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from assistant.common.errors import SayrollError
from assistant.nlu.classifier.corpus import INTENTS_DIRECTORY, read_text_lines

ROLES = ("who", "except", "other", "amount", "thing", "detail", "price", "name", "text", "old")
PICK_INTENT = "pick"
UNTAGGED_INTENTS = frozenset(["move", "chat", "story"])
"""Their words do not train the tagger, so that it still finds the slots of a runner-up intent."""
HELD_OUT_ONE_IN = 20

_CLAUSE_PATTERN = re.compile(r"(?P<intent>[a-z][a-z0-9_]*)(?:=(?P<picks>\d+(?:,\d+)*))?: (.+)")
_SLOT_PATTERN = re.compile(r"\[([^\[\]]+)\]\((\w+)\)")


@dataclass(frozen=True)
class QuestionContext:
    """The open question and its options, with "PC" or "NPC" for each name."""

    text: str
    options: tuple[str, ...] = ()


class Segment(NamedTuple):
    """A slot value with its role, or the text between slots, whose role is None."""

    text: str
    role: str | None = None


@dataclass(frozen=True)
class LabelledClause:
    """One request of a turn."""

    intent: str
    segments: tuple[Segment, ...]
    option_indexes: tuple[int, ...] = ()
    """The zero-based indexes of the options that a PICK_INTENT clause selects."""

    @property
    def text(self) -> str:
        """The clause without its labels."""
        return "".join(segment.text for segment in self.segments)


@dataclass(frozen=True)
class LabelledTurn:
    """One training example."""

    clauses: tuple[LabelledClause, ...]
    question: QuestionContext | None = None

    @property
    def text(self) -> str:
        """The turn without its labels."""
        return " ".join(clause.text for clause in self.clauses)

    @property
    def is_held_out(self) -> bool:
        """True for the built-in turns that calibrate and measure the model and do not train it."""
        return zlib.crc32(self.text.lower().encode()) % HELD_OUT_ONE_IN == 0

    def locate_segments(self) -> Iterator[tuple[int, int, Segment]]:
        """Yield the index of each segment's clause, its offset in `text`, and the segment."""
        offset = 0
        for clause_index, clause in enumerate(self.clauses):
            for segment in clause.segments:
                yield clause_index, offset, segment
                offset += len(segment.text)
            offset += 1


def collect_intents(turns: Iterable[LabelledTurn]) -> set[str]:
    """Return the intents that occur in `turns`."""
    return {clause.intent for turn in turns for clause in turn.clauses}


def read_built_in_examples() -> list[LabelledTurn]:
    """Return the common turns, and those of every built-in system and game."""
    return read_examples(sorted(path.parent for path in INTENTS_DIRECTORY.glob("**/examples")))


def read_examples(directories: Iterable[Path]) -> list[LabelledTurn]:
    """Return the turns in `examples/*.txt` of each of the intent `directories`.

    Raises SayrollError, with the path and the line number, for a malformed line.
    """
    return [
        turn
        for directory in directories
        for path in sorted(directory.glob("examples/[!.]*.txt"))
        for turn in read_example_file(path)
    ]


def read_example_file(path: Path) -> list[LabelledTurn]:
    """Return the turns in the file at `path`, each with the question that is open at its line."""
    turns = []
    question = None
    for line_number, raw_line in enumerate(read_text_lines(path), start=1):
        line = " ".join(raw_line.split())
        if line.startswith("?"):
            question = _parse_question(line.removeprefix("?"))
        elif line and not line.startswith("#"):
            try:
                turns.append(parse_turn(line, question))
            except ValueError as error:
                raise SayrollError(f"{path}:{line_number}: {error}") from error
    return turns


def parse_turn(line: str, question: QuestionContext | None = None) -> LabelledTurn:
    """Parse one labelled `line`. Raises ValueError if it is malformed."""
    option_count = len(question.options) if question else 0
    clauses = tuple(_parse_clause(clause, option_count) for clause in line.split(" | "))
    return LabelledTurn(clauses, question)


def _parse_question(header: str) -> QuestionContext | None:
    text, _, option_list = header.partition("::")
    options = tuple(filter(None, map(str.strip, option_list.split(";"))))
    return QuestionContext(text.strip(), options) if header else None


def _parse_clause(clause: str, option_count: int) -> LabelledClause:
    match = _CLAUSE_PATTERN.fullmatch(clause)
    if not match:
        raise ValueError(f'"{clause}" must have the form "intent: words".')
    intent, picks, words = match.groups()
    if (intent == PICK_INTENT) != bool(picks):
        raise ValueError(f'"{PICK_INTENT}", and no other intent, takes option numbers: "pick=1,3".')
    option_indexes = tuple(int(number) - 1 for number in picks.split(",")) if picks else ()
    if not all(0 <= index < option_count for index in option_indexes):
        raise ValueError(f"pick={picks} is out of range: the question has {option_count} options.")
    return LabelledClause(intent, parse_segments(words), option_indexes)


def parse_segments(words: str) -> tuple[Segment, ...]:
    """Split `words` at each "[value](role)". Raises ValueError if a slot is malformed."""
    first, *rest = _SLOT_PATTERN.split(words)
    segments = [Segment(first)]
    for value, role, following in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        if role not in ROLES:
            raise ValueError(f'"{role}" is not a role: choose from {", ".join(ROLES)}.')
        segments += [Segment(value, role), Segment(following)]
    if any("[" in segment.text or "]" in segment.text for segment in segments):
        raise ValueError(f'"{words}" has a bracket outside a slot: write "[words](role)".')
    return tuple(segment for segment in segments if segment.text)
