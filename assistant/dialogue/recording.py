"""Construction of a turn's journal record, with a reply for each audience.

The speaker gets everything. Every other viewer gets only what is shown to be theirs: the events
addressed to them, and the words of clauses that were understood and had no secret effect.
"""

from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime

from assistant.dialogue.interpretation.result import Interpretation
from assistant.dialogue.pending_questions import PendingQuestion
from assistant.dialogue.questioning import select_next_question, select_offer
from assistant.dialogue.responses import renderer
from assistant.dialogue.turn_context import TurnContext
from assistant.dialogue.visibility import Note
from assistant.engine.dice import RollResult
from assistant.engine.events import Event, Message
from assistant.engine.questions import GM
from assistant.engine.state import NOTE_PREFIX, ROSTER_KEY, Audience, StateChange, iter_strings
from assistant.storage.models import Reply, TurnRecord


def build_turn_record(turn: TurnContext, interpretation: Interpretation) -> TurnRecord:
    """Return the journal record of the finished `turn`, which ran `interpretation`."""
    transaction = turn.transaction
    pending, offer = select_next_question(turn), select_offer(turn)
    partial_answer = turn.dialogue_state.questions.get_partial_answer(pending.id) if pending else []
    events = [*transaction.events, *_build_transition(turn, pending)]
    outcome = renderer.TurnOutcome(turn.snapshot, events, pending, len(partial_answer), offer)
    gm_reply = public_reply = None
    if not is_speaker_only(turn, interpretation):
        shared_outcome = (
            replace(outcome, pending_question=None) if pending and pending.private_to else outcome
        )
        if _has_public_content(turn, shared_outcome):
            public_reply = _render_public_reply(turn, interpretation, shared_outcome)
        if turn.seat_character_id:
            gm_reply = _render_gm_reply(turn, interpretation, shared_outcome)
    gm_name = interpretation.utterance.speaker and "GM"
    return TurnRecord(
        id=transaction.turn_id,
        timestamp=datetime.now(UTC).isoformat(timespec="seconds"),
        kind=transaction.kind,
        speaker=turn.snapshot.get_name(turn.speaker_id) if turn.speaker_id else gm_name,
        seat_id=turn.seat_id,
        request_id=interpretation.utterance.request_id,
        reply=_render_speaker_reply(turn, interpretation, outcome),
        gm_reply=gm_reply,
        public_reply=public_reply,
        quoted_notes=turn.audience.quoted_notes | _get_new_public_notes(transaction.changes),
        is_no_match=turn.is_no_match,
        dice_rolls=tuple(transaction.dice_rolls),
        returned_rolls=tuple(transaction.returned_rolls),
        reversed_turn_ids=transaction.reversed_turn_ids,
    )


def is_private_exchange(turn: TurnContext, interpretation: Interpretation) -> bool:
    """Return True if `turn` is outside the shared conversation, and is not spoken to the room.

    That holds for a seat's turn that has no shared effect, and for the GM's typed query whose
    answer is secret.
    """
    events, has_only_queries = turn.transaction.events, turn.audience.has_only_queries
    if turn.seat_character_id:
        is_for_speaker = _get_audiences(events) - {"hidden"} == {"speaker"}
        return has_only_queries or (is_for_speaker and not turn.asked_question_ids)
    messages = [event for event in events if isinstance(event, Message)]
    has_secret_answer = any(message.audience == "gm" and message.is_spoken for message in messages)
    return has_only_queries and has_secret_answer and interpretation.utterance.is_addressed


def is_speaker_only(turn: TurnContext, interpretation: Interpretation) -> bool:
    """Return True if nobody but the speaker may see `turn` or the questions that it raised."""
    is_follow_up = turn.audience.has_only_queries and turn.audience.continues_private_exchange
    has_failed = turn.audience.is_rejected or not interpretation.is_understood
    return is_follow_up or has_failed or is_private_exchange(turn, interpretation)


def _render_speaker_reply(
    turn: TurnContext, interpretation: Interpretation, outcome: renderer.TurnOutcome
) -> Reply:
    is_private = is_private_exchange(turn, interpretation)
    audiences: set[Audience] = {"public", "speaker"}
    if not turn.seat_character_id:
        audiences.add("gm")
    reply = renderer.render_reply(outcome, audiences, is_private=is_private)
    # A loudspeaker must not read typed words to the room.
    quotes_typed_words = interpretation.is_quoted and not interpretation.utterance.is_speech
    update = {
        "heard": interpretation.request_text,
        "candidates": list(interpretation.candidates),
        "turn": turn.transaction.turn_id,
        "refusal": turn.refusal,
        "private": is_private or quotes_typed_words,
    }
    return reply.model_copy(update=update)


def _render_gm_reply(
    turn: TurnContext, interpretation: Interpretation, outcome: renderer.TurnOutcome
) -> Reply:
    update = {
        "heard": "" if turn.audience.has_personal_content else interpretation.understood_text,
        "candidates": list(interpretation.candidates),
        "turn": turn.transaction.turn_id,
    }
    return renderer.render_reply(outcome, ("public", "gm"), is_private=False).model_copy(
        update=update
    )


def _render_public_reply(
    turn: TurnContext, interpretation: Interpretation, outcome: renderer.TurnOutcome
) -> Reply:
    has_secret = _has_secret_content(turn)
    candidates = [] if has_secret else interpretation.candidates
    reply = renderer.render_reply(outcome, {"public"}, is_private=False)
    shows_words = (
        interpretation.is_literal
        and not has_secret
        and _are_slots_public(turn, interpretation, reply)
    )
    update = {
        "heard": interpretation.understood_text if shows_words else "",
        "candidates": [candidate.model_copy(update={"why": ""}) for candidate in candidates],
        "turn": turn.transaction.turn_id,
    }
    return reply.model_copy(update=update)


def _get_audiences(events: Iterable[Event]) -> set[Audience]:
    return {"public" if isinstance(event, RollResult) else event.audience for event in events}


def _has_gm_content(turn: TurnContext) -> bool:
    return turn.audience.has_gm_content or "gm" in _get_audiences(turn.transaction.events)


def _has_public_content(turn: TurnContext, outcome: renderer.TurnOutcome) -> bool:
    """Return True if there is anything for other seats. A message about a secret is not enough."""
    respondent_id = (
        outcome.pending_question.question.respondent_id if outcome.pending_question else GM
    )
    if turn.snapshot.is_pc(respondent_id) or any(map(_is_public_change, outcome.events)):
        return True
    is_shared = turn.seat_character_id or turn.audience.continues_shared_exchange
    if _has_gm_content(turn) and not is_shared:
        return False
    return respondent_id != GM or "public" in _get_audiences(outcome.events)


def _is_public_change(event: Event) -> bool:
    if isinstance(event, StateChange):
        return event.audience == "public" and event.path[0] != ROSTER_KEY
    return isinstance(event, RollResult)


def _has_secret_content(turn: TurnContext) -> bool:
    is_personal = turn.audience.has_personal_content or turn.audience.continues_private_exchange
    return _has_gm_content(turn) or is_personal


def _are_slots_public(
    turn: TurnContext, interpretation: Interpretation, public_reply: Reply
) -> bool:
    """Return True if all free text that the commands took from the words is public already."""
    values = [change.after for change in turn.transaction.changes if change.audience == "public"]
    public_strings = [public_reply.text, public_reply.detail, *iter_strings(values)]
    public_text = "\n".join(public_strings).casefold()
    return all(text.casefold() in public_text for text in interpretation.free_text)


def _get_new_public_notes(changes: Iterable[StateChange]) -> dict[str, str]:
    """Return the text of each public note that `changes` store, by note id."""
    texts = {}
    for change in changes:
        is_whole_note = change.path[0].startswith(NOTE_PREFIX) and len(change.path) == 1
        note: Note | None = change.after if is_whole_note else None
        if note and note["kind"] == "note" and not note["secret"]:
            texts[change.path[0]] = note["text"]
    return texts


def _build_transition(turn: TurnContext, pending: PendingQuestion | None) -> list[Message]:
    """Return a message that names the owner of `pending`, if another character acted last."""
    if pending is None or not turn.snapshot.is_pc(pending.owner_id):
        return []
    name = turn.snapshot.get_name(str(pending.owner_id))
    if turn.last_actor_id in (None, pending.owner_id) or pending.question.text.startswith(name):
        return []
    return [Message(f"Back to {name}")]
