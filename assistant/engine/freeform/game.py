"""The base class of a game whose sheets consist of stats and pools."""

# mypy: disable-error-code="misc"

from collections.abc import Mapping
from typing import ClassVar

from typing_extensions import TypeVar

from assistant.engine.actions import roster
from assistant.engine.actions.queries import format_row
from assistant.engine.commands import ATTEMPT_ACTION_ID, Access, ActionRegistry, Command
from assistant.engine.context import ActionContext, Sheet
from assistant.engine.errors import CommandRejectedError
from assistant.engine.forms.definitions import CREATION_FORM_ID, FormDefinition, define_builder
from assistant.engine.forms.draft import FormDraft
from assistant.engine.freeform import forms, house_rules, pools
from assistant.engine.freeform.attempts import build_attempt
from assistant.engine.freeform.pack_schema import FreeformPack, FreeformPackT
from assistant.engine.freeform.pools import Pool
from assistant.engine.game import Game, SlotValues, build_alias_map
from assistant.engine.pack_schema import MAX_NUMBER, PackEntry
from assistant.engine.prompts import ask_text
from assistant.engine.questions import NAME_QUESTION_KEY, Question
from assistant.engine.references import Reference
from assistant.engine.state import Json, StatePath
from assistant.engine.views import Boxes, Character, Row, Section

ACTIONS = ActionRegistry()

FreeformSheetT = TypeVar(
    "FreeformSheetT", bound=Sheet[FreeformPack], covariant=True, default=Sheet[FreeformPackT]
)


@ACTIONS.register(ATTEMPT_ACTION_ID, access=Access.PLAYER, is_override=True)
def attempt_move(context: ActionContext, **arguments: Json) -> None:
    """Resolve a move. `arguments` are the fields of `Attempt` and any game-specific slots."""
    context.game.resolve_attempt(context, build_attempt(arguments))


@ACTIONS.register("create_character", access=Access.PLAYER)
def create_character(context: ActionContext[FreeformPack], name: str = "", **values: int) -> None:
    """Create a character. Ask for `name`, and for each stat or capped pool not in `values`."""
    game = context.game
    assert isinstance(game, FreeformGame)
    name = name or ask_text(context, NAME_QUESTION_KEY, "What's the name?").strip()
    if roster.find_character(context, name):
        raise CommandRejectedError(f"{name} is already at the table.")

    def get_value(key: str, rule: PackEntry, minimum: int = 0) -> int:
        text = f"{name}'s {rule.name}?"
        question = Question(key=key, text=text, kind="number", minimum=minimum, maximum=MAX_NUMBER)
        return int(values.pop(key) if key in values else context.ask_question(question))

    stats = {key: get_value(key, stat, game.min_stat) for key, stat in context.pack.stats.items()}
    maximums = {
        key: get_value(key, rule) for key, rule in context.pack.pools.items() if rule.capped
    }
    data = game.build_sheet_data({"name": name, "stats": stats, "pools": maximums})
    context.emit_speech(f"{roster.add_character(context, data).name} is ready")
    context.emit_display_text(game.creation_hint.format(name=name))


@ACTIONS.register("read_status", access=Access.QUERY, is_override=True)
def read_status(context: ActionContext[FreeformPack]) -> None:
    """Speak the status rows of each actor."""
    assert isinstance(context.game, FreeformGame)
    for sheet in context.actors:
        sheet.emit_status(
            f"{sheet.name}: {'; '.join(map(format_row, context.game.build_status_rows(sheet)))}"
        )


class FreeformGame(Game[FreeformPackT, FreeformSheetT]):
    """A game with pools, house rules and guided character creation."""

    grammar_id = "freeform"
    actions = ActionRegistry.merge(Game.actions, ACTIONS, pools.ACTIONS, house_rules.ACTIONS)
    creation_hint: ClassVar[str] = ""
    """A hint that is displayed after character creation. `{name}` is the character's name."""
    min_stat: ClassVar[int] = 0

    def handle_pool_loss(self, pool: Pool[FreeformSheetT], points: int) -> None:
        """React to a loss of `points` from `pool`, whatever its cause."""

    def get_references(self) -> list[Reference]:
        """Add the field `pools`."""
        pools = Reference("pools", "pool", self.pack.pools, allows_top_level=True)
        return [*super().get_references(), pools]

    def build_sheet_data(self, character_data: Mapping[str, Json]) -> dict[str, Json]:
        """Also add the missing pools, and expand a plain number into a full pool."""
        data = super().build_sheet_data(character_data)
        pool_data = {}
        for key, rule in self.pack.pools.items():
            value = data["pools"].get(key, 0)
            full_pool = {"current": value, "maximum": value} if rule.capped else {"current": value}
            pool_data[key] = full_pool if isinstance(value, int) else value
        return data | {"pools": pool_data}

    def get_glossary(self) -> Mapping[str, Mapping[str, PackEntry]]:
        """Add the pools and the terms."""
        return {**super().get_glossary(), "Pool": self.pack.pools, "Rule": self.pack.terms}

    def get_slot_values(self, context: ActionContext[FreeformPackT, FreeformSheetT]) -> SlotValues:
        """Add the slot types `house-rule` and `pool`."""
        pool_values = {"pool": build_alias_map(self.pack.pools)}
        return (
            super().get_slot_values(context)
            | house_rules.get_house_rule_slot_values(context)
            | pool_values
        )

    def build_status_rows(self, sheet: FreeformSheetT) -> list[Row]:
        """Return the rows that answer "how am I doing?"."""
        return [Pool(sheet, key).build_row() for key in self.pack.pools]

    def build_extra_sections(self, sheet: FreeformSheetT) -> list[Section]:
        """Return the game-specific sections of the view of `sheet`."""
        return []

    def build_character_view(self, sheet: FreeformSheetT) -> Character:
        """Add the pools and the game-specific sections. Capped pools are drawn as tracks."""
        view = super().build_character_view(sheet)
        sheet_pools = [Pool(sheet, key) for key in self.pack.pools]
        tracks = {
            pool.id: Boxes(marked=pool.current, size=pool.maximum)
            for pool in sheet_pools
            if pool.maximum
        }
        sections = [
            *view.sections,
            Section(title="Pools", rows=[pool.build_row() for pool in sheet_pools]),
            *self.build_extra_sections(sheet),
        ]
        update = {"tracks": tracks, "pools": list(tracks), "sections": sections}
        return view.model_copy(update=update)

    def build_track_command(self, track: str, value: int) -> Command:
        """Set a pool, since the view draws pools as tracks."""
        return Command(action="set_pool", args={"pool": track, "value": value})

    def count_resources(self, sheet: FreeformSheetT) -> dict[str, int]:
        """Return the uncapped pools that hold any points. The capped ones are tracks."""
        sheet_pools = (Pool(sheet, key) for key in self.pack.pools)
        return {
            pool.label: pool.current for pool in sheet_pools if pool.current and not pool.maximum
        }

    def get_field_label(self, sheet: FreeformSheetT, path: StatePath) -> str:
        """Add the pools."""
        match path:
            case ("pools", pool, part) if pool in self.pack.pools:
                name = self.pack.pools[pool].name
                return name if part == "current" else f"maximum {name}"
        return super().get_field_label(sheet, path)

    def build_extra_forms(
        self, context: ActionContext[FreeformPackT, FreeformSheetT]
    ) -> list[FormDefinition]:
        """Return the game-specific forms."""
        return []

    def build_forms(
        self, context: ActionContext[FreeformPackT, FreeformSheetT]
    ) -> list[FormDefinition]:
        """Prepend the character builder, the form for pools, and the game-specific forms."""
        return [
            define_builder(CREATION_FORM_ID, "Make a character", self._fill_creation_form),
            forms.build_pool_form(context),
            *self.build_extra_forms(context),
            *super().build_forms(context),
        ]

    def ask_character_details(self, draft: FormDraft, sheet_id: str) -> None:
        """Add the game-specific steps of the builder, once `draft` has created `sheet_id`."""

    def _fill_creation_form(self, draft: FormDraft[FreeformPack]) -> None:
        self.ask_character_details(draft, forms.ask_new_character(draft, self.min_stat))
