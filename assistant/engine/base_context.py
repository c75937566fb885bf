"""The game-independent part of an action's context: state access, questions and output."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from assistant.engine.commands import AMEND_ACTION_ID, Command
from assistant.engine.dice import RollResult
from assistant.engine.errors import CommandRejectedError, PreconditionError, StaleExecutionError
from assistant.engine.events import Event, Message
from assistant.engine.questions import (
    ALWAYS,
    GM,
    SOAK_QUESTION_KEY,
    YES,
    Offer,
    Option,
    Question,
    build_yes_no_options,
)
from assistant.engine.replay import ReplayLog
from assistant.engine.sheet import NPC, PC, BaseSheet
from assistant.engine.state import (
    GM_STATE_KEY,
    NOTE_PREFIX,
    ROSTER_KEY,
    SAVED_DICE_KEY,
    TABLE_KEY,
    Audience,
    CampaignState,
    ChangeReport,
    Json,
    StatePath,
    create_change,
    get_value,
    is_sheet_id,
    replace_value,
)
from assistant.engine.trace import ExecutionTrace


class InputRequired(Exception):  # noqa: N818 (a control-flow signal, not an error)
    """Suspends an action until `question` is answered. An action must never catch it."""

    def __init__(self, question: Question) -> None:
        self.question = question


class BaseContext:
    """Mediates the reads, writes, questions and output of one run of `command`.

    Reads and answers are recorded in `replay_log`. While that log replays, writes and output are
    skipped. `prior_answers` are reused from the run that this one corrects or amends. `serial` is
    unique within the campaign and makes the ids of new notes unique.
    """

    def __init__(
        self,
        state: CampaignState,
        command: Command | None,
        replay_log: ReplayLog | None,
        prior_answers: Mapping[str, Json] | None,
        serial: int,
    ) -> None:
        self.state = state
        self.command = command or Command(action="")
        self.replay_log = replay_log or ReplayLog()
        self.trace = ExecutionTrace()
        self.change_reason = ""
        """The reason that the journal shows for subsequent changes."""
        self.is_preview = False
        self.events: list[Event] = []
        self.answers: dict[str, Json] = {}
        self.defers_offers = True
        """False makes `ask_optional` suspend, as it did when an older command was stored."""
        self.offers: list[Offer] = []
        """The open offers. Answering a question after the roll's result makes them lapse,
        except those of armour.
        """
        self.has_roll_result = False
        self.resume_action_id = ""
        """The action that derives this command's questions again from the campaign state.

        Setting it keeps a transient question open across unrelated commands.
        """
        self.follow_ups: list[Command] = []
        self.read_cache: dict[str, dict[StatePath, Json]] = {}
        """The values read since the last question, by entity id. A write invalidates its entity."""
        self._prior_answers = prior_answers or {}
        self._serial = serial
        self._question_counts: Counter[str] = Counter()

    # State

    def read(self, *path: str, default: Json = None) -> Json:
        """Return the value at `path`, or `default`.

        Raise `StaleExecutionError` if its sheet was deleted.
        """
        cache = self.read_cache.setdefault(path[0], {})
        if path not in cache:
            cache[path] = self.replay_log.replay_or_record(
                "/".join(path), lambda: self._read_current(path)
            )
        return default if cache[path] is None else cache[path]

    def read_derived(self, label: str, compute: Callable[[], Json], default: Json) -> Json:
        """Return the result of `compute`, and record that in place of the reads that it makes.

        A replay log that lacks the entry yields `default`. So this adds a read to an action
        without closing the commands that were stored before the read existed.
        """
        if self.replay_log.skips(f"={label}"):
            return default

        def compute_unrecorded() -> Json:
            recorded = self.replay_log, self.read_cache
            self.replay_log, self.read_cache = ReplayLog(), {}
            try:
                return compute()
            finally:
                self.replay_log, self.read_cache = recorded

        return self.replay_log.replay_or_record(f"={label}", compute_unrecorded)

    def write(
        self, *path: str, value: Json, message: ChangeReport = "", is_spoken: bool = True
    ) -> None:
        """Write `value`, plain JSON (lists, never tuples), at `path`. None deletes the key.

        If the value changes, the reply includes `message`: spoken if `is_spoken`, else displayed.
        """
        self.read_cache.pop(path[0], None)
        self.trace.add_write(path, value)
        if self.replay_log.is_replaying:
            return
        if (self._read_current(path) if len(path) > 1 else self.state.get(path[0])) == value:
            return
        change = create_change(self.state, path, value)
        audience = self._get_audience(path[0], value)
        self.events.append(
            replace(
                change,
                reason=self.change_reason,
                audience=audience,
                message=message,
                is_spoken=is_spoken,
            )
        )
        self.state = replace_value(self.state, path, value)

    def _read_current(self, path: StatePath) -> Json:
        if is_sheet_id(path[0]) and path[0] not in self.state:
            raise StaleExecutionError(
                "That was about someone who has left the table, so I closed it."
            )
        return get_value(self.state, path)

    def _get_audience(self, entity_id: str, value: Json) -> Audience:
        if entity_id == SAVED_DICE_KEY:
            return "hidden"
        is_secret_note = entity_id.startswith(NOTE_PREFIX) and bool(value and value["secret"])
        is_npc = get_value(self.state, (ROSTER_KEY, entity_id)) == NPC
        return "gm" if entity_id == GM_STATE_KEY or is_secret_note or is_npc else "public"

    # Questions

    def ask_question(self, question: Question) -> Json:
        """Return the answer to `question`. Raise `InputRequired` if it is not known yet."""
        self.trace.add(question)
        answer_key = self._get_next_answer_key(question.key)
        self._question_counts[question.key] += 1
        answer = self.replay_log.replay_or_record(
            f"?{question.key}", lambda: self._get_answer(answer_key, question)
        )
        self.read_cache.clear()
        self.answers[answer_key] = answer
        if self.has_roll_result and question.kind != "dice":
            self.offers = [
                offer for offer in self.offers if offer.question.key == SOAK_QUESTION_KEY
            ]
        return answer

    def ask_optional(self, question: Question, offer_text: str = "") -> list[str]:
        """Offer the choice `question` without waiting, and return the selected option ids, if any.

        The offer follows the command's outcome, worded as `offer_text` if that is given. Accepting
        it reverts the command and runs it again on the same dice, with the answer.
        """
        return list(self._make_offer(question, offer_text) or ())

    def _make_offer(self, question: Question, offer_text: str) -> Json:
        """Return the answer to `question` if there is one, or else offer it and return None."""
        answer_key = self._get_next_answer_key(question.key)
        if self._has_valid_prior_answer(answer_key, question) or not self.defers_offers:
            return self.ask_question(question)
        self._question_counts[question.key] += 1
        update = {"text": offer_text or question.text, "is_optional": True, "is_transient": True}
        self.offers.append(
            Offer(question=question.model_copy(update=update), answer_key=answer_key)
        )
        return None

    @contextmanager
    def wait_for_offers(self) -> Iterator[None]:
        """Suspend on each offer inside the block, because the next step depends on its answer."""
        previous, self.defers_offers = self.defers_offers, False
        try:
            yield
        finally:
            self.defers_offers = previous

    def withdraw_offer(self, key: str) -> None:
        """Remove the offer whose question has `key`, because the roll has made it useless."""
        self.offers = [offer for offer in self.offers if offer.question.key != key]

    def has_prior_answer(self, key: str) -> bool:
        """Return True if the next question with `key` was answered in the run that this amends."""
        return self._get_next_answer_key(key) in self._prior_answers

    @property
    def has_unused_prior_answers(self) -> bool:
        """True until this run has reached the last question that the amended run answered."""
        return not self._prior_answers.keys() <= self.answers.keys()

    def _get_next_answer_key(self, key: str) -> str:
        return f"{key}#{self._question_counts[key] + 1}"

    def _has_valid_prior_answer(self, answer_key: str, question: Question) -> bool:
        if answer_key not in self._prior_answers or question.kind == "dice":
            return False
        try:
            question.validate_answer(self._prior_answers[answer_key])
        except CommandRejectedError:
            return False
        return True

    def _get_answer(self, answer_key: str, question: Question) -> Json:
        if self._has_valid_prior_answer(answer_key, question):
            return self._prior_answers[answer_key]
        if self.is_preview:
            return question.get_preview_answer()
        raise InputRequired(question)

    def ask_choice(
        self,
        key: str,
        text: str,
        options: Iterable[Option],
        respondent: BaseSheet | str | None = None,
        is_transient: bool = False,
    ) -> str:
        """Ask `respondent` for one of `options` and return its id. One must be enabled."""
        options = tuple(options)
        if all(option.disabled_reason for option in options):
            raise CommandRejectedError(
                options[0].disabled_reason if options else "There is nothing to choose from."
            )
        respondent_id = respondent.id if isinstance(respondent, BaseSheet) else respondent
        question = Question(
            key=key,
            text=text,
            respondent_id=respondent_id,
            options=options,
            is_transient=is_transient,
        )
        return str(self.ask_question(question)[0])

    def ask_confirmation(
        self,
        key: str,
        text: str,
        sheet: BaseSheet | None,
        yes_aliases: Iterable[str] = (),
        is_optional: bool = False,
        offer_text: str = "",
    ) -> bool:
        """Ask the respondent for `sheet` a yes/no question, unless `key` has a default answer.

        With `is_optional`, it is an offer as in `ask_optional`, and counts as no until accepted.
        """
        if default_answer := self.get_default_answer(key, sheet):
            return default_answer == ALWAYS
        if self.is_preview:
            return False
        question = Question(
            key=key,
            text=text,
            respondent_id=self.get_respondent(sheet),
            options=build_yes_no_options(yes_aliases),
        )
        if is_optional:
            return YES in self.ask_optional(question, offer_text)
        return YES in self.ask_question(question)

    def ask_count(
        self,
        key: str,
        text: str,
        sheet: BaseSheet | None,
        maximum: int,
        filler_words: Iterable[str] = (),
        offer_text: str = "",
    ) -> int:
        """Ask the respondent for `sheet` for a number from 0 to `maximum`.

        "Yes", "both", "all" and the default answer ALWAYS mean `maximum`; "no" and NEVER mean 0.
        With `offer_text`, it is an offer as in `ask_optional`, and counts as 0 until answered.
        """
        if default_answer := self.get_default_answer(key, sheet):
            return maximum if default_answer == ALWAYS else 0
        question = Question(
            key=key,
            text=text,
            respondent_id=self.get_respondent(sheet),
            subject_id=sheet.id if sheet else None,
            kind="number",
            minimum=0,
            maximum=maximum,
            filler_words=tuple(filler_words),
        )
        if offer_text:
            return int(self._make_offer(question, offer_text) or 0)
        return int(self.ask_question(question))

    def get_default_answer(self, key: str, sheet: BaseSheet | None) -> str | None:
        """Return the default answer for `key` on `sheet`, else that of all PCs or all NPCs."""
        sheet_answer = sheet.default_answers[key] if sheet else None
        group = PC if sheet and sheet.is_pc else NPC
        answer: str | None = sheet_answer or self.read(TABLE_KEY, "standing", group, key)
        return answer

    @staticmethod
    def get_respondent(sheet: BaseSheet | None) -> str:
        """Return the respondent id for `sheet`: its own id for a PC, and otherwise `GM`."""
        return sheet.id if sheet and sheet.is_pc else GM

    def check_precondition(self, condition: object, reason: str) -> None:
        """Raise `PreconditionError` with `reason` unless `condition` holds or is overruled."""
        if not condition:
            self.fail_precondition(reason)

    def fail_precondition(self, reason: str) -> None:
        """Raise `PreconditionError` with `reason`, or return if the GM has overruled it."""
        if not self.command.is_overridden:
            raise PreconditionError(reason)

    # Output

    def emit_speech(self, text: str, is_about_band: bool = False) -> None:
        """Add `text` to the spoken reply. Keep it to a few words.

        `is_about_band` declares that it refers to all player characters, as "everyone" does.
        """
        self._emit_event(Message(text, is_about_band=is_about_band))

    def emit_display_text(self, text: str) -> None:
        """Display `text` without speaking it."""
        self._emit_event(Message(text, is_spoken=False))

    def emit_gm_text(self, text: str, is_spoken: bool = False) -> None:
        """Send `text` only to the GM. `is_spoken` also speaks it, if the GM's own seat asked."""
        self._emit_event(Message(text, is_spoken, audience="gm"))

    def emit_private_text(self, text: str) -> None:
        """Emit `text` to the speaker alone. It holds no secret, so a loudspeaker may speak it."""
        self._emit_event(Message(text, audience="speaker"))

    def emit_gm_prompt(self, text: str) -> None:
        """Speak `text` as a prompt that the GM answers in the fiction. Nothing waits for it."""
        self._emit_event(Message(text, is_gm_prompt=True))

    def emit_roll_result(self, result: RollResult) -> None:
        """Add `result` to the reply. Emit it again whenever its total changes."""
        self.has_roll_result = True
        self._emit_event(result)

    def add_note(self, text: str, kind: str = "event", is_secret: bool = False) -> None:
        """Store `text` as a note for the recap. A `is_secret` note is visible only to the GM."""
        place = self.read(TABLE_KEY, "place")
        note = {"text": text, "kind": kind, "place": place, "secret": is_secret}
        self.write(f"{NOTE_PREFIX}{self._serial}.{len(self.events)}", value=note)

    def enqueue_command(self, command: Command) -> None:
        """Queue `command` to run in the same turn, when this one finishes or suspends."""
        if not self.replay_log.is_replaying:
            self.follow_ups.append(command)

    def amend_last_move(self, **added_items: list[Json]) -> None:
        """Revert the latest move and rerun it with `added_items` appended to its list arguments.

        The rerun reuses the dice and the answers. This applies help or a reroll retroactively.
        """
        self.enqueue_command(Command(action=AMEND_ACTION_ID, args={"added": added_items}))

    def _emit_event(self, event: Event) -> None:
        self.trace.add_event(event)
        if not self.replay_log.is_replaying:
            self.events.append(event)
