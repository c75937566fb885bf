"""The facts and catalog entries that every PbtA game has."""

from collections.abc import Iterator
from dataclasses import replace

from assistant.engine.catalog import CatalogEntry, create_catalog_entries
from assistant.engine.facts import (
    Fact,
    create_attribute_fact,
    create_condition_facts,
    create_pool_fact,
)
from assistant.engine.formatting import format_list
from assistant.engine.pack_schema import select_entries
from assistant.engine.pbta import harm, holds
from assistant.engine.pbta.context import get_pbta_rules
from assistant.engine.pbta.descriptions import PbtaDescriber
from assistant.engine.pbta.pack_schema import Move, PbtaPack
from assistant.engine.pbta.sheet import PbtaSheet

REPLACED_LABELS = ("hold", "out")
"""The rows of the view that `iter_facts` replaces."""


def iter_facts(sheet: PbtaSheet) -> Iterator[Fact]:
    """Yield the playbook, the hold and any overflowed track of `sheet`."""
    pack, rules = sheet.pack, get_pbta_rules(sheet).rules
    if playbook := pack.playbooks.get(sheet.playbook or ""):
        yield create_attribute_fact("playbook", playbook.name)
    hold_facts = [
        create_pool_fact("hold", hold.count, suffix=f" from {rules[move].name}")
        for move, hold in holds.get_holds(sheet).items()
        if move in rules
    ]
    yield from hold_facts or [create_pool_fact("hold", 0)]
    if harm.get_overflow(sheet):
        phrase = f"out, from {pack.get_track_name(sheet.overflowed_track or '')}"
        yield replace(create_condition_facts(["out of action"])[0], phrase=phrase)


def describe_options(describer: PbtaDescriber, move: Move) -> dict[str, str]:
    """Return the cost and the numeric effects of each option of `move`, by option id."""
    steps = (*move.do, *move.hit, *move.strong, *move.weak, *move.miss)
    menus = (move.options, *(step.pick.options for step in steps if step.pick))
    return {
        option_id: "; ".join(describer.list_option_effects(option))
        for menu in menus
        for option_id, option in menu.items()
    }


def iter_catalog_entries(pack: PbtaPack) -> Iterator[CatalogEntry]:
    """Yield the playbooks, each with its best stats, and then their moves."""
    for playbook in pack.playbooks.values():
        (entry,) = create_catalog_entries([playbook], "playbooks")
        best_value = max(playbook.stats.values(), default=0)
        best_stats = [
            pack.get_stat_name(stat)
            for stat, value in playbook.stats.items()
            if value == best_value
        ]
        text = f"{entry.text} Best at {format_list(best_stats)}." if best_stats else entry.text
        yield replace(entry, text=text.strip(), qualifiers=tuple(best_stats))
    for playbook in pack.playbooks.values():
        moves = select_entries(pack.moves, playbook.moves).values()
        for entry in create_catalog_entries(moves, f"{playbook.name} moves", "moves"):
            yield replace(entry, qualifiers=(playbook.name,))
