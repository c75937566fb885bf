"""The dialogue state: the conversational context between turns. It is held only in memory.

Fields may be read anywhere. They change only through the methods of their class.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from assistant.dialogue.move_ranking import MovePrediction
from assistant.engine.commands import Action, Command
from assistant.engine.state import CampaignState, Json
from assistant.storage.models import Reply

FOLLOW_UP_WINDOW_S = 10
FOCUS_TIMEOUT_S = 180
SUGGESTION_TIMEOUT_S = 120
QUESTION_TIMEOUT_S = 120
TOPIC_CHANGE_UTTERANCES = 3
"""The number of consecutive unaddressed utterances that counts as a change of topic."""


@dataclass(frozen=True)
class UnaddressedSpeech:
    """All that is retained of an utterance that was not addressed to the assistant."""

    prediction: MovePrediction | None = None
    addressee_id: str | None = None
    """The character whom it invites to act, as in "Nettle, what do you do?"."""
    is_scene_change: bool = False


@dataclass
class Focus:
    """The referents of pronouns and of omitted names."""

    active_character_id: str | None = None
    """The referent of "I" when the speaker is unknown."""
    subject_id: str | None = None
    """The default actor of a command that names nobody."""
    target: str | None = None
    """The referent of "her" or "them": a sheet id, or a name that has no sheet."""

    def set_active_character(self, character_id: str | None) -> None:
        """Make `character_id` both the active character and the subject."""
        self.active_character_id = self.subject_id = character_id

    def set_subject(self, character_id: str | None) -> None:
        """Make `character_id` the subject, and leave the active character unchanged."""
        self.subject_id = character_id

    def clear_target(self) -> None:
        """Forget the target of the latest move."""
        self.target = None

    def record_move(self, actor_id: str | None, target: str | None) -> None:
        """Follow a move by `actor_id`. A move with no `target` keeps the previous one."""
        self.set_active_character(actor_id)
        self.target = target or self.target

    def record_change(self, character_id: str | None) -> None:
        """Follow a change to `character_id`. A change to another character makes "I" ambiguous."""
        self.subject_id = character_id
        if character_id and character_id != self.active_character_id:
            self.active_character_id = None

    def clear(self) -> None:
        """Clear every referent."""
        self.active_character_id = self.subject_id = self.target = None

    def remove_deleted_characters(self, state: CampaignState) -> None:
        """Clear the active character and the subject if their sheets are not in `state`."""
        if self.active_character_id not in state:
            self.active_character_id = None
        if self.subject_id not in state:
            self.subject_id = None


@dataclass(frozen=True)
class GmPrompt:
    """A prompt that the GM answers in the fiction, such as "GM, what's the cost?"."""

    text: str
    character_id: str | None
    """The character whose move raised it, and whom "she" or "you" in the answer means."""
    turn_id: int


@dataclass
class QuestionState:
    """Which pending question an answer refers to, and the answers that are still incomplete."""

    current_id: int | None = None
    """The question that was asked last, unless it is suspended."""
    last_asked_id: int | None = None
    """The question that was asked last, suspended or not, until the campaign state changes."""
    was_just_asked: bool = False
    """Nothing has intervened since the question, so a bare yes or number answers it."""
    offer_id: int | None = None
    """The offer that was spoken with that question."""
    gm_prompt: GmPrompt | None = None
    """The prompt of the latest command that had an effect, if it raised one."""
    queued_ids: tuple[int, ...] = ()
    """The questions that have been raised and not asked yet."""
    _partial_answers: dict[int, list[Json]] = field(default_factory=dict)

    @property
    def recent_ids(self) -> tuple[int | None, ...]:
        """The questions that a speaker may refer to without naming them, likeliest first."""
        return self.current_id, self.last_asked_id, self.offer_id

    @property
    def has_gm_prompt(self) -> bool:
        """Whether the GM has been prompted to narrate."""
        return self.gm_prompt is not None

    def set_gm_prompt(self, gm_prompt: GmPrompt | None) -> None:
        """Make `gm_prompt` the one that the GM's narration answers."""
        self.gm_prompt = gm_prompt

    def set_offer(self, question_id: int | None) -> None:
        """Record that the offer `question_id` is spoken in this turn's reply."""
        self.offer_id = question_id

    def set_current(self, question_id: int) -> None:
        """Make `question_id` the current question without asking it."""
        self.current_id = question_id

    def set_last_asked(self, question_id: int | None) -> None:
        """Record that `question_id` was asked outside this conversation. It stays suspended."""
        self.last_asked_id = question_id

    def set_queue(self, question_ids: Iterable[int]) -> None:
        """Replace the questions that wait to be asked."""
        self.queued_ids = tuple(question_ids)

    def suspend(self) -> None:
        """Stop expecting an answer. The question stays pending, and can be answered by name."""
        self.current_id, self.was_just_asked = None, False

    def record_interruption(self) -> None:
        """Record that other speech came between the question and its answer."""
        self.was_just_asked = False

    def record_reply(self, reply: Reply, has_changed_state: bool) -> None:
        """Follow `reply`. One that asks nothing and changes nothing keeps the current question."""
        asked_id = reply.question.id if reply.question else None
        if asked_id:
            self.current_id = self.last_asked_id = asked_id
            self.was_just_asked = True
        elif has_changed_state:
            self.last_asked_id, self.was_just_asked = None, False

    def get_partial_answer(self, question_id: int) -> list[Json]:
        """Return the option ids or die faces that have been given so far for `question_id`."""
        return self._partial_answers.get(question_id, [])

    def pop_partial_answer(self, question_id: int) -> list[Json]:
        """Remove and return the partial answer to `question_id`."""
        return self._partial_answers.pop(question_id, [])

    def save_partial_answer(self, question_id: int, values: list[Json]) -> None:
        """Keep `values` until the rest of the answer to `question_id` arrives."""
        self._partial_answers[question_id] = values


@dataclass
class CorrectionState:
    """What a correction such as "no, I meant" refers to."""

    history_key: str | None = None
    """The entity key of the correctable commands, if the current exchange has any."""
    previous_history_key: str | None = None
    """The value of `history_key` at the start of this turn."""
    _overridable_commands: tuple[Command, ...] = ()
    _failed_speaker_ids: tuple[str | None, ...] = ()
    _querying_speaker_ids: tuple[str | None, ...] = ()
    _training_text: str = ""

    def begin_turn(self, first_action: Action | None, training_text: str) -> None:
        """End the current exchange, unless `first_action` continues it.

        `training_text` is the wording of this turn's move, if a correction may learn from it.
        """
        self.previous_history_key = self.history_key
        if not (first_action and (first_action.continues_exchange or first_action.is_correction)):
            self.history_key, self._training_text, self._failed_speaker_ids = None, "", ()
            self._querying_speaker_ids = ()
        self._training_text = training_text or self._training_text

    def set_history_key(self, history_key: str | None) -> None:
        """Make the commands under `history_key` the correctable ones. None leaves none."""
        self.history_key = history_key

    def record_failure(self, speaker_id: str | None) -> None:
        """Record that this turn by `speaker_id` was rejected or not understood."""
        self._failed_speaker_ids = (speaker_id,)

    def is_after_failure(self, speaker_id: str | None) -> bool:
        """Return True if a correction by `speaker_id` refers to words that had no effect."""
        return self.history_key is None and speaker_id in self._failed_speaker_ids

    def record_query(self, speaker_id: str | None) -> None:
        """Record that this turn by `speaker_id` only asked about a named character."""
        self._querying_speaker_ids = (speaker_id,)

    def is_after_query(self, speaker_id: str | None) -> bool:
        """Return True if a name from `speaker_id` corrects their query, and not a change."""
        return self.history_key is None and speaker_id in self._querying_speaker_ids

    def adopt_refusal(self, other: "CorrectionState") -> None:
        """Take over the refusal in `other`, the state after a seat's private turn."""
        self._overridable_commands = other._overridable_commands

    def discard_refusal(self, actor_id: str | None) -> None:
        """Discard the overridable commands of `actor_id`, who has made another move instead."""
        for command in self._overridable_commands:
            if actor_id in (command.character_ids or (command.default_actor_id,)):
                self._overridable_commands = ()

    def set_overridable_commands(self, commands: Iterable[Command]) -> None:
        """Keep `commands`, which failed a precondition, for the GM to overrule."""
        self._overridable_commands = tuple(commands)

    def pop_overridable_commands(self) -> tuple[Command, ...]:
        """Remove and return the commands that the GM may overrule."""
        commands, self._overridable_commands = self._overridable_commands, ()
        return commands

    def pop_training_text(self) -> str:
        """Remove and return the addressed wording of the latest move."""
        text, self._training_text = self._training_text, ""
        return text


@dataclass
class Suggestions:
    """The latest move predicted from unaddressed speech, for each character."""

    _entries: dict[str | None, tuple[float, MovePrediction]] = field(default_factory=dict)
    """A timestamp and a prediction by actor id (None if unknown), oldest first."""

    @property
    def predictions(self) -> list[MovePrediction]:
        """All suggestions, newest first."""
        return [prediction for _, prediction in reversed(self._entries.values())]

    def find_prediction(self, character_id: str | None) -> MovePrediction | None:
        """Return the suggestion for `character_id`, or else the newest one."""
        if character_id and character_id in self._entries:
            return self._entries[character_id][1]
        return next(iter(self.predictions), None)

    def add(self, prediction: MovePrediction, now: float) -> None:
        """Add `prediction`, replacing the previous one for the same actor."""
        self._entries.pop(prediction.actor_id, None)
        self._entries[prediction.actor_id] = (now, prediction)

    def remove_for_actor(self, actor_id: str | None) -> None:
        """Remove the suggestion for `actor_id`, and the one whose actor is unknown."""
        self._entries.pop(actor_id, None)
        self._entries.pop(None, None)

    def remove_expired(self, now: float) -> None:
        """Remove the suggestions that are older than `SUGGESTION_TIMEOUT_S`."""
        for actor_id, (timestamp, _) in list(self._entries.items()):
            if now - timestamp > SUGGESTION_TIMEOUT_S:
                del self._entries[actor_id]

    def remove_deleted_characters(self, state: CampaignState) -> None:
        """Remove the suggestions for characters whose sheets are not in `state`."""
        for actor_id in list(self._entries):
            if actor_id and actor_id not in state:
                del self._entries[actor_id]

    def clear(self) -> None:
        """Remove all suggestions."""
        self._entries.clear()


@dataclass
class Readings:
    """What has been read out. Unlike other dialogue state, a private exchange changes it too."""

    explained_options: dict[int, str | None] = field(default_factory=dict)
    """The id of the option that was explained last, by question id: the referent of "that one"."""
    continuations: dict[str | None, Command | None] = field(default_factory=dict)
    """The command that reads the next page, by seat id. None is the GM's seat."""
    rule_ids: dict[str | None, tuple[str, ...]] = field(default_factory=dict)
    """The ids of the two articles of the rules that were read last, newest first, by seat id."""

    def record_rules(self, seat_id: str | None, article_ids: Iterable[str]) -> None:
        """Record that the articles `article_ids` were read to `seat_id`."""
        recent_ids = dict.fromkeys([*article_ids, *self.rule_ids.get(seat_id, ())])
        self.rule_ids = {**self.rule_ids, seat_id: tuple(recent_ids)[:2]}

    def set_explained_option(self, question_id: int, option_id: str | None) -> None:
        """Record that `option_id` of `question_id` was explained. None stands for several."""
        self.explained_options = {**self.explained_options, question_id: option_id}

    def set_continuation(self, seat_id: str | None, command: Command | None) -> None:
        """Make `command` the response to "more" from `seat_id`. None leaves nothing to read."""
        self.continuations = {**self.continuations, seat_id: command}


@dataclass
class DialogueState:
    """The conversational context of a campaign. Timestamps are seconds on a monotonic clock."""

    focus: Focus = field(default_factory=Focus)
    questions: QuestionState = field(default_factory=QuestionState)
    corrections: CorrectionState = field(default_factory=CorrectionState)
    suggestions: Suggestions = field(default_factory=Suggestions)
    readings: Readings = field(default_factory=Readings)
    is_awaiting_request: bool = False
    """The wake word came alone, so the next utterance is addressed to the assistant."""
    unaddressed_count: int = 0
    """The number of unaddressed utterances since the last reply or change of addressee."""
    _reply_timestamp: float | None = None
    """When the last reply ended. None once somebody else has spoken."""
    _activity_timestamp: float = 0

    def copy(self) -> "DialogueState":
        """Return a copy whose changes do not affect this state."""
        questions, suggestions = self.questions, self.suggestions
        return replace(
            self,
            focus=replace(self.focus),
            questions=replace(questions, _partial_answers=dict(questions._partial_answers)),
            corrections=replace(self.corrections),
            readings=replace(self.readings),
            suggestions=replace(suggestions, _entries=dict(suggestions._entries)),
        )

    def expire(self, now: float) -> None:
        """Clear the context that has timed out at `now`. It is idempotent."""
        idle_s = now - self._activity_timestamp
        if idle_s > FOCUS_TIMEOUT_S:
            self.focus.clear()
            self.questions.set_gm_prompt(None)
        if idle_s > QUESTION_TIMEOUT_S:
            self.questions.suspend()
            self.corrections.set_history_key(None)
        self.suggestions.remove_expired(now)

    def is_follow_up(self, now: float, pause_timeout_s: float) -> bool:
        """Return True if an utterance at `now` directly follows a reply."""
        window_s = max(FOLLOW_UP_WINDOW_S, pause_timeout_s)
        return self._reply_timestamp is not None and now - self._reply_timestamp <= window_s

    def restart_follow_up_window(self, now: float) -> None:
        """Count the follow-up window from `now`, unless somebody has spoken since the reply."""
        if self._reply_timestamp is not None:
            self._reply_timestamp = now

    def await_request(self) -> None:
        """Treat the next utterance as addressed to the assistant."""
        self.is_awaiting_request = True

    def record_utterance(self) -> None:
        """Record that an utterance arrived, which ends the wait for a request."""
        self.is_awaiting_request = False

    def record_unaddressed_speech(
        self, speech: UnaddressedSpeech, now: float, question_owner_id: str | None
    ) -> None:
        """Follow `speech`. `question_owner_id` is the owner of the current question."""
        self._reply_timestamp = None
        self.questions.record_interruption()
        self.unaddressed_count += 1
        if self.unaddressed_count >= TOPIC_CHANGE_UTTERANCES or speech.is_scene_change:
            self.focus.set_active_character(None)
            self.questions.suspend()
        if speech.addressee_id:
            self.focus.set_active_character(speech.addressee_id)
            if speech.addressee_id != question_owner_id:
                self.questions.suspend()
            self._activity_timestamp, self.unaddressed_count = now, 0
        if speech.prediction:
            self.suggestions.add(speech.prediction, now)

    def record_reply(self, reply: Reply, has_changed_state: bool, now: float) -> None:
        """Follow `reply`, and open the follow-up window at `now`."""
        self.questions.record_reply(reply, has_changed_state)
        self._reply_timestamp = self._activity_timestamp = now
        self.unaddressed_count = 0

    def remove_deleted_characters(self, state: CampaignState) -> None:
        """Remove the references to characters whose sheets are not in `state`."""
        self.focus.remove_deleted_characters(state)
        self.suggestions.remove_deleted_characters(state)
