"""The `Game` subclass that connects Inkwarren's rules to the engine."""

from collections.abc import Callable, Iterator, Mapping

from assistant.common.diagnostics import Diagnostic, create_unknown_name_diagnostic
from assistant.engine.commands import ActionRegistry, Attempt
from assistant.engine.facts import Fact, create_pool_fact, exclude_facts
from assistant.engine.forms.definitions import FormDefinition
from assistant.engine.forms.draft import FormDraft
from assistant.engine.freeform.game import FreeformGame
from assistant.engine.freeform.pools import Pool
from assistant.engine.game import SlotValues
from assistant.engine.pack_schema import MAX_NUMBER, PackEntry
from assistant.engine.references import Reference
from assistant.engine.views import Character, Row, Section
from assistant.games.inkwarren import (
    battle,
    challenges,
    exploits,
    facts,
    feints,
    foes,
    forms,
    magick,
    rolls,
    slot_values,
    turns,
    views,
    vitality,
    woodlanders,
)
from assistant.games.inkwarren.pack_schema import ENDURANCE, SHIELD, InkwarrenPack
from assistant.games.inkwarren.sheet import InkwarrenContext, InkwarrenSheet
from assistant.games.inkwarren.sheet_schema import InkwarrenSheetModel
from assistant.games.inkwarren.table_state import MOMENTUM, TableState

_PROCEDURES: Mapping[str, Callable[[InkwarrenContext, Attempt], object]] = {
    "challenge": challenges.resolve_challenge,
    "magick": magick.improvise_magick,
    "voice": battle.call_on_the_voice,
    "all-out": turns.go_all_out,
    "attack": exploits.resolve_attack,
    "root": exploits.use_root_effect,
    "bloom": exploits.use_bloom_effect,
    "riposte": exploits.prepare_riposte,
    "feint": feints.resolve_feint,
    "stance": feints.change_stance,
    "recuperate": feints.resolve_recuperate,
    "shake-off": feints.shake_off_condition,
    "sprint": feints.resolve_sprint,
    "defense": feints.roll_defense,
}
_ACTION_MODULES = (battle, challenges, exploits, feints, foes, rolls, woodlanders, turns, vitality)


class Inkwarren(FreeformGame[InkwarrenPack, InkwarrenSheet]):
    """The rules of Inkwarren. The base classes document the overridden methods."""

    pack_model = InkwarrenPack
    sheet_model = InkwarrenSheetModel
    sheet_class = InkwarrenSheet
    turn_order_action_id = "read_waiting"
    actions = ActionRegistry.merge(
        FreeformGame.actions,
        foes.InkwarrenFoeActions().build_registry(),
        *(module.ACTIONS for module in _ACTION_MODULES),
    )
    creation_hint = (
        'Add more with "{name}\'s tradition is Witch", "{name} has plus two on attacks" '
        'and "{name} has an attack called Thorn Lash"'
    )
    min_stat = -MAX_NUMBER

    def validate_pack(self) -> Iterator[Diagnostic]:
        for move_id, move in self.pack.moves.items():
            if move.virtue and move.virtue not in self.pack.stats:
                yield create_unknown_name_diagnostic(
                    ("moves", move_id), "Virtue", move.virtue, self.pack.stats
                )

    def resolve_attempt(self, context: InkwarrenContext, attempt: Attempt) -> None:
        procedure = _PROCEDURES[self.pack.moves[attempt.trigger].does]
        (procedure if context.actor.is_pc else foes.roll_for_foe)(context, attempt)

    def handle_pool_loss(self, pool: Pool[InkwarrenSheet], points: int) -> None:
        """Drop the timers of lost Shield. The points that would expire first are lost first."""
        if pool.id == SHIELD:
            battle.remove_shield_timers(pool.sheet, points)

    def is_defeated(self, sheet: InkwarrenSheet) -> bool:
        return not Pool(sheet, ENDURANCE).current

    def end_scene(self, context: InkwarrenContext) -> None:
        TableState(context).clear_stakes()

    def end_session(self, context: InkwarrenContext) -> None:
        context.emit_speech("Session over")

    def get_references(self) -> list[Reference]:
        return [*super().get_references(), Reference("keepsakes", "list", self.pack.keepsakes)]

    def get_glossary(self) -> Mapping[str, Mapping[str, PackEntry]]:
        return {**super().get_glossary(), "Arcana": self.pack.arcana, "List": self.pack.keepsakes}

    def get_slot_values(self, context: InkwarrenContext) -> SlotValues:
        return super().get_slot_values(context) | slot_values.build_slot_values(context)

    def get_reminders(self, context: InkwarrenContext) -> list[str]:
        return ["A Battle is under way"] if battle.is_in_battle(context) else []

    def build_status_rows(self, sheet: InkwarrenSheet) -> list[Row]:
        return views.build_status_rows(sheet)

    def list_table_facts(self, context: InkwarrenContext) -> list[Fact]:
        """Report Momentum outside a Battle too, and omit the rows that repeat a sheet's facts."""
        names = [sheet.name.lower() for sheet in context.list_band()]
        momentum = create_pool_fact(MOMENTUM.title(), TableState(context).get_pool(MOMENTUM))
        return [*exclude_facts(super().list_table_facts(context), MOMENTUM, *names), momentum]

    def list_facts(self, sheet: InkwarrenSheet) -> list[Fact]:
        view_facts = exclude_facts(super().list_facts(sheet), *facts.REPLACED_LABELS)
        return [*view_facts, *facts.iter_facts(sheet)]

    def build_character_view(self, sheet: InkwarrenSheet) -> Character:
        return views.extend_character_view(super().build_character_view(sheet), sheet)

    def describe_defeat(self, sheet: InkwarrenSheet) -> str:
        return self.pack.pools[ENDURANCE].when_empty

    def list_conditions(self, sheet: InkwarrenSheet) -> list[str]:
        return views.list_conditions(sheet)

    def count_resources(self, sheet: InkwarrenSheet) -> dict[str, int]:
        return super().count_resources(sheet) | views.count_resources(sheet)

    def build_extra_sections(self, sheet: InkwarrenSheet) -> list[Section]:
        return views.build_sheet_sections(sheet)

    def build_table_sections(self, context: InkwarrenContext, is_for_gm: bool) -> list[Section]:
        return views.build_table_sections(context)

    def ask_character_details(self, draft: FormDraft, sheet_id: str) -> None:
        forms.ask_details(draft, sheet_id)

    def build_extra_forms(self, context: InkwarrenContext) -> list[FormDefinition]:
        return forms.build_game_forms(context)
