"""The context that an action receives, with the sheet handles and game rules that it exposes.

The three classes refer to each other, so they share a module.
"""

# `SheetT` is covariant, yet the rules take it as a parameter. That is safe, because a game receives
# only sheets that its own contexts created.
# mypy: disable-error-code="misc"

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from typing import ClassVar, Generic, Self, cast

from typing_extensions import TypeVar

from assistant.engine.base_context import BaseContext
from assistant.engine.commands import Attempt, Command
from assistant.engine.dice_roller import DiceRoller
from assistant.engine.errors import CommandRejectedError
from assistant.engine.formatting import format_name
from assistant.engine.pack_schema import PackEntry, PackT
from assistant.engine.questions import NAME_QUESTION_KEY, Question, build_sheet_options
from assistant.engine.references import Reference
from assistant.engine.replay import ReplayLog
from assistant.engine.sheet import PC, BaseSheet, Track
from assistant.engine.sheet_schema import GUEST_PREFIX, SheetModel
from assistant.engine.state import ROSTER_KEY, CampaignState, Json, is_sheet_id
from assistant.engine.views import Character

ACTOR_QUESTION_KEY = "who"
EMPTY_ROSTER_MESSAGE = 'Nobody is at the table yet. Say "load the sample band", or make someone.'


class Sheet(BaseSheet, Generic[PackT]):
    """A handle on one character, bound to a context. A game subclasses it to declare its fields."""

    context: ActionContext[PackT, Self]

    def __init__(self, context: ActionContext[PackT, Self], sheet_id: str) -> None:
        super().__init__(context, sheet_id)
        self.context = context

    @property
    def pack(self) -> PackT:
        """The pack of the current game."""
        return self.context.pack

    def format_clause(self, singular: str, plural: str) -> str:
        """Return the name followed by `singular`, or by `plural` if the sheet is a group.

        The reads are derived, so wording that names a sheet can be added to any action.
        """

        def build_clause() -> str:
            return f"{self.name} {plural if self.get('group') else singular}".strip()

        return str(self.context.read_derived("clause", build_clause, default=""))

    @property
    def display_name(self) -> str:
        """The name, as a derived read; see `format_clause`."""
        return self.format_clause("", "")

    def emit_status(self, text: str) -> None:
        """Speak `text`, which contains this character's numbers. An NPC's go only to the GM."""
        if self.is_pc:
            self.context.emit_speech(text)
        else:
            self.context.emit_gm_text(text, is_spoken=True)

    def get_track(self, track_id: str) -> Track:
        """Return a handle on the track `track_id`."""
        return Track(self, ("tracks", track_id), self.pack.get_track_name(track_id))


SheetT = TypeVar("SheetT", bound=Sheet, covariant=True, default=Sheet[PackT])


class ActionContext(BaseContext, Generic[PackT, SheetT]):
    """The interface through which an action reads, writes, rolls, asks and replies.

    With only `game` and `state`, it serves as a read-only view of the sheets.
    """

    def __init__(
        self,
        game: GameRules[PackT, SheetT],
        state: CampaignState,
        command: Command | None = None,
        replay_log: ReplayLog | None = None,
        prior_answers: Mapping[str, Json] | None = None,
        serial: int = 0,
    ) -> None:
        super().__init__(state, command, replay_log, prior_answers, serial)
        self.game = game
        self.pack = game.pack
        self.dice = DiceRoller(self)
        self.actor_id: str | None = None
        """The id of the actor, once it has been resolved."""

    def get_sheet(self, sheet_id: str) -> SheetT:
        """Return a handle on `sheet_id` without checking that it exists."""
        return cast("SheetT", self.game.sheet_class(self, sheet_id))

    def find_sheet(self, sheet_id: str | None) -> SheetT | None:
        """Return a handle on `sheet_id`, or None if it is not in the roster."""
        return self.get_sheet(sheet_id) if sheet_id and self.read(ROSTER_KEY, sheet_id) else None

    def list_sheets(self, kind: str = PC) -> list[SheetT]:
        """Return every sheet of `kind`, which is PC or NPC, in roster order."""
        roster = self.read(ROSTER_KEY, default={})
        return [self.get_sheet(sheet_id) for sheet_id in roster if roster[sheet_id] == kind]

    def list_band(self) -> list[SheetT]:
        """Return the player characters who are not away."""
        return [sheet for sheet in self.list_sheets() if not sheet.is_away]

    @property
    def actor(self) -> SheetT:
        """The one character that the command is about. Asks if that is ambiguous."""
        if len(self.command.character_ids) > 1:
            raise CommandRejectedError("Name one character for that.")
        return self.actors[0]

    @property
    def actors(self) -> list[SheetT]:
        """The characters that the command is about. Asks if that is ambiguous."""
        actors = self._resolve_actors(self._ask_actor_id)
        for actor in actors:
            if not is_sheet_id(actor.id):
                raise CommandRejectedError(f"{actor.name} has no sheet yet.")
        return actors

    @property
    def players(self) -> list[SheetT]:
        """Like `actors`, but also accepts a guest: a player who has no sheet yet."""
        return self._resolve_actors(
            lambda: self._ask_actor_id() if self.list_band() else self._ask_guest_id()
        )

    def ask_sheet(
        self, key: str, text: str, candidates: Iterable[Sheet], is_transient: bool = False
    ) -> SheetT:
        """Ask for one of the sheets in `candidates`.

        Raise `CommandRejectedError` if there are none.
        """
        options = build_sheet_options(candidates)
        if not options:
            raise CommandRejectedError(EMPTY_ROSTER_MESSAGE)
        return self.get_sheet(self.ask_choice(key, text, options, is_transient=is_transient))

    def _resolve_actors(self, ask_id: Callable[[], str]) -> list[SheetT]:
        if len(self.command.character_ids) > 1:
            return [self.get_sheet(sheet_id) for sheet_id in self.command.character_ids]
        if self.actor_id is None:
            sheet_id = (
                self.command.character_ids[0]
                if self.command.character_ids
                else self.command.default_actor_id
            )
            self.actor_id = sheet_id or ask_id()
        return [self.get_sheet(self.actor_id)]

    def _ask_guest_id(self) -> str:
        question = Question(
            key=NAME_QUESTION_KEY, text="What's your name?", kind="text", is_transient=True
        )
        return GUEST_PREFIX + format_name(str(self.ask_question(question)))

    def _ask_actor_id(self) -> str:
        roster = self.read(ROSTER_KEY, default={})
        band = self.list_band()
        if len(roster) == len(band) == 1:
            return band[0].id
        return self.ask_sheet(ACTOR_QUESTION_KEY, "Who's that?", band, is_transient=True).id


class GameRules(ABC, Generic[PackT, SheetT]):
    """The operations of a game that an action may call. `Game` implements them."""

    sheet_class: ClassVar[type[Sheet]] = Sheet
    """The class of the handles that a context returns. It must match `SheetT`."""
    sheet_model: ClassVar[type[SheetModel]] = SheetModel
    """The schema of a stored sheet."""
    field_synonyms: ClassVar[Mapping[str, str]] = {}
    """Sheet fields, by the match key of an alternative heading in a character file."""
    pack: PackT

    @abstractmethod
    def resolve_attempt(self, context: ActionContext[PackT, SheetT], attempt: Attempt) -> None:
        """Resolve `attempt` for the actor, from its preconditions to its last effect."""

    @abstractmethod
    def apply_harm(
        self, sheet: SheetT, track: str, amount: int, should_soak: bool | None = None
    ) -> None:
        """Deal `amount` of harm to `track`. `should_soak`, if stated, applies or skips armour."""

    @abstractmethod
    def is_defeated(self, sheet: SheetT) -> bool:
        """Return True if harm has taken `sheet` out of the action."""

    def is_standing(self, sheet: SheetT) -> bool:
        """Return True if `sheet` is in the scene and can act."""
        return not (sheet.is_away or self.is_defeated(sheet))

    @abstractmethod
    def end_scene(self, context: ActionContext[PackT, SheetT]) -> None:
        """Expire the effects that last for a scene."""

    @abstractmethod
    def end_session(self, context: ActionContext[PackT, SheetT]) -> None:
        """Run the end-of-session procedure and refresh once-per-session abilities."""

    @abstractmethod
    def offer_menu(self, context: ActionContext[PackT, SheetT]) -> None:
        """Handle "what can I pick?" when no question is pending."""

    @abstractmethod
    def get_references(self) -> list[Reference]:
        """Return every sheet field that holds ids from the pack."""

    @abstractmethod
    def expand_shorthand(self, character_data: dict[str, Json]) -> dict[str, Json]:
        """Return `character_data` with the game's character file abbreviations expanded."""

    @abstractmethod
    def build_sheet_data(self, character_data: Mapping[str, Json]) -> dict[str, Json]:
        """Return `character_data`, whose ids are valid, with its defaults added. Idempotent."""

    @abstractmethod
    def get_triggers(self) -> Mapping[str, PackEntry]:
        """Return everything that can be attempted, by id."""

    @abstractmethod
    def get_trigger_name(self, trigger: str) -> str:
        """Return the display name of `trigger`.

        Raise `CommandRejectedError` if the pack lacks it.
        """

    @abstractmethod
    def get_glossary(self) -> Mapping[str, Mapping[str, PackEntry]]:
        """Return the entries that players can ask about, by kind and then by id."""

    @abstractmethod
    def build_character_view(self, sheet: SheetT) -> Character:
        """Return the view of `sheet`. Its rows are also spoken, so they must suit speech."""

    @abstractmethod
    def format_stat(self, stat: str, value: int) -> str:
        """Return `value` in the notation of `stat`, such as "+2"."""
