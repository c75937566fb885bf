"""Replacement of character names by their kind, so that the models work with any table's names."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, order=True)
class NameSpan:
    """The character offsets of a name in a text."""

    start: int
    end: int
    kind: Literal["pc", "npc"]


@dataclass(frozen=True)
class MaskedText:
    """A text with "PC" or "NPC" for each name."""

    text: str
    original_offsets: tuple[int, ...]
    """For each offset in `text`, and for its end, the offset in the original text."""


def mask_names(text: str, names: Iterable[NameSpan]) -> MaskedText:
    """Replace each of `names` in `text`. A name that overlaps an earlier one is ignored."""
    parts: list[str] = []
    offsets: list[int] = []
    position = 0
    for name in sorted(names):
        if name.start >= position:
            parts += [text[position : name.start], name.kind.upper()]
            offsets += [*range(position, name.start), *[name.start] * len(name.kind)]
            position = name.end
    return MaskedText("".join(parts) + text[position:], (*offsets, *range(position, len(text) + 1)))
