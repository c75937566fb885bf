"""The facts of an Inkwarren sheet that the rows of its view do not express."""

from collections.abc import Iterator
from dataclasses import replace

from assistant.engine.facts import (
    Fact,
    create_condition_facts,
    create_entry_facts,
    create_pool_fact,
)
from assistant.games.inkwarren.exploits import format_exploit
from assistant.games.inkwarren.sheet import InkwarrenSheet
from assistant.games.inkwarren.turns import TurnBudget

REPLACED_LABELS = ("exploits", "story")
"""The sections of the view that `iter_facts` replaces."""


def iter_facts(sheet: InkwarrenSheet) -> Iterator[Fact]:
    """Yield the exploits and keepsakes of `sheet`, and what remains of its turn."""
    for name, exploit in sheet.exploits.items():
        (fact,) = create_entry_facts([name], "exploits")
        yield replace(fact, detailed_phrase=f"{name} ({format_exploit(exploit)})")
    for kind, keepsake in sheet.pack.keepsakes.items():
        names = sheet.keepsakes[kind]
        if kind == "condition":
            yield from create_condition_facts(names)
        else:
            yield from create_entry_facts(names, keepsake.plural.lower())
    if sheet.is_pc:
        for counter in ("heartbeats", "dashes"):
            fact = create_pool_fact(counter.title(), TurnBudget(sheet).get_count(counter))
            yield replace(fact, groups=("turn",))
