"""The facts of a Borchardbriar sheet that the rows of its view do not express."""

from collections.abc import Iterator
from dataclasses import replace

from assistant.engine.facts import (
    Fact,
    create_attribute_fact,
    create_condition_facts,
    create_entry_facts,
    create_item_facts,
    create_pool_fact,
)
from assistant.games.borchardbriar.advancement import list_kith_traits
from assistant.games.borchardbriar.magic import list_power_pools
from assistant.games.borchardbriar.sheet import BorchardbriarSheet
from assistant.games.borchardbriar.views import list_condition_names, list_weapon_names

REPLACED_LABELS = (
    *("conditions", "kith traits", "edges", "tinges", "powers"),
    *("weapons", "worn", "items", "assets"),
)
"""The rows and sections of the view that `iter_facts` replaces."""


def iter_facts(sheet: BorchardbriarSheet) -> Iterator[Fact]:
    """Yield the conditions, features, powers and gear of `sheet`."""
    pack = sheet.pack
    if sheet.kith:
        yield create_attribute_fact("kith", pack.kith[sheet.kith].name)
    if sheet.rank:
        yield create_attribute_fact("rank", sheet.rank)
    yield from create_condition_facts(list_condition_names(sheet))
    yield from create_entry_facts(list_kith_traits(sheet), "kith traits")
    yield from create_entry_facts(map(pack.get_edge_name, sheet.edges), "edges")
    yield from create_entry_facts((tinge.name for tinge in sheet.tinges.values()), "tinges")
    for pool in list_power_pools(sheet):
        yield from create_entry_facts(map(pack.get_power_name, pool.powers), "powers")
        fact = create_pool_fact("Power Points", pool.get_points(sheet), pool.size)
        yield replace(fact, qualifiers=(pool.name,))
    yield create_pool_fact("Charges", sheet.charges)
    yield from create_item_facts(list_weapon_names(sheet), "weapons")
    for wearable_id, group in ((sheet.worn_armor, "armor"), (sheet.shield, "shield")):
        if wearable_id:
            yield from create_item_facts([pack.wearables[wearable_id].name], group, "worn")
    yield from create_item_facts(sheet.items)
    yield from create_entry_facts(sheet.assets, "assets")
