"""Commands, and the registry of the actions that execute them."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from inspect import signature
from typing import NotRequired, TypedDict, TypeVar, Unpack

from assistant.engine.arguments import ArgumentValidator
from assistant.engine.base_model import FrozenModel
from assistant.engine.dice_expressions.syntax import Expression
from assistant.engine.registry import Registry
from assistant.engine.state import Json

HandlerT = TypeVar("HandlerT", bound=Callable[..., None])

ATTEMPT_ACTION_ID = "attempt"
AMEND_ACTION_ID = "amend"
CLARIFY_ACTION_ID = "clarify"


class Command(FrozenModel):
    """A request to run the action whose id is `action`."""

    action: str
    args: dict[str, Json] = {}
    """The keyword arguments of the handler."""
    character_ids: tuple[str, ...] = ()
    """The ids of the sheets that the utterance named."""
    default_actor_id: str | None = None
    """The default actor if `character_ids` is empty: the speaker or the active character."""
    is_overridden: bool = False
    """The GM has overridden the preconditions."""


class Attempt(FrozenModel):
    """The arguments of the `attempt` action: a move, and the slot values that came with it."""

    trigger: str
    target: str | None = None
    """A sheet id, or the name of a character who has no sheet."""
    mentions: dict[str, list[Json]] = {}
    """The slot values in the utterance, by slot type: {"item": ["staff"]}."""
    using: tuple[str, ...] = ()
    """The `usable` values that the player requested with "using". Only these may incur a cost."""
    extras: tuple[Json, ...] = ()
    """Data that was added by amending the move after its roll, such as help or a reroll."""
    modifiers: Expression = ()
    """The constants and dice that were stated with the move: "plus two minus 1d4"."""
    rolled_stat: str | None = None
    """The id of a stat that was named in place of the move's own: "Persuade with Might"."""

    @property
    def stated_amounts(self) -> list[int]:
        """The constants in `modifiers` and in the slots `signed` and `penalty`."""
        return [
            *(term for term in self.modifiers if isinstance(term, int)),
            *self.mentions.get("signed", ()),
            *(-penalty for penalty in self.mentions.get("penalty", ())),
        ]

    def get_first_mention(self, slot_type: str) -> Json:
        """Return the first value of `slot_type` in the utterance, or None."""
        return next(iter(self.mentions.get(slot_type, ())), None)


class Access(StrEnum):
    """Who may run an action."""

    GM = "gm"
    PLAYER = "player"
    """A player's seat may run it for its own character."""
    QUERY = "query"
    """It changes nothing. Any seat may run it, and is answered in private."""


@dataclass(frozen=True, kw_only=True)
class Action:
    """A handler with its stable id and its traits."""

    id: str
    run: Callable[..., None]
    """The handler. It takes a context, then the arguments of the command as keywords."""
    access: Access
    inherits_audience: bool = False
    """It settles an open question, and is as private or as public as that question."""
    continues_exchange: bool = False
    """It follows up on the previous command, which therefore remains correctable."""
    is_correction: bool = False
    """It corrects an earlier command. This implies `continues_exchange`."""
    is_best_effort: bool = False
    """It carries leftover words and may do nothing, so it is no part of an utterance's meaning."""
    ends_scene: bool = False
    """It ends a scene, fight or session, so the questions that are still open are asked again."""
    settles: str = ""
    """The `resume_action_id` of the questions that it may answer in its own words.

    The actor's open question is closed, and that action asks for whatever is left.
    """
    is_search: bool = False
    """Its `character_ids` are only search terms, so a seat may name an NPC."""
    answers_key: str | None = None
    """It answers the open number question with this key about its actor, if there is one.

    If it has a parameter of that name, it does so only if the argument is true.
    """
    quantity_parameter: str = "amount"
    """The parameter that a corrected number replaces, as in "no, three"."""
    tally: str | None = None
    """The value of the `tally` slot that it changes, if none of its arguments names that."""

    @property
    def parameters(self) -> set[str]:
        """The names of the handler's parameters after the context."""
        return set(list(signature(self.run).parameters)[1:])

    @cached_property
    def argument_validator(self) -> ArgumentValidator:
        """Built on first use, which keeps start-up fast."""
        return ArgumentValidator(self.id, self.run)


class ActionTraits(TypedDict):
    """The fields of `Action` that a registration declares."""

    access: Access
    inherits_audience: NotRequired[bool]
    continues_exchange: NotRequired[bool]
    is_correction: NotRequired[bool]
    is_best_effort: NotRequired[bool]
    ends_scene: NotRequired[bool]
    settles: NotRequired[str]
    is_search: NotRequired[bool]
    answers_key: NotRequired[str]
    quantity_parameter: NotRequired[str]
    tally: NotRequired[str]


class ActionRegistry(Registry[Action]):
    """Actions by id."""

    def register(
        self, action_id: str, *, is_override: bool = False, **traits: Unpack[ActionTraits]
    ) -> Callable[[HandlerT], HandlerT]:
        """Return a decorator that adds a handler under `action_id`, with the given `traits`."""

        def add_handler(handler: HandlerT) -> HandlerT:
            # `str` unwraps a StrEnum member, whose repr would otherwise appear in error messages.
            action = Action(id=str(action_id), run=handler, **traits)
            self.add(action.id, action, is_override=is_override)
            return handler

        return add_handler
