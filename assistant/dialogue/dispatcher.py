"""Dispatch of commands to their actions, and application of the results to the turn."""

from collections.abc import Iterable, Mapping

from assistant.dialogue import questioning
from assistant.dialogue.authorization import authorize_command, authorize_roster_changes
from assistant.dialogue.history import CommandRecord
from assistant.dialogue.ids import DialogueAction
from assistant.dialogue.pending_questions import Clarification, PendingQuestion
from assistant.dialogue.state import GmPrompt
from assistant.dialogue.transaction import has_lasting_effect
from assistant.dialogue.turn_context import Handoff, TurnContext
from assistant.engine.commands import ATTEMPT_ACTION_ID, CLARIFY_ACTION_ID, Access, Action, Command
from assistant.engine.context import ACTOR_QUESTION_KEY
from assistant.engine.errors import CommandRejectedError, PreconditionError, StaleExecutionError
from assistant.engine.events import Message
from assistant.engine.executor import ExecutionResult, ExecutionState
from assistant.engine.pack_schema import MAX_NUMBER
from assistant.engine.questions import Question
from assistant.engine.sheet import NPC
from assistant.engine.state import ROSTER_KEY, Json, get_value
from assistant.storage.entity_keys import LAST_CHANGE_KEY, LAST_MOVE_KEY

_QUESTION_ID_PARAMETER = "question"


def dispatch_command(
    turn: TurnContext,
    command: Command,
    is_trusted: bool = False,
    prior_answers: Mapping[str, Json] | None = None,
) -> None:
    """Run `command`, which is authorized and range-checked first unless it is `is_trusted`.

    `prior_answers` answer the questions of a game's command, by question key.
    """
    action = turn.find_action(command.action)
    if action is None:
        raise CommandRejectedError(f"{turn.game.pack.name} has no rule for that.")
    if not is_trusted:
        authorize_command(turn, command, action)
        _validate_number_range(command)
    turn.audience.record_action(action)
    turn.command, turn.is_trusted = command, is_trusted
    turn.has_ended_scene |= action.ends_scene
    if action.access == Access.QUERY and command.character_ids:
        turn.dialogue_state.corrections.record_query(turn.speaker_id)
    if command.action in turn.services.dialogue_actions:
        action.argument_validator.validate(command.args, turn.game.pack)
        action.run(turn, **command.args)
    elif answer := _convert_to_answer(turn, command, action):
        dispatch_command(turn, answer)
    else:
        start_game_command(
            turn, questioning.assign_default_actor(turn, command, action), prior_answers
        )


def redirect_command(turn: TurnContext, action_id: str, **fields: Json) -> None:
    """Dispatch the current command to `action_id` instead, with its `fields` replaced."""
    dispatch_command(turn, turn.command.model_copy(update={"action": action_id, **fields}))


def overrule_commands(turn: TurnContext, commands: Iterable[Command]) -> None:
    """Dispatch `commands`, and skip preconditions for the rest of the turn."""
    turn.is_overruling = True
    for command in commands:
        dispatch_command(turn, command)


def start_game_command(
    turn: TurnContext, command: Command, prior_answers: Mapping[str, Json] | None = None
) -> None:
    """Execute a game's `command` without authorization, reusing `prior_answers` by question key."""
    serial = turn.transaction.allocate_serial()
    command = command.model_copy(
        update={"is_overridden": command.is_overridden or turn.is_overruling}
    )
    result = turn.executor.start_command(
        turn.snapshot.state, command, serial, turn.reported_dice, prior_answers
    )
    _process_result(turn, result, serial, is_resumed=False)


def resume_game_command(turn: TurnContext, pending: PendingQuestion, answer: Json) -> None:
    """Close `pending`, and resume its command with `answer`.

    A rejected answer raises, which leaves the question open. If the rules have changed or would
    reject every answer, the question stays closed and the reply gives the reason.
    """
    execution = pending.execution
    if turn.is_overruling:
        command = execution.command.model_copy(update={"is_overridden": True})
        execution = execution.model_copy(update={"command": command})
    questioning.close_question(turn, pending)
    turn.history.reopen_record(pending.id)
    serial = turn.transaction.allocate_serial()
    state = turn.snapshot.state
    try:
        result = turn.executor.resume_command(state, execution, answer, serial, turn.reported_dice)
    except StaleExecutionError as error:
        turn.transaction.save_dice(execution.dice_rolls)
        turn.emit_speech(str(error))
    except CommandRejectedError as error:
        if not turn.executor.rejects_all_answers(state, execution):
            raise
        turn.emit_private_text(str(error))
        if isinstance(error, PreconditionError) and not _has_effects(execution):
            update = (
                {"character_ids": (answer[0],)}
                if pending.question.key == ACTOR_QUESTION_KEY
                else {}
            )
            command = execution.command.model_copy(update=update)
            turn.dialogue_state.corrections.set_overridable_commands([command])
    else:
        if result.follow_ups and not _has_effects(result.execution):
            turn.handoff = Handoff(pending, result.follow_ups)
        _process_result(turn, result, serial, is_resumed=True)


def ask_clarification(
    turn: TurnContext, question: Question, alternatives: Mapping[str, Iterable[Command]]
) -> None:
    """Ask the transient `question`. `alternatives` has the commands to run, by option id."""
    respondent_id = turn.seat_character_id or question.respondent_id
    clarification = Clarification(
        question=question.model_copy(update={"is_transient": True, "respondent_id": respondent_id}),
        then={option_id: tuple(commands) for option_id, commands in alternatives.items()},
    )
    start_game_command(
        turn, Command(action=CLARIFY_ACTION_ID, args=clarification.model_dump(mode="json"))
    )


def _convert_to_answer(turn: TurnContext, command: Command, action: Action) -> Command | None:
    """Return `command` as an answer, if the question with its action's `answers_key` is open."""
    key = action.answers_key
    if key is None or (key in action.parameters and not command.args.get(key)):
        return None
    action.argument_validator.validate(command.args, turn.game.pack)
    actor_ids = command.character_ids or (command.default_actor_id,)
    for pending in reversed(turn.snapshot.pending_questions):
        question, amount = pending.question, command.args.get(action.quantity_parameter)
        is_about_actor = actor_ids in ((None,), (question.subject_id or question.respondent_id,))
        names = [value for value in command.args.values() if isinstance(value, str)]
        is_about_item = set(names) <= set(question.filler_words)
        is_open = (question.key, question.kind) == (key, "number")
        if is_open and is_about_actor and is_about_item:
            value = question.maximum if amount is None else amount
            return Command(
                action=DialogueAction.ANSWER, args={"question": pending.id, "value": value}
            )
    return None


def _validate_number_range(command: Command) -> None:
    for name, value in command.args.items():
        is_quantity = isinstance(value, int) and name != _QUESTION_ID_PARAMETER
        if is_quantity and abs(value) > MAX_NUMBER:
            raise CommandRejectedError(f"Numbers go up to {MAX_NUMBER}.")


def _has_effects(execution: ExecutionState) -> bool:
    return bool(execution.changes or execution.dice_rolls)


def _process_result(
    turn: TurnContext, result: ExecutionResult, serial: int, is_resumed: bool
) -> None:
    """Apply `result` to the transaction and the dialogue state, and run its follow-up commands."""
    execution = result.execution
    turn.transaction.apply_execution_result(result)
    authorize_roster_changes(turn, result.events)
    sheet_ids = filter(None, (execution.actor_id, *execution.command.character_ids))
    if any(get_value(result.state, (ROSTER_KEY, sheet_id)) == NPC for sheet_id in sheet_ids):
        turn.audience.record_gm_content()
    turn.reported_dice = None if execution.question else execution.reported_dice

    is_query = turn.game.actions[execution.command.action].access == Access.QUERY
    if not is_resumed and (execution.question or not is_query):
        questioning.close_superseded_questions(turn, execution)
    resume_commands = questioning.close_settled_questions(turn, execution)
    if execution.question:
        questioning.open_question(turn, serial, execution)

    is_clarification = execution.command.action == CLARIFY_ACTION_ID
    if is_query:
        _track_query(turn, execution)
    else:
        turn.last_actor_id = execution.actor_id
        _track_gm_prompt(turn, result)
        if not is_clarification and not result.follow_ups:
            _track_command(turn, result, serial)
        questioning.open_offers(turn, serial, result)
        if not is_resumed and execution.command.action == ATTEMPT_ACTION_ID:
            turn.mover_ids.add(execution.actor_id)
    _forget_fallen_target(turn)
    for command in result.follow_ups:
        dispatch_command(turn, command, is_trusted=not is_clarification)
    for command in resume_commands:
        dispatch_command(turn, command, is_trusted=True)


def _forget_fallen_target(turn: TurnContext) -> None:
    """Stop a pronoun from meaning a foe that is out of the fight or has left."""
    focus = turn.dialogue_state.focus
    target = turn.snapshot.create_context().find_sheet(focus.target)
    if target and not turn.game.is_standing(target):
        focus.clear_target()


def _track_query(turn: TurnContext, execution: ExecutionState) -> None:
    """Move the focus to the player character that the query `execution` was about."""
    if not turn.snapshot.is_pc(execution.actor_id):
        return
    was_actor_asked_for = f"{ACTOR_QUESTION_KEY}#1" in execution.answers
    if was_actor_asked_for:
        turn.dialogue_state.focus.set_active_character(execution.actor_id)
    else:
        turn.dialogue_state.focus.set_subject(execution.actor_id)


def _track_gm_prompt(turn: TurnContext, result: ExecutionResult) -> None:
    """Record the last GM prompt of `result`. An effect without one ends the previous prompt."""
    messages = (event for event in reversed(result.events) if isinstance(event, Message))
    question_state = turn.dialogue_state.questions
    if text := next((message.text for message in messages if message.is_gm_prompt), None):
        prompt = GmPrompt(text, result.execution.actor_id, turn.transaction.turn_id)
        question_state.set_gm_prompt(prompt)
    elif result.dice_rolls or has_lasting_effect(result):
        question_state.set_gm_prompt(None)


def _track_command(turn: TurnContext, result: ExecutionResult, serial: int) -> None:
    """Add the command of `result` to the correction history, and move the focus to its actor."""
    execution, dialogue_state = result.execution, turn.dialogue_state
    command = execution.command
    if turn.game.is_amendment(command.args.get("trigger", "")):
        return
    record = CommandRecord(
        serial=serial,
        seat_id=turn.seat_id,
        execution=execution.model_copy(update={"replay_log": (), "question": None}),
    )
    actor_id = execution.actor_id if turn.snapshot.is_pc(execution.actor_id) else None
    if record.is_move:
        turn.history.add_move(record)
        dialogue_state.corrections.set_history_key(LAST_MOVE_KEY)
        dialogue_state.corrections.discard_refusal(actor_id)
        current = turn.snapshot.find_question(dialogue_state.questions.current_id)
        if current and current.question.is_optional:
            dialogue_state.questions.suspend()
        dialogue_state.focus.record_move(actor_id, command.args.get("target"))
        dialogue_state.suggestions.remove_for_actor(actor_id)
    elif has_lasting_effect(result):
        turn.history.add_change(record)
        dialogue_state.corrections.set_history_key(LAST_CHANGE_KEY)
        if execution.actor_id or command.character_ids:
            dialogue_state.focus.record_change(actor_id)
