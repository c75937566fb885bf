"""Borchardbriar's rules for the shared foe actions."""

from collections.abc import Sequence

from assistant.engine.actions.foes import FoeActions, Outcome, dismiss_foes
from assistant.engine.errors import CommandRejectedError
from assistant.engine.pack_schema import PackEntry
from assistant.engine.phrases import extract_number, find_mentioned_entry
from assistant.games.borchardbriar import initiative
from assistant.games.borchardbriar.creation import create_npc
from assistant.games.borchardbriar.dice import DIE_STEPS
from assistant.games.borchardbriar.pack_schema import BorchardbriarPack
from assistant.games.borchardbriar.sheet import (
    INCAPACITATED,
    WOUNDS,
    BorchardbriarContext,
    BorchardbriarSheet,
)

AVERAGE_DIE = 6
_ASSUMED_SKILLS = ("athletics", "fighting", "notice", "shooting")
_FIXED_STATS = {
    "parry": PackEntry(name="Parry"),
    "toughness": PackEntry(name="Toughness"),
    "armor": PackEntry(name="Armor", aliases=("armour",)),
}
_WILD_CARD = {"wild-card": PackEntry(name="Wild Card", aliases=("wildcard",))}


class BorchardbriarFoeActions(FoeActions[BorchardbriarPack, BorchardbriarSheet]):
    """`FoeActions` documents the methods."""

    def start_fight(self, context: BorchardbriarContext) -> None:
        """Deal the first round."""
        initiative.deal_round(context)

    def end_fight(self, context: BorchardbriarContext) -> None:
        """Stop counting rounds, and move every foe out of the scene."""
        initiative.reset_initiative(context)
        dismiss_foes(context)
        context.emit_speech("The cards are put away")

    def create_foe(self, context: BorchardbriarContext, name: str) -> BorchardbriarSheet:
        trait_dice = dict.fromkeys([*context.pack.stats, *_ASSUMED_SKILLS], AVERAGE_DIE)
        return create_npc(context, name, is_wild_card=False, trait_dice=trait_dice, fixed={})

    def describe_defaults(self, foe: BorchardbriarSheet, details: Sequence[str]) -> str:
        return f"I assumed {'the rest is average' if details else 'an average Extra'}"

    def format_numbers(self, foe: BorchardbriarSheet) -> str:
        trait_dice = foe.stats.to_dict() | foe.skills.to_dict()
        parts = [f"{foe.pack.traits[trait].name} d{die}" for trait, die in trait_dice.items()]
        parts += [f"{stat.title()} {value}" for stat, value in foe.fixed_stats.to_dict().items()]
        return f"{foe.name}: {', '.join(parts)}"

    def apply_detail(self, foe: BorchardbriarSheet, phrase: str) -> bool:
        pack, value = foe.pack, extract_number(phrase)
        if (
            (stat := find_mentioned_entry(_FIXED_STATS, phrase))
            and value is not None
            and value >= 0
        ):
            foe.fixed_stats[stat] = value
        elif (trait := find_mentioned_entry(pack.traits, phrase)) and value and value in DIE_STEPS:
            foe.set_rating(trait, value)
        elif weapon := find_mentioned_entry(pack.weapons, phrase):
            foe.weapons = list(dict.fromkeys([*foe.weapons, weapon]))
        elif find_mentioned_entry(_WILD_CARD, phrase):
            foe.is_wild_card = True
            foe.own_edges = list(pack.starting_edges)
            foe.bennies = foe.starting_bennies
            foe.get_track(WOUNDS).resize(pack.tracks[WOUNDS].size, is_spoken=False)
        else:
            return False
        return True

    def remove_foe(self, foe: BorchardbriarSheet, outcome: Outcome) -> None:
        if outcome in ("dead", "out"):
            foe.set_condition(INCAPACITATED)
        else:
            super().remove_foe(foe, outcome)

    def restore_foe(self, foe: BorchardbriarSheet) -> None:
        foe.set_condition(INCAPACITATED, is_active=False)
        foe.overflowed_tracks = None

    def resolve_attack(self, foe: BorchardbriarSheet | None, victim: BorchardbriarSheet) -> None:
        if foe is None:
            raise CommandRejectedError(f"Add the foe first, or say the damage to {victim.name}.")
        skills = [foe.pack.weapons[weapon].skill for weapon in foe.weapons]
        is_shooter = set(skills) == {"shooting"}
        foe.enqueue_attempt("shooting" if is_shooter else "fighting", target=victim.id)
