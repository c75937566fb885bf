"""Actions that edit a woodlander's details, bonuses, stats and keepsakes."""

from assistant.engine.commands import Access, ActionRegistry
from assistant.engine.errors import CommandRejectedError
from assistant.engine.formatting import format_signed
from assistant.games.inkwarren.sheet import InkwarrenContext

ACTIONS = ActionRegistry()


@ACTIONS.register("describe", access=Access.PLAYER)
def set_detail(context: InkwarrenContext, detail: str, name: str) -> None:
    """Set the actor's `detail`, a text field of the sheet such as "tradition", to `name`."""
    context.actor.set(detail, value=name)
    context.emit_speech(f"{context.actor.name}'s {detail.title()} is {name}")


@ACTIONS.register("set_bonus", access=Access.PLAYER, quantity_parameter="value")
def set_bonus(context: InkwarrenContext, kind: str, value: int) -> None:
    """Set the actor's bonus on rolls of `kind` to `value`."""
    sheet = context.actor
    sheet.bonuses[kind] = value
    sheet.emit_status(f"{sheet.name}, {format_signed(value)} on {kind} rolls")


@ACTIONS.register("set_own_stat", access=Access.PLAYER, quantity_parameter="value")
def set_named_stat(context: InkwarrenContext, kind: str, name: str, value: int) -> None:
    """Set the stat `name` to `value`. An unpublished name becomes a custom stat of `kind`."""
    sheet = context.actor
    published_ids = {stat.name.casefold(): stat_id for stat_id, stat in context.pack.stats.items()}
    if stat_id := published_ids.get(name.casefold()):
        sheet.stats[stat_id] = value
    else:
        sheet.set_custom_stat(kind, name, value)
    sheet.emit_status(f"{sheet.name}'s {name} is {format_signed(value)}")


@ACTIONS.register("add_keepsake", access=Access.PLAYER)
def add_keepsake(context: InkwarrenContext, kind: str, name: str) -> None:
    """Add `name` to each actor's list of `kind`, unless it is already there."""
    for sheet in context.actors:
        sheet.keepsakes[kind] = list(dict.fromkeys([*sheet.keepsakes[kind], name]))
        context.emit_speech(f"{sheet.name}, {context.pack.keepsakes[kind].name}: {name}")


@ACTIONS.register("drop_keepsake", access=Access.PLAYER)
def remove_keepsake(context: InkwarrenContext, name: str) -> None:
    """Remove `name` from the first of the actor's lists that contains it."""
    sheet = context.actor
    kind = next((kind for kind in context.pack.keepsakes if name in sheet.keepsakes[kind]), None)
    if kind is None:
        raise CommandRejectedError(f"{name} is not on {sheet.name}'s sheet, so nothing changed.")
    sheet.keepsakes[kind] = [keepsake for keepsake in sheet.keepsakes[kind] if keepsake != name]
    context.emit_speech(f"{sheet.name} loses the {context.pack.keepsakes[kind].name} {name}")
