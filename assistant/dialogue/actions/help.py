"""Actions that give help, and the reply to an utterance that was not understood."""

from collections.abc import Sequence

from assistant.dialogue import questioning
from assistant.dialogue.dispatcher import dispatch_command
from assistant.dialogue.history import get_recent_commands
from assistant.dialogue.ids import DialogueAction
from assistant.dialogue.responses.examples import list_examples
from assistant.dialogue.turn_context import TurnContext
from assistant.engine.commands import Access, ActionRegistry, Command
from assistant.engine.sheet import PC
from assistant.storage.entity_keys import LAST_MOVE_KEY

ACTIONS = ActionRegistry()

NO_MATCH_REASON = "I didn't catch that"


@ACTIONS.register(DialogueAction.HELP, access=Access.QUERY)
def give_help(turn: TurnContext) -> None:
    """List what can be said in the current situation."""
    if pending := questioning.find_recent_question(turn):
        turn.emit_speech('Answer, or say "options", "undo" or "drop it"')
        questioning.repeat_question(turn, pending.id)
    elif not turn.snapshot.get_sheet_ids(PC):
        suggest_first_step(turn)
    else:
        turn.emit_speech(
            'Say what you do, or "read my sheet", "undo", "say again", or "more examples"'
        )
        for example in list_examples(turn.snapshot, turn.seat_character_id):
            turn.emit_display_text(example)


@ACTIONS.register(DialogueAction.FIRST_STEP, access=Access.QUERY)
def suggest_first_step(turn: TurnContext) -> None:
    """Explain how to add characters to an empty campaign."""
    turn.emit_speech('Say "make a character", or "load the sample band"')


@ACTIONS.register(DialogueAction.EXAMPLES, access=Access.QUERY)
def read_examples(turn: TurnContext) -> None:
    """Read out the pack's example utterances, and some that every game has."""
    for example in list_examples(turn.snapshot, turn.seat_character_id):
        turn.emit_speech(example)
    turn.emit_speech(
        'Also "what are my odds?", "anything still open?", "where were we?" and "take a break"'
    )


@ACTIONS.register(DialogueAction.FIXED_REPLY, access=Access.QUERY)
def emit_fixed_reply(turn: TurnContext, text: str) -> None:
    """Reply with `text`, to the speaker alone."""
    turn.emit_private_text(text)


@ACTIONS.register(DialogueAction.ACKNOWLEDGE, access=Access.QUERY)
def acknowledge_talk(turn: TurnContext, mentioned_ids: Sequence[str] = ()) -> None:
    """Reply to narration or table talk, which requests nothing.

    If it is about another character than the default subject, there is no longer a default.
    """
    focus = turn.dialogue_state.focus
    if set(mentioned_ids) - {focus.subject_id}:
        focus.set_subject(None)
    turn.is_no_match = True
    turn.emit_private_text("All right. Nothing changed")


@ACTIONS.register(DialogueAction.NO_MATCH, access=Access.QUERY)
def report_no_match(turn: TurnContext, reason: str = "") -> None:
    """Report that the utterance was not understood, and repeat the question or give a hint."""
    turn.is_no_match = True
    turn.dialogue_state.corrections.record_failure(turn.speaker_id)
    # The utterance may have changed the subject, so the next command cannot rely on the old one.
    turn.dialogue_state.focus.set_subject(None)
    turn.emit_private_text(f"{reason or NO_MATCH_REASON}, so nothing changed.")
    question_state = turn.dialogue_state.questions
    pending = turn.snapshot.find_question(question_state.current_id)
    if pending and question_state.was_just_asked and not pending.question.is_optional:
        questioning.repeat_question(turn, pending.id)
    elif reason:
        return
    elif turn.snapshot.get_sheet_ids(PC):
        turn.emit_speech('Try "what can I say?"')
    else:
        turn.emit_speech('Try "make a character"')


@ACTIONS.register(DialogueAction.EXPLAIN_THAT, access=Access.QUERY, continues_exchange=True)
def explain_latest(turn: TurnContext) -> None:
    """Explain the latest move, or else list the options of the current question."""
    pending = turn.snapshot.find_question(turn.dialogue_state.questions.current_id)
    if turn.dialogue_state.corrections.history_key == LAST_MOVE_KEY:
        execution = get_recent_commands(turn.snapshot.state, LAST_MOVE_KEY)[-1].execution
        _explain_term(
            turn, execution.roll_preview.name if execution.roll_preview else execution.title
        )
        if pending:
            turn.asked_question_ids.append(pending.id)
    elif pending:
        dispatch_command(turn, Command(action=DialogueAction.LIST_OPTIONS))
    else:
        turn.emit_speech('Name what to explain: "what does", the word, and "mean"')


def _explain_term(turn: TurnContext, name: str) -> None:
    turn.emit_speech(name)
    if rule_id := turn.snapshot.get_lexicon("rule").entries.get(name):
        dispatch_command(turn, Command(action=DialogueAction.EXPLAIN, args={"rule": rule_id}))


@ACTIONS.register(DialogueAction.WHOSE_TURN, access=Access.QUERY)
def report_active_character(turn: TurnContext) -> None:
    """Name the character that "I" currently refers to."""
    if character_id := turn.dialogue_state.focus.active_character_id:
        turn.emit_speech(f"I'm following {turn.snapshot.get_name(character_id)}")
    else:
        turn.emit_speech('Nobody yet. Say a name and "here"')
