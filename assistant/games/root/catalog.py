"""Root's catalog entries, with descriptions that are derived from the pack's numbers."""

from collections.abc import Iterator
from dataclasses import replace

from assistant.engine.catalog import CatalogEntry, Price, create_catalog_entries
from assistant.engine.facts import CONDITIONS_GROUP
from assistant.engine.formatting import format_list, format_number, format_quantity, format_signed
from assistant.engine.pack_schema import PackEntry, select_entries
from assistant.engine.pbta.harm import format_track_amounts
from assistant.engine.view_builders import get_names
from assistant.games.root.characters import item_design
from assistant.games.root.characters.advancement import (
    CONNECTION,
    PAIRED_KIND_NOUNS,
    TRAIT_KIND_NOUNS,
)
from assistant.games.root.characters.traits import BOX, FEAT, MOVE, SKILL, STAT
from assistant.games.root.facts import BURDENED, CURRENCY, list_item_groups, list_item_skills
from assistant.games.root.pack_schema import RootPack
from assistant.games.root.pack_sections.gm import Pace
from assistant.games.root.sheet_schema import Item


def iter_catalog_entries(pack: RootPack) -> Iterator[CatalogEntry]:
    """Yield the training, motives, gear, goods, paces and kinds of advance in `pack`."""
    for category, field_name, entries in (
        ("feats", "feats", pack.get_feat_moves()),
        ("weapon skills", "skills", pack.get_skill_moves()),
        ("natures", "natures", pack.natures),
        ("drives", "drives", pack.drives),
        ("connections", "connections", pack.connections),
    ):
        catalog_entries = create_catalog_entries(entries.values(), category)
        for key, entry in zip(entries, catalog_entries, strict=True):
            playbooks = pack.playbooks.values()
            names = tuple(book.name for book in playbooks if key in getattr(book, field_name))
            yield replace(entry, qualifiers=names)
    for rule in pack.items.values():
        yield create_item_entry(pack, Item.from_rule(rule))
    for goods in pack.equipment.prices.values():
        (entry,) = create_catalog_entries([goods], "goods")
        yield replace(entry, price=Price(CURRENCY, goods.least, goods.most or goods.least))
    for route in pack.routes.values():
        for pace in route.paces.values():
            yield CatalogEntry(name=pace.name, groups=("paces",), text=_format_pace(pack, pace))
    yield CatalogEntry(name=BURDENED, groups=(CONDITIONS_GROUP,))
    yield from create_catalog_entries(get_advances(pack).values(), "advances")


def create_item_entry(pack: RootPack, item: Item) -> CatalogEntry:
    """Return the entry of `item`, whose text lists its qualities."""
    price, skills = item_design.compute_price(pack, item), list_item_skills(pack, item)
    parts = [
        item.ranges and f"{format_list(item.ranges)} range",
        skills and f"allows {format_list(skills)}",
        format_list(get_names(select_entries(pack.tags, item.tags))),
        f"{format_number(item.wear.size)} {pack.wear_name}, "
        f"{format_number(item_design.get_item_load(pack, item))} Load",
    ]
    return CatalogEntry(
        name=item.name,
        aliases=item.aliases,
        groups=(*list_item_groups(pack, item), "gear"),
        qualifiers=skills,
        text="; ".join(part for part in parts if part),
        price=Price(CURRENCY, price, price),
    )


def _format_pace(pack: RootPack, pace: Pace) -> str:
    tracks = format_list(map(pack.get_track_name, pace.shared), "or")
    shared_cost = (
        f"one {tracks} a head"
        if pace.boxes == "one-each"
        else f"{format_number(pace.boxes)} {tracks}"
    )
    parts = [
        pace.each_clears and f"everyone clears {format_track_amounts(pack, pace.each_clears)}",
        pace.each_marks and f"everyone marks {format_track_amounts(pack, pace.each_marks)}",
        pace.boxes and f"the band marks {shared_cost}",
        pace.modifier and f"{format_signed(pace.modifier)} to the roll",
    ]
    return "; ".join(part for part in parts if part)


def get_advances(pack: RootPack) -> dict[str, PackEntry]:
    """Return what an advance can buy, by trait kind."""
    limits = pack.advancement
    texts = {
        STAT: f"Plus one to a stat, up to {format_signed(limits.stat)}",
        MOVE: f"A new move: up to {format_number(limits.own_moves)} from your playbook, "
        f"and {format_number(limits.other_moves)} from others",
        BOX: "One more box on a harm track",
    }
    for kind in (SKILL, FEAT, CONNECTION):
        if limit := getattr(limits, kind):
            texts[kind] = (
                f"Two more, up to {format_quantity(limit, PAIRED_KIND_NOUNS[kind])} in all"
            )
    nouns = TRAIT_KIND_NOUNS | PAIRED_KIND_NOUNS
    return {
        kind: PackEntry(name=nouns[kind].capitalize(), text=text) for kind, text in texts.items()
    }
