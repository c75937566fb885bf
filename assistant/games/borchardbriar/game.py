"""The `Game` subclass that connects Borchardbriar's rules to the engine."""

from collections.abc import Collection, Iterator, Mapping
from functools import cached_property

from assistant.common.diagnostics import Diagnostic, create_unknown_name_diagnostic
from assistant.engine.aspects import AspectTexts
from assistant.engine.catalog import CatalogEntry, create_catalog_entries, merge_catalogs
from assistant.engine.commands import ActionRegistry, Attempt
from assistant.engine.facts import CONDITIONS_GROUP, Fact, exclude_facts
from assistant.engine.forms.definitions import FormDefinition
from assistant.engine.freeform.house_rules import ACTIONS as HOUSE_RULE_ACTIONS
from assistant.engine.game import Game, SlotValues
from assistant.engine.pack_schema import PackEntry
from assistant.engine.references import Reference
from assistant.engine.state import Json
from assistant.engine.views import Character, Section
from assistant.games.borchardbriar import (
    accord,
    advancement,
    bennies,
    capers,
    cards,
    counters,
    creation,
    derived_stats,
    downtime,
    dramatic_tasks,
    edges,
    facts,
    gear,
    harm,
    hideout,
    hideout_defenses,
    initiative,
    magic,
    moves,
    passage_of_time,
    rulings,
    slot_values,
    views,
)
from assistant.games.borchardbriar.foe_actions import BorchardbriarFoeActions
from assistant.games.borchardbriar.forms import build_game_forms
from assistant.games.borchardbriar.glossary import build_glossary, describe_entry
from assistant.games.borchardbriar.item_actions import BorchardbriarItemActions
from assistant.games.borchardbriar.pack_schema import BorchardbriarPack
from assistant.games.borchardbriar.sheet import (
    INCAPACITATED,
    WOUNDS,
    BorchardbriarContext,
    BorchardbriarSheet,
)
from assistant.games.borchardbriar.sheet_schema import BorchardbriarSheetModel, build_references

_ACTION_MODULES = (
    *(accord, advancement, bennies, capers, cards, counters, creation, derived_stats, downtime),
    *(dramatic_tasks, edges, gear, harm, hideout, hideout_defenses, initiative, magic, moves),
    *(passage_of_time, rulings, views),
)


class Borchardbriar(Game[BorchardbriarPack, BorchardbriarSheet]):
    """The rules of Borchardbriar. `Game` documents the overridden methods."""

    pack_model = BorchardbriarPack
    sheet_model = BorchardbriarSheetModel
    sheet_class = BorchardbriarSheet
    field_synonyms = {"armor": "worn", "armour": "worn"}
    accepts_extra_dice = True
    turn_order_action_id = "read_turn"
    actions = ActionRegistry.merge(
        Game.actions,
        HOUSE_RULE_ACTIONS,
        BorchardbriarFoeActions().build_registry(),
        BorchardbriarItemActions().build_registry(),
        *(module.ACTIONS for module in _ACTION_MODULES),
    )

    def validate_pack(self) -> Iterator[Diagnostic]:
        for key, move in self.pack.moves.items():
            if move.procedure not in moves.PROCEDURES:
                yield create_unknown_name_diagnostic(
                    ("moves", key), "procedure", move.procedure, moves.PROCEDURES
                )
            if move.rolls and move.rolls not in self.pack.traits:
                yield create_unknown_name_diagnostic(
                    ("moves", key), "trait", move.rolls, self.pack.traits
                )

    def resolve_attempt(self, context: BorchardbriarContext, attempt: Attempt) -> None:
        moves.resolve_move(context, attempt)

    def get_triggers(self) -> Mapping[str, PackEntry]:
        return self.pack.triggers

    def get_character_triggers(self, sheet: BorchardbriarSheet) -> Collection[str]:
        return [
            key
            for key, move in self.pack.moves.items()
            if move.needs and sheet.has_feature(move.needs)
        ]

    def apply_harm(
        self, sheet: BorchardbriarSheet, track: str, amount: int, should_soak: bool | None = None
    ) -> None:
        if track == WOUNDS:
            harm.add_wounds(sheet, amount, should_soak)
        else:
            harm.add_fatigue(sheet, amount)

    def is_defeated(self, sheet: BorchardbriarSheet) -> bool:
        return sheet.conditions[INCAPACITATED]

    def end_scene(self, context: BorchardbriarContext) -> None:
        passage_of_time.expire_scene_effects(context)

    def end_session(self, context: BorchardbriarContext) -> None:
        context.emit_speech("Session over")
        passage_of_time.expire_scene_effects(context)
        passage_of_time.refresh_session(context)

    def get_references(self) -> list[Reference]:
        return [*super().get_references(), *build_references(self.pack)]

    def build_sheet_data(self, character_data: Mapping[str, Json]) -> dict[str, Json]:
        return creation.complete_character(self.pack, character_data)

    def describe_entry(self, entry_id: str, entry: PackEntry) -> AspectTexts:
        """Add what a move rolls, what an Edge requires and which card gives a Tinge."""
        return super().describe_entry(entry_id, entry) | describe_entry(self.pack, entry)

    def get_glossary(self) -> Mapping[str, Mapping[str, PackEntry]]:
        return build_glossary(self.pack)

    def get_slot_values(self, context: BorchardbriarContext) -> SlotValues:
        return self._pack_slot_values | slot_values.build_state_slot_values(context)

    @cached_property
    def _pack_slot_values(self) -> SlotValues:
        return slot_values.build_pack_slot_values(self.pack)

    def get_reminders(self, context: BorchardbriarContext) -> list[str]:
        return views.build_reminders(context)

    def list_catalog_entries(self) -> list[CatalogEntry]:
        entries = [
            *create_catalog_entries(self.pack.conditions.values(), CONDITIONS_GROUP),
            *create_catalog_entries(self.pack.weapons.values(), "weapons"),
        ]
        return merge_catalogs(entries, super().list_catalog_entries())

    def list_facts(self, sheet: BorchardbriarSheet) -> list[Fact]:
        view_facts = exclude_facts(super().list_facts(sheet), *facts.REPLACED_LABELS)
        return [*view_facts, *facts.iter_facts(sheet)]

    def build_character_view(self, sheet: BorchardbriarSheet) -> Character:
        return views.build_character_view(sheet)

    def describe_defeat(self, sheet: BorchardbriarSheet) -> str:
        return self.pack.conditions[INCAPACITATED].name

    def list_conditions(self, sheet: BorchardbriarSheet) -> list[str]:
        names = views.list_condition_names(sheet)
        return [name for name in names if name != self.describe_defeat(sheet)]

    def count_resources(self, sheet: BorchardbriarSheet) -> dict[str, int]:
        return views.count_resources(sheet)

    def format_stat(self, stat: str, value: int) -> str:
        return f"d{value}"

    def build_table_sections(self, context: BorchardbriarContext, is_for_gm: bool) -> list[Section]:
        return views.build_table_sections(context, is_for_gm)

    def build_forms(self, context: BorchardbriarContext) -> list[FormDefinition]:
        # "Set a trait" replaces the engine's form for a stat that is a plain number.
        engine_forms = [form for form in super().build_forms(context) if form.view.id != "set_stat"]
        return build_game_forms(context) + engine_forms
