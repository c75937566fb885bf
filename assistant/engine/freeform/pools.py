"""Pools: points that are spent and regained, and the actions that change them."""

from dataclasses import dataclass
from typing import Annotated, Generic, Protocol, cast

from typing_extensions import TypeVar

from assistant.engine.actions.sheet_updates import confirm_amount, validate_amount
from assistant.engine.arguments import create_pack_id_validator
from assistant.engine.commands import Access, ActionRegistry
from assistant.engine.context import ActionContext, Sheet
from assistant.engine.errors import CommandRejectedError
from assistant.engine.formatting import format_number
from assistant.engine.freeform.pack_schema import FreeformPack
from assistant.engine.pack_schema import MAX_NUMBER
from assistant.engine.phrases import extract_number, find_mentioned_entry
from assistant.engine.state import StatusClause
from assistant.engine.views import Row

ACTIONS = ActionRegistry()

PoolId = Annotated[str, create_pack_id_validator("pools", "pool")]
OwnerT = TypeVar("OwnerT", bound=Sheet[FreeformPack], covariant=True, default=Sheet[FreeformPack])


@dataclass(frozen=True)
class Pool(Generic[OwnerT]):
    """A handle on the pool `id` of `sheet`."""

    sheet: OwnerT
    id: str

    @property
    def label(self) -> str:
        """The display name of the pool."""
        return self.sheet.pack.pools[self.id].name

    @property
    def current(self) -> int:
        """The number of points in the pool."""
        return int(self.sheet.get("pools", self.id, "current", default=0))

    @property
    def maximum(self) -> int | None:
        """The character's maximum, or None if the pool is not capped."""
        maximum: int | None = self.sheet.get("pools", self.id, "maximum")
        return maximum

    @property
    def limit(self) -> int:
        """The highest value that the pool can hold."""
        return MAX_NUMBER if self.maximum is None else self.maximum

    def _format_empty_suffix(self, value: int) -> str:
        condition = self.sheet.pack.pools[self.id].when_empty
        return f", {condition}" if condition and self.maximum and not value else ""

    def set_current(self, value: int, is_spoken: bool = True) -> None:
        """Set the points to `value`, clamped to the limit, and notify the game of any loss."""
        previous_value, value = self.current, max(0, min(value, self.limit))
        message = StatusClause(
            self.sheet.name,
            f"{self.label} {format_number(value)}{self._format_empty_suffix(value)}",
        )
        self.sheet.set(
            "pools", self.id, "current", value=value, message=message, is_spoken=is_spoken
        )
        if value < previous_value:
            cast("PoolObserver", self.sheet.context.game).handle_pool_loss(
                self, previous_value - value
            )

    def add_points(self, amount: int, is_spoken: bool = True) -> None:
        """Add `amount` points, which may be negative."""
        self.set_current(self.current + amount, is_spoken)

    def build_row(self) -> Row:
        """Return the pool as a row of the character view."""
        maximum_text = "" if self.maximum is None else f" of {self.maximum}"
        text = f"{self.current}{maximum_text}{self._format_empty_suffix(self.current)}"
        return Row(label=self.label, text=text)


class PoolObserver(Protocol):
    """The part of `FreeformGame` that a pool calls."""

    def handle_pool_loss(self, pool: Pool, points: int) -> None:
        """React to a loss of `points` from `pool`, whatever its cause."""


def apply_pool_phrase(sheet: Sheet[FreeformPack], phrase: str) -> bool:
    """Fill the pool that `phrase` states, as "twelve Endurance". Return False if it states none."""
    pool_id, points = find_mentioned_entry(sheet.pack.pools, phrase), extract_number(phrase)
    if pool_id is None or points is None or points < 0:
        return False
    if sheet.pack.pools[pool_id].capped:
        sheet.set("pools", pool_id, "maximum", value=points)
    Pool(sheet, pool_id).set_current(points, is_spoken=False)
    return True


def _get_actor_pools(context: ActionContext[FreeformPack], pool_id: str) -> list[Pool]:
    return [Pool(sheet, pool_id) for sheet in context.actors]


def _set_and_report(pool: Pool, value: int) -> None:
    previous_value = pool.current
    pool.set_current(value)
    if pool.current == previous_value:
        pool.sheet.emit_status(
            f"{pool.sheet.name}'s {pool.label} stays at {format_number(previous_value)}"
        )


@ACTIONS.register("change_pool", access=Access.PLAYER)
def change_pool(
    context: ActionContext[FreeformPack], pool: PoolId, sign: int, amount: int = 1
) -> None:
    """Add `sign` * `amount` points to each actor's `pool`."""
    validate_amount(amount)
    noun = context.pack.pools[pool].name
    if sign < 0 and not confirm_amount(
        context, amount, noun, lambda sheet: sheet.get("pools", pool, "maximum")
    ):
        return
    for actor_pool in _get_actor_pools(context, pool):
        _set_and_report(actor_pool, actor_pool.current + sign * amount)


@ACTIONS.register("mark_pool", access=Access.PLAYER)
def mark_pool(
    context: ActionContext[FreeformPack], pool: PoolId, sign: int = 1, amount: int | None = 1
) -> None:
    """Mark `amount` on each actor's `pool`: a mark decreases a capped pool and increases others.

    A negative `sign` clears marks, and an `amount` of None clears them all.
    """
    is_capped = context.pack.pools[pool].capped
    if amount is None:
        set_pool(context, pool, None if is_capped else 0)
    else:
        change_pool(context, pool, -sign if is_capped else sign, amount)


@ACTIONS.register("spend_pool", access=Access.PLAYER)
def spend_pool(context: ActionContext[FreeformPack], pool: PoolId, amount: int = 1) -> None:
    """Subtract `amount` from each actor's `pool`.

    Raise `CommandRejectedError` if a PC has fewer points.
    """
    for actor_pool in _get_actor_pools(context, pool):
        if actor_pool.current < amount and actor_pool.sheet.is_pc:
            raise CommandRejectedError(
                f"{actor_pool.sheet.name} hasn't that much {actor_pool.label}."
            )
    change_pool(context, pool, -1, amount)


@ACTIONS.register("set_pool", access=Access.PLAYER, quantity_parameter="value")
def set_pool(context: ActionContext[FreeformPack], pool: PoolId, value: int | None = None) -> None:
    """Set each actor's `pool` to `value`, or to its maximum if `value` is None."""
    for actor_pool in _get_actor_pools(context, pool):
        sheet = actor_pool.sheet
        if value is None and actor_pool.maximum is None:
            raise CommandRejectedError(f"{actor_pool.label} has no maximum. Say how much.")
        if value is not None and value > actor_pool.limit:
            if sheet.is_pc or actor_pool.maximum is None:
                raise CommandRejectedError(
                    f"That is above {sheet.name}'s maximum {actor_pool.label}."
                )
            # A rejection would reveal the NPC's maximum to the players.
            sheet.set("pools", pool, "maximum", value=value)
        _set_and_report(actor_pool, actor_pool.limit if value is None else value)


@ACTIONS.register("set_pool_maximum", access=Access.PLAYER, quantity_parameter="value")
def set_pool_maximum(context: ActionContext[FreeformPack], pool: PoolId, value: int) -> None:
    """Set the maximum of each actor's `pool` to `value`, dropping any points above it."""
    for actor_pool in _get_actor_pools(context, pool):
        actor_pool.set_current(min(actor_pool.current, value))
        message = StatusClause(
            actor_pool.sheet.name, f"maximum {actor_pool.label} {format_number(value)}"
        )
        actor_pool.sheet.set("pools", pool, "maximum", value=value, message=message)
