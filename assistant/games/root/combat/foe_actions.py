"""Root's rules for the shared foe actions: presets, mobs and attacks."""

from collections.abc import Sequence

from assistant.engine.actions.foes import FoeActions, Outcome
from assistant.engine.actions.roster import add_character
from assistant.engine.pack_schema import MAX_NUMBER
from assistant.engine.pbta import harm
from assistant.engine.phrases import extract_number, find_mentioned_entry
from assistant.engine.sheet import NPC
from assistant.games.root.gm import npcs, scenes
from assistant.games.root.pack_schema import RootPack
from assistant.games.root.pack_sections.gm import NpcPreset
from assistant.games.root.sheet import RootContext, RootSheet

_TRACK_BY_OUTCOME = {"dead": "injury", "out": "exhaustion", "surrender": "morale"}


def _find_preset(pack: RootPack, name: str) -> NpcPreset | None:
    presets = npcs.get_presets(pack)
    return presets.get(find_mentioned_entry(presets, name) or "")


def _get_default_preset(pack: RootPack) -> NpcPreset:
    presets = pack.npcs.presets
    return presets.get(pack.npcs.usual_foe) or presets[pack.npcs.usual]


class RootFoeActions(FoeActions[RootPack, RootSheet]):
    """`FoeActions` documents the methods."""

    def create_foe(self, context: RootContext, name: str) -> RootSheet:
        preset = _find_preset(context.pack, name) or _get_default_preset(context.pack)
        fields = npcs.build_npc_fields(context, preset, member_count=None)
        return add_character(context, {"name": name, **fields}, NPC)

    def describe_defaults(self, foe: RootSheet, details: Sequence[str]) -> str:
        stated_tracks = {find_mentioned_entry(foe.pack.tracks, phrase) for phrase in details}
        if _find_preset(foe.pack, foe.name) or stated_tracks >= foe.tracks.to_dict().keys():
            return ""
        preset_name = _get_default_preset(foe.pack).name.lower()
        return f"I assumed a {preset_name}'s {'other ' * bool(details)}numbers"

    def format_numbers(self, foe: RootSheet) -> str:
        return npcs.format_npc_summary(foe)

    def apply_detail(self, foe: RootSheet, phrase: str) -> bool:
        if attack := find_mentioned_entry(foe.pack.npcs.attacks, phrase):
            foe.attack_harm = npcs.compute_attack_harm(foe, [attack])
            return True
        wear_track = foe.pack.fighting.wear_track
        return super().apply_detail(foe, phrase) or super().apply_detail(
            foe, phrase.replace("armour", wear_track).replace("armor", wear_track)
        )

    def apply_attack(self, foe: RootSheet, phrases: Sequence[str]) -> list[str]:
        amounts = {phrase: extract_number(phrase) or 0 for phrase in phrases}
        attack_harm = {
            find_mentioned_entry(foe.pack.tracks, phrase) or foe.pack.fighting.armour_stops: amount
            for phrase, amount in amounts.items()
            if amount > 0
        }
        unused = super().apply_attack(foe, [phrase for phrase in phrases if amounts[phrase] < 1])
        if attack_harm:
            foe.attack_harm = attack_harm
        return unused

    def get_min_group_size(self, pack: RootPack) -> int:
        return min(pack.npcs.mobs, default=super().get_min_group_size(pack))

    def set_group_size(self, foe: RootSheet, member_count: int) -> None:
        npcs.set_member_count(foe, min(member_count, MAX_NUMBER))

    def remove_foe(self, foe: RootSheet, outcome: Outcome) -> None:
        track_id = _TRACK_BY_OUTCOME.get(outcome, "")
        if foe.has_track(track_id):
            foe.get_track(track_id).mark(MAX_NUMBER, is_spoken=False)
            foe.overflowed_track = track_id
        if not harm.is_out(foe):
            super().remove_foe(foe, outcome)

    def restore_foe(self, foe: RootSheet) -> None:
        foe.overflowed_track = None

    def resolve_attack(self, foe: RootSheet | None, victim: RootSheet) -> None:
        scenes.deal_attack_harm(foe, victim)
