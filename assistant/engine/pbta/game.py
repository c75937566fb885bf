"""The base class of a game whose moves are data. A game with its own procedures subclasses it."""

# mypy: disable-error-code="misc"

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from typing import ClassVar, TypeVar

from assistant.common.diagnostics import Diagnostic
from assistant.engine.actions.foes import dismiss_foes
from assistant.engine.arguments import StatId
from assistant.engine.aspects import AspectTexts
from assistant.engine.catalog import CatalogEntry, merge_catalogs
from assistant.engine.commands import ATTEMPT_ACTION_ID, Access, ActionRegistry, Attempt, Command
from assistant.engine.context import ActionContext, Sheet
from assistant.engine.facts import Fact, exclude_facts
from assistant.engine.formatting import format_list
from assistant.engine.forms.definitions import CREATION_FORM_ID, FormDefinition, define_builder
from assistant.engine.game import Game, SlotValues, build_alias_map
from assistant.engine.pack_schema import Pack, PackEntry, select_entries
from assistant.engine.pbta import (
    aid,
    bonuses,
    circumstances,
    facts,
    harm,
    holds,
    playbooks,
    preconditions,
    views,
)
from assistant.engine.pbta.context import (
    BoundHook,
    HarmInstance,
    MoveCancelled,
    MoveContext,
    PbtaRules,
    get_pbta_rules,
)
from assistant.engine.pbta.descriptions import PbtaDescriber
from assistant.engine.pbta.effects import EFFECTS
from assistant.engine.pbta.forms import fill_creation_form
from assistant.engine.pbta.pack_schema import EVENTS, Move, PbtaPack, PbtaPackT
from assistant.engine.pbta.resolver import resolve_move
from assistant.engine.pbta.sheet import PbtaContext, PbtaSheet, PbtaSheetT
from assistant.engine.pbta.sheet_schema import PbtaSheetModel
from assistant.engine.pbta.steps import TrackAmounts
from assistant.engine.pbta.validation import validate_pbta_pack
from assistant.engine.references import Reference
from assistant.engine.registry import FunctionRegistry
from assistant.engine.sheet_schema import SheetModel
from assistant.engine.state import Json
from assistant.engine.views import Character

MoveT = TypeVar("MoveT", bound=Move)

ACTIONS = ActionRegistry()

_STAT_ROLL_ID = "roll-{}"


@ACTIONS.register("read_abilities", access=Access.QUERY)
def read_abilities(context: PbtaContext) -> None:
    """Speak what each actor can do beyond the basic moves."""
    for sheet in context.actors:
        if sheet.is_pc:
            subject = sheet.name
            abilities = "; ".join(get_pbta_rules(sheet).list_abilities(sheet))
            context.emit_speech(f"{subject}: {abilities or 'the basic moves'}")
        else:
            context.emit_speech(f"{sheet.name} acts through the GM's moves")


@ACTIONS.register("roll_stat", access=Access.PLAYER)
def roll_stat(context: PbtaContext, stat: StatId) -> None:
    """Roll `stat` for each actor, for an improvised move."""
    args = {"trigger": _STAT_ROLL_ID.format(stat)}
    for sheet in context.actors:
        context.enqueue_command(
            Command(action=ATTEMPT_ACTION_ID, character_ids=(sheet.id,), args=args)
        )


def build_stat_roll_moves(pack: PbtaPack, model: type[MoveT]) -> dict[str, MoveT]:
    """Return a `model` move for each stat, so that aid and corrections apply to stat rolls too."""
    outcomes = {"strong": "A strong hit", "weak": "A weak hit"}
    return {
        _STAT_ROLL_ID.format(key): model.model_validate(
            {"name": stat.name, "roll": key, **outcomes}
        )
        for key, stat in pack.stats.items()
    }


def _is_help_modifier(move: Move) -> bool:
    return any(aid.HELP in hook.adjust for hook in move.hooks)


class PbtaGame(PbtaRules[PbtaPackT, PbtaSheetT]):
    """A game that is Powered by the Apocalypse. `PbtaRules` documents the extension points."""

    pack_model: ClassVar[type[Pack]] = PbtaPack
    sheet_model: ClassVar[type[SheetModel]] = PbtaSheetModel
    sheet_class: ClassVar[type[Sheet]] = PbtaSheet
    describer_class: ClassVar[type[PbtaDescriber]] = PbtaDescriber
    grammar_id = "pbta"
    actions = ActionRegistry.merge(
        Game.actions,
        ACTIONS,
        aid.ACTIONS,
        bonuses.ACTIONS,
        holds.ACTIONS,
        playbooks.ACTIONS,
        circumstances.ACTIONS,
    )
    effects = EFFECTS
    procedures = aid.PROCEDURES
    bases = FunctionRegistry()
    conditions = FunctionRegistry()
    events: ClassVar[Collection[str]] = EVENTS

    def validate_pack(self) -> Iterable[Diagnostic]:
        """Return the undefined names and incomplete moves in the pack."""
        return validate_pbta_pack(self)

    # Moves

    @cached_property
    def rules(self) -> Mapping[str, Move]:
        """The moves of the pack, and a plain roll for each stat."""
        return {**build_stat_roll_moves(self.pack, Move), **self.pack.moves}

    @cached_property
    def playbook_by_move(self) -> Mapping[str, str]:
        """The playbook id of each playbook move."""
        playbook_rules = self.pack.playbooks
        return {move: key for key, playbook in playbook_rules.items() for move in playbook.moves}

    @cached_property
    def _triggers(self) -> Mapping[str, Move]:
        stat_roll_ids = build_stat_roll_moves(self.pack, Move).keys() - self.pack.moves.keys()
        return {
            key: move
            for key, move in self.rules.items()
            if move.is_active and key not in stat_roll_ids
        }

    def get_triggers(self) -> Mapping[str, PackEntry]:
        """Return the active moves of the pack, without the plain stat rolls."""
        return self._triggers

    def get_trigger_name(self, trigger: str) -> str:
        """Also accept passive moves and plain stat rolls."""
        return self._get_move_name(self.rules, trigger)

    def get_character_triggers(self, sheet: PbtaSheetT) -> Collection[str]:
        """Return the active moves on `sheet`."""
        return [move for move in sheet.moves if move in self._triggers]

    def create_move_context(
        self, actor: PbtaSheetT, attempt: Attempt
    ) -> MoveContext[PbtaPackT, PbtaSheetT]:
        """Follow the move's `like`, and collect the kinds that hooks can match."""
        trigger_move = self.rules[attempt.trigger]
        move = self.rules[trigger_move.like] if trigger_move.like else trigger_move
        kinds = {attempt.trigger, trigger_move.like, self.playbook_by_move.get(attempt.trigger)}
        return MoveContext(
            actor.context,
            actor,
            attempt,
            move_id=attempt.trigger,
            name=trigger_move.name,
            move=move,
            kinds=frozenset(filter(None, (*kinds, *trigger_move.kinds, *move.kinds))),
            target=None if attempt.target == actor.id else attempt.target,
        )

    def resolve_attempt(
        self, context: ActionContext[PbtaPackT, PbtaSheetT], attempt: Attempt
    ) -> None:
        """Resolve the move, and report it if the player cancels it."""
        try:
            resolve_move(self.create_move_context(context.actor, attempt))
        except MoveCancelled:
            context.emit_speech("Not rolled")

    def check_preconditions(self, move_context: MoveContext[PbtaPackT, PbtaSheetT]) -> None:
        """Apply the common preconditions."""
        preconditions.check_preconditions(move_context)

    def offer_menu(self, context: ActionContext[PbtaPackT, PbtaSheetT]) -> None:
        """List the options that the actor's hold can buy."""
        holds.spend_hold(context, read_out=True)

    # Hooks

    def get_bound_hooks(self, sheet: PbtaSheetT) -> list[BoundHook]:
        """Return the hooks of the moves on `sheet`."""
        moves = self.pack.moves
        return [
            BoundHook(hook, key, moves[key].name)
            for key in sheet.moves
            if key in moves
            for hook in moves[key].hooks
        ]

    def is_condition_met(
        self, move_context: MoveContext[PbtaPackT, PbtaSheetT], bound_hook: BoundHook, name: str
    ) -> bool:
        """A registered condition takes precedence over a kind or a flag."""
        if condition := self.conditions.get(name.replace("-", "_")):
            return bool(condition(move_context, bound_hook))
        return name in move_context.kinds or bool(move_context.actor.flag_durations[name])

    def apply_grants(self, sheet: PbtaSheetT, move: str, is_gained: bool) -> None:
        """Record the stat points lost to the cap, so that reverting restores the old value."""
        grants, sign = self.pack.moves[move].grants, 1 if is_gained else -1
        for stat, amount in grants.stats.items():
            over_cap = (
                self.pack.limits.compute_excess(sheet.get_stat(stat), amount) if is_gained else 0
            )
            excess = over_cap if is_gained else sheet.get("over_cap", move, stat, default=0)
            value = sheet.get_stat(stat) + sign * (amount - excess)
            sheet.set("over_cap", move, stat, value=over_cap or None)
            message = (
                f"{sheet.name}'s {self.pack.get_stat_name(stat)} is {self.format_stat(stat, value)}"
            )
            sheet.stats.set(stat, value, message=message, is_spoken=False)
        for track, boxes in grants.tracks.items():
            handle = sheet.get_track(track)
            handle.resize(max(0, handle.size + sign * boxes), is_spoken=False)

    # Costs and harm

    def format_cost(self, sheet: PbtaSheetT, cost: TrackAmounts, item: str | None = None) -> str:
        """By default, `item` is ignored."""
        return harm.format_track_amounts(self.pack, cost)

    def get_cost_error(self, sheet: PbtaSheetT, cost: TrackAmounts, item: str | None = None) -> str:
        """An NPC can always pay, because a rejection would reveal its numbers."""
        for track, amount in cost.items():
            if sheet.is_pc and amount > sheet.get_track(track).free_count:
                boxes = harm.format_track_amounts(self.pack, {track: amount})
                return f"{sheet.name} has no room to mark {boxes}."
        return ""

    def pay_cost(
        self, sheet: PbtaSheetT, cost: TrackAmounts, item: str | None = None, is_spoken: bool = True
    ) -> None:
        """Check the whole cost before marking any track."""
        reason = self.get_cost_error(sheet, cost, item)
        sheet.context.check_precondition(not reason, reason)
        for track, amount in cost.items():
            if amount:
                self.mark_track(sheet, track, amount, item, is_spoken)

    def mark_track(
        self,
        sheet: PbtaSheetT,
        track: str,
        amount: int,
        item: str | None = None,
        is_spoken: bool = True,
    ) -> None:
        """By default, `item` is ignored."""
        harm.mark_track(sheet, track, amount, is_spoken)

    def apply_harm(
        self, sheet: PbtaSheetT, track: str, amount: int, should_soak: bool | None = None
    ) -> None:
        """Apply the harm through the hooks and armour of `sheet`."""
        harm.apply_harm(
            sheet,
            HarmInstance(
                track, amount, ignores_armour=should_soak is False, should_soak=should_soak
            ),
        )

    def is_defeated(self, sheet: PbtaSheetT) -> bool:
        """Return True if a track of `sheet` has overflowed."""
        return harm.is_out(sheet)

    def apply_pending_harm(self, move_context: MoveContext[PbtaPackT, PbtaSheetT]) -> None:
        """Apply the common harm rules."""
        harm.apply_pending_harm(move_context)

    def get_harm_dealt(self, move_context: MoveContext[PbtaPackT, PbtaSheetT]) -> TrackAmounts:
        """By default, return the actor's own attack."""
        return self.get_attack_harm(move_context.actor)

    def get_attack_harm(self, foe: PbtaSheetT | None) -> TrackAmounts:
        """Return the attack of `foe`, or the pack's `usual_harm`."""
        return (foe.attack_harm if foe else None) or self.pack.usual_harm

    def deliver_harm(self, victim: PbtaSheetT, harm_instance: HarmInstance) -> None:
        """By default, apply the harm directly."""
        harm.apply_harm(victim, harm_instance)

    def can_absorb(self, victim: PbtaSheetT, harm_instance: HarmInstance) -> bool:
        """By default, there is no armour."""
        return False

    def absorb_harm(self, victim: PbtaSheetT, harm_instance: HarmInstance) -> int:
        """By default, there is no armour."""
        return 0

    # Scenes and sessions

    def end_scene(self, context: ActionContext[PbtaPackT, PbtaSheetT]) -> None:
        """Expire the effects of the scene, and mark every NPC as away."""
        if ended := [
            description
            for sheet in context.list_sheets()
            for description in self._expire_effects(sheet, "scene")
        ]:
            context.emit_speech(f"{format_list(ended)} {'end' if len(ended) > 1 else 'ends'}")
        dismiss_foes(context)

    def end_session(self, context: ActionContext[PbtaPackT, PbtaSheetT]) -> None:
        """Expire the effects of the scene and of the session."""
        for sheet in context.list_sheets():
            self._expire_effects(sheet, "scene", "session")

    def _expire_effects(self, sheet: PbtaSheetT, *durations: str) -> list[str]:
        """End the hold, flags and bonuses of `durations`, and return their descriptions."""
        sheet_holds = holds.get_holds(sheet)
        for move in sheet_holds:
            holds.end_hold(sheet, move)
        circumstances.set_circumstances(sheet, [])
        for name, duration in sheet.flag_durations.to_dict().items():
            if duration in durations:
                sheet.flag_durations[name] = None
        ended = [
            f"{bonus.name} bonus"
            for bonus in bonuses.remove_bonuses(sheet, lambda bonus: bonus.lasts in durations)
        ]
        names = dict.fromkeys(["hold"] * bool(sheet_holds) + ended)
        return [f"{sheet.name}'s {name.removeprefix('the ')}" for name in names]

    # Sheets

    def get_references(self) -> list[Reference]:
        """Add the fields that hold playbook, move, stat and track ids."""
        pack = self.pack
        open_paths = ("bonuses.*.source", "bonuses.*.on", "circumstances.*.source")
        return [
            *super().get_references(),
            Reference("playbook", "playbook", pack.playbooks),
            Reference("moves", "move", pack.moves),
            Reference("holds", "move", self.rules),
            Reference("over_cap", "move", pack.moves),
            Reference("over_cap.*", "stat", pack.stats),
            Reference("circumstances.*.bars", "move", self.rules, allows_custom=True),
            *(Reference(path, "track", pack.tracks) for path in ("out", "attack")),
            *(Reference(path, "move", self.rules, allows_custom=True) for path in open_paths),
        ]

    def build_sheet_data(self, character_data: Mapping[str, Json]) -> dict[str, Json]:
        """Also apply the defaults of the playbook and the grants of its moves."""
        return playbooks.apply_playbook_defaults(
            self.pack, character_data, super().build_sheet_data(character_data)
        )

    def list_abilities(self, sheet: PbtaSheetT) -> list[str]:
        """Return the names of the moves on `sheet`."""
        moves = select_entries(self.pack.moves, sheet.moves).values()
        return [", ".join(move.name for move in moves)] if moves else []

    def list_facts(self, sheet: PbtaSheetT) -> list[Fact]:
        """Add the playbook and the hold."""
        view_facts = exclude_facts(super().list_facts(sheet), *facts.REPLACED_LABELS)
        return [*view_facts, *facts.iter_facts(sheet)]

    def describe_options(self, trigger_id: str) -> Mapping[str, str]:
        """Derive the descriptions from the steps of the move, or of the move that it is like."""
        move = self.rules.get(trigger_id)
        move = move and self.rules.get(move.like or "", move)
        return facts.describe_options(self.describer_class(self.pack), move) if move else {}

    def list_catalog_entries(self) -> list[CatalogEntry]:
        """Describe the playbooks, and group their moves."""
        return merge_catalogs(facts.iter_catalog_entries(self.pack), super().list_catalog_entries())

    def build_forms(self, context: ActionContext[PbtaPackT, PbtaSheetT]) -> list[FormDefinition]:
        """Prepend the character builder, if the pack has playbooks."""
        builder = define_builder(CREATION_FORM_ID, "Make a character", fill_creation_form)
        return [*([builder] if self.pack.playbooks else []), *super().build_forms(context)]

    def build_character_view(self, sheet: PbtaSheetT) -> Character:
        """Add the playbook, the moves and the temporary state."""
        return views.extend_character_view(super().build_character_view(sheet), sheet)

    def describe_defeat(self, sheet: PbtaSheetT) -> str:
        """Return the label of the overflow."""
        return views.get_overflow_label(sheet)

    def list_conditions(self, sheet: PbtaSheetT) -> list[str]:
        """Return the size of a group, and an overflow that leaves `sheet` in the action."""
        return views.list_conditions(sheet)

    def count_resources(self, sheet: PbtaSheetT) -> dict[str, int]:
        """Return the hold from each move."""
        return views.count_holds(sheet)

    # Names and slot values

    def describe_entry(self, entry_id: str, entry: PackEntry) -> AspectTexts:
        """Add the roll, cost and outcomes of a move, and the contents of a playbook."""
        facts = self.describer_class(self.pack).describe_entry(entry_id, entry)
        return super().describe_entry(entry_id, entry) | facts

    def get_glossary(self) -> Mapping[str, Mapping[str, PackEntry]]:
        """Add the passive moves and the playbooks."""
        return {**super().get_glossary(), "Move": self.pack.moves, "Playbook": self.pack.playbooks}

    @cached_property
    def _static_slot_values(self) -> SlotValues:
        hook_moves = {key: move for key, move in self.rules.items() if move.hooks}
        learnable = {key: self.pack.moves[key] for key in self.playbook_by_move}
        return {
            "playbook": build_alias_map(self.pack.playbooks),
            "playbook_move": build_alias_map(learnable),
            "aid_extra": build_alias_map(self.pack.aid.extras) if self.pack.aid else {},
            "rider": build_alias_map(hook_moves),
            "bond": build_alias_map(
                {key: move for key, move in hook_moves.items() if _is_help_modifier(move)}
            ),
            "usable": build_alias_map(self.pack.stats) | build_alias_map(hook_moves),
        }

    def get_slot_values(self, context: ActionContext[PbtaPackT, PbtaSheetT]) -> SlotValues:
        """Add the playbooks, hooks, bonuses and the options of any current hold."""
        slot_values = super().get_slot_values(context) | self._static_slot_values
        claimable = {
            name: bonuses.get_usable_id(bonus)
            for sheet in context.list_sheets()
            for bonus in bonuses.get_bonuses(sheet)
            for name in (bonus.name, *bonus.aliases)
        }
        return (
            slot_values
            | holds.get_hold_slot_values(context)
            | {"usable": claimable | slot_values["usable"]}
        )
