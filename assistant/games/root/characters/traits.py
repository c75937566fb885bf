"""Traits: the named entries of a sheet. A `trait` slot value has the form "kind:id"."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from assistant.engine.formatting import format_list
from assistant.engine.game import build_alias_map
from assistant.engine.pack_schema import PackEntry, select_entries
from assistant.engine.pbta import playbooks
from assistant.games.root.pack_schema import RootPack, RootPlaybook
from assistant.games.root.sheet import RootSheet
from assistant.games.root.sheet_schema import PLAYBOOK_SOURCE

STAT, MOVE, FEAT, SKILL = "stat", "moves", "feats", "skills"
NATURE, DRIVE, ITEM, BOX = "nature", "drives", "item", "box"

RESUME_CREATION = "finish_character"
"""The id of the action that asks for the open steps of character creation."""
COPYING_FLAG = "on-paper"
"""Flag on a sheet being copied, whose numbers already include its moves and connections."""


class Trait(NamedTuple):
    """A stat, move, feat, skill, nature, drive, item or track box, by `kind` and `id`."""

    kind: str
    id: str

    def __str__(self) -> str:
        return f"{self.kind}:{self.id}"


def parse_traits(slot_values: Iterable[str]) -> list[Trait]:
    """Parse "kind:id" slot values."""
    return [Trait(*slot_value.split(":")) for slot_value in slot_values]


def get_entries(pack: RootPack, kind: str) -> Mapping[str, PackEntry]:
    """Return the pack entries of the trait `kind`, by id."""
    if kind == MOVE:
        return select_entries(
            pack.moves, (move for playbook in pack.playbooks.values() for move in playbook.moves)
        )
    if kind == BOX:
        return {
            key: PackEntry(name=f"{track.name} box", aliases=(f"{track.name} track",))
            for key, track in pack.tracks.items()
            if track.only is None
        }
    if kind in (FEAT, SKILL):
        return pack.get_feat_moves() if kind == FEAT else pack.get_skill_moves()
    entries_by_kind: dict[str, Mapping[str, PackEntry]] = {
        STAT: pack.stats,
        NATURE: pack.natures,
        DRIVE: pack.drives,
        ITEM: pack.items,
    }
    return entries_by_kind[kind]


def get_trait_name(pack: RootPack, trait: Trait) -> str:
    """Return the display name of `trait`."""
    return get_entries(pack, trait.kind)[trait.id].name


def format_trait_names(pack: RootPack, traits: Iterable[Trait]) -> str:
    """Format the names of `traits` as an English list."""
    return format_list(get_trait_name(pack, trait) for trait in traits)


def build_item_alias_map(pack: RootPack) -> dict[str, str]:
    """Map each pack item's name, and each unambiguous alias, to the item's id."""
    aliases = [alias for item in pack.items.values() for alias in item.aliases]
    unambiguous = {
        word: key for word, key in build_alias_map(pack.items).items() if aliases.count(word) < 2
    }
    return {word.lower(): key for word, key in unambiguous.items()} | {
        item.name.lower(): key for key, item in pack.items.items()
    }


def pluralize_name(name: str) -> str:
    """Return the plural of the item `name`."""
    return name if name.endswith("s") else f"{name}s".replace("knifes", "knives")


def get_trait_slot_values(pack: RootPack) -> dict[str, str]:
    """Map each phrase that names a trait to its slot value."""
    return {phrase: f"{ITEM}:{key}" for phrase, key in build_item_alias_map(pack).items()} | {
        phrase.lower(): f"{kind}:{key}"
        for kind in (BOX, MOVE, FEAT, SKILL, NATURE, DRIVE, STAT)
        for phrase, key in build_alias_map(get_entries(pack, kind)).items()
    }


def get_playbook(sheet: RootSheet) -> RootPlaybook:
    """Return the playbook of `sheet`, or an empty one if it has none."""
    return sheet.pack.playbooks.get(sheet.playbook or "", RootPlaybook(name="vagabond"))


def has_trait(sheet: RootSheet, trait: Trait) -> bool:
    """Return True if `sheet` has `trait`. Stats, items and boxes are always False."""
    if trait.kind == NATURE:
        return sheet.nature == trait.id
    if trait.kind == MOVE:
        return trait.id in sheet.moves
    is_stored = trait.kind in (FEAT, SKILL, DRIVE)
    return is_stored and trait.id in sheet.get_trait_map(trait.kind).to_dict()


def get_learned_ids(sheet: RootSheet, kind: str) -> list[str]:
    """Return the feats or skills that count towards a limit: those that no move granted."""
    return [
        key
        for key, source in sheet.get_trait_map(kind).to_dict().items()
        if source == PLAYBOOK_SOURCE
    ]


def add_trait(sheet: RootSheet, trait: Trait) -> None:
    """Add a move, feat, skill, nature or drive to `sheet`. The caller checks the limits."""
    if has_trait(sheet, trait):
        return
    if trait.kind == MOVE:
        stats = sheet.stats.to_dict()
        playbooks.add_move(sheet, trait.id)
        for stat, value in stats.items() if sheet.flag_durations[COPYING_FLAG] else ():
            sheet.stats[stat] = value
    elif trait.kind == NATURE:
        sheet.nature = trait.id
    else:
        sheet.get_trait_map(trait.kind)[trait.id] = "" if trait.kind == DRIVE else PLAYBOOK_SOURCE


def remove_trait(sheet: RootSheet, trait: Trait) -> None:
    """Remove a move, feat, skill, nature or drive from `sheet`."""
    if trait.kind == MOVE:
        playbooks.remove_move(sheet, trait.id)
    elif trait.kind == NATURE:
        sheet.nature = None
    else:
        sheet.get_trait_map(trait.kind)[trait.id] = None
