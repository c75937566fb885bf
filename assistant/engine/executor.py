"""Executing a command, until it finishes or suspends at a question."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from random import Random

from assistant.engine.base_context import InputRequired
from assistant.engine.base_model import FrozenModel
from assistant.engine.commands import ATTEMPT_ACTION_ID, Action, Command
from assistant.engine.context import ActionContext
from assistant.engine.dice import DiceRoll, RandomSource, ReportedDice, RollPreview
from assistant.engine.dice_roller import PreviewComplete
from assistant.engine.errors import CommandRejectedError, StaleExecutionError
from assistant.engine.events import Event, Message
from assistant.engine.formatting import format_quantity, format_title
from assistant.engine.game import Game
from assistant.engine.questions import SOAK_QUESTION_KEY, Offer, Question
from assistant.engine.replay import RULES_CHANGED_MESSAGE, ReplayLog
from assistant.engine.state import CampaignState, Json, StateChange

MAX_TRIAL_ANSWERS = 50


class OfferSource(FrozenModel):
    """The command that made an offer, and where its rerun finds the answer."""

    serial: int
    answer_key: str


class ExecutionState(FrozenModel):
    """The serializable state of a command, from which it can resume after a restart."""

    command: Command
    pack_fingerprint: str
    """The fingerprint of the whole pack under which it last ran."""
    trace_digest: str = ""
    """The digest of its `ExecutionTrace` up to `question`. Campaign format 1 has none."""
    title: str = ""
    actor_id: str | None = None
    question: Question | None = None
    """The pending question. None once the command has finished."""
    replay_log: tuple[Json, ...] = ()
    prior_answers: dict[str, Json] = {}
    answers: dict[str, Json] = {}
    reported_dice: ReportedDice | None = None
    dice_rolls: tuple[DiceRoll, ...] = ()
    roll_preview: RollPreview | None = None
    changes: tuple[StateChange, ...] = ()
    messages: tuple[str, ...] = ()
    private_to: str | None = None
    """The only character id, or `GM`, that may see and answer its questions."""
    defers_offers: bool = False
    """False for a command stored by a version in which offers suspended it."""
    offer_source: OfferSource | None = None
    """Set if `question` is an offer, which suspends nothing."""
    resume_action_id: str = ""
    """The action that asks for whatever is still open, as in `BaseContext`."""
    was_reminded: bool = False
    """The end of a scene has already asked `question` again."""


@dataclass(frozen=True)
class ExecutionResult:
    """The result of running a command up to its end or its next question."""

    state: CampaignState
    execution: ExecutionState
    events: tuple[Event, ...]
    dice_rolls: tuple[DiceRoll, ...]
    follow_ups: tuple[Command, ...]
    offers: tuple[Offer, ...]


@dataclass(frozen=True)
class PreviewResult:
    """The result of a dry run: the upcoming roll, or the reason for a rejection."""

    roll_preview: RollPreview | None = None
    rejection_reason: str = ""


@dataclass(frozen=True)
class CommandExecutor:
    """Runs commands deterministically, given the dice. A rejection raises and changes nothing."""

    game: Game
    random_source: RandomSource

    def start_command(
        self,
        state: CampaignState,
        command: Command,
        serial: int,
        reported_dice: ReportedDice | None = None,
        prior_answers: Mapping[str, Json] | None = None,
    ) -> ExecutionResult:
        """Validate and start `command`. `serial` must be unique among the campaign's steps.

        `prior_answers` holds the answers to reuse from a corrected command.
        """
        self._validate_arguments(command)
        title = format_title(command.action)
        if command.action == ATTEMPT_ACTION_ID:
            title = self.game.get_trigger_name(command.args.get("trigger", ""))
        execution = ExecutionState(
            command=command,
            pack_fingerprint=self.game.fingerprint,
            title=title,
            prior_answers=dict(prior_answers or {}),
            defers_offers=True,
        )
        return self._execute_step(state, execution, serial, reported_dice)

    def resume_command(
        self,
        state: CampaignState,
        suspended: ExecutionState,
        answer: Json,
        serial: int,
        reported_dice: ReportedDice | None = None,
    ) -> ExecutionResult:
        """Resume `suspended` with `answer`.

        Raise `StaleExecutionError` if it can no longer be replayed.
        """
        if suspended.question is None or not self._can_resume(state, suspended):
            raise StaleExecutionError(RULES_CHANGED_MESSAGE)
        suspended.question.validate_answer(answer)
        replay_log = (*suspended.replay_log, [f"?{suspended.question.key}", answer])
        return self._execute_step(
            state, suspended.model_copy(update={"replay_log": replay_log}), serial, reported_dice
        )

    def rejects_all_answers(self, state: CampaignState, suspended: ExecutionState) -> bool:
        """Return True if `suspended` would reject every answer to its question."""
        if suspended.question is None or suspended.question.kind == "text":
            return False
        trial_executor, reasons = CommandExecutor(self.game, Random(0)), []
        for answer in islice(suspended.question.iter_valid_answers(), MAX_TRIAL_ANSWERS):
            try:
                trial_executor.resume_command(state, suspended, answer, serial=0)
            except CommandRejectedError as error:
                reasons.append(str(error))
            else:
                return False
        # In a long range, the first values may be rejected only for being out of bounds.
        return len(reasons) < MAX_TRIAL_ANSWERS or reasons[-1] == reasons[len(reasons) // 2]

    def find_accepted_answer(
        self,
        state: CampaignState,
        suspended: ExecutionState,
        prefers_declining: bool,
        is_suitable: Callable[[Json], bool] = lambda answer: True,
    ) -> Json:
        """Return the first answer that `suspended` accepts and that `is_suitable`, or None.

        With `prefers_declining`, its default or a no is tried first, and otherwise last.
        """
        if suspended.question is None:
            return None
        answers = suspended.question.iter_automatic_answers(prefers_declining)
        for answer in islice(filter(is_suitable, answers), MAX_TRIAL_ANSWERS):
            with suppress(CommandRejectedError):
                CommandExecutor(self.game, Random(0)).resume_command(state, suspended, answer, 0)
                return answer
        return None

    def preview_command(self, state: CampaignState, command: Command) -> PreviewResult:
        """Dry-run `command` up to its main roll, with default answers."""
        context = ActionContext(self.game, state, command)
        context.is_preview = True
        context.dice.random_source = Random(0)
        try:
            self._validate_arguments(command)
            self._invoke_handler(context)
        except PreviewComplete as signal:
            return PreviewResult(signal.roll_preview)
        except (CommandRejectedError, StaleExecutionError) as error:
            return PreviewResult(rejection_reason=str(error))
        return PreviewResult()

    def _get_action(self, command: Command) -> Action:
        if command.action not in self.game.actions:
            raise CommandRejectedError(f"{self.game.pack.name} has no rule for that.")
        return self.game.actions[command.action]

    def _validate_arguments(self, command: Command) -> None:
        self._get_action(command).argument_validator.validate(command.args, self.game.pack)

    def _invoke_handler(self, context: ActionContext) -> None:
        action = self._get_action(context.command)
        if context.command.action == ATTEMPT_ACTION_ID:
            context.trace.add(self.game.get_triggers().get(context.command.args["trigger"]))
        action.run(context, **context.command.args)

    def _can_resume(self, state: CampaignState, suspended: ExecutionState) -> bool:
        """Return True if the current pack replays `suspended` as it originally ran."""
        if suspended.pack_fingerprint == self.game.fingerprint:
            return True
        context = ActionContext(
            self.game,
            state,
            suspended.command,
            ReplayLog(suspended.replay_log),
            suspended.prior_answers,
        )
        context.change_reason, context.defers_offers = suspended.title, suspended.defers_offers
        try:
            self._invoke_handler(context)
        except InputRequired as signal:
            if suspended.trace_digest:
                return context.trace.compute_digest() == suspended.trace_digest
            return _matches_recorded_results(context, signal.question, suspended)
        except (
            CommandRejectedError,
            StaleExecutionError,
            LookupError,
        ):  # LookupError: the edit removed a rule in use.
            return False
        return False

    def _execute_step(
        self,
        state: CampaignState,
        previous: ExecutionState,
        serial: int,
        reported_dice: ReportedDice | None,
    ) -> ExecutionResult:
        context = ActionContext(
            self.game,
            state,
            previous.command,
            ReplayLog(previous.replay_log),
            previous.prior_answers,
            serial,
        )
        context.change_reason, context.defers_offers = previous.title, previous.defers_offers
        context.dice.random_source, context.dice.reported_dice = (
            self.random_source,
            reported_dice or previous.reported_dice,
        )
        question = None
        try:
            self._invoke_handler(context)
        except InputRequired as signal:
            question = signal.question
        if context.replay_log.is_replaying:
            raise StaleExecutionError(RULES_CHANGED_MESSAGE)
        new_rolls = tuple(context.dice.rolls[len(previous.dice_rolls) :])
        if (
            reported_dice
            and new_rolls
            and context.dice.reported_dice
            and not self.game.accepts_extra_dice
        ):
            die_count_text = format_quantity(
                len(reported_dice.faces) - len(context.dice.reported_dice.faces), "die", "dice"
            )
            raise CommandRejectedError(f"This roll takes {die_count_text}, and I heard more.")
        changes = [
            replace(event, message="") for event in context.events if isinstance(event, StateChange)
        ]
        messages = [event.text for event in context.events if isinstance(event, Message)]
        execution = previous.model_copy(
            update={
                "pack_fingerprint": self.game.fingerprint,
                "trace_digest": context.trace.compute_digest() if question else "",
                "actor_id": context.actor_id,
                "question": question,
                "resume_action_id": context.resume_action_id,
                "replay_log": tuple(context.replay_log.entries) if question else (),
                "answers": context.answers,
                "reported_dice": context.dice.reported_dice,
                "dice_rolls": tuple(context.dice.rolls),
                "roll_preview": context.dice.roll_preview,
                "changes": (*previous.changes, *changes),
                "messages": (*previous.messages, *messages),
            }
        )
        # An offer follows the outcome, so a command that has yet to roll holds it back.
        # Armour is offered last, since a number could also answer the command's own question.
        offers = tuple(
            offer
            for offer in context.offers
            if (
                not question if offer.question.key == SOAK_QUESTION_KEY else context.has_roll_result
            )
        )
        return ExecutionResult(
            context.state,
            execution,
            tuple(context.events),
            new_rolls,
            tuple(context.follow_ups),
            offers,
        )


def _matches_recorded_results(
    context: ActionContext, question: Question, suspended: ExecutionState
) -> bool:
    """Compare a replay with a resolution that has no trace digest. Wording is not compared."""

    def build_summary(
        pending_question: Question | None, roll_preview: RollPreview | None
    ) -> object:
        choices = (
            pending_question
            and pending_question.options
            and (pending_question.maximum, [option.id for option in pending_question.options])
        )
        roll = roll_preview and (roll_preview.stat, roll_preview.modifier, roll_preview.odds)
        return pending_question and pending_question.key, choices, roll

    replayed = build_summary(question, context.dice.roll_preview)
    recorded = build_summary(suspended.question, suspended.roll_preview)
    return replayed == recorded and context.trace.includes_changes(suspended.changes)
