"""The questions that an action can ask, and the validation of their answers."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, combinations, combinations_with_replacement
from typing import Literal, Protocol

from assistant.engine.base_model import FrozenModel
from assistant.engine.dice import RollPreview
from assistant.engine.errors import CommandRejectedError
from assistant.engine.formatting import format_number
from assistant.engine.pack_schema import MAX_NUMBER, PackEntry
from assistant.engine.state import Json

GM = "#gm"
"""The respondent id of the GM."""
YES, NO = "yes", "no"
ALWAYS, NEVER = "always", "never"
"""The default answers that a player can store for a question key."""
SOAK_QUESTION_KEY = "soak"
"""The key of a question about how much harm goes on armour."""
NAME_QUESTION_KEY = "name"
"""The key of a text question that asks for a character's name."""


class Option(FrozenModel):
    """One option of a choice question."""

    id: str
    label: str
    aliases: tuple[str, ...] = ()
    """Alternative wordings. Include "yes" or "no" to let that word select the option."""
    disabled_reason: str = ""
    """The reason why it is disabled, if it is. A disabled option keeps its number."""
    respondent_id: str | None = None
    """The id of the sheet whose player may select it, if that is not the respondent."""
    next_question_aliases: tuple[str, ...] = ()
    """The aliases that belong to the next question, and so also answer that question."""


class NamedEntity(Protocol):
    """Anything with an id and a display name."""

    @property
    def id(self) -> str:
        """The unique id."""

    @property
    def name(self) -> str:
        """The display name."""


def build_sheet_options(entities: Iterable[NamedEntity]) -> list[Option]:
    """Return one option for each of `entities`, such as sheets."""
    return [Option(id=entity.id, label=entity.name) for entity in entities]


def build_entry_options(
    entries: Mapping[str, PackEntry], disabled_reasons: Mapping[str, str] | None = None
) -> list[Option]:
    """Return an option for each of `entries`, disabled if its id is in `disabled_reasons`."""
    reasons = disabled_reasons or {}
    return [
        Option(
            id=key, label=entry.name, aliases=entry.aliases, disabled_reason=reasons.get(key, "")
        )
        for key, entry in entries.items()
    ]


def build_yes_no_options(
    yes_aliases: Iterable[str] = (), no_aliases: Iterable[str] = ()
) -> tuple[Option, Option]:
    """Return the options Yes and No, with the aliases `yes_aliases` and `no_aliases`."""
    return (
        Option(id=YES, label="Yes", aliases=tuple(yes_aliases)),
        Option(id=NO, label="No", aliases=tuple(no_aliases)),
    )


READ_MORE_OPTIONS = build_yes_no_options(
    ("more", "go on", "next", "continue"), ("enough", "that's all")
)
"""The options of "More?", which follows each page of a long reading."""


class Question(FrozenModel):
    """A request for input.

    By `kind`, the answer is a list of option ids, an integer, a dumped `ReportedDice` or text.
    """

    key: str
    """Identifies the question within its command, so that a corrected command reuses the answer."""
    text: str
    respondent_id: str | None = None
    """The respondent: a sheet id or `GM`. None lets anyone answer."""
    subject_id: str | None = None
    """The id of the sheet that it is about, if that is not the respondent."""
    kind: Literal["choice", "number", "dice", "text"] = "choice"
    options: tuple[Option, ...] = ()
    minimum: int = 1
    """The minimum number of selections, or the minimum value."""
    maximum: int = 1
    """The maximum number of selections, or the maximum value."""
    allows_repeats: bool = False
    """An option may be selected more than once."""
    filler_words: tuple[str, ...] = ()
    """Filler words that may surround the answer: with "armour", "two on the armour" means two."""
    speaks_options: bool = False
    """Speak the numbered options with the question."""
    is_transient: bool = False
    """The question is transient: the next command closes it."""
    is_optional: bool = False
    """It needs no answer, and lapses when play moves on."""
    default_answer: tuple[str, ...] | None = None
    """The option ids with which the command goes on when the question lapses."""
    requires_exact_match: bool = False
    """Disables fuzzy matching, for options that are names and so occur in unrelated speech."""
    allows_multiple_respondents: bool = False
    """One selection suffices, but several options with a `respondent_id` may be selected."""
    sides: tuple[int, ...] = ()
    roll_preview: RollPreview | None = None

    def validate_answer(self, answer: Json) -> None:
        """Raise `CommandRejectedError` if `answer` is out of range or is not a valid selection."""
        if self.kind == "number":
            validate_range(answer, self.minimum, self.maximum)
        if self.kind == "choice" and tuple(answer) != self.default_answer:
            self._validate_selection(answer)

    @property
    def takes_yes_or_no(self) -> bool:
        """True if a bare yes or no can answer it."""
        words = {word for option in self.options for word in (option.id, *option.aliases)}
        return self.kind == "number" or not self.minimum or not words.isdisjoint((YES, NO))

    def _validate_selection(self, option_ids: list[str]) -> None:
        options = {option.id: option for option in self.options}
        for option_id in option_ids:
            if option_id not in options:
                raise CommandRejectedError("That is not one of the options.")
            if options[option_id].disabled_reason:
                raise CommandRejectedError(options[option_id].disabled_reason)
        if not self.allows_repeats and len(set(option_ids)) < len(option_ids):
            raise CommandRejectedError("Each option can be picked only once.")
        if (
            self.allows_multiple_respondents
            and option_ids
            and all(options[key].respondent_id for key in option_ids)
        ):
            return
        if not self.minimum <= len(option_ids) <= self.maximum:
            limit = self.maximum if len(option_ids) > self.maximum else self.minimum
            raise CommandRejectedError(
                f"Pick {format_number(limit)}; I heard {format_number(len(option_ids))}."
            )

    @property
    def _enabled_ids(self) -> list[str]:
        return [option.id for option in self.options if not option.disabled_reason]

    def iter_valid_answers(self) -> Iterator[Json]:
        """Yield every valid answer: none for a text question, and an empty report for dice."""
        if self.kind == "choice":
            combine = combinations_with_replacement if self.allows_repeats else combinations
            for count in range(self.minimum, self.maximum + 1):
                yield from map(list, combine(self._enabled_ids, count))
        elif self.kind == "number":
            yield from range(self.minimum, self.maximum + 1)
        elif self.kind == "dice":
            yield {}

    def iter_automatic_answers(self, prefers_declining: bool) -> Iterator[Json]:
        """Yield the answers that may be given unasked, a no first if `prefers_declining`."""
        if self.kind == "number":
            # A count can be nothing. An unbounded number is a fact that only the table knows.
            return iter([self.minimum] if self.maximum < MAX_NUMBER else [])
        declining = [[option.id] for option in self.options if NO in (option.id, *option.aliases)]
        if self.default_answer is not None:
            declining = [list(self.default_answer)]
        others = (answer for answer in self.iter_valid_answers() if answer not in declining)
        return chain(declining, others) if prefers_declining else chain(others, declining)

    def get_preview_answer(self) -> Json:
        """Return the answer that a preview assumes: the first enabled options, or the minimum."""
        if self.kind == "choice":
            return self._enabled_ids[: self.minimum]
        # Empty text would be invalid where the answer becomes a name.
        return self.minimum if self.kind == "number" else "unspecified"


class Offer(FrozenModel):
    """An optional question that a command went past without an answer."""

    question: Question
    answer_key: str
    """The key of `prior_answers` under which a rerun of the command finds the answer."""


def validate_range(value: int, minimum: int, maximum: int) -> int:
    """Return `value`. Raise `CommandRejectedError` unless it is from `minimum` to `maximum`."""
    if not minimum <= value <= maximum:
        raise CommandRejectedError(
            f"Say a number from {format_number(minimum)} to {format_number(maximum)}."
        )
    return value
