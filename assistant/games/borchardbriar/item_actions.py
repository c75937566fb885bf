"""Borchardbriar's rules for the shared item actions: weapons, armor, counters and the rest."""

from collections.abc import Mapping

from assistant.engine.actions.items import ItemActions
from assistant.engine.pack_schema import PackEntry, select_entries
from assistant.engine.phrases import extract_terms, find_exact_entry
from assistant.games.borchardbriar.pack_schema import BorchardbriarPack
from assistant.games.borchardbriar.sheet import BorchardbriarSheet, CounterId

_COUNTER_BY_TERMS: Mapping[str, CounterId] = {
    "benny": "bennies",
    "bennie": "bennies",
    "food": "food",
    "snakebite": "snakebite",
    "adventure card": "adventure_cards",
}


def _find_counter(name: str) -> CounterId | None:
    return _COUNTER_BY_TERMS.get(" ".join(extract_terms(name)))


def _get_wearables(pack: BorchardbriarPack) -> dict[str, Mapping[str, PackEntry]]:
    """Return the armor and the shields, by the sheet field that holds one."""
    return {"worn": pack.armor, "shield": pack.shields}


class BorchardbriarItemActions(ItemActions[BorchardbriarPack, BorchardbriarSheet]):
    """`ItemActions` documents the methods."""

    items_key = "items"

    def add_item(self, sheet: BorchardbriarSheet, name: str, count: int) -> None:
        if counter := _find_counter(name):
            sheet.add_to_counter(counter, count)
            return
        if weapon := find_exact_entry(sheet.pack.weapons, name):
            message = f"{sheet.name} carries: {sheet.pack.weapons[weapon].name}"
            BorchardbriarSheet.weapons.set(sheet, [*sheet.weapons, *[weapon] * count], message)
            return
        for field, entries in _get_wearables(sheet.pack).items():
            if (key := find_exact_entry(entries, name)) and not sheet.get(field):
                sheet.set(field, value=key, message=f"{sheet.name} has the {entries[key].name}")
                return
        super().add_item(sheet, name, count)

    def remove_item(self, sheet: BorchardbriarSheet, name: str, count: int) -> str:
        if counter := _find_counter(name):
            sheet.spend_counter(counter, count)
            return name
        weapons = select_entries(sheet.pack.weapons, sheet.weapons)
        if weapon := find_exact_entry(weapons, name):
            sheet.context.check_precondition(
                sheet.weapons.count(weapon) >= count, f"{sheet.name} has fewer than that."
            )
            message = f"{sheet.name} no longer carries: {weapons[weapon].name}"
            for _ in range(min(count, sheet.weapons.count(weapon))):
                sheet.remove_entry(BorchardbriarSheet.weapons, weapon, message)
            return weapons[weapon].name
        generic_names = {"worn": ("armor", "armour"), "shield": ("shield",)}
        for field, entries in _get_wearables(sheet.pack).items():
            key = sheet.get(field)
            if key and (key == find_exact_entry(entries, name) or name in generic_names[field]):
                message = f"{sheet.name} no longer has the {entries[key].name}"
                sheet.set(field, value=None, message=message)
                return entries[key].name
        return super().remove_item(sheet, name, count)
