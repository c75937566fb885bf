"""Replies that are read a page at a time, without displacing a pending question."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from assistant.dialogue.turn_context import TurnContext
from assistant.engine.formatting import format_number

ItemT = TypeVar("ItemT")


@contextmanager
def open_page(
    turn: TurnContext, items: Sequence[ItemT], offset: int, page_size: int
) -> Iterator[Sequence[ItemT]]:
    """Yield `page_size` of `items` from `offset`, and then offer the rest.

    "More" repeats the current command with the next `offset`. A single last item joins its page.
    """
    end = offset + page_size
    has_more = len(items) > end + 1
    yield items[offset:end] if has_more else items[offset:]
    continuation = turn.command.model_copy(update={"args": turn.command.args | {"offset": end}})
    turn.dialogue_state.readings.set_continuation(turn.seat_id, continuation if has_more else None)
    if has_more:
        turn.emit_private_text(f'Say "more" for the other {format_number(len(items) - end)}')
