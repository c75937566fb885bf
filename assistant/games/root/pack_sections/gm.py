"""Pack schema for the GM's rules: NPCs, travel and the calendar."""

from collections.abc import Mapping
from typing import Literal

from assistant.engine.base_model import FrozenModel
from assistant.engine.pack_schema import Id, PackEntry
from assistant.engine.pbta.steps import TrackAmounts
from assistant.engine.sheet_schema import Count, Number
from assistant.games.root.pack_sections.woodland import JobRules, WarRules, WoodlandRules


class NpcPreset(PackEntry):
    """A predefined NPC."""

    tracks: TrackAmounts
    attack: TrackAmounts = {}
    """The harm that the NPC deals. Default: the pack's `usual_harm`."""
    plurals: tuple[str, ...] = ()
    drive: str = ""
    faction: Id | None = None


class Attack(PackEntry):
    """An NPC's weapon or fighting style."""

    harm: TrackAmounts
    adds: bool = False
    """`harm` is added to the weapon's harm instead of replacing it."""
    converts: Id | None = None
    """The track to which all the harm is redirected."""


class MobSize(FrozenModel):
    """How a mob's size scales one member's boxes and harm."""

    extra_boxes: Count = 0
    times_boxes: Count = 1
    times_harm: Count


class NpcRules(FrozenModel):
    """NPC presets, attacks, mob sizes and random tables."""

    presets: Mapping[Id, NpcPreset] = {}
    usual: Id = "denizen"
    """The preset used when a command names none."""
    usual_foe: Id = "soldier"
    """The preset of a foe whose name matches none."""
    most_boxes: Count = 5
    attacks: Mapping[Id, Attack] = {}
    mobs: Mapping[int, MobSize] = {}
    """Mob sizes, keyed by their minimum number of members."""
    names: tuple[str, ...] = ()
    species: tuple[str, ...] = ()
    drives: tuple[str, ...] = ()


class Pace(PackEntry):
    """A travel pace, with its roll modifier and costs."""

    modifier: Number = 0
    each_clears: TrackAmounts = {}
    each_marks: TrackAmounts = {}
    shared: tuple[Id, ...] = ()
    """The tracks on which the band may mark its shared cost."""
    boxes: Count | Literal["one-each"] = 0
    """The size of the shared cost."""


class Route(FrozenModel):
    """The paces of one travel move, stored under that move's id."""

    paces: Mapping[Id, Pace] = {}
    follows_paths: bool = False


class Site(PackEntry):
    """A predefined clearing with its NPCs."""

    arrival: TrackAmounts = {}
    """The boxes that each vagabond has marked on arrival."""
    npcs: Mapping[Id, NpcPreset] = {}


class Calendar(FrozenModel):
    """What happens on a new day and at the end of a journey."""

    journeys_pass_time: bool = False
    each_day_clears: TrackAmounts = {}


class GmRules(FrozenModel):
    """The top-level pack fields for the GM's rules."""

    agendas: Mapping[Id, PackEntry] = {}
    principles: Mapping[Id, PackEntry] = {}
    gm_moves: Mapping[Id, PackEntry] = {}
    npcs: NpcRules = NpcRules()
    routes: Mapping[Id, Route] = {}
    sites: Mapping[Id, Site] = {}
    calendar: Calendar = Calendar()
    woodland: WoodlandRules
    war: WarRules
    jobs: JobRules
