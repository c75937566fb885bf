"""The `Game` subclass that connects the rules of Things in the Woods to the engine."""

from collections.abc import Callable, Iterator, Mapping

from assistant.common.diagnostics import Diagnostic, create_unknown_name_diagnostic
from assistant.engine.aspects import Aspect, AspectTexts, format_names
from assistant.engine.commands import ActionRegistry, Attempt, Command
from assistant.engine.errors import CommandRejectedError
from assistant.engine.facts import Fact, exclude_facts
from assistant.engine.forms.definitions import FormDefinition
from assistant.engine.forms.draft import FormDraft
from assistant.engine.freeform.game import FreeformGame
from assistant.engine.game import SlotValues
from assistant.engine.pack_schema import PackEntry
from assistant.engine.views import Section
from assistant.games.things_in_the_woods import (
    belongings,
    characters,
    checks,
    clock,
    disasters,
    events,
    facts,
    forms,
    semblance,
    slot_values,
    tables,
    tasks,
    travel,
    views,
)
from assistant.games.things_in_the_woods.foe_actions import WoodsFoeActions
from assistant.games.things_in_the_woods.pack_schema import Move, WoodsPack
from assistant.games.things_in_the_woods.sheet import WoodsContext, WoodsSheet
from assistant.games.things_in_the_woods.sheet_schema import WoodsSheetModel
from assistant.games.things_in_the_woods.table_state import TableState

_PROCEDURES: Mapping[str, Callable[[WoodsContext, WoodsSheet, Attempt], object]] = {
    "check": checks.roll_check,
    "evade": events.evade_loiter_event,
    "discover": events.discover_events,
    "search": tasks.search_area,
    "negotiate": tasks.roll_negotiation,
    "appraise": tasks.appraise_item,
    "gather": tasks.gather_material,
    "bones": tasks.gather_bones,
    "forage": tasks.forage_supplies,
}
_PARTY_PROCEDURES = {"trek": travel.resolve_trek, "camp": travel.make_camp}
_ACTION_MODULES = (
    *(belongings, characters, checks, clock, disasters),
    *(events, semblance, tables, tasks, travel),
)

_DURATIONS = {
    "nothing": "no time of its own",
    "action": "one action",
    "phase": "your action for the phase",
    "party": "the whole party's phase action",
}


class ThingsInTheWoods(FreeformGame[WoodsPack, WoodsSheet]):
    """The rules of Things in the Woods. The base classes document the overridden methods."""

    pack_model = WoodsPack
    sheet_model = WoodsSheetModel
    sheet_class = WoodsSheet
    turn_order_action_id = "read_turns"
    actions = ActionRegistry.merge(
        FreeformGame.actions,
        WoodsFoeActions().build_registry(),
        belongings.WoodsItemActions().build_registry(),
        *(module.ACTIONS for module in _ACTION_MODULES),
    )
    accepts_extra_dice = True
    creation_hint = (
        'Add more with "{name} has the trait Stubborn", "{name}\'s semblance is Moth, rating 2", '
        '"{name} has a Bond with Home of 3" and "{name} has a tool called axe"'
    )

    def validate_pack(self) -> Iterator[Diagnostic]:
        for move_id, move in self.pack.moves.items():
            for stat_id in move.stats:
                if stat_id not in self.pack.stats:
                    yield create_unknown_name_diagnostic(
                        ("moves", move_id), "stat", stat_id, self.pack.stats
                    )
            if move.table and move.table not in self.pack.tables:
                yield create_unknown_name_diagnostic(
                    ("moves", move_id), "table", move.table, self.pack.tables
                )

    def resolve_attempt(self, context: WoodsContext, attempt: Attempt) -> None:
        """Charge the move's time to the characters who take part, then run its procedure."""
        move = self.pack.moves[attempt.trigger]
        if not context.list_band():
            raise CommandRejectedError(
                'Nobody is here. Say "load the sample band", or "make a character".'
            )
        checks.validate_late_rerolls(context, attempt)
        is_in_rounds = TableState(context).is_in_rounds
        is_too_slow = is_in_rounds and move.takes in ("phase", "party")
        context.check_precondition(
            not is_too_slow, f'{move.name} takes a phase. Say "end rounds" first.'
        )
        participants = context.list_band() if move.takes == "party" else [context.actor]
        if is_in_rounds or move.takes != "nothing":
            if not clock.ensure_action_available(context, participants):
                return
            context.dice.defer_until_roll(lambda: clock.record_action(context, participants))
        if move.does in _PARTY_PROCEDURES:
            _PARTY_PROCEDURES[move.does](context, attempt)
        else:
            _PROCEDURES[move.does](context, context.actor, attempt)

    def validate_late_use(self, sheet: WoodsSheet, move: Command) -> None:
        # After the semblance is invoked, the player may still name the Bond that pays.
        if not move.args.get("using"):
            semblance.validate_late_invocation(sheet)

    def end_scene(self, context: WoodsContext) -> None:
        table_state = TableState(context)
        table_state.negotiation = None
        table_state.last_die = None

    def end_session(self, context: WoodsContext) -> None:
        TableState(context).last_die = None
        context.emit_speech("Session over")
        for sheet in context.list_sheets():
            sheet.refresh_traits()

    def describe_entry(self, entry_id: str, entry: PackEntry) -> AspectTexts:
        """Add the stats that a move rolls, and the time that it takes."""
        facts = super().describe_entry(entry_id, entry)
        if isinstance(entry, Move):
            facts[Aspect.ROLL] = f"Roll {format_names(self.pack.stats, entry.stats, 'or')}"
            facts[Aspect.DURATION] = f"It takes {_DURATIONS[entry.takes]}"
        return facts

    def get_slot_values(self, context: WoodsContext) -> SlotValues:
        return super().get_slot_values(context) | slot_values.build_slot_values(context)

    def get_reminders(self, context: WoodsContext) -> list[str]:
        return [f"It is {clock.format_time(context, clock.get_minutes(context))}"]

    def format_stat(self, stat: str, value: int) -> str:
        return str(value)

    def list_facts(self, sheet: WoodsSheet) -> list[Fact]:
        view_facts = exclude_facts(super().list_facts(sheet), *facts.REPLACED_LABELS)
        return [*view_facts, *facts.iter_facts(sheet)]

    def count_resources(self, sheet: WoodsSheet) -> dict[str, int]:
        return super().count_resources(sheet) | views.count_resources(sheet)

    def build_extra_sections(self, sheet: WoodsSheet) -> list[Section]:
        return views.build_sheet_sections(sheet)

    def build_table_sections(self, context: WoodsContext, is_for_gm: bool) -> list[Section]:
        return views.build_table_sections(context, is_for_gm)

    def ask_character_details(self, draft: FormDraft, sheet_id: str) -> None:
        forms.ask_details(draft, sheet_id)

    def build_extra_forms(self, context: WoodsContext) -> list[FormDefinition]:
        return forms.build_game_forms(context)
