"""Actions that change a sheet by name, as a starting choice, an advance or a direct edit."""

from collections.abc import Sequence

from assistant.engine.commands import Access, ActionRegistry
from assistant.engine.errors import CommandRejectedError
from assistant.engine.formatting import format_list, format_number, format_signed
from assistant.engine.pack_schema import MAX_NUMBER
from assistant.engine.state import Json
from assistant.games.root import gear
from assistant.games.root.characters import (
    advancement,
    connections,
    creation,
    creation_steps,
    drives,
    equipment,
    traits,
)
from assistant.games.root.characters.creation_steps import CONNECTIONS
from assistant.games.root.characters.traits import (
    BOX,
    COPYING_FLAG,
    DRIVE,
    ITEM,
    NATURE,
    RESUME_CREATION,
    STAT,
    Trait,
)
from assistant.games.root.prompts import require_vagabond
from assistant.games.root.sheet import RootContext, RootSheet
from assistant.games.root.sheet_schema import Connection, Item

ACTIONS = ActionRegistry()


@ACTIONS.register("take_traits", access=Access.PLAYER, settles=RESUME_CREATION)
def take_traits(context: RootContext, wanted: Sequence[str]) -> None:
    """Add the traits in `wanted`: as starting choices while that step is open, else by advance.

    Natures, drives and items never cost an advance.
    """
    sheet, requested = require_vagabond(context.actor), traits.parse_traits(wanted)
    starting = [
        trait for trait in requested if creation_steps.count_open_choices(sheet, trait.kind)
    ]
    remaining = [trait for trait in requested if trait not in starting]
    if _is_second_thought(sheet, remaining):
        swap_traits(context, str(remaining.pop()))
    if starting:
        remaining = [trait for trait in remaining if not traits.has_trait(sheet, trait)]
        creation_steps.apply_choices(sheet, starting)
    if free_traits := [trait for trait in remaining if trait.kind in (NATURE, DRIVE, ITEM)]:
        _store_traits(sheet, free_traits)
    if paid_traits := [trait for trait in remaining if trait not in free_traits]:
        advancement.buy_traits(sheet, paid_traits)
    if starting:
        creation.ask_remaining_choices(sheet)
    elif any(trait.kind == DRIVE for trait in free_traits):
        drives.ask_drive_targets(sheet)


def _is_second_thought(sheet: RootSheet, requested: Sequence[Trait]) -> bool:
    """Return True if `requested` is another stat for the starting bonus of an unfinished sheet."""
    is_one_stat = [trait.kind for trait in requested] == [STAT]
    return is_one_stat and not sheet.advances and creation_steps.is_choosing_traits(sheet)


@ACTIONS.register("record_traits", access=Access.PLAYER, settles=RESUME_CREATION)
def record_traits(context: RootContext, wanted: Sequence[str]) -> None:
    """Add the traits in `wanted` at no cost."""
    sheet, requested = require_vagabond(context.actor), traits.parse_traits(wanted)
    _store_traits(sheet, requested)
    if any(trait.kind == DRIVE for trait in requested):
        drives.ask_drive_targets(sheet)


def _store_traits(sheet: RootSheet, requested: Sequence[Trait]) -> None:
    context, pack = sheet.context, sheet.pack
    if numeric_traits := [trait for trait in requested if trait.kind in (STAT, BOX)]:
        raise CommandRejectedError(
            f"Give {traits.format_trait_names(pack, numeric_traits)} a number, or advance it."
        )
    context.emit_speech(f"{sheet.name} has {traits.format_trait_names(pack, requested)}")
    _replace_old_drives(sheet, [trait.id for trait in requested if trait.kind == DRIVE])
    for trait in (trait for trait in requested if trait.kind != ITEM):
        traits.add_trait(sheet, trait)
    new_items = [Item.from_rule(pack.items[trait.id]) for trait in requested if trait.kind == ITEM]
    owned_names = {item.name for item in gear.get_intact_items(sheet).values()}
    new_items = [item for item in new_items if item.name not in owned_names]
    equipment.receive_items(sheet, new_items, is_worn=bool(sheet.flag_durations[COPYING_FLAG]))
    creation_steps.close_steps(sheet)


def _replace_old_drives(sheet: RootSheet, new_drives: Sequence[str]) -> None:
    """Remove the old drives if `new_drives` is a full set, and enforce the drive limit."""
    maximum, old_drives = sheet.pack.creation.drives, list(drives.get_drives(sheet))
    for key in old_drives if len(set(new_drives)) >= maximum else ():
        if key not in new_drives:
            traits.remove_trait(sheet, Trait(DRIVE, key))
    is_within_limit = not new_drives or len({*drives.get_drives(sheet), *new_drives}) <= maximum
    sheet.context.check_precondition(
        is_within_limit, f"A vagabond has {format_number(maximum)} drives. Swap one for another."
    )


@ACTIONS.register("remove_traits", access=Access.PLAYER, settles=RESUME_CREATION)
def remove_traits(context: RootContext, wanted: Sequence[str]) -> None:
    """Remove the traits in `wanted` from the actor, with no refund."""
    sheet, requested = require_vagabond(context.actor), traits.parse_traits(wanted)
    for trait in requested:
        if not traits.has_trait(sheet, trait):
            raise CommandRejectedError(
                f"{sheet.name} does not have {traits.get_trait_name(context.pack, trait)}."
            )
        traits.remove_trait(sheet, trait)
    context.emit_speech(
        f"{sheet.name} gives up {traits.format_trait_names(context.pack, requested)}"
    )


@ACTIONS.register("swap_traits", access=Access.PLAYER, settles=RESUME_CREATION)
def swap_traits(context: RootContext, new: str, old: str = "") -> None:
    """Replace the trait `old` with `new`, of the same kind, at no cost.

    For stats, it moves the starting bonus. `old` may be empty if the actor has only one candidate.
    """
    sheet, (gained,) = require_vagabond(context.actor), traits.parse_traits([new])
    if not old and creation_steps.count_open_choices(sheet, gained.kind):
        take_traits(context, [new])
        return
    lost = traits.parse_traits([old])[0] if old else _infer_replaced_trait(sheet, gained.kind)
    if lost.kind != gained.kind:
        raise CommandRejectedError(
            "Swap a move for a move, a feat for a feat, or a skill for a skill."
        )
    if traits.has_trait(sheet, gained):
        raise CommandRejectedError(
            f"{sheet.name} already has {traits.get_trait_name(context.pack, gained)}."
        )
    if gained.kind == STAT:
        creation_steps.move_starting_bonus(sheet, lost.id, gained.id)
        return
    remove_traits(context, [str(lost)])
    _store_traits(sheet, [gained])


def _infer_replaced_trait(sheet: RootSheet, kind: str) -> Trait:
    """Return the only trait of `kind` that `sheet` has chosen."""
    if kind == STAT:
        chosen = [Trait(STAT, stat) for stat in creation_steps.list_raised_stats(sheet)]
    else:
        candidates = (Trait(kind, key) for key in traits.get_entries(sheet.pack, kind))
        chosen = [trait for trait in candidates if traits.has_trait(sheet, trait)]
    if len(chosen) != 1:
        raise CommandRejectedError('Say which to give up: "swap", the old one, "for", the new one.')
    return chosen[0]


@ACTIONS.register("buy_gear", access=Access.PLAYER)
def buy_gear(context: RootContext, starting: bool = False, **slots: Json) -> None:
    """Buy gear. If the purchase is a starting choice, continue character creation."""
    starting_buyers = [
        sheet for sheet in context.actors if creation_steps.count_open_choices(sheet, ITEM)
    ]
    if starting and not starting_buyers:
        raise CommandRejectedError("Say who buys it or finds it.")
    equipment.buy_items(context, **slots)
    if len(context.actors) == len(starting_buyers) == 1:
        creation_steps.close_steps(context.actor)
        creation.ask_remaining_choices(context.actor)


@ACTIONS.register("copy_character", access=Access.PLAYER)
def copy_character(context: RootContext, playbook: str, name: str | None = None) -> None:
    """Create a sheet to be dictated from paper, with no creation checks or questions."""
    sheet = creation.create_sheet(context, name, playbook, is_copy=True)
    context.emit_speech(f'Say "{sheet.name} has", then stats, moves or gear')


@ACTIONS.register("set_stats", access=Access.PLAYER, settles=RESUME_CREATION)
def set_stats(context: RootContext, values: Sequence[int] = (), **pairs: Json) -> None:
    """Set stats from `values` in sheet order, or from slot pairs `stat_N` and `value_N`."""
    sheet, stats = require_vagabond(context.actor), context.pack.stats
    if values and len(values) != len(stats):
        order = format_list(stat.name for stat in stats.values())
        raise CommandRejectedError(f"I need {format_number(len(stats))} numbers: {order}.")
    values_by_stat = dict(zip(stats, values, strict=False))
    values_by_stat |= {
        stat: pairs[key.replace("stat", "value")] for key, stat in pairs.items() if "stat" in key
    }
    for stat, value in values_by_stat.items():
        if abs(value) > MAX_NUMBER:
            raise CommandRejectedError(f"Numbers go up to {MAX_NUMBER}.")
        sheet.stats[stat] = value
    phrases = [
        f"{stats[stat].name} {format_signed(value)}" for stat, value in values_by_stat.items()
    ]
    context.emit_speech(f"{sheet.name}: {', '.join(phrases)}")
    creation_steps.close_steps(sheet, STAT)


@ACTIONS.register("connect", access=Access.PLAYER, settles=RESUME_CREATION)
def connect_vagabonds(
    context: RootContext, kind: str, other: str, as_advance: bool = False, **factions: str
) -> None:
    """Add a connection of `kind` to `other`, as a starting choice, an advance or an edit.

    `helped` and `harmed` are the factions of a Partner connection.
    """
    sheet, rules = require_vagabond(context.actor), context.pack.advancement
    is_partner = kind == context.pack.reputation.partner
    connection = Connection(
        kind=kind,
        to=require_vagabond(context.get_sheet(other)).id,
        **factions if is_partner else {},
    )
    if creation_steps.count_open_choices(sheet, CONNECTIONS):
        playbook, name = traits.get_playbook(sheet), connections.get_kind_name(context.pack, kind)
        unused_kinds = set(playbook.connections) - {
            existing.kind for existing in connections.get_connections(sheet)
        }
        context.check_precondition(
            kind in unused_kinds, f"{name} is not left among the {playbook.name}'s connections."
        )
        is_new = all(existing.to != other for existing in connections.get_connections(sheet))
        context.check_precondition(is_new, "Starting connections are with different vagabonds.")
        connections.add_connection(sheet, connection, is_during_play=False)
        creation_steps.close_steps(sheet)
    elif as_advance:
        advancement.buy_connection(sheet, connection)
    else:
        reason = f"{sheet.name} has {format_number(rules.connections)} connections, the limit."
        context.check_precondition(
            len(connections.get_connections(sheet)) < rules.connections, reason
        )
        connections.add_connection(sheet, connection, is_during_play=True)


@ACTIONS.register("disconnect", access=Access.PLAYER)
def disconnect_vagabonds(
    context: RootContext, kind: str | None = None, other: str | None = None
) -> None:
    """Remove the actor's connection that matches `kind` and `other`."""
    sheet = require_vagabond(context.actor)
    connection = connections.resolve_connection(sheet, kind, other)
    context.emit_speech(
        f"{sheet.name} is no longer {connections.format_connection(sheet, connection)}"
    )
    connections.set_connections(
        sheet,
        [existing for existing in connections.get_connections(sheet) if existing != connection],
    )
