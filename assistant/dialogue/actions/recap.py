"""The recap of a session."""

from collections.abc import Iterable

from assistant.dialogue.ids import DialogueAction
from assistant.dialogue.lookup import session_account
from assistant.dialogue.lookup.timeline import PastTurn, iter_sessions
from assistant.dialogue.turn_context import TurnContext
from assistant.engine.commands import Access, ActionRegistry
from assistant.engine.state import TABLE_KEY, get_value
from assistant.nlu.tokenizer import normalize_words

ACTIONS = ActionRegistry()

_PREVIOUS_SESSION_WORDS = frozenset({"last", "previous", "previously"})


@ACTIONS.register(DialogueAction.RECAP, access=Access.QUERY)
def read_recap(turn: TurnContext, question: str = "") -> None:
    """Tell this session, or the previous one if `question` asks for it or this has no story."""
    snapshot = turn.snapshot
    accounts = iter_sessions(turn.journal, snapshot)
    is_previous = not _PREVIOUS_SESSION_WORDS.isdisjoint(normalize_words(question))
    sessions_ago, turns = next(accounts, (0, []))
    if not sessions_ago and (is_previous or not _has_story(turns)):
        sessions_ago, turns = next(accounts, (0, turns))
    notes = session_account.select_notes(turns, snapshot)
    turn.audience.record_quoted_notes(
        {note_id: note["text"] for note_id, note in notes.items() if note["kind"] == "note"}
    )
    lines = session_account.narrate_session(turns, snapshot, notes)
    place = get_value(snapshot.state, (TABLE_KEY, "place"))
    if place and place != (turns[-1].place if turns else None):
        lines.append(f"The band is now in {place}")
    lines += turn.game.get_reminders(snapshot.create_context())
    lines += [
        f"{snapshot.get_name(actor_id)}'s {pending.execution.title} is still open"
        for pending in snapshot.pending_questions
        if not pending.question.is_transient
        and pending.execution.dice_rolls
        and snapshot.is_pc(actor_id := pending.execution.actor_id or "")
    ]
    for line in lines or ["Nothing is on record yet"]:
        turn.emit_speech(line)


def _has_story(turns: Iterable[PastTurn]) -> bool:
    """Return False for turns that are only bookkeeping, as between two sessions."""
    return any(turn.record.reply.roll or turn.note_ids for turn in turns)
