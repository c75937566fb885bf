"""Typed access to a Borchardbriar sheet and its derived values, and the game's context type."""

from collections.abc import Mapping
from typing import Literal, TypeAlias, TypedDict

from assistant.engine.commands import ATTEMPT_ACTION_ID, Command
from assistant.engine.context import ActionContext, Sheet
from assistant.engine.errors import CommandRejectedError
from assistant.engine.fields import BoundStateMap, StateField, StateMap
from assistant.engine.formatting import format_quantity
from assistant.engine.pack_schema import MAX_NUMBER
from assistant.engine.questions import GM
from assistant.engine.sheet import NPC
from assistant.engine.state import ChangeReport, Json, StatusClause
from assistant.games.borchardbriar.cell import Cell
from assistant.games.borchardbriar.dice import build_die_options, step_die
from assistant.games.borchardbriar.pack_schema import (
    ArcaneBackground,
    BorchardbriarPack,
    Feature,
    Tinge,
)

WOUNDS, FATIGUE = "wounds", "fatigue"
SHAKEN, INCAPACITATED, LOST = "shaken", "out", "lost"
TEMPORARY, PERMANENT = "temporary", "kept"

CounterId = Literal["bennies", "food", "snakebite", "charges", "adventure_cards"]
UsagePeriod = Literal["day", "session"]

_COUNTER_NOUNS: Mapping[CounterId, tuple[str, str]] = {
    "bennies": ("Benny", "Bennies"),
    "food": ("Food", "Food"),
    "snakebite": ("shot of Snakebite", "shots of Snakebite"),
    "charges": ("charge", "charges"),
    "adventure_cards": ("Adventure card", "Adventure cards"),
}


def format_counter(counter: CounterId, value: int) -> str:
    """Return `value` with the noun of `counter`, such as "two Bennies"."""
    return format_quantity(value, *_COUNTER_NOUNS[counter])


class FreshWounds(TypedDict):
    """The stored form of a `FreshWoundsModel`."""

    count: int
    before: int


class Project(TypedDict):
    """The stored form of a `ProjectModel`."""

    tokens: int
    needed: int


class Blessing(TypedDict):
    """The stored form of a `BlessingModel`."""

    power: str
    points: int


class BorchardbriarSheet(Sheet[BorchardbriarPack]):
    """A handle on a character. `BorchardbriarSheetModel` documents the stored fields."""

    is_wild_card = StateField(bool, "wild_card", default=False)
    skills = StateMap(int, "skills", default=0)
    kith = StateField(str, "kith")
    rank = StateField(str, "rank")
    advances = StateField(int, "advances", default=0)
    own_edges = StateField(list[str], "edges", default=())
    edges_owed = StateField(int, "edges_owed", default=0)
    fated_skill = StateField(str, "fated_skill")
    beast_edges = StateField(list[str], "beast_edges", default=())
    beast_abilities = StateField(list[str], "beast_abilities", default=())
    bennies = StateField(int, "bennies", default=0)
    lives_spent = StateField(int, "lives_spent", default=0)

    accord = StateField(int, "accord", default=0)
    starting_accord = StateField(int, "accord_start", default=0)
    has_lost_accord = StateField(bool, "lost_this_moon", default=False)
    tinge_states = StateMap(str, "tinges")
    companion_tinge = StateField(str, "companion_tinge")

    gear_die = StateField(int, "gear_die", default=0)
    weapons = StateField(list[str], "weapons", default=())
    items = StateField(list[str], "items", default=())
    ammunition = StateMap(int, "ammunition")
    worn_armor = StateField(str, "worn")
    shield = StateField(str, "shield")
    fixed_stats = StateMap(int, "fixed")

    track_boxes = StateMap(dict[str, int], "tracks")
    conditions = StateMap(bool, "conditions", default=False)
    overflowed_tracks = StateField(list[str], "out_by")
    fresh_wounds = StateField(FreshWounds, "fresh_wounds")
    injuries = StateField(list[str], "injuries", default=())
    action_counts = StateField(list[int], "actions", default=(1, 1))
    feature_uses = StateMap(str, "used")

    powers = StateField(list[str], "powers", default=())
    points_spent = StateMap(int, "points_spent", default=0)
    blessing = StateField(Blessing, "blessing")
    charges = StateField(int, "charges", default=0)
    banked_dice = StateField(list[int], "banked")

    food = StateField(int, "food", default=0)
    snakebite = StateField(int, "snakebite", default=0)
    shots_drunk = StateField(int, "shots_drunk", default=0)
    adventure_cards = StateField(int, "adventure_cards", default=0)
    assets = StateField(list[str], "assets", default=())
    projects = StateMap(Project, "projects")

    # Traits

    def _get_trait_dice(self, trait: str) -> BoundStateMap[int]:
        return self.stats if trait in self.pack.stats else self.skills

    def get_rating(self, trait: str) -> int:
        """Return the die that the sheet lists for `trait`, or 0 if there is none."""
        return self._get_trait_dice(trait)[trait]

    def set_rating(self, trait: str, die: int, message: ChangeReport = "") -> None:
        """Set the die of `trait`, with `message` as the reply text."""
        self._get_trait_dice(trait).set(trait, die, message=message)

    def resolve_die(self, trait: str) -> int:
        """Return the die to roll for `trait`, or 0 if unskilled. An NPC's is asked for once."""
        if not self.is_pc and not self.get_rating(trait):
            prompt = f"{self.name}'s {self.pack.get_stat_name(trait)} die?"
            answer = self.context.ask_choice(f"{self.id}-{trait}", prompt, build_die_options(), GM)
            self.set_rating(trait, int(answer))
        steps = sum(feature.steps_up == trait for feature in self.features.values())
        return self.get_rating(trait) and step_die(self.get_rating(trait), steps)

    # Edges and Tinges

    @property
    def tinges(self) -> dict[str, Tinge]:
        """The character's Tinges by id, in order of acquisition."""
        return {key: self.pack.tinges[key] for key in self.tinge_states.to_dict()}

    @property
    def edges(self) -> list[str]:
        """The ids of the Edges that were taken, granted by a Tinge, or gained for the scene."""
        granted_ids = [edge_id for tinge in self.tinges.values() for edge_id in tinge.grants]
        return list(dict.fromkeys([*self.own_edges, *granted_ids, *self.beast_edges]))

    @property
    def features(self) -> Mapping[str, Feature]:
        """The Edges, Tinges and Hideout Edges that are currently active, by id."""
        edges = {key: self.pack.edges[key] for key in self.edges if key in self.pack.edges}
        hideout_ids = Cell(self.context).edge_counts.to_dict() if self.is_pc else {}
        hideout_edges = {key: self.pack.hideout_edges[key] for key in hideout_ids}
        return {
            key: feature
            for key, feature in {**edges, **self.tinges, **hideout_edges}.items()
            if (not feature.only_while or self.conditions[feature.only_while])
            and self.shots_drunk >= feature.after_shots
        }

    def has_feature(self, feature_id: str) -> bool:
        """Return True if `feature_id` is one of `edges` or of `features`."""
        return feature_id in self.edges or feature_id in self.features

    def require_feature(self, feature_id: str) -> None:
        """Reject the command unless the character has `feature_id`. The GM can override it."""
        name = self.pack.features[feature_id].name
        owner = "The Hideout" if feature_id in self.pack.hideout_edges else self.name
        self.context.check_precondition(
            self.has_feature(feature_id), f"{owner} doesn't have {name}."
        )

    def use_once_per(self, period: UsagePeriod, feature_id: str, name: str) -> None:
        """Require `feature_id` to be unused this `period`, and mark it used at the next roll."""
        self.context.check_precondition(
            not self.feature_uses[feature_id], f"{name} works once a {period}."
        )
        self.context.dice.defer_until_roll(lambda: self.feature_uses.set(feature_id, period))

    def reset_feature_uses(self, period: UsagePeriod) -> None:
        """Make the features that work once per `period` available again."""
        uses = self.feature_uses.to_dict()
        self.set("used", value={key: uses[key] for key in uses if uses[key] != period})

    @property
    def arcane_edge(self) -> str | None:
        """The id of the Edge that gives the character an Arcane Background."""
        arcane_ids = [key for key, edge in self.pack.edges.items() if edge.arcane]
        return next((key for key in self.edges if key in arcane_ids), None)

    @property
    def arcane_background(self) -> ArcaneBackground | None:
        """The rules of the character's Arcane Background."""
        return self.pack.edges[self.arcane_edge].arcane if self.arcane_edge else None

    @property
    def starting_bennies(self) -> int:
        """The Bennies that the character starts a session with."""
        if not self.is_wild_card:
            return 0
        extra_bennies = sum(feature.bennies for feature in self.features.values())
        return max(0, self.pack.base.bennies + extra_bennies - self.lives_spent)

    @property
    def has_accord(self) -> bool:
        """True if the sheet tracks Accord, even at zero."""
        return self.get("accord") is not None

    @property
    def accord_ceiling(self) -> int:
        """The maximum Accord: the starting value, less one for each Tinge."""
        return max(0, self.starting_accord - len(self.tinges))

    # Conditions, counters and lists

    def set_condition(self, condition: str, is_active: bool = True) -> None:
        """Add `condition`, or remove it if `is_active` is False."""
        self.conditions[condition] = is_active or None

    def get_counter(self, counter: CounterId) -> int:
        """Return the value of `counter`."""
        return int(self.get(counter, default=0))

    def set_counter(self, counter: CounterId, value: int) -> None:
        """Set `counter` to `value`, and report it."""
        plural = _COUNTER_NOUNS[counter][1]
        if value > MAX_NUMBER:
            raise CommandRejectedError(f"A sheet holds at most {MAX_NUMBER} {plural}.")
        quantity = format_counter(counter, value) if value else f"no {plural}"
        self.set(counter, value=value, message=StatusClause(self.name, quantity))

    def add_to_counter(self, counter: CounterId, amount: int = 1) -> None:
        """Add `amount` to `counter`."""
        self.set_counter(counter, self.get_counter(counter) + amount)

    def require_counter(self, counter: CounterId, amount: int = 1) -> None:
        """Reject the command unless `counter` is at least `amount`."""
        if self.get_counter(counter) < amount:
            shortage = "too little" if counter == "food" else "too few"
            quantifier = shortage if self.get_counter(counter) else "no"
            raise CommandRejectedError(
                f"{self.name} has {quantifier} {_COUNTER_NOUNS[counter][1]}."
            )

    def spend_counter(self, counter: CounterId, amount: int = 1) -> None:
        """Subtract `amount` from `counter`, rejecting the command if it is too low."""
        self.require_counter(counter, amount)
        self.add_to_counter(counter, -amount)

    def spend_counter_on_roll(self, counter: CounterId, amount: int = 1) -> None:
        """Require `amount` of `counter` now, and spend it once the dice are rolled."""
        self.require_counter(counter, amount)
        self.context.dice.defer_until_roll(lambda: self.spend_counter(counter, amount))

    def append_entry(
        self, field: StateField[list[str]], entry: str, message: ChangeReport = ""
    ) -> None:
        """Append `entry` to the list `field`, with `message` as the reply text."""
        field.set(self, [*self.get(*field.path, default=()), entry], message=message)

    def remove_entry(
        self, field: StateField[list[str]], entry: str, message: ChangeReport = ""
    ) -> None:
        """Remove the first `entry` from the list `field`, with `message` as the reply text."""
        entries = list(self.get(*field.path))
        entries.remove(entry)
        field.set(self, entries, message=message)

    def get_project_count(self, name: str, key: Literal["tokens", "needed"]) -> int:
        """Return the count `key` of the project `name`, or 0 if there is no such project."""
        return int(self.get("projects", name, key, default=0))

    def enqueue_attempt(self, trigger: str, **slots: Json) -> None:
        """Enqueue `trigger` as a separate move, so that a Benny can reroll it."""
        self.context.enqueue_command(
            Command(
                action=ATTEMPT_ACTION_ID,
                args={"trigger": trigger, **slots},
                character_ids=(self.id,),
            )
        )


BorchardbriarContext: TypeAlias = ActionContext[BorchardbriarPack, BorchardbriarSheet]


def list_characters(context: BorchardbriarContext) -> list[BorchardbriarSheet]:
    """Return every player character, then every NPC."""
    return context.list_sheets() + context.list_sheets(NPC)


def list_present_characters(context: BorchardbriarContext) -> list[BorchardbriarSheet]:
    """Return every player character who is not away, then every NPC."""
    return context.list_band() + context.list_sheets(NPC)


def list_absent_ids(context: BorchardbriarContext) -> list[str]:
    """Return the ids of the NPCs that have left the scene."""
    return [npc.id for npc in context.list_sheets(NPC) if npc.is_away]
