"""The open steps of character creation, and the validation of each choice."""

from collections.abc import Sequence
from functools import partial

from assistant.engine.errors import CommandRejectedError
from assistant.engine.formatting import format_signed
from assistant.engine.pbta.pack_schema import LEARNED
from assistant.games.root.characters import (
    background,
    connections,
    drives,
    equipment,
    item_design,
    money,
    traits,
)
from assistant.games.root.characters.traits import (
    DRIVE,
    FEAT,
    ITEM,
    MOVE,
    NATURE,
    SKILL,
    STAT,
    Trait,
)
from assistant.games.root.sheet import RootSheet
from assistant.games.root.sheet_schema import Item

CONNECTIONS, BACKGROUND, UNFINISHED = "connections", "background", "unfinished"

STEP_NOUNS = {
    STAT: "stat bonus",
    MOVE: "moves",
    FEAT: "feats",
    SKILL: "weapon skill",
    NATURE: "nature",
    DRIVE: "drives",
    ITEM: "gear",
    CONNECTIONS: "connections",
    BACKGROUND: "background",
}


def count_open_choices(sheet: RootSheet, step: str) -> int:
    """Return how many more choices `step` takes, or 0 if it is closed."""
    if step not in sheet.unfinished_steps:
        return 0
    pack, playbook = sheet.pack, traits.get_playbook(sheet)
    if step == MOVE:
        count = playbook.picks - len(set(sheet.moves) - set(playbook.starts_with))
    elif step == FEAT:
        chosen_feats = [
            feat for feat in traits.get_learned_ids(sheet, FEAT) if feat not in playbook.feats
        ]
        count = playbook.feat_picks - len(chosen_feats)
    elif step == SKILL:
        count = bool(_filter_missing(sheet, SKILL, playbook.skills)) - len(
            traits.get_learned_ids(sheet, SKILL)
        )
    elif step == NATURE:
        count = not sheet.nature
    elif step == DRIVE:
        count = pack.creation.drives - len(drives.get_drives(sheet))
    elif step == ITEM:
        count = sum(item.value <= sheet.value for item in pack.items.values())
    elif step == CONNECTIONS:
        count = len(playbook.connections) - len(connections.get_connections(sheet))
    else:
        count = len(background.get_unanswered_keys(sheet)) if step == BACKGROUND else 1
    return max(0, count)


def get_open_steps(sheet: RootSheet) -> list[str]:
    """Return the creation steps of `sheet` that still take a choice, in order."""
    return [step for step in sheet.unfinished_steps if count_open_choices(sheet, step)]


def close_steps(sheet: RootSheet, *steps: str) -> None:
    """Close `steps` and every complete step, so that a later edit does not reopen them."""
    sheet.unfinished_steps = [step for step in get_open_steps(sheet) if step not in steps]


def _filter_missing(sheet: RootSheet, kind: str, keys: Sequence[str]) -> list[str]:
    return [key for key in keys if not traits.has_trait(sheet, Trait(kind, key))]


def get_available_traits(sheet: RootSheet, kind: str) -> list[Trait]:
    """Return the starting traits of `kind` that the playbook offers and `sheet` lacks."""
    playbook = traits.get_playbook(sheet)
    optional_moves = tuple(move for move in playbook.moves if move not in playbook.starts_with)
    keys_by_kind = {
        MOVE: optional_moves,
        SKILL: playbook.skills,
        NATURE: playbook.natures,
        DRIVE: playbook.drives,
    }
    keys = (
        keys_by_kind[kind] if kind in keys_by_kind else list(traits.get_entries(sheet.pack, kind))
    )
    return [Trait(kind, key) for key in _filter_missing(sheet, kind, keys)]


def get_choice_error(sheet: RootSheet, trait: Trait) -> str:
    """Return the reason why `trait` is not a valid starting choice, or "" if it is."""
    pack, playbook = sheet.pack, traits.get_playbook(sheet)
    name = traits.get_trait_name(pack, trait)
    if trait.kind == ITEM:
        return ""
    if not count_open_choices(sheet, trait.kind):
        return f"{sheet.name} has no room for {name} in their starting {STEP_NOUNS[trait.kind]}."
    if trait not in get_available_traits(sheet, trait.kind):
        return f"{name} is not among the {playbook.name}'s choices."
    # The cap applies to the playbook's base value, excluding any bonus from a move.
    raised_value = playbook.stats.get(trait.id, 0) + pack.limits.starting_bonus
    if trait.kind == STAT and raised_value > pack.limits.starting_stat:
        return f"{name} is already at the starting cap."
    return ""


def apply_choices(sheet: RootSheet, chosen: Sequence[Trait]) -> None:
    """Apply the `chosen` starting traits, paying for items, and close the complete steps.

    Raise `CommandRejectedError`, which the GM cannot override, if a trait has no creation step.
    """
    context = sheet.context
    for trait in chosen:
        if trait.kind not in STEP_NOUNS:
            name = traits.get_trait_name(context.pack, trait)
            raise CommandRejectedError(f"{name} is not a starting choice: it takes an advance.")
    if named_traits := [trait for trait in chosen if trait.kind != STAT]:
        context.emit_speech(
            f"{sheet.name}: {traits.format_trait_names(context.pack, named_traits)}"
        )
    for trait in (trait for trait in chosen if trait.kind not in (ITEM, MOVE)):
        _apply_choice(sheet, trait)
    if new_items := [
        Item.from_rule(context.pack.items[trait.id]) for trait in chosen if trait.kind == ITEM
    ]:
        money.pay_price(
            sheet,
            sum(item_design.compute_price(context.pack, item) for item in new_items),
            allows_depletion=False,
        )
        equipment.receive_items(sheet, new_items, is_worn=True)
    # Moves are applied last, because their grants can suspend the action with a question.
    if moves := [trait for trait in chosen if trait.kind == MOVE]:
        compulsory = [Trait(MOVE, move) for move in traits.get_playbook(sheet).starts_with]
        for trait in (
            trait for trait in _sort_asking_last(sheet, moves) if trait not in compulsory
        ):
            _apply_choice(sheet, trait)
        for trait in reversed(compulsory):
            traits.add_trait(sheet, trait)
    close_steps(sheet)


def _sort_asking_last(sheet: RootSheet, moves: Sequence[Trait]) -> list[Trait]:
    """Put the moves that ask a question last, so that the others are saved while it is open."""

    def asks_question(move_id: str) -> bool:
        move = sheet.pack.moves[move_id]
        return bool(move.grants.choose_skills) or any(LEARNED in hook.when for hook in move.hooks)

    move_ids = [trait.id for trait in moves]
    sort_ids = partial(sorted, move_ids, key=asks_question)
    return [Trait(MOVE, key) for key in sheet.context.read_derived("order", sort_ids, move_ids)]


def _apply_choice(sheet: RootSheet, trait: Trait) -> None:
    if traits.has_trait(sheet, trait):
        return
    reason = get_choice_error(sheet, trait)
    sheet.context.check_precondition(not reason, reason)
    if trait.kind == STAT:
        _raise_stat(sheet, trait.id)
    else:
        traits.add_trait(sheet, trait)


def is_choosing_traits(sheet: RootSheet) -> bool:
    """Return True if `sheet` has an open step other than those that can wait for play."""
    return not set(get_open_steps(sheet)) <= {CONNECTIONS, BACKGROUND}


def list_raised_stats(sheet: RootSheet) -> list[str]:
    """Return the stats of `sheet` that exceed what its playbook and its moves give."""
    fields = {"name": sheet.name, "playbook": sheet.playbook, "moves": list(sheet.moves)}
    base_stats = sheet.context.game.build_sheet_data(fields)["stats"]
    over_cap = sheet.get("over_cap", default={})
    return [
        stat
        for stat, base_value in base_stats.items()
        if sheet.get_stat(stat) + sum(lost.get(stat, 0) for lost in over_cap.values()) > base_value
    ]


def move_starting_bonus(sheet: RootSheet, old_stat: str, new_stat: str) -> None:
    """Move the starting bonus of `sheet` from `old_stat` to `new_stat`."""
    pack = sheet.pack
    name = pack.get_stat_name(old_stat)
    sheet.context.check_precondition(
        old_stat in list_raised_stats(sheet), f"{sheet.name}'s bonus is not on {name}."
    )
    value = sheet.get_stat(old_stat) - pack.limits.starting_bonus
    sheet.stats.set(old_stat, value, message=f"{sheet.name}'s {name} is {format_signed(value)}")
    sheet.unfinished_steps = [STAT, *sheet.unfinished_steps]
    _apply_choice(sheet, Trait(STAT, new_stat))


def _raise_stat(sheet: RootSheet, stat: str) -> None:
    pack = sheet.pack
    value = sheet.get_stat(stat) + pack.limits.starting_bonus
    sheet.stats.set(
        stat, value, message=f"{sheet.name}'s {pack.get_stat_name(stat)} is {format_signed(value)}"
    )
    close_steps(sheet, STAT)
