"""What a character carries: named items and counted supplies."""

from assistant.engine.actions.items import ItemActions, select_item_name
from assistant.engine.actions.sheet_updates import validate_amount
from assistant.engine.commands import Access, ActionRegistry
from assistant.engine.errors import CommandRejectedError
from assistant.engine.formatting import format_number
from assistant.engine.pack_schema import MAX_NUMBER
from assistant.engine.phrases import extract_terms, find_exact_entry
from assistant.engine.state import StatusClause
from assistant.games.things_in_the_woods.pack_schema import WoodsPack
from assistant.games.things_in_the_woods.sheet import Item, WoodsContext, WoodsSheet
from assistant.games.things_in_the_woods.table_state import TableState

ACTIONS = ActionRegistry()


def add_supply(sheet: WoodsSheet, supply: str, amount: int, is_spoken: bool = True) -> None:
    """Add `amount`, which may be negative, to `supply`. A supply that reaches zero is deleted."""
    total = min(sheet.supplies[supply] + amount, MAX_NUMBER)
    message = StatusClause(sheet.name, f"{supply}: {format_number(total)}")
    sheet.supplies.set(supply, total or None, message=message, is_spoken=is_spoken)


@ACTIONS.register("change_supply", access=Access.PLAYER)
def change_supply(context: WoodsContext, supply: str, sign: int, amount: int = 1) -> None:
    """Add `sign * amount` to each actor's `supply`, rejecting a result below zero."""
    validate_amount(amount)
    for sheet in context.actors:
        (add_supply if sign > 0 else _spend_supply)(sheet, supply, amount)


def _spend_supply(sheet: WoodsSheet, supply: str, amount: int) -> None:
    quantity = sheet.supplies[supply]
    if quantity < amount:
        raise CommandRejectedError(
            f"{sheet.name} has {f'only {format_number(quantity)}' if quantity else 'none'}."
        )
    add_supply(sheet, supply, -amount)


@ACTIONS.register("hand_over_supply", access=Access.PLAYER)
def transfer_supply(context: WoodsContext, supply: str, to: str, amount: int = 1) -> None:
    """Move `amount` of `supply` from each actor to the sheet `to`."""
    change_supply(context, supply, -1, amount)
    add_supply(context.get_sheet(to), supply, amount * len(context.actors))


def _give_item(sheet: WoodsSheet, item_name: str, kind: str, verb: str = "has") -> None:
    if sheet.items[item_name]:
        raise CommandRejectedError(
            f"{sheet.name} already has the {item_name}. Give this one another name."
        )
    message = f"{sheet.name} {verb} the {item_name}"
    sheet.items.set(item_name, Item(kind=kind, stowed=False), message=message)


def _require_owner(context: WoodsContext, item_name: str) -> WoodsSheet:
    """Return the actor, rejecting the command unless they carry `item_name`."""
    if not context.actor.items[item_name]:
        raise CommandRejectedError(f"{context.actor.name} has no {item_name}.")
    return context.actor


@ACTIONS.register("add_item", access=Access.PLAYER)
def add_item(
    context: WoodsContext, name: str, kind: str = "gear", keeps_case: bool = False
) -> None:
    """Give each actor an item of `kind` called `name`, in lower case unless `keeps_case`."""
    for sheet in context.actors:
        _give_item(sheet, name if keeps_case else name.lower(), kind)


@ACTIONS.register("remove_item", access=Access.PLAYER)
def remove_item(context: WoodsContext, item: str, to: str | None = None) -> None:
    """Remove `item` from the actor, giving it to the sheet `to` if there is one."""
    sheet = _require_owner(context, item)
    if to:
        _give_item(context.get_sheet(to), item, sheet.get_item_kind(item))
    sheet.items.set(item, None, message=f"{sheet.name} no longer has the {item}")


@ACTIONS.register("stow_item", access=Access.PLAYER)
def stow_item(context: WoodsContext, item: str, stowed: bool) -> None:
    """Stow the actor's `item`, or ready it if `stowed` is False."""
    sheet = _require_owner(context, item)
    sheet.set_item_stowed(item, stowed)
    context.emit_speech(f"{sheet.name}'s {item} is {'stowed' if stowed else 'ready'}")


def recover_lost_items(context: WoodsContext, finder: WoodsSheet, max_count: int) -> int:
    """Restore up to `max_count` items lost at the current place, and return how many.

    Each goes to its owner, or to `finder` if the owner has left the table.
    """
    table_state = TableState(context)
    lost_items, place = table_state.lost_items, table_state.place
    remaining_items, recovered_count = [], 0
    for lost_item in lost_items:
        owner = context.find_sheet(lost_item["owner"]) or finder
        is_findable = recovered_count < max_count and lost_item["place"] == place
        if is_findable and not owner.items[lost_item["item"]]:
            _give_item(owner, lost_item["item"], lost_item["kind"], "gets back")
            recovered_count += 1
        else:
            remaining_items.append(lost_item)
    table_state.lost_items = remaining_items or None
    return recovered_count


def _find_supply(sheet: WoodsSheet, name: str) -> str | None:
    if material_id := find_exact_entry(sheet.pack.materials, name):
        return sheet.pack.materials[material_id].name
    terms = extract_terms(name)
    return next((key for key in sheet.supplies.to_dict() if extract_terms(key) == terms), None)


class WoodsItemActions(ItemActions[WoodsPack, WoodsSheet]):
    """`ItemActions` documents the methods. Materials and counted items are supplies."""

    def add_item(self, sheet: WoodsSheet, name: str, count: int) -> None:
        if (supply := _find_supply(sheet, name)) or count > 1:
            add_supply(sheet, supply or name.lower(), count)
        else:
            _give_item(sheet, name.lower(), "gear")

    def remove_item(self, sheet: WoodsSheet, name: str, count: int) -> str:
        if supply := _find_supply(sheet, name):
            _spend_supply(sheet, supply, count)
            return supply
        item_name = select_item_name(sheet, sheet.items.to_dict(), name)
        sheet.items.set(item_name, None, message=f"{sheet.name} no longer has the {item_name}")
        return item_name

    def transfer_item(
        self, giver: WoodsSheet, recipient: WoodsSheet, name: str, count: int
    ) -> None:
        items = giver.items.to_dict()
        item_name = self.remove_item(giver, name, count)
        if item_name in items:
            _give_item(recipient, item_name, items[item_name]["kind"])
        else:
            add_supply(recipient, item_name, count)
