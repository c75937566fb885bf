"""The dialogue manager: the entry point for every utterance in one campaign."""

import logging
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from assistant.common.error_logging import log_unexpected_error
from assistant.common.errors import SayrollError
from assistant.dialogue import story_views
from assistant.dialogue.actions import DIALOGUE_ACTIONS
from assistant.dialogue.forms import run_form
from assistant.dialogue.game_loader import load_game
from assistant.dialogue.ids import DialogueAction
from assistant.dialogue.interpretation.context import InterpretationContext
from assistant.dialogue.interpretation.interpreter import interpret_utterance
from assistant.dialogue.interpretation.result import Interpretation
from assistant.dialogue.pack_monitor import PackMonitor
from assistant.dialogue.pending_questions import PendingQuestion
from assistant.dialogue.recording import build_turn_record, is_private_exchange
from assistant.dialogue.responses import state_builders
from assistant.dialogue.responses.schemas import (
    FormSteps,
    LogEntry,
    NoteEntry,
    SessionRecap,
    SpeechContext,
    State,
)
from assistant.dialogue.seats import SeatDirectory, normalize_seat_id
from assistant.dialogue.snapshot import CampaignSnapshot
from assistant.dialogue.state import DialogueState
from assistant.dialogue.structured_input import InputContext, TypedCommand, translate_command
from assistant.dialogue.turn_context import TurnContext, TurnServices
from assistant.dialogue.turn_runner import INTERNAL_ERROR_MESSAGE, TurnRunner
from assistant.dialogue.visibility import get_visible_reply
from assistant.engine.commands import Command
from assistant.engine.dice import RandomSource
from assistant.engine.forms.schemas import FieldValue
from assistant.engine.state import CampaignState
from assistant.engine.views import RuleCard
from assistant.nlu.utterance import MAX_TURN_CHARACTERS, Utterance
from assistant.storage.journal import Journal
from assistant.storage.models import Refusal, Reply, TurnRecord

__all__ = ["DialogueManager", "Interpretation", "TurnEvent"]

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class TurnEvent:
    """The notification that subscribers receive after each commit."""

    record: TurnRecord | None
    """None for unaddressed speech, which changes only the dialogue state."""
    state: CampaignState
    """The campaign state after the turn."""

    def get_reply(self, seat: str | None) -> Reply | None:
        """Return the reply that the seat with id `seat` (None for the GM) may see, if any."""
        if self.record is None:
            return None
        return get_visible_reply(self.record, normalize_seat_id(seat), self.state)


class DialogueManager:
    """Interprets and commits the utterances of one open campaign. It is thread-safe."""

    def __init__(
        self,
        journal: Journal,
        random_source: RandomSource,
        wake_words: Sequence[str],
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.id = journal.path.stem
        self.journal = journal
        self.clock = clock
        self.lock = threading.RLock()
        self._services = TurnServices(DIALOGUE_ACTIONS, load_game, random_source, wake_words[0])
        self._wake_words = wake_words
        self._dialogue_state = DialogueState()
        self._subscribers: list[Callable[[TurnEvent], None]] = []
        self._revision = 0
        """It increases with every commit and reload, which makes older interpretations stale."""
        self._pack_monitor = PackMonitor(journal)
        with journal.open_transaction(is_write=False):
            self._load_campaign()

    # Lifecycle

    def refresh(self) -> bool:
        """Load other processes' turns and edits to the pack. Return True if there were any."""
        with self.lock:
            self._pack_monitor.poll(self.snapshot.state)
            with self.journal.open_transaction(is_write=False):
                return self._reload_if_stale()

    def subscribe(self, callback: Callable[[TurnEvent], None]) -> Callable[[], None]:
        """Run `callback` in the committing thread after each commit. Return an unsubscriber."""
        self._subscribers.append(callback)
        return lambda: self._subscribers.remove(callback)

    def close(self) -> None:
        """Close the campaign file."""
        with self.lock:
            self.journal.close()

    def _load_campaign(self) -> None:
        metadata = self.journal.read_metadata()
        self.name = metadata["name"]
        self._latest_turn_id = self.journal.get_latest_turn_id()
        loaded_game = self._pack_monitor.get_game(metadata["game"])
        self.snapshot = CampaignSnapshot(loaded_game, self.journal.read_state())
        self._revision += 1
        # The room did not hear a stored question, so it stays suspended until it is addressed.
        records = self.journal.get_visible_turns(None, limit=1)
        question = next((record.reply.question for record in records), None)
        self._dialogue_state.questions.set_last_asked(question.id if question else None)
        self._dialogue_state.corrections.set_history_key(None)

    def _reload_if_stale(self) -> bool:
        loaded_game = self.snapshot.loaded_game
        is_pack_edited = self._pack_monitor.get_game(loaded_game.id) is not loaded_game
        if is_stale := is_pack_edited or self.journal.get_latest_turn_id() != self._latest_turn_id:
            self._load_campaign()
        return is_stale

    # Turns

    def handle_utterance(self, utterance: Utterance) -> Reply:
        """Interpret and commit `utterance`, and return the speaker's reply."""
        with self.lock:
            self.refresh()
            return self.commit(self.interpret(utterance))

    def handle_command(self, command: TypedCommand, sender: Utterance) -> Reply:
        """Commit `command` as a turn of `sender`, whose text is ignored, and return the reply."""
        with self.lock:
            self.refresh()
            interpret = partial(self._interpret_command, command)
            return self._commit(interpret(sender), interpret)

    def _interpret_command(self, command: TypedCommand, sender: Utterance) -> Interpretation:
        self._dialogue_state.expire(self.clock())
        seat_character_id, speaker_id = SeatDirectory(self.snapshot).identify_sender(sender)
        context = InputContext(self.snapshot, self._dialogue_state, seat_character_id)
        translation = translate_command(context, command, speaker_id)
        return Interpretation(
            sender,
            is_addressed=True,
            is_understood=True,
            request_text=translation.summary,
            understood_text=translation.summary,
            commands=tuple(translation.commands),
            revision=self._revision,
        )

    def execute_commands(
        self, *commands: Command, dice: tuple[int, ...] = (), is_undoable: bool = True
    ) -> Reply:
        """Commit `commands` as one turn with the GM's authority, outside the conversation."""
        if not is_undoable:
            commands += (Command(action=DialogueAction.EXCLUDE_FROM_UNDO),)
        utterance = Utterance("", dice=dice)
        return self.commit(
            Interpretation(utterance, is_addressed=True, is_understood=True, commands=commands)
        )

    def interpret(self, utterance: Utterance) -> Interpretation:
        """Return the meaning of `utterance`, which may be partial, without acting on it.

        Raises `SayrollError` if the text is too long or the speaker is unknown.
        """
        if len(utterance.text) > MAX_TURN_CHARACTERS:
            raise SayrollError(f"A turn can have at most {MAX_TURN_CHARACTERS:,} characters.")
        with self.lock:
            now = self.clock()
            self._dialogue_state.expire(now)
            seat_character_id, speaker_id = SeatDirectory(self.snapshot).identify_sender(utterance)
            context = InterpretationContext(
                self.snapshot,
                self._dialogue_state,
                utterance,
                seat_character_id,
                speaker_id,
                self._dialogue_state.is_follow_up(now, self._get_pause_timeout_s()),
            )
            try:
                interpretation = interpret_utterance(context, self._wake_words)
            except SayrollError:
                raise
            except Exception as error:
                log_unexpected_error(logger, "Interpreting an utterance failed", error)
                commands = (
                    context.build_message_commands(INTERNAL_ERROR_MESSAGE)
                    if utterance.is_addressed
                    else ()
                )
                interpretation = Interpretation(
                    utterance, utterance.is_addressed, commands=commands
                )
            return replace(interpretation, revision=self._revision)

    def commit(self, interpretation: Interpretation) -> Reply:
        """Execute and store `interpretation` atomically, and return the speaker's reply.

        A stale interpretation is computed again. A repeated `request_id` gets its first reply.
        """
        return self._commit(interpretation, self.interpret)

    def _commit(
        self, interpretation: Interpretation, reinterpret: Callable[[Utterance], Interpretation]
    ) -> Reply:
        utterance = interpretation.utterance
        with self.lock:
            self._pack_monitor.poll(self.snapshot.state)
            with self.journal.open_transaction(is_write=bool(interpretation.commands)):
                self._reload_if_stale()
                if stored_reply := self._find_stored_reply(utterance):
                    return stored_reply
                if interpretation.revision not in (0, self._revision):
                    interpretation = reinterpret(utterance)
                dialogue_state = self._advance_dialogue_state(interpretation)
                turn, record = None, None
                if interpretation.commands:
                    turn, record = self._run_and_store_turn(interpretation, dialogue_state)
            # In-memory state changes only once the journal transaction has been committed.
            self._revision += 1
            if turn and record:
                self._adopt_turn(turn, record.reply, interpretation)
            else:
                self._dialogue_state = dialogue_state
            for subscriber in list(self._subscribers):
                subscriber(TurnEvent(record, self.snapshot.state))
            return record.reply if record else Reply(candidates=list(interpretation.candidates))

    def mark_reply_finished(self) -> None:
        """Start the follow-up window now, at the end of the spoken reply."""
        with self.lock:
            self._dialogue_state.restart_follow_up_window(self.clock())

    def _find_stored_reply(self, utterance: Utterance) -> Reply | None:
        if not utterance.request_id:
            return None
        record = self.journal.find_by_request_id(
            utterance.request_id, normalize_seat_id(utterance.seat)
        )
        if record is None:
            return None
        return get_visible_reply(record, record.seat_id, self.snapshot.state) or record.reply

    def _advance_dialogue_state(self, interpretation: Interpretation) -> DialogueState:
        """Return a copy of the dialogue state that reflects the utterance, but not its commands."""
        dialogue_state = self._dialogue_state.copy()
        dialogue_state.record_utterance()
        if speech := interpretation.unaddressed_speech:
            pending = self._find_current_question()
            owner_id = pending.owner_id if pending else None
            dialogue_state.record_unaddressed_speech(speech, self.clock(), owner_id)
        return dialogue_state

    def _run_and_store_turn(
        self, interpretation: Interpretation, dialogue_state: DialogueState
    ) -> tuple[TurnContext, TurnRecord]:
        turn_id = self._latest_turn_id + 1
        turn = TurnRunner(
            self._services, self.journal, turn_id, self.snapshot, dialogue_state, interpretation
        ).run_commands()
        self._pack_monitor.report_conflict(turn)
        record = build_turn_record(turn, interpretation)
        self.journal.append_turn(record, turn.transaction.changes, turn.snapshot.state)
        return turn, record

    def _adopt_turn(self, turn: TurnContext, reply: Reply, interpretation: Interpretation) -> None:
        """Adopt the snapshot of `turn`, and its dialogue state if the room took part in it."""
        self.snapshot, self._latest_turn_id = turn.snapshot, turn.transaction.turn_id
        self._dialogue_state.readings = turn.dialogue_state.readings
        is_from_utterance = interpretation.revision != 0
        if not is_from_utterance and reply.question:
            self._dialogue_state.questions.set_last_asked(reply.question.id)
        if turn.audience.is_rejected:
            self._dialogue_state.corrections.adopt_refusal(turn.dialogue_state.corrections)
        if not is_from_utterance or is_private_exchange(turn, interpretation):
            return
        self._dialogue_state = dialogue_state = turn.dialogue_state
        has_changed_state = turn.transaction.kind != "dialogue"
        dialogue_state.record_reply(reply, has_changed_state, self.clock())
        if self._find_current_question() is None:
            dialogue_state.questions.suspend()
        if interpretation.is_scene_change:
            dialogue_state.focus.set_active_character(None)
        dialogue_state.remove_deleted_characters(self.snapshot.state)

    def _find_current_question(self) -> PendingQuestion | None:
        return self.snapshot.find_question(self._dialogue_state.questions.current_id)

    def _get_pause_timeout_s(self) -> float:
        pending = self._find_current_question()
        return self.snapshot.get_pause_timeout_s(
            pending.question.respondent_id if pending else None
        )

    # Views

    def get_seat_directory(self) -> SeatDirectory:
        """Return a directory of the current seats and player characters."""
        with self.lock:
            self.refresh()
            return SeatDirectory(self.snapshot)

    def get_state(self, seat: str | None = None, seat_name: str | None = None) -> State:
        """Return the state for the seat with id `seat`. `seat_name` names one with no character."""
        with self.lock:
            self.refresh()
            self._dialogue_state.expire(self.clock())
            character_id = seat and self.snapshot.get_seat_character(seat, seat_name)
            return state_builders.build_seat_state(
                self.snapshot,
                self._dialogue_state,
                character_id,
                self.id,
                self.name,
                self._latest_turn_id,
            )

    def get_form_steps(
        self,
        form_id: str,
        values: Mapping[str, FieldValue],
        seat: str | None = None,
        seat_name: str | None = None,
    ) -> FormSteps:
        """Return the steps of `form_id` that `values` lead to, for a seat as in `get_state`."""
        with self.lock:
            self.refresh()
            character_id = seat and self.snapshot.get_seat_character(seat, seat_name)
            result = run_form(self.snapshot, character_id, form_id, values, is_preview=True)
        error = result.error
        refusal = Refusal(text=str(error), field=error.field) if error else None
        return FormSteps(steps=result.draft.steps, refusal=refusal)

    def get_speech_context(self) -> SpeechContext:
        """Return the vocabulary, expected answers and voice settings for the next utterance."""
        with self.lock:
            now, dialogue_state = self.clock(), self._dialogue_state
            dialogue_state.expire(now)
            timeout_s = self._get_pause_timeout_s()
            is_follow_up = dialogue_state.is_follow_up(now, timeout_s)
            expects_answer = is_follow_up and dialogue_state.questions.was_just_asked
            pending = self._find_current_question() if expects_answer else None
            return state_builders.build_speech_context(
                self.snapshot, pending, self._wake_words, timeout_s
            )

    def get_log(
        self, seat: str | None = None, limit: int = 50, before: int | None = None
    ) -> list[LogEntry]:
        """Return the last `limit` turns below the id `before` that `seat` may see, oldest first."""
        seat_id = normalize_seat_id(seat)
        with self.lock, self.journal.open_transaction(is_write=False):
            self._reload_if_stale()
            records, state = (
                self.journal.get_visible_turns(seat_id, limit, before),
                self.snapshot.state,
            )
        return [
            LogEntry(
                turn=record.id,
                at=record.timestamp,
                speaker=record.speaker,
                reply=reply,
                undone=record.is_undone,
            )
            for record in reversed(records)
            if (reply := get_visible_reply(record, seat_id, state))
        ]

    def get_recaps(self) -> list[SessionRecap]:
        """Return the public accounts of the latest sessions, newest first."""
        with self.lock, self.journal.open_transaction(is_write=False):
            self._reload_if_stale()
            return story_views.build_recaps(self.journal, self.snapshot)

    def search_notes(self, query: str, seat: str | None, seat_name: str | None) -> list[NoteEntry]:
        """Return the notes that match `query`, for a seat that is given as in `get_state`."""
        with self.lock:
            self.refresh()
            character_id = seat and self.snapshot.get_seat_character(seat, seat_name)
            return story_views.search_notes(self.snapshot, character_id, query)

    def get_rule_cards(self, query: str = "") -> list[RuleCard]:
        """Return the rules reference of the game in play, or the matches of `query`."""
        return self.snapshot.loaded_game.reference.build_cards(query)
