"""The facts of a Things in the Woods sheet that the rows of its view do not express."""

from collections.abc import Iterator
from dataclasses import replace

from assistant.engine.facts import (
    Fact,
    create_attribute_fact,
    create_entry_facts,
    create_item_facts,
    create_pool_fact,
)
from assistant.games.things_in_the_woods.clock import count_remaining_actions
from assistant.games.things_in_the_woods.sheet import WoodsSheet

REPLACED_LABELS = ("traits", "semblance", "bonds", "gear")
"""The sections of the view that `iter_facts` replaces."""


def iter_facts(sheet: WoodsSheet) -> Iterator[Fact]:
    """Yield the traits, semblance, Bonds, items and remaining actions of `sheet`."""
    for name, state in sheet.traits.to_dict().items():
        yield replace(create_entry_facts([name], "traits")[0], phrase=f"{name} ({state})")
    if semblance := sheet.semblance:
        fact = create_attribute_fact("semblance", semblance["name"])
        phrase = f"{fact.phrase}, rating {semblance['rating']}"
        yield replace(fact, phrase=phrase, amount=semblance["rating"] or None)
    for name, facet in sheet.facets.to_dict().items():
        (fact,) = create_entry_facts([name], "facets")
        yield replace(fact, detailed_phrase=f"{name}: {facet['effect']}")
    for name, points in sheet.bonds.to_dict().items():
        yield replace(create_pool_fact("Bond", points, suffix=f" with {name}"), values=(name,))
    for name, item in sheet.items.to_dict().items():
        (fact,) = create_item_facts([name], item["kind"])
        yield replace(fact, phrase=f"{name} (stowed)") if item["stowed"] else fact
    if sheet.is_pc:
        yield create_pool_fact("actions", count_remaining_actions(sheet.context, sheet))
