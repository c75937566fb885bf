"""Facts: the fields of a sheet in a form that questions can select, compare and quote.

Most are derived from the rows of a view, so any pack has them. A game replaces the rows that
hold lists or several numbers with facts of its own.
"""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto

from assistant.engine.formatting import format_number, format_quantity
from assistant.engine.views import Row, Section

STATS_GROUP, CONDITIONS_GROUP, STATUS_GROUP = "stats", "conditions", "status"

_POOL_PATTERN = re.compile(r"(?P<points>\d+)(?: of (?P<maximum>\d+)(?P<suffix>, .*)?)?")
_RATING_PATTERN = re.compile(r"d?([+-]?\d+)\b")


@dataclass(frozen=True, kw_only=True)
class Searchable:
    """Anything that a question can select by its labels."""

    name: str
    aliases: tuple[str, ...] = ()
    """Other words for `name`, which apply to everything that has that name."""
    values: tuple[str, ...] = ()
    """The labels that select this one alone, as "Thief" selects one character's playbook."""
    groups: tuple[str, ...] = ()
    """The labels that select it along with others, the most specific first: "weapons", "gear"."""
    qualifiers: tuple[str, ...] = ()
    """The labels that select it only together with another, as a faction qualifies prestige."""

    @property
    def labels(self) -> tuple[str, ...]:
        """Every label that selects it without another."""
        return self.name, *self.values, *self.groups


class FactKind(Enum):
    """How the `amount` of a fact is interpreted."""

    RATING = auto()
    """A number that is never absent, such as a stat."""
    TRACK = auto()
    """Boxes that are marked, out of `maximum`."""
    POOL = auto()
    """Points that remain, out of `maximum` if there is one."""
    STANDING = auto()
    """A rank, which is neutral at zero."""
    ENTRY = auto()
    """Something that a character has or lacks, such as an item or a move."""
    CONDITION = auto()
    """Something that a character is."""
    ATTRIBUTE = auto()
    """A text with a label."""


@dataclass(frozen=True, kw_only=True)
class Fact(Searchable):
    """One field of a sheet.

    The phrases complete "Hob has". That of a condition completes "Hob is", and that of an
    attribute "Hob's".
    """

    kind: FactKind
    phrase: str
    detailed_phrase: str = ""
    """Replaces `phrase` when the fact is the whole answer."""
    remaining_phrase: str = ""
    maximum_phrase: str = ""
    amount: int | None = None
    maximum: int | None = None

    @property
    def is_present(self) -> bool:
        """False for an unmarked track, an empty pool or a neutral standing."""
        return self.kind is FactKind.RATING or self.amount != 0

    @property
    def deficit(self) -> int:
        """The difference between `maximum` and `amount`, or 0 if there is no maximum."""
        return 0 if self.maximum is None else self.maximum - (self.amount or 0)


def format_count(count: int) -> str:
    """Return `count` as `format_number` does, with "no" for zero."""
    return format_number(count) if count else "no"


def create_track_fact(name: str, marked: int, size: int, suffix: str = "") -> Fact:
    """Return the fact for a track. `suffix` ends each phrase: " on the dagger"."""
    marked_text = f"{format_number(marked)} of {format_number(size)}" if marked else "no"
    return Fact(
        kind=FactKind.TRACK,
        name=name,
        groups=(STATUS_GROUP,),
        phrase=f"{marked_text} {name} marked{suffix}",
        remaining_phrase=f"{_format_boxes(size - marked, name)} left{suffix}",
        maximum_phrase=f"{_format_boxes(size, name)}{suffix}",
        amount=marked,
        maximum=size,
    )


def _format_boxes(count: int, name: str) -> str:
    return format_quantity(count, f"{name} box", f"{name} boxes") if count else f"no {name} boxes"


def create_pool_fact(name: str, points: int, maximum: int | None = None, suffix: str = "") -> Fact:
    """Return the fact for a pool or, with no `maximum`, for a counter."""
    count_text = format_count(points)
    limit_text = "" if maximum is None else f"{format_number(maximum)} {name}"
    return Fact(
        kind=FactKind.POOL,
        name=name,
        groups=(STATUS_GROUP,) if maximum else (),
        phrase=f"{count_text} of {limit_text}{suffix}"
        if maximum and points
        else f"{count_text} {name}{suffix}",
        remaining_phrase=f"{count_text} {name} left{suffix}",
        maximum_phrase=limit_text and f"a maximum of {limit_text}",
        amount=points,
        maximum=maximum,
    )


def create_entry_facts(names: Iterable[str], *groups: str) -> list[Fact]:
    """Return a fact in `groups` for each of `names`."""
    return [Fact(kind=FactKind.ENTRY, name=name, phrase=name, groups=groups) for name in names]


def create_item_facts(names: Iterable[str], *groups: str) -> list[Fact]:
    """Like `create_entry_facts`, and the last word of a name selects the item too: "jacket"."""
    return [
        replace(fact, values=tuple(set(fact.name.lower().split()[-1:]) - set(fact.groups)))
        for fact in create_entry_facts(names, *groups, "gear")
    ]


def create_condition_facts(names: Iterable[str]) -> list[Fact]:
    """Return a fact for each condition in `names`."""
    facts = create_entry_facts(names, CONDITIONS_GROUP, STATUS_GROUP)
    return [replace(fact, kind=FactKind.CONDITION) for fact in facts]


def create_attribute_fact(name: str, text: str, *groups: str) -> Fact:
    """Return the fact that `name` is `text`. The text selects it too: "who is the Thief?"."""
    separator = ":" if name.endswith("s") else " is"
    phrase = f"{name}{separator} {text}"
    return Fact(kind=FactKind.ATTRIBUTE, name=name, values=(text,), groups=groups, phrase=phrase)


def convert_sections(sections: Iterable[Section], stat_names: Collection[str] = ()) -> list[Fact]:
    """Return a fact for each row of `sections`, in a group with the title of its section."""
    facts = []
    for section in sections:
        for row in section.rows:
            is_stat = row.label in stat_names
            fact = _convert_row(row, is_stat)
            groups = (section.title.lower(), *fact.groups, *[STATS_GROUP] * is_stat)
            facts.append(replace(fact, groups=groups))
    return facts


def _convert_row(row: Row, is_stat: bool) -> Fact:
    """Interpret the notations of a row's text: "3", "3 of 5", "+1" and "d8"."""
    if row.track:
        return create_track_fact(row.label.lower(), row.track.marked, row.track.size)
    if not row.text:
        return create_entry_facts([row.label])[0]
    if not is_stat and (pool := _POOL_PATTERN.fullmatch(row.text)):
        maximum = int(pool["maximum"]) if pool["maximum"] else None
        return create_pool_fact(row.label, int(pool["points"]), maximum, pool["suffix"] or "")
    if rating := _RATING_PATTERN.match(row.text):
        phrase = f"{row.label} {row.text}"
        return Fact(kind=FactKind.RATING, name=row.label, phrase=phrase, amount=int(rating[1]))
    return create_attribute_fact(row.label, row.text)


def exclude_facts(facts: Iterable[Fact], *labels: str) -> list[Fact]:
    """Return the `facts` whose name and groups are not among the lower-case `labels`."""
    return [fact for fact in facts if {fact.name.lower(), *fact.groups}.isdisjoint(labels)]
