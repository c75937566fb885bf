"""The limits on what a player's seat may do. The GM has none."""

from collections.abc import Sequence

from assistant.dialogue.pending_questions import PendingQuestion
from assistant.dialogue.turn_context import TurnContext
from assistant.engine.commands import Access, Action, Command
from assistant.engine.errors import CommandRejectedError
from assistant.engine.events import Event
from assistant.engine.questions import GM
from assistant.engine.sheet import PC
from assistant.engine.state import ROSTER_KEY, Json, StateChange


def authorize_command(turn: TurnContext, command: Command, action: Action) -> None:
    """Reject `command` if it needs the GM, or acts for another character than the seat's."""
    seat_character_id = turn.seat_character_id
    if seat_character_id is None:
        return
    if action.access == Access.GM or command.is_overridden:
        raise CommandRejectedError("Only the GM can do that.")
    other_ids = [sheet_id for sheet_id in command.character_ids if sheet_id != seat_character_id]
    is_public_query = action.access == Access.QUERY and all(map(turn.snapshot.is_pc, other_ids))
    if other_ids and not (is_public_query or action.is_search):
        raise CommandRejectedError(
            f"This seat speaks only for {turn.snapshot.get_name(seat_character_id)}."
        )


def authorize_answer(turn: TurnContext, pending: PendingQuestion, value: Json) -> None:
    """Reject the answer `value` if `pending`, or a selected option, belongs to someone else."""
    if owner_id := pending.find_other_owner(turn.seat_character_id, value):
        name = "the GM" if owner_id == GM else turn.snapshot.get_name(owner_id)
        raise CommandRejectedError(f"That is for {name} to answer.")


def authorize_roster_changes(turn: TurnContext, events: Sequence[Event]) -> None:
    """Reject `events` if they create a player character for another seat.

    The events must be applied already. If they create the seat's own character, its id replaces
    the guest id in `turn.seat_character_id`.
    """
    changes = [event for event in events if isinstance(event, StateChange)]
    if turn.seat_character_id is None or not any(
        change.path[0] == ROSTER_KEY for change in changes
    ):
        return
    seat_name = turn.snapshot.get_name(turn.seat_character_id)
    own_id = turn.snapshot.get_player_id(seat_name)
    created_keys = {
        change.path[0] for change in changes if len(change.path) == 1 and change.before is None
    }
    if created_keys.intersection(turn.snapshot.get_sheet_ids(PC)) - {own_id}:
        raise CommandRejectedError(f"This seat can only make {seat_name}.")
    turn.seat_character_id = own_id
