"""The pack schema of a game that is Powered by the Apocalypse."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypeVar

from assistant.engine.base_model import FrozenModel
from assistant.engine.pack_schema import Id, Pack, PackEntry, TrackRule, Trigger
from assistant.engine.pbta.steps import (
    Choices,
    Duration,
    Ids,
    Step,
    Steps,
    Tier,
    TrackAmounts,
    create_shorthand_validator,
)
from assistant.engine.sheet_schema import Count, Number

# The events of a move at which hooks run, in order. A system may fire other events.
ROLL, DICE, OUTCOME, DEALING, DEALT = "roll", "dice", "outcome", "dealing", "dealt"
HURT, OVERFLOW, HELPING, LEARNED = "hurt", "overflow", "helping", "learned"
EVENTS = frozenset({ROLL, DICE, OUTCOME, DEALING, DEALT, HURT, OVERFLOW, HELPING, LEARNED})


class Outcomes(FrozenModel):
    """The steps for each outcome tier."""

    hit: Steps = ()
    """Comes before `strong` or `weak`."""
    strong: Steps = ()
    weak: Steps = ()
    miss: Steps = ()

    def get_steps(self, tier: Tier) -> tuple[Step, ...]:
        """Return the steps that run for `tier`."""
        if tier == "miss":
            return self.miss
        return self.hit + (self.strong if tier == "strong" else self.weak)


class Hook(Outcomes):
    """A rule that modifies another. One with a question or a cost needs the player's consent."""

    when: Ids = (ROLL,)
    on: Ids = ()
    """The moves, kinds of move or tracks that it applies to. Default: all."""
    tiers: tuple[Tier, ...] = ()
    needs: Ids = ()
    """Flags, kinds of move or the system's conditions, all of which must hold."""
    unless: Ids = ()
    once: Duration | None = None
    ask: str = ""
    """A condition in the fiction, as a question for the player."""
    aliases: tuple[str, ...] = ()
    """Other ways to say yes."""
    cost: TrackAmounts = {}
    on_request: bool = False
    """It is not offered aloud. The player says "using ..."."""
    waive: TrackAmounts = {}
    """The cost of ignoring it."""

    swap: Id | None = None
    """The stat to roll instead."""
    result: Tier | None = None
    """The outcome, with no roll."""
    reroll: bool = False
    lift: bool = False
    """The outcome is one tier better."""
    adjust: Mapping[Id, Number] = {}
    """Add to a pending amount: `roll`, `picks`, `dealt`, `taken`, `help`, or a system's own."""
    scale: Mapping[Id, float] = {}
    """Multiply a pending amount, after the additions, rounding down."""
    convert: Id | None = None
    """The track that the harm goes on instead."""
    bar: Ids = ()
    """Options that cannot be picked."""
    add: Choices = {}
    strike: bool = False
    """The player strikes one option from the list before it is picked from."""
    do: Steps = ()


class Grants(FrozenModel):
    """What a character gains permanently with a move."""

    stats: Mapping[Id, Number] = {}
    tracks: TrackAmounts = {}


class Move(Trigger, Outcomes):
    """A move. With neither `roll` nor `do`, it is passive: it only has hooks or grants."""

    kinds: Ids = ()
    """Families that hooks and bonuses can name, such as "weapon"."""
    like: Id | None = None
    """It is resolved by this other move's rules."""
    roll: Id | None = None
    """A stat, "nothing", or something else that the system can roll with."""
    target: Literal["pc", "npc"] | None = None
    needs: Mapping[Id, str] = {}
    """Flags that must be set, each with the message for when it is not."""
    unless: Mapping[Id, str] = {}
    once: Duration | None = None
    cost: TrackAmounts = {}
    do: Steps = ()
    """Steps that run before the outcome, whatever the roll."""
    options: Choices = {}
    """What `pick` and `hold` choose from."""
    target_answers: bool = False
    """Its questions go to the target's player, where the target is a player character."""
    hooks: tuple[Hook, ...] = ()
    grants: Grants = Grants()

    @property
    def gives_hold(self) -> bool:
        """True if any step grants hold."""
        steps = self.do + self.hit + self.strong + self.weak + self.miss
        return any(step.hold for step in steps)

    @property
    def is_active(self) -> bool:
        """True if the move can be attempted."""
        return bool(self.roll or self.do or self.like)


class Playbook(PackEntry):
    """A character template."""

    stats: Mapping[Id, Number] = {}
    moves: Ids = ()
    starts_with: Ids = ()
    """Those of its moves that it always has."""
    picks: Count = 0
    """How many more a new character chooses."""


class Overflow(FrozenModel):
    """The consequence of marking past the end of a track."""

    says: str
    recap: str = ""
    """The same in the past tense."""
    label: str = "Out"
    """The word for it on the character's card."""
    confirm: str = ""
    """A question that the GM must confirm before it applies to a player character."""
    misses: bool = False
    """They can still act, but every roll is a miss."""
    carries_on: bool = False
    """It is announced, but takes nobody out of the action."""


class HarmTrack(TrackRule):
    """A track that can overflow."""

    only: Literal["pc", "npc"] | None = None
    overflow: Annotated[Overflow, create_shorthand_validator("says")] | None = None
    """Without one, the extra boxes are ignored."""


class AidRule(FrozenModel):
    """The modifier and the cost of help or interference."""

    amount: Number
    cost: TrackAmounts = {}


class Aid(FrozenModel):
    """Help and interference, which come after the dice and have no roll."""

    help: AidRule
    interfere: AidRule
    extra_cost: TrackAmounts = {}
    extras: Mapping[Id, PackEntry] = {}
    """Additional benefits, of which `extra_cost` buys one."""


class Limits(FrozenModel):
    """The outcome thresholds and the caps on stats."""

    weak: int = 7
    strong: int = 10
    starting_bonus: Count = 0
    """What a new character adds to one stat."""
    starting_stat: int = 2
    stat: int = 3
    """The highest that a move can raise a stat."""

    def compute_excess(self, stat_value: int, gain: int) -> int:
        """Return how much of `gain` would raise `stat_value` above the cap."""
        return max(0, gain - max(0, self.stat - stat_value))


class PbtaPack(Pack):
    """The data of one game that is Powered by the Apocalypse."""

    tracks: Mapping[Id, HarmTrack] = {}
    moves: Mapping[Id, Move] = {}
    playbooks: Mapping[Id, Playbook] = {}
    limits: Limits = Limits()
    aid: Aid | None = None
    usual_harm: TrackAmounts = {}
    """The default harm of one hit."""
    miss: Steps = Field(default=(Step(ask_gm="GM, your move"),))
    """What follows a miss that has no result of its own."""


PbtaPackT = TypeVar("PbtaPackT", bound=PbtaPack, covariant=True, default=PbtaPack)
