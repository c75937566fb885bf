"""Actions that add, read, hide, share and delete notes."""

from assistant.dialogue.dispatcher import ask_clarification, dispatch_command
from assistant.dialogue.ids import DialogueAction, GameAction, QuestionPurpose
from assistant.dialogue.turn_context import TurnContext
from assistant.dialogue.visibility import Note, can_read_note, get_note_owner
from assistant.engine.commands import Access, ActionRegistry, Command
from assistant.engine.errors import CommandRejectedError
from assistant.engine.events import Message
from assistant.engine.formatting import format_quantity, format_sentence
from assistant.engine.questions import READ_MORE_OPTIONS, YES, Question
from assistant.engine.state import NOTE_PREFIX, TABLE_KEY, get_value

ACTIONS = ActionRegistry()

NOTES_PER_PAGE = 10
MAX_INTERVENING_TURNS = 10


@ACTIONS.register(DialogueAction.PERSONAL_NOTE, access=Access.PLAYER)
def add_personal_note(turn: TurnContext, text: str) -> None:
    """Store `text` as a note that only the speaker may read."""
    if turn.seat_character_id is None:
        dispatch_command(turn, Command(action=GameAction.SECRET_NOTE, args={"text": text}))
        return
    note = Note(
        text=text,
        kind="note",
        place=get_value(turn.snapshot.state, (TABLE_KEY, "place")),
        secret=True,
        owner=get_note_owner(turn.seat_character_id),
    )
    turn.transaction.write(f"{NOTE_PREFIX}{turn.transaction.allocate_serial()}.0", value=note)
    turn.audience.record_personal_content()
    turn.emit_private_text("Noted in secret, for you alone")


@ACTIONS.register(DialogueAction.READ_NOTES, access=Access.QUERY)
def read_notes(turn: TurnContext, count: int | None = NOTES_PER_PAGE, offset: int = 0) -> None:
    """Read `count` notes (None for all), skipping the newest `offset`, and offer earlier ones."""
    notes = list(_get_readable_notes(turn).items())
    end = max(len(notes) - offset, 0)
    start = 0 if count is None else max(end - count, 0)
    page = notes[start:end]
    public_texts = {note_id: note["text"] for note_id, note in page if not note["secret"]}
    secret_texts = [format_sentence(note["text"]) for _, note in page if note["secret"]]
    turn.audience.record_quoted_notes(public_texts)
    if public_texts:
        turn.emit_speech(" ".join(map(format_sentence, public_texts.values())))
    elif not turn.seat_character_id or not secret_texts:
        has_public_note = any(not note["secret"] for _, note in notes)
        turn.emit_speech("None of these is public" if has_public_note else "The table has no notes")
    if secret_texts and turn.seat_character_id:
        turn.emit_private_text("Your notes: " + " ".join(secret_texts))
    elif secret_texts:
        turn.emit_message(Message("GM's notes: " + " ".join(secret_texts), audience="gm"))
    if start:
        question = Question(
            key=QuestionPurpose.READ_MORE,
            text=format_sentence(f"{format_quantity(start, 'earlier note')}. More?"),
            options=READ_MORE_OPTIONS,
        )
        next_page = Command(action=DialogueAction.READ_NOTES, args={"offset": len(notes) - start})
        ask_clarification(turn, question, {YES: [next_page]})


@ACTIONS.register(DialogueAction.SET_NOTE_SECRET, access=Access.PLAYER)
def set_note_secret(turn: TurnContext, secret: bool) -> None:
    """Hide or share the note that the speaker refers to. A seat may change only its own."""
    note_id, note = _find_own_recent_note(turn) or _find_latest_note(turn)
    if note["secret"] == secret:
        note_id, note = _find_latest_note(turn)
    owner = get_note_owner(turn.seat_character_id) if secret else None
    turn.transaction.write(note_id, "secret", value=secret)
    turn.transaction.write(note_id, "owner", value=owner)
    turn.emit_private_text(f"{_describe_note(turn, note_id)} is {'secret' if secret else 'public'}")
    turn.emit_private_text(note["text"], is_spoken=False)


@ACTIONS.register(DialogueAction.DELETE_NOTE, access=Access.GM)
def delete_note(turn: TurnContext) -> None:
    """Delete the note that the GM has just made, or else the latest that the GM may read."""
    note_id, _ = _find_own_recent_note(turn) or _find_latest_note(turn)
    turn.transaction.write(note_id, value=None)
    turn.emit_private_text(f"{_describe_note(turn, note_id)} is deleted")


def _get_readable_notes(turn: TurnContext) -> dict[str, Note]:
    return {
        note_id: note
        for note_id, note in turn.snapshot.notes.items()
        if note["kind"] == "note" and can_read_note(note, turn.seat_character_id)
    }


def _find_own_recent_note(turn: TurnContext) -> tuple[str, Note] | None:
    """Return the note of the speaker's last action, although others may have made notes since."""
    records = turn.journal.get_latest_active_turns(["action"], turn.seat_id, MAX_INTERVENING_TURNS)
    own_record = next((record for record in records if record.seat_id == turn.seat_id), None)
    changes = turn.journal.load_changes(own_record).changes if own_record else ()
    notes = _get_readable_notes(turn)
    note_id = next((change.path[0] for change in changes if change.path[0] in notes), None)
    return (note_id, notes[note_id]) if note_id else None


def _describe_note(turn: TurnContext, note_id: str) -> str:
    return "Your last note" if _is_author(turn, note_id) else "A player's last note"


def _find_latest_note(turn: TurnContext) -> tuple[str, Note]:
    for note_id, note in reversed(_get_readable_notes(turn).items()):
        if turn.seat_character_id is None or _is_author(turn, note_id):
            return note_id, note
    raise CommandRejectedError(
        "You have made no note." if turn.seat_character_id else "The table has no notes."
    )


def _is_author(turn: TurnContext, note_id: str) -> bool:
    past_turns = list(turn.journal.iter_active_turns_changing(note_id))
    return not past_turns or past_turns[-1].record.seat_id == turn.seat_id
