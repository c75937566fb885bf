"""The fields that every pack has. A game system subclasses these models to add its own."""

from collections.abc import Iterable, Mapping
from typing import Annotated

from pydantic import Field, StringConstraints
from typing_extensions import TypeVar

from assistant.common.diagnostics import create_unknown_name_diagnostic, to_match_key
from assistant.engine.base_model import FrozenModel
from assistant.engine.errors import InvalidSheetError
from assistant.engine.formatting import format_title
from assistant.engine.state import Json

Id = Annotated[str, StringConstraints(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")]

MAX_NUMBER = 999


class PackEntry(FrozenModel):
    """An entry that a player can refer to by name, or ask about."""

    name: str
    aliases: tuple[str, ...] = ()
    """Alternative names."""
    text: str = ""
    """A short reminder of the rule."""
    page: int | None = None
    """The page number in the rule book."""


class TrackRule(PackEntry):
    """A track, and its initial number of boxes."""

    size: int = Field(default=4, ge=0, le=MAX_NUMBER)


class Trigger(PackEntry):
    """An action in the fiction that the rules resolve."""

    phrases: tuple[str, ...] = ()
    """Example utterances that trigger it, in addition to those under intents/."""
    cue: str = ""
    """What distinguishes it in the fiction, in a few words: "an honest threat", "a lie"."""
    twins: Mapping[Id, tuple[str, ...]] = {}
    """Other triggers, each with the verbs that are ambiguous between the two: to "tell" someone
    a thing is one move if it is true and another if it is not."""
    fallbacks: tuple[Id, ...] = ()
    """The triggers to offer instead, best first, when a precondition rules this one out."""
    amends: bool = False
    """It modifies the latest move, as help does, and so does not become the latest move."""


class ReferencePart(FrozenModel):
    """One answer in the rules reference."""

    text: str = ""
    """Up to about 35 words. `{aid.help.cost}` inserts the pack's value at that path."""
    say: str = ""
    """A sentence that makes Sayroll do it, for questions such as "how do I add an enemy?"."""
    questions: tuple[str, ...] = ()
    """Example questions that it answers, in everyday words."""
    page: int | None = None


class ReferenceEntry(ReferencePart):
    """A topic of the rules reference. With the id of a move, track or term, it adds to that."""

    name: str = ""
    """The title of a new topic. Omit it to add to a move, track or term."""
    aliases: tuple[str, ...] = ()
    parts: Mapping[Id, ReferencePart] = {}
    """Further answers on the topic, in the order in which "more" reads them."""


class Pack(FrozenModel):
    """The data of one game."""

    name: str
    aliases: tuple[str, ...] = ()
    system: Id = "pbta"
    """The built-in game system that interprets this pack."""
    extends: Id | None = None
    """A base pack. Mappings are merged, anything else is replaced, and null removes."""
    stats: Mapping[Id, PackEntry] = {}
    tracks: Mapping[Id, TrackRule] = {}
    moves: Mapping[Id, Trigger] = {}
    reference: Mapping[Id, ReferenceEntry] = {}
    """Answers to rules questions, in addition to those that are derived from the pack's data."""
    examples: tuple[str, ...] = ()
    """Sentences for a new user to try with the sample band."""
    hard_to_hear: tuple[str, ...] = ()
    """Game terms that the speech recognizer is biased towards, such as the names of factions."""
    synonyms: Mapping[str, tuple[str, ...]] = {}
    """Everyday words for a field or a section of a sheet, by its label: "tired" for Exhaustion."""
    antonyms: Mapping[str, tuple[str, ...]] = {}
    """Everyday words for having little of a field, by its label: "broke" for Coin."""
    band: Mapping[str, dict[str, Json]] = {}
    """The sample characters by name, each in the format of a character file."""
    renamed: Mapping[Id, Id] = {}
    """Former ids, each with its new id. Existing sheets keep their values under the new id."""
    removed: tuple[Id, ...] = ()
    """Former ids to delete from existing sheets, with their values."""

    def get_track_name(self, track_id: str) -> str:
        """Return the lower-case name of `track_id`, derived from the id if the pack lacks it."""
        rule = self.tracks.get(track_id)
        return (rule.name if rule else format_title(track_id)).lower()

    def get_stat_name(self, stat_id: str) -> str:
        """Return the name of `stat_id`, derived from the id if the pack lacks it."""
        return self.stats[stat_id].name if stat_id in self.stats else format_title(stat_id)

    def resolve_id(self, entries: Mapping[str, PackEntry], reference: object, noun: str) -> str:
        """Like `find_id`, but raises `InvalidSheetError`, which calls the entry a `noun`."""
        if entry_id := find_id(entries, reference):
            return entry_id
        raise InvalidSheetError([create_unknown_name_diagnostic((), noun, reference, entries)])

    def resolve_ids(
        self, entries: Mapping[str, PackEntry], references: Iterable[object], noun: str
    ) -> list[str]:
        """Return the ids of `references` among `entries`, in order and without duplicates."""
        return list(dict.fromkeys(self.resolve_id(entries, name, noun) for name in references))


def find_id(entries: Mapping[str, PackEntry], reference: object) -> str | None:
    """Return the id of the entry whose id, name or alias is `reference`, in that precedence."""
    if str(reference) in entries:
        return str(reference)
    names = [(alias, key) for key, entry in entries.items() for alias in entry.aliases]
    names += [(entry.name, key) for key, entry in entries.items()]
    names += [(key, key) for key in entries]
    return {to_match_key(name): key for name, key in names}.get(to_match_key(reference))


PackT = TypeVar("PackT", bound=Pack, covariant=True, default=Pack)
EntryT = TypeVar("EntryT", bound=PackEntry)


def select_entries(entries: Mapping[str, EntryT], entry_ids: Iterable[str]) -> dict[str, EntryT]:
    """Return the `entries` with `entry_ids`. Unknown ids are skipped: sheets outlive pack edits."""
    return {entry_id: entries[entry_id] for entry_id in entry_ids if entry_id in entries}
