"""Creates and edits NPCs and mobs."""

import itertools
from collections import Counter
from collections.abc import Mapping, Sequence

from assistant.engine.actions.roster import add_character, find_character, remove_character
from assistant.engine.commands import Access, ActionRegistry
from assistant.engine.errors import CommandRejectedError
from assistant.engine.formatting import format_list, format_number
from assistant.engine.pack_schema import MAX_NUMBER
from assistant.engine.pbta import harm
from assistant.engine.phrases import singularize
from assistant.engine.questions import GM, Question
from assistant.engine.sheet import NPC
from assistant.engine.state import Json
from assistant.games.root.gm.random_tables import get_threshold_entry, roll_entry
from assistant.games.root.pack_schema import RootPack
from assistant.games.root.pack_sections.gm import MobSize, NpcPreset
from assistant.games.root.sheet import RootContext, RootSheet

ACTIONS = ActionRegistry()

INDIVIDUAL_SIZE = MobSize(times_harm=1)


def get_presets(pack: RootPack) -> dict[str, NpcPreset]:
    """Return every NPC preset of `pack` by id, including the residents of its sites."""
    return {**get_residents(pack), **pack.npcs.presets}


def get_residents(pack: RootPack) -> dict[str, NpcPreset]:
    """Return the NPCs of the pack's sites by id."""
    return {key: npc for site in pack.sites.values() for key, npc in site.npcs.items()}


def apply_attacks(
    pack: RootPack, default_harm: Mapping[str, int], attacks: Sequence[str]
) -> dict[str, int]:
    """Return the harm dealt with `attacks`.

    A weapon replaces `default_harm`. Fighting styles then add to the harm or convert it.
    """
    rules = [pack.npcs.attacks[key] for key in attacks]
    attack_harm = Counter(next((rule.harm for rule in rules if not rule.adds), default_harm))
    for rule in sorted((rule for rule in rules if rule.adds), key=lambda rule: bool(rule.converts)):
        attack_harm = (
            Counter({rule.converts: attack_harm.total()}) if rule.converts else attack_harm
        )
        attack_harm.update(rule.harm)
    return dict(attack_harm)


def parse_harm_slots(
    hurts: str | None = None, dealt: int = 1, also: str | None = None, more: int = 1
) -> dict[str, int]:
    """Return harm by track from grammar slots: `dealt` on `hurts`, and `more` on `also`."""
    boxes = Counter({hurts: dealt} if hurts else {}) + Counter({also: more} if also else {})
    if hurts and not boxes:
        raise CommandRejectedError("An attack deals at least one harm.")
    return dict(boxes)


def get_mob_size(pack: RootPack, member_count: int | None) -> MobSize:
    """Return the size class for `member_count`, or `INDIVIDUAL_SIZE` if it is too few."""
    mobs = pack.npcs.mobs
    return (
        get_threshold_entry(mobs, member_count)
        if member_count and member_count >= min(mobs, default=member_count + 1)
        else INDIVIDUAL_SIZE
    )


def _scale_boxes(member_boxes: int, size: MobSize) -> int:
    return member_boxes * size.times_boxes + size.extra_boxes


def _scale_harm(attack_harm: Mapping[str, int], size: MobSize) -> dict[str, int]:
    return {track: amount * size.times_harm for track, amount in attack_harm.items()}


def get_member_harm(npc: RootSheet) -> dict[str, int]:
    """Return the harm that one member of `npc` deals, without the mob multiplier."""
    multiplier = get_mob_size(npc.pack, npc.group_size).times_harm
    attack_harm = npc.attack_harm or npc.pack.usual_harm
    return {track: max(1, amount // multiplier) for track, amount in attack_harm.items()}


def compute_attack_harm(npc: RootSheet, attacks: Sequence[str]) -> dict[str, int]:
    """Return the harm that `npc` deals with `attacks`, including the mob multiplier."""
    pack = npc.pack
    return _scale_harm(
        apply_attacks(pack, get_member_harm(npc), attacks), get_mob_size(pack, npc.group_size)
    )


def _validate_track_sizes(context: RootContext, boxes: Mapping[str, int]) -> None:
    maximum, wear_track = context.pack.npcs.most_boxes, context.pack.fighting.wear_track
    is_valid = all((track != wear_track) <= size <= maximum for track, size in boxes.items())
    context.check_precondition(
        is_valid, f"An NPC's tracks take one to {format_number(maximum)} boxes; gear may have none."
    )


@ACTIONS.register("add_npc", access=Access.GM)
def add_npc(
    context: RootContext,
    preset: str | None = None,
    name: str | None = None,
    count: int | None = 1,
    mob: bool = False,
    sort: str = "",
    **details: Json,
) -> None:
    """Add `count` NPCs from `preset`, on one sheet if they form a mob.

    A `count` of None is asked for. `sort` is a name qualifier, such as "palace" in "palace guards".
    `mob` means that `name` is a plural.
    """
    pack = context.pack
    rule = get_presets(pack)[preset or pack.npcs.usual]
    if count is None:
        question = Question(
            key="count", text="How many?", respondent_id=GM, kind="number", maximum=MAX_NUMBER
        )
        count = int(context.ask_question(question))
    if count < 1:
        raise CommandRejectedError("Say a number of one or more.")
    is_single_sheet = get_mob_size(pack, count) != INDIVIDUAL_SIZE
    fields = build_npc_fields(context, rule, count if is_single_sheet else None, **details)
    singular_name = (singularize(name) if name and mob else name) or f"{sort} {rule.name}".strip()
    plural_name = name or f"{sort} {next(iter(rule.plurals), rule.name).title()}".strip()
    if preset in get_residents(pack):
        names, fields = [singular_name], fields | {"about": rule.text}
    elif count > 1 and not is_single_sheet:
        names = _generate_numbered_names(context, singular_name, 1, count)
    elif name and count == 1:
        names = [name]
    else:
        names = [_claim_name(context, plural_name if count > 1 else singular_name)]
    for npc_name in names:
        context.emit_gm_text(
            format_npc_summary(add_character(context, {"name": npc_name, **fields}, NPC))
        )
    context.emit_speech(
        f"{format_number(count)} {plural_name.lower()}, ready"
        if count > 1
        else f"{names[0]}, ready"
    )


def build_npc_fields(
    context: RootContext,
    rule: NpcPreset,
    member_count: int | None,
    faction: str | None = None,
    attacks: Sequence[str] = (),
    **slots: Json,
) -> dict[str, Json]:
    """Return an NPC's sheet fields. `slots` holds the track sizes and harm of one member."""
    pack, size = context.pack, get_mob_size(context.pack, member_count)
    tracks = {track: track for track in pack.tracks} | {"wear": pack.fighting.wear_track}
    boxes = {tracks[key]: slots.pop(key) for key in list(slots) if key in tracks}
    _validate_track_sizes(context, boxes)
    default_harm = parse_harm_slots(**slots) or rule.attack or pack.usual_harm
    fields = {
        "tracks": {
            track: {"marked": 0, "size": _scale_boxes(member_boxes, size)}
            for track, member_boxes in {**rule.tracks, **boxes}.items()
        },
        "attack": _scale_harm(apply_attacks(pack, default_harm, attacks), size),
        "group": member_count,
        "faction": faction or rule.faction,
        "drive": rule.drive,
    }
    return {key: value for key, value in fields.items() if value}


def _generate_numbered_names(
    context: RootContext, name: str, first_suffix: int, count: int = 1
) -> list[str]:
    unused_names = (
        f"{name} {suffix}"
        for suffix in itertools.count(first_suffix)
        if not find_character(context, f"{name} {suffix}")
    )
    return [next(unused_names) for _ in range(count)]


def _claim_name(context: RootContext, name: str) -> str:
    """Return `name`, freeing it from a defeated or absent NPC, or else a numbered variant.

    This keeps a generic name such as "Soldiers" referring to the NPCs in the current scene.
    """
    existing = find_character(context, name)
    if existing and not existing.is_pc and harm.is_out(existing):
        remove_character(existing)
    elif existing and not existing.is_pc and existing.is_away:
        existing.set("name", value=_generate_numbered_names(context, f"Earlier {name}", 1)[0])
    elif existing:
        return _generate_numbered_names(context, name, 2)[0]
    return name


@ACTIONS.register("invent_npc", access=Access.GM)
def generate_npc(
    context: RootContext, preset: str | None = None, faction: str | None = None
) -> None:
    """Add an NPC from `preset` with a random name, species and drive."""
    rules = context.pack.npcs
    used_names = {
        sheet.name.casefold() for sheet in context.list_sheets() + context.list_sheets(NPC)
    }
    unused_names = [name for name in rules.names if name.casefold() not in used_names]
    if not (unused_names and rules.species and rules.drives):
        raise CommandRejectedError('I have no names left. Say "add an NPC called" and your own.')
    name, species = roll_entry(context, unused_names), roll_entry(context, rules.species)
    add_npc(context, preset, name, faction=faction)
    if npc := find_character(context, name):
        npc.description = species
        npc.drive = roll_entry(context, rules.drives)
        context.emit_gm_text(f"{species}, out {npc.drive}", is_spoken=True)


def format_npc_summary(npc: RootSheet) -> str:
    """Format the track sizes and attack of `npc` on one line."""
    pack = npc.pack
    tracks = [
        f"{pack.get_track_name(key)} {track['size']}" for key, track in npc.tracks.to_dict().items()
    ]
    harm_text = format_list(
        f"{amount} {pack.get_track_name(key)}" for key, amount in npc.attack_harm.items()
    )
    return f"{npc.name}: {', '.join(tracks)}; deals {harm_text}"


def require_npc_actors(context: RootContext) -> list[RootSheet]:
    """Return the NPCs that the command names; reject it if it names none, or a vagabond."""
    if not context.command.character_ids or any(sheet.is_pc for sheet in context.actors):
        raise CommandRejectedError("Name an NPC for that.")
    return context.actors


def set_member_count(npc: RootSheet, count: int) -> None:
    """Rescale `npc` to `count` members, keeping the marked boxes that still fit."""
    size, old_size = get_mob_size(npc.pack, count), get_mob_size(npc.pack, npc.group_size)
    attack_harm = get_member_harm(npc)
    for track in npc.tracks.to_dict():
        member_boxes = (
            max(0, npc.get_track(track).size - old_size.extra_boxes) // old_size.times_boxes
        )
        npc.get_track(track).resize(_scale_boxes(member_boxes, size), is_spoken=False)
    npc.attack_harm = _scale_harm(attack_harm, size)
    npc.group_size = count if count > 1 else None


@ACTIONS.register("size_mob", access=Access.GM)
def resize_mob(context: RootContext, count: int) -> None:
    """Rescale each named NPC to `count` members."""
    if count < 1:
        raise CommandRejectedError("Say a number of one or more.")
    for npc in require_npc_actors(context):
        set_member_count(npc, count)
        context.emit_speech(f"{npc.name}, {format_number(count)} strong")


@ACTIONS.register("arm_npc", access=Access.GM)
def set_npc_attack(context: RootContext, attacks: Sequence[str] = (), **harm_slots: Json) -> None:
    """Set each named NPC's attack from `attacks`, or to stated harm, which is never scaled."""
    for npc in require_npc_actors(context):
        npc.attack_harm = parse_harm_slots(**harm_slots) or compute_attack_harm(npc, attacks)
        context.emit_speech(f"Noted for {npc.name}")
        context.emit_gm_text(format_npc_summary(npc))


@ACTIONS.register("describe_npc", access=Access.GM)
def set_npc_details(context: RootContext, **traits: Json) -> None:
    """Set each named NPC's `drive`, `faction`, `about`, `reach` or `weapon_range`."""
    for npc in require_npc_actors(context):
        for trait, value in traits.items():
            npc.set(trait, value=value)
        context.emit_speech(f"Noted for {npc.name}")
