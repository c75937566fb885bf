"""The catalog: everything in a pack that a player can choose, learn or buy."""

from collections.abc import Iterable
from dataclasses import dataclass

from assistant.engine.facts import Searchable
from assistant.engine.formatting import format_number
from assistant.engine.pack_schema import PackEntry


@dataclass(frozen=True)
class Price:
    """A price from `minimum` to `maximum`, in the sheet field that is named `currency`."""

    currency: str
    minimum: int
    maximum: int

    def __str__(self) -> str:
        amounts = dict.fromkeys(map(format_number, (self.minimum, self.maximum)))
        return f"{' to '.join(amounts)} {self.currency}"


@dataclass(frozen=True, kw_only=True)
class CatalogEntry(Searchable):
    """One entry. Its first group is its category, a plural noun such as "weapon skills"."""

    text: str = ""
    price: Price | None = None

    @property
    def category(self) -> str:
        """The heading under which the entry is listed."""
        return self.groups[0]


def create_catalog_entries(entries: Iterable[PackEntry], *groups: str) -> list[CatalogEntry]:
    """Return a catalog entry in `groups` for each of `entries`."""
    return [
        CatalogEntry(name=entry.name, aliases=entry.aliases, groups=groups, text=entry.text)
        for entry in entries
    ]


def merge_catalogs(
    overrides: Iterable[CatalogEntry], defaults: Iterable[CatalogEntry]
) -> list[CatalogEntry]:
    """Return `overrides`, followed by the `defaults` whose name none of them has."""
    entries = list(overrides)
    names = {entry.name for entry in entries}
    return [*entries, *(entry for entry in defaults if entry.name not in names)]
