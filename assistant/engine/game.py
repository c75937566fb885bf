"""The base class of a game: a pack, and the actions and rules that interpret it.

The dialogue and the web page depend on a game only through this class.
"""

# mypy: disable-error-code="misc"

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import ClassVar

from assistant.common.diagnostics import Diagnostic
from assistant.engine.actions import (
    dice,
    downtime,
    foes,
    forms,
    items,
    moves,
    queries,
    roster,
    sheet_updates,
)
from assistant.engine.aspects import Aspect, AspectTexts
from assistant.engine.catalog import CatalogEntry, create_catalog_entries
from assistant.engine.commands import ActionRegistry, Command
from assistant.engine.context import ActionContext, GameRules, Sheet, SheetT
from assistant.engine.errors import CommandRejectedError
from assistant.engine.facts import Fact, convert_sections, create_item_facts, exclude_facts
from assistant.engine.formatting import format_number, format_title
from assistant.engine.forms.definitions import FormDefinition
from assistant.engine.pack_schema import Pack, PackEntry, PackT, Trigger
from assistant.engine.references import Reference
from assistant.engine.registry import Registry
from assistant.engine.state import Json, StatePath
from assistant.engine.views import Boxes, Character, Place, Row, Section, Status

SlotValues = dict[str, dict[str, Json]]
"""For each slot type of the grammar, the value of each phrase that can fill the slot."""

DEFAULT_NAMES = (
    "Alder Bryony Corin Della Emrys Fenna Garrick Hazel Ivo Juniper Kester Linnet Merrin Nessa "
    "Osric Pell Rowan Sorrel Tamsin Ulric Vetch Wren Yarrow Zinnia"
).split()
_FATE_LABELS = {"dead": "Dead", "surrender": "Surrendered"}


def build_alias_map(entries: Mapping[str, PackEntry]) -> dict[str, Json]:
    """Return a map from each name and alias in `entries` to the id of its entry."""
    return {name: key for key, entry in entries.items() for name in (*entry.aliases, entry.name)}


def build_notes_section(sheet: Sheet) -> Section:
    """Return the notes on `sheet`. It is not titled "Notes", which means the campaign's notes."""
    rows = [Row(label="Sheet note", text=note) for note in sheet.get("notes", default=())]
    return Section(title="Sheet notes", rows=rows)


class Game(GameRules[PackT, SheetT]):
    """A game system bound to `pack`. `fingerprint` is a hash of the pack's data."""

    pack_model: ClassVar[type[Pack]] = Pack
    grammar_id: ClassVar[str | None] = None
    """The directory of intents/systems/ that this class adds to the grammar of its bases."""
    actions: ClassVar[ActionRegistry] = ActionRegistry.merge(
        moves.ACTIONS,
        sheet_updates.ACTIONS,
        dice.ACTIONS,
        queries.ACTIONS,
        roster.ACTIONS,
        downtime.ACTIONS,
        foes.FoeActions().build_registry(is_override=False),
        items.ItemActions().build_registry(is_override=False),
    )
    turn_order_action_id: ClassVar[str | None] = None
    """The query that reports whose turn it is, if the game has turns."""
    accepts_extra_dice: ClassVar[bool] = False
    """Reported faces in excess of a roll are used by the next roll, instead of being rejected."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        for name, value in vars(cls).items():
            if isinstance(value, Registry) and value.unmatched_overrides:
                override_ids = sorted(value.unmatched_overrides)
                raise TypeError(f"{cls.__name__}.{name}: overrides {override_ids} replace nothing")

    def __init__(self, pack: PackT, fingerprint: str = "") -> None:
        self.pack = pack
        self.fingerprint = fingerprint

    @classmethod
    def get_grammar_ids(cls) -> list[str]:
        """Return the `grammar_id` of this class and of each base, the most general first."""
        declared_ids = (vars(base).get("grammar_id") for base in reversed(cls.__mro__))
        return [grammar_id for grammar_id in declared_ids if grammar_id]

    def validate_pack(self) -> Iterable[Diagnostic]:
        """Return the errors in the pack that its schema cannot detect, such as undefined ids."""
        return ()

    # Rules

    def get_triggers(self) -> Mapping[str, PackEntry]:
        """Return the moves of the pack."""
        return self.pack.moves

    def get_character_triggers(self, sheet: SheetT) -> Collection[str]:
        """Return the ids of the triggers that `sheet` has in addition to the common ones."""
        return ()

    def apply_harm(
        self, sheet: SheetT, track: str, amount: int, should_soak: bool | None = None
    ) -> None:
        """Mark `amount` boxes of `track` and announce any overflow. `should_soak` is ignored."""
        if overflow := sheet_updates.require_track(sheet, track).mark(amount):
            label = self.pack.get_track_name(track)
            sheet.context.emit_speech(
                f"{sheet.name}'s {label} is full, with {format_number(overflow)} over"
            )

    def is_defeated(self, sheet: SheetT) -> bool:
        """By default, harm takes nobody out of the action."""
        return False

    def validate_late_use(self, sheet: SheetT, move: Command) -> None:
        """Raise `CommandRejectedError` if an ability cannot affect `move` after its roll."""

    def end_scene(self, context: ActionContext[PackT, SheetT]) -> None:
        """By default, nothing expires."""

    def end_session(self, context: ActionContext[PackT, SheetT]) -> None:
        """By default, nothing is refreshed."""

    def offer_menu(self, context: ActionContext[PackT, SheetT]) -> None:
        """By default, raise `CommandRejectedError`."""
        raise CommandRejectedError("There is nothing to pick just now.")

    def get_references(self) -> list[Reference]:
        """Return the fields `stats` and `tracks`."""
        return [
            Reference("stats", "stat", self.pack.stats, allows_top_level=True),
            Reference("tracks", "track", self.pack.tracks, allows_top_level=True),
        ]

    def expand_shorthand(self, character_data: dict[str, Json]) -> dict[str, Json]:
        """By default, return `character_data` unchanged."""
        return character_data

    def build_sheet_data(self, character_data: Mapping[str, Json]) -> dict[str, Json]:
        """Validate `character_data` against `sheet_model`, and add the missing stats and tracks."""
        data = self.sheet_model.model_validate(character_data).model_dump(
            mode="json", exclude_none=True
        )
        stats = dict.fromkeys(self.pack.stats, 0) | data["stats"]
        tracks = {key: {"marked": 0, "size": rule.size} for key, rule in self.pack.tracks.items()}
        return data | {"stats": stats, "tracks": tracks | data["tracks"]}

    # Names and slot values

    def get_trigger_cue(self, trigger_id: str) -> str:
        """Return the phrase of fiction that distinguishes `trigger_id`, or "" if it has none."""
        trigger = self.get_triggers()[trigger_id]
        return trigger.cue if isinstance(trigger, Trigger) else ""

    def get_fallback_triggers(self, trigger_id: str) -> list[str]:
        """Return the triggers to offer if `trigger_id` is refused, best first."""
        triggers = self.get_triggers()
        trigger = triggers.get(trigger_id)
        fallback_ids = trigger.fallbacks if isinstance(trigger, Trigger) else ()
        return [fallback_id for fallback_id in fallback_ids if fallback_id in triggers]

    def is_amendment(self, trigger_id: str) -> bool:
        """Return True if `trigger_id` modifies the latest move instead of replacing it."""
        trigger = self.get_triggers().get(trigger_id)
        return isinstance(trigger, Trigger) and trigger.amends

    def get_trigger_name(self, trigger: str) -> str:
        """Return the name of `trigger`.

        Raise `CommandRejectedError` if the game has no such trigger.
        """
        return self._get_move_name(self.get_triggers(), trigger)

    def _get_move_name(self, entries: Mapping[str, PackEntry], move_id: str) -> str:
        if move_id not in entries:
            raise CommandRejectedError(f"{self.pack.name} has no move {move_id!r}.")
        return entries[move_id].name

    def get_glossary(self) -> Mapping[str, Mapping[str, PackEntry]]:
        """Return the moves, stats and tracks."""
        return {"Move": self.get_triggers(), "Stat": self.pack.stats, "Track": self.pack.tracks}

    def describe_entry(self, entry_id: str, entry: PackEntry) -> AspectTexts:
        """Return the facts that the pack's data gives about the glossary entry `entry`."""
        return {Aspect.USE: f"For {entry.cue}"} if isinstance(entry, Trigger) and entry.cue else {}

    def get_slot_values(self, context: ActionContext[PackT, SheetT]) -> SlotValues:
        """Return the game's slot values. It runs after every change, so it must be fast.

        The slot type `usable` holds what may follow "using".
        """
        return {
            "stat": build_alias_map(self.pack.stats),
            "track": build_alias_map(self.pack.tracks),
            "move": build_alias_map(self.get_triggers()),
            "usable": {},
        }

    def get_reminders(self, context: ActionContext[PackT, SheetT]) -> list[str]:
        """Return sentences to append to a recap, such as a list of unspent advances."""
        return []

    # Facts

    def list_facts(self, sheet: SheetT) -> list[Fact]:
        """Return the facts of `sheet`. By default, there is one for each row of its view."""
        stat_names = [self.pack.get_stat_name(stat) for stat in self.pack.stats]
        facts = convert_sections(self.build_character_view(sheet).sections, stat_names)
        carried_items = create_item_facts(sheet.get("carried", default=()), "other gear")
        return [*exclude_facts(facts, "gear"), *carried_items]

    def list_table_facts(self, context: ActionContext[PackT, SheetT]) -> list[Fact]:
        """Return the public facts that belong to no character, such as a shared pool."""
        return convert_sections(self.build_table_sections(context, is_for_gm=False))

    def list_catalog_entries(self) -> list[CatalogEntry]:
        """Return what a player can choose, learn or buy. By default, that is the glossary."""
        return [
            entry
            for kind, entries in self.get_glossary().items()
            for entry in create_catalog_entries(entries.values(), f"{kind.lower()}s")
        ]

    def describe_options(self, trigger_id: str) -> Mapping[str, str]:
        """Return what each option of the move `trigger_id` does, by option id."""
        return {}

    def get_name_suggestions(self) -> Sequence[str]:
        """Return names to suggest for a new character."""
        return DEFAULT_NAMES

    # Views

    def build_character_view(self, sheet: SheetT) -> Character:
        """Return a view of the stats and tracks of `sheet`."""
        stats = sheet.stats.to_dict()
        tracks = {key: Boxes(**boxes) for key, boxes in sheet.get("tracks", default={}).items()}
        stat_rows = [
            Row(label=self.pack.get_stat_name(key), text=self.format_stat(key, value))
            for key, value in stats.items()
        ]
        track_rows = [
            Row(label=self.pack.get_track_name(key).capitalize(), track=boxes)
            for key, boxes in tracks.items()
        ]
        sections = [Section(title="Stats", rows=stat_rows), Section(title="Harm", rows=track_rows)]
        item_rows = [Row(label=name) for name in sheet.get("carried", default=())]
        sections += [Section(title="Gear", rows=item_rows), build_notes_section(sheet)]
        sections = [section for section in sections if section.rows]
        return Character(name=sheet.name, stats=stats, tracks=tracks, sections=sections)

    def build_track_command(self, track: str, value: int) -> Command:
        """Return the command that sets `track`, a key of a view's `tracks`, to `value`."""
        return Command(action="set_track", args={"track": track, "value": value})

    def build_status(self, sheet: SheetT) -> Status:
        """Return the conditions and the spendable resources of `sheet`."""
        is_standing = self.is_standing(sheet)
        conditions = [] if is_standing else [self._describe_absence(sheet)]
        return Status(
            active=is_standing,
            conditions=[*conditions, *self.list_conditions(sheet)],
            resources=self.count_resources(sheet),
        )

    def _describe_absence(self, sheet: SheetT) -> str:
        if sheet.fate:
            return _FATE_LABELS[sheet.fate]
        if self.is_defeated(sheet):
            return self.describe_defeat(sheet)
        return "Away" if sheet.is_pc else "Off stage"

    def describe_defeat(self, sheet: SheetT) -> str:
        """Return the game's word for the state of the defeated `sheet`."""
        return "Out"

    def list_conditions(self, sheet: SheetT) -> list[str]:
        """Return the conditions of `sheet` other than defeat and absence."""
        return []

    def count_resources(self, sheet: SheetT) -> dict[str, int]:
        """Return what `sheet` can spend, by display name."""
        return {}

    def get_field_label(self, sheet: SheetT, path: StatePath) -> str:
        """Return the display name of the number at `path` on `sheet`, or "" if it is internal."""
        match path:
            case ("tracks", track, "marked"):
                return self.pack.get_track_name(track)
            case ("tracks", track, "size"):
                return f"{self.pack.get_track_name(track)} boxes"
            case ("stats", stat):
                return self.pack.get_stat_name(stat)
            case (field,) if format_title(field) in self.count_resources(sheet):
                return format_title(field)
        return ""

    def format_stat(self, stat: str, value: int) -> str:
        """Return `value` with its sign."""
        return f"{value:+}" if value else "0"

    def build_table_sections(
        self, context: ActionContext[PackT, SheetT], is_for_gm: bool
    ) -> list[Section]:
        """Return the sections that show shared state. `is_for_gm` includes the secret ones."""
        return []

    def build_places(self, context: ActionContext[PackT, SheetT]) -> list[Place]:
        """Return the places on the campaign map."""
        return []

    def build_forms(self, context: ActionContext[PackT, SheetT]) -> list[FormDefinition]:
        """Return the forms that the web page offers."""
        return forms.build_default_forms(context)
