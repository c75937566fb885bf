"""Root's rules for the shared item actions: book items, story items and coin."""

from assistant.engine.actions.items import ItemActions, format_item_name, select_item_name
from assistant.engine.formatting import format_number
from assistant.engine.phrases import extract_terms, find_exact_entry
from assistant.engine.prompts import ask_gm_number
from assistant.games.root import gear
from assistant.games.root.characters import equipment, money
from assistant.games.root.pack_schema import RootPack
from assistant.games.root.prompts import require_vagabond
from assistant.games.root.sheet import RootSheet
from assistant.games.root.sheet_schema import Item

_MONEY_TERMS = frozenset({"value", "coin", "gold", "silver", "money", "cash"})


def _is_money(name: str) -> bool:
    return _MONEY_TERMS.issuperset(extract_terms(name))


def _build_items(sheet: RootSheet, name: str, count: int) -> list[Item]:
    """Build the book items called `name`, or else one story item with no Value or Load."""
    require_vagabond(sheet)
    if item_id := find_exact_entry(sheet.pack.items, name):
        book_items = equipment.build_items(sheet.context, [item_id], {"count": count})
        return [equipment.ask_item_faction(sheet, item) for item in book_items]
    stored_name = format_item_name(name, count)
    return [Item(name=stored_name[0].upper() + stored_name[1:], load=0)]


def _resolve_item(sheet: RootSheet, name: str) -> str:
    items = gear.get_items(require_vagabond(sheet))
    if not gear.match_items(items, [name]):
        name = select_item_name(sheet, (item.name for item in items.values()), name)
    return gear.resolve_item(sheet, name, items)


def _ask_price(sheet: RootSheet, name: str) -> int:
    return ask_gm_number(sheet.context, "price", f"GM, how much Value for the {name}?", minimum=0)


class RootItemActions(ItemActions[RootPack, RootSheet]):
    """`ItemActions` documents the methods."""

    def add_item(self, sheet: RootSheet, name: str, count: int) -> None:
        if _is_money(name):
            money.set_balance(require_vagabond(sheet), sheet.value + count)
            money.suggest_payday_drives(sheet, count)
            return
        new_items = _build_items(sheet, name, count)
        sheet.context.emit_speech(f"{sheet.name} has the {equipment.format_item_names(new_items)}")
        equipment.receive_items(sheet, new_items)

    def remove_item(self, sheet: RootSheet, name: str, count: int) -> str:
        if _is_money(name):
            money.pay_price(require_vagabond(sheet), count)
            return name
        for _ in range(_count_copies(sheet, name, count)):
            equipment.lose_item(sheet, _resolve_item(sheet, name), is_taken=False)
        return name

    def transfer_item(self, giver: RootSheet, recipient: RootSheet, name: str, count: int) -> None:
        if not _is_money(name):
            for _ in range(_count_copies(giver, name, count)):
                equipment.transfer_item(giver, recipient, _resolve_item(giver, name))
        elif money.pay_price(giver, count):
            money.set_balance(recipient, recipient.value + count)

    def buy_item(self, sheet: RootSheet, name: str, count: int, price: int | None) -> None:
        pack, new_items = sheet.pack, _build_items(sheet, name, count)
        usual_price = pack.equipment.prices.get(find_exact_entry(pack.equipment.prices, name) or "")
        if find_exact_entry(pack.items, name):
            equipment.pay_for_items(sheet, new_items, price)
            return
        if price is None:
            is_fixed = usual_price and not usual_price.most
            price = (
                usual_price.least * count if usual_price and is_fixed else _ask_price(sheet, name)
            )
        equipment.pay_for_items(sheet, [new_items[0].model_copy(update={"value": price})], price)

    def sell_item(self, sheet: RootSheet, name: str, count: int, price: int | None) -> None:
        sold_items = [
            equipment.remove_item(sheet, _resolve_item(sheet, name))
            for _ in range(_count_copies(sheet, name, count))
        ]
        if price is None:
            price = sum(max(0, item.value) for item in sold_items) or _ask_price(sheet, name)
        names = equipment.format_item_names(sold_items)
        sheet.context.emit_speech(f"{sheet.name} sells the {names} for {format_number(price)}")
        money.set_balance(sheet, sheet.value + price)


def _count_copies(sheet: RootSheet, name: str, count: int) -> int:
    """Return how many entries of the gear list hold `count` items. A story item has one entry."""
    return count if find_exact_entry(sheet.pack.items, name) else 1
