"""Foes. The published previews give them no stats or turns, so the GM supplies their numbers."""

from collections.abc import Sequence

from assistant.engine.actions.foes import FoeActions, Outcome
from assistant.engine.actions.roster import add_character
from assistant.engine.commands import Access, ActionRegistry, Attempt, Command
from assistant.engine.errors import CommandRejectedError
from assistant.engine.formatting import format_number
from assistant.engine.freeform.attempts import get_stated_modifiers
from assistant.engine.freeform.pools import Pool, apply_pool_phrase
from assistant.engine.modifier_dice import roll_modifier_dice
from assistant.engine.pack_schema import MAX_NUMBER, PackEntry
from assistant.engine.phrases import extract_number, find_mentioned_entry
from assistant.engine.prompts import ask_gm_number
from assistant.engine.sheet import NPC
from assistant.games.inkwarren import battle
from assistant.games.inkwarren.pack_schema import ARMOR, ENDURANCE, InkwarrenPack
from assistant.games.inkwarren.rolls import DIE_SIDES, consume_fortune, get_bonus_modifier
from assistant.games.inkwarren.sheet import InkwarrenContext, InkwarrenSheet

ACTIONS = ActionRegistry()

ASSUMED_ENDURANCE = 10
_BONUSES = {
    "attack": PackEntry(name="attack", aliases=("to hit",)),
    "defense": PackEntry(name="defense", aliases=("defence",)),
}


@ACTIONS.register("add_foe", access=Access.GM)
def add_foe(
    context: InkwarrenContext,
    name: str,
    endurance: int | None = None,
    armor: int = 0,
    **bonuses: int,
) -> None:
    """Add the foe `name`. `bonuses` may hold "attack" and "defense"."""
    endurance = endurance or ask_gm_number(
        context, ENDURANCE, "Its Endurance?", maximum=MAX_NUMBER - 1
    )
    sheet_data = {"name": name, "pools": {ENDURANCE: endurance, ARMOR: armor}, "bonuses": bonuses}
    context.emit_speech(
        f"{add_character(context, context.game.build_sheet_data(sheet_data), NPC).name} is added"
    )


@ACTIONS.register("defeat", access=Access.GM)
def defeat_foe(context: InkwarrenContext) -> None:
    """Set the Endurance of each actor to zero."""
    for foe in context.actors:
        context.emit_speech(f"{foe.name} is Defeated")
        Pool(foe, ENDURANCE).set_current(0)


def roll_for_foe(context: InkwarrenContext, attempt: Attempt) -> None:
    """Roll a foe's attack or Defense. The total is public; only the GM gets the breakdown."""
    foe, move = context.actor, context.pack.moves[attempt.trigger]
    if move.does not in ("attack", "defense"):
        raise CommandRejectedError("A foe rolls only attacks and Defense.")
    modifiers = [
        get_bonus_modifier(foe, move.does),
        *consume_fortune(context, foe, attempt),
        *get_stated_modifiers(attempt),
    ]
    dice_total = context.dice.roll([DIE_SIDES, DIE_SIDES], foe, accepts_total=True).total
    modifiers += roll_modifier_dice(context, attempt, foe)
    bonus = sum(modifier.amount for modifier in modifiers)
    context.emit_speech(f"{foe.name}, {move.name}: {format_number(dice_total + bonus)}")
    context.emit_gm_text(f"{foe.name} rolled {dice_total} {bonus:+}")


class InkwarrenFoeActions(FoeActions[InkwarrenPack, InkwarrenSheet]):
    """`FoeActions` documents the methods."""

    def start_fight(self, context: InkwarrenContext) -> None:
        """Start a Battle, or report the round of the current one."""
        (battle.read_round if battle.is_in_battle(context) else battle.start_battle)(context)

    def end_fight(self, context: InkwarrenContext) -> None:
        """End any Battle, and move every foe out of the scene."""
        (battle.end_battle if battle.is_in_battle(context) else super().end_fight)(context)

    def create_foe(self, context: InkwarrenContext, name: str) -> InkwarrenSheet:
        sheet_data = {"name": name, "pools": {ENDURANCE: ASSUMED_ENDURANCE}}
        return add_character(context, context.game.build_sheet_data(sheet_data), NPC)

    def describe_defaults(self, foe: InkwarrenSheet, details: Sequence[str]) -> str:
        stated_pools = [find_mentioned_entry(foe.pack.pools, phrase) for phrase in details]
        is_stated = ENDURANCE in stated_pools
        return "" if is_stated else f"I assumed {format_number(ASSUMED_ENDURANCE)} Endurance"

    def apply_detail(self, foe: InkwarrenSheet, phrase: str) -> bool:
        kind, value = find_mentioned_entry(_BONUSES, phrase), extract_number(phrase)
        if kind and value is not None:
            foe.bonuses[kind] = value
            return True
        return apply_pool_phrase(foe, phrase)

    def remove_foe(self, foe: InkwarrenSheet, outcome: Outcome) -> None:
        if outcome in ("dead", "out"):
            Pool(foe, ENDURANCE).set_current(0, is_spoken=False)
        else:
            super().remove_foe(foe, outcome)

    def restore_foe(self, foe: InkwarrenSheet) -> None:
        endurance = Pool(foe, ENDURANCE)
        endurance.set_current(endurance.current or endurance.limit, is_spoken=False)

    def resolve_attack(self, foe: InkwarrenSheet | None, victim: InkwarrenSheet) -> None:
        """The rules give foes no damage, so the GM is asked for it."""
        context = victim.context
        amount = ask_gm_number(context, "damage", f"GM, how much damage to {victim.name}?")
        arguments = {"amount": amount, "by": foe.id if foe else None}
        context.enqueue_command(
            Command(action="take_damage", character_ids=(victim.id,), args=arguments)
        )
