"""A read-only view of one campaign state, with cached queries."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from assistant.common.errors import NotFoundError
from assistant.dialogue.cache import DerivedValueCache
from assistant.dialogue.pending_questions import PendingQuestion, load_pending_question
from assistant.dialogue.slot_values import (
    build_part_slot_values,
    build_rule_slot_values,
    build_sheet_slot_values,
)
from assistant.dialogue.visibility import Note
from assistant.engine.context import ActionContext
from assistant.engine.facts import Fact
from assistant.engine.game import SlotValues
from assistant.engine.sheet import PC
from assistant.engine.sheet_schema import GUEST_PREFIX, get_name_from_id
from assistant.engine.state import (
    NOTE_PREFIX,
    ROSTER_KEY,
    CampaignState,
    Json,
    StateChange,
    get_value,
)
from assistant.engine.views import Character
from assistant.nlu.classifier import Example
from assistant.nlu.grammar.lexicon import Lexicon
from assistant.nlu.intent_model import LearnedExample
from assistant.packs.loader import LoadedGame, get_game_slot_values
from assistant.storage.entity_keys import LEARNED_EXAMPLES_KEY, PENDING_PREFIX, PREFERENCES_KEY

DEFAULT_PAUSE_TIMEOUT_S = 8
INTENT_LABEL_PREFIX = "intent:"
"""It distinguishes the label of a learned example for the intent model from a trigger id."""

_GM_NAMES = ("gm", "game master", "dm")


@dataclass(frozen=True)
class CampaignSnapshot:
    """One immutable campaign `state` under the rules of `loaded_game`."""

    loaded_game: LoadedGame
    state: CampaignState
    cache: DerivedValueCache = field(default_factory=DerivedValueCache)
    """It is shared with the snapshots that are derived from this one."""
    _keys_by_prefix: dict[str, list[str]] = field(default_factory=dict)
    _lexicons: dict[str, Lexicon] = field(default_factory=dict)

    def derive_snapshot(
        self, state: CampaignState, changes: Iterable[StateChange]
    ) -> "CampaignSnapshot":
        """Return a snapshot of `state`, which `changes` produced from this one."""
        keys_by_prefix = dict(self._keys_by_prefix)
        for key in (change.path[0] for change in changes if len(change.path) == 1):
            for prefix in filter(key.startswith, keys_by_prefix):
                other_keys = [other for other in keys_by_prefix[prefix] if other != key]
                keys_by_prefix[prefix] = [*other_keys, key] if key in state else other_keys
        return CampaignSnapshot(self.loaded_game, state, self.cache, keys_by_prefix)

    def get_entity_keys(self, prefix: str) -> list[str]:
        """Return the keys that start with `prefix`. Only the first call scans the state."""
        if prefix not in self._keys_by_prefix:
            self._keys_by_prefix[prefix] = [key for key in self.state if key.startswith(prefix)]
        return self._keys_by_prefix[prefix]

    def create_context(self) -> ActionContext:
        """Return a new action context for reading the state through the rules."""
        return ActionContext(self.loaded_game.game, self.state)

    # Characters

    def get_sheet_ids(self, kind: str) -> list[str]:
        """Return the ids of the sheets of `kind`, `PC` or `NPC`, in roster order."""
        roster = self.state.get(ROSTER_KEY, {})
        return [sheet_id for sheet_id, sheet_kind in roster.items() if sheet_kind == kind]

    @cached_property
    def band_ids(self) -> list[str]:
        """The ids of the player characters who are not away."""
        sheet_ids = self.get_sheet_ids(PC)
        return [sheet_id for sheet_id in sheet_ids if not self.state[sheet_id].get("away")]

    def is_pc(self, sheet_id: str | None) -> bool:
        """Return True if `sheet_id` is the id of a player character."""
        return sheet_id is not None and get_value(self.state, (ROSTER_KEY, sheet_id)) == PC

    def get_name(self, sheet_id: str) -> str:
        """Return the display name of `sheet_id`, which may be a guest id."""
        return str(get_value(self.state, (sheet_id, "name")) or get_name_from_id(sheet_id))

    def get_player_id(self, name: str) -> str:
        """Return the id of the player character called `name`, or a guest id if there is none."""
        name = name.strip()
        for sheet_id in self.get_sheet_ids(PC):
            if self.get_name(sheet_id).casefold() == name.casefold():
                return sheet_id
        return GUEST_PREFIX + name

    def get_seat_character(self, seat_id: str, name: str | None = None) -> str:
        """Return the id of the character that `seat_id` plays, or a guest id made from `name`."""
        character_id = seat_id.strip().casefold()
        return character_id if self.is_pc(character_id) else self.get_player_id(name or seat_id)

    def resolve_speaker(self, name: str | None) -> str | None:
        """Return the id of the player character `name`, or None for the GM or no name.

        Raises `NotFoundError` for any other name.
        """
        if not name or name.strip().casefold() in _GM_NAMES:
            return None
        speaker_id = self.get_player_id(name)
        if not self.is_pc(speaker_id):
            names = ", ".join(["GM", *map(self.get_name, self.get_sheet_ids(PC))])
            raise NotFoundError(
                f"Nobody at this table is called {name!r}. Speak as one of: {names}."
            )
        return speaker_id

    def get_character_view(self, sheet_id: str) -> Character:
        """Return the display form of the sheet `sheet_id`."""

        def build_view(context: ActionContext) -> Character:
            game, sheet = self.loaded_game.game, context.get_sheet(sheet_id)
            update = {"id": sheet_id, "status": game.build_status(sheet)}
            return game.build_character_view(sheet).model_copy(update=update)

        return self.cache.get_or_compute(
            ("character_view", sheet_id), self.create_context(), build_view
        )

    def list_facts(self, sheet_id: str) -> list[Fact]:
        """Return the facts of the sheet `sheet_id`."""
        context = self.create_context()
        return self.loaded_game.game.list_facts(context.get_sheet(sheet_id))

    @cached_property
    def character_views(self) -> dict[str, Character]:
        """The display form of each player character, by id."""
        return {sheet_id: self.get_character_view(sheet_id) for sheet_id in self.get_sheet_ids(PC)}

    # Notes

    @cached_property
    def notes(self) -> dict[str, Note]:
        """The notes of every kind, secret ones included, by id, oldest first."""
        note_ids = sorted(self.get_entity_keys(NOTE_PREFIX), key=_parse_note_position)
        return {note_id: self.state[note_id] for note_id in note_ids}

    # Settings

    def get_preference(self, name: str, default: Json = None) -> Json:
        """Return the campaign's preference `name`, or `default` if it is not set."""
        return self.state.get(PREFERENCES_KEY, {}).get(name, default)

    def get_pause_timeout_s(self, character_id: str | None) -> float:
        """Return the pause timeout of `character_id`, or else the longest of any player."""
        if character_id and self.is_pc(character_id):
            player_ids = [character_id]
        else:
            player_ids = [*self.band_ids, *self.get_entity_keys(GUEST_PREFIX)]
        timeouts_s = [
            get_value(self.state, (player_id, "patience_s")) or DEFAULT_PAUSE_TIMEOUT_S
            for player_id in player_ids
        ]
        return float(max(timeouts_s, default=DEFAULT_PAUSE_TIMEOUT_S))

    @cached_property
    def learned_examples(self) -> list[Example]:
        """The classifier examples that the campaign has learned from corrections, oldest first."""
        return [Example(*example) for example in self.state.get(LEARNED_EXAMPLES_KEY, [])]

    @cached_property
    def learned_intents(self) -> list[LearnedExample]:
        """Those of `learned_examples` that are for the intent model."""
        return [
            LearnedExample(example.text, example.trigger.removeprefix(INTENT_LABEL_PREFIX))
            for example in self.learned_examples
            if example.trigger.startswith(INTENT_LABEL_PREFIX)
        ]

    # Questions

    @cached_property
    def pending_questions(self) -> list[PendingQuestion]:
        """All unanswered questions, newest first."""
        questions = [
            load_pending_question(self.state, key) for key in self.get_entity_keys(PENDING_PREFIX)
        ]
        return sorted(questions, key=lambda pending: pending.id, reverse=True)

    def find_question(self, question_id: int | None) -> PendingQuestion | None:
        """Return the question `question_id` if it is pending."""
        return next(
            (pending for pending in self.pending_questions if pending.id == question_id), None
        )

    def get_visible_questions(self, seat_character_id: str | None) -> list[PendingQuestion]:
        """Return the questions for `seat_character_id` (None for the GM), newest first."""
        return [
            pending
            for pending in self.pending_questions
            if pending.is_visible_to(seat_character_id)
            and (not seat_character_id or pending.involves_character(seat_character_id))
        ]

    def rank_questions(
        self,
        speaker_id: str | None,
        seat_character_id: str | None,
        recent_ids: Sequence[int | None],
    ) -> list[PendingQuestion]:
        """Return what the speaker may answer: their own first, then `recent_ids`, then by age.

        An optional question that is not recent accepts only the exact words of an option.
        """

        def get_rank(pending: PendingQuestion) -> tuple[bool, int]:
            is_for_another = speaker_id is not None and not pending.involves_character(speaker_id)
            is_recent = pending.id in recent_ids
            return is_for_another, recent_ids.index(pending.id) if is_recent else len(recent_ids)

        questions = [
            pending.require_exact_match()
            if pending.question.is_optional and pending.id not in recent_ids
            else pending
            for pending in self.get_visible_questions(seat_character_id)
            if pending.is_answerable_by(speaker_id) or not self._is_player_owned(pending)
        ]
        return sorted(questions, key=get_rank)

    def _is_player_owned(self, pending: PendingQuestion) -> bool:
        return self.is_pc(pending.owner_id) and not pending.private_to

    def get_recent_question_ids(
        self, seat_character_id: str | None, shared_ids: Sequence[int | None]
    ) -> list[int | None]:
        """Return `shared_ids`, preceded by the seat's private questions that are newer."""
        newest_shared_id = max(filter(None, shared_ids), default=0)
        private_ids = [
            pending.id
            for pending in self.get_visible_questions(seat_character_id)
            if pending.private_to and pending.id > newest_shared_id
        ]
        return [*private_ids, *shared_ids]

    # Slot values

    @cached_property
    def game_slot_values(self) -> SlotValues:
        """The values of the slot types that the game defines."""
        return self.cache.get_or_compute(
            "game_slot_values", self.create_context(), self.loaded_game.game.get_slot_values
        )

    def get_lexicon(self, slot_type: str) -> Lexicon:
        """Return the lexicon of every phrase that can fill a slot of `slot_type`."""
        if slot_type not in self._lexicons:
            sources = (
                self.loaded_game.grammar.lists.get(slot_type),
                self._get_built_in_slot_values(slot_type),
                self.game_slot_values.get(slot_type),
            )
            self._lexicons[slot_type] = self.cache.get_lexicon(slot_type, sources)
        return self._lexicons[slot_type]

    def _get_built_in_slot_values(self, slot_type: str) -> Mapping[str, Json] | None:
        match slot_type:
            case "pc" | "npc" | "sheet" | "referent" | "foe":
                return self.cache.get_or_compute(
                    "sheet_slot_values", self.create_context(), build_sheet_slot_values
                )[slot_type]
            case "part":
                return build_part_slot_values(self.character_views.values())
            case "rule":
                return self.cache.get_or_compute(
                    "rule_slot_values", self.create_context(), build_rule_slot_values
                )
            case "game":
                return get_game_slot_values()
        return None


def _parse_note_position(note_id: str) -> tuple[int, ...]:
    return tuple(map(int, note_id.removeprefix(NOTE_PREFIX).split(".")))
