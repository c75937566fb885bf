"""Actions on a predicted move: attempt it, ask a clarification question, or offer it."""

from collections.abc import Sequence

from assistant.dialogue.actions.answers import answer_dice_question, find_dice_question
from assistant.dialogue.actions.queries import get_recent_replies
from assistant.dialogue.dispatcher import ask_clarification, dispatch_command
from assistant.dialogue.history import get_recent_commands
from assistant.dialogue.ids import DialogueAction, QuestionPurpose
from assistant.dialogue.move_ranking import (
    RIVAL_THRESHOLD,
    MovePrediction,
    RankedMove,
    find_best_actor,
    is_group_move,
    rank_moves,
)
from assistant.dialogue.turn_context import TurnContext
from assistant.engine.commands import ATTEMPT_ACTION_ID, Access, ActionRegistry, Command
from assistant.engine.context import ACTOR_QUESTION_KEY, EMPTY_ROSTER_MESSAGE
from assistant.engine.errors import CommandRejectedError
from assistant.engine.formatting import format_list, format_sentence
from assistant.engine.questions import (
    YES,
    Option,
    Question,
    build_sheet_options,
    build_yes_no_options,
)
from assistant.engine.state import Json
from assistant.nlu.classifier import AUTO_ACCEPT_THRESHOLD
from assistant.storage.entity_keys import LAST_MOVE_KEY

ACTIONS = ActionRegistry()

MAX_OFFERED_MOVES = 3
MAX_EXPLAINED_MOVES = 2
_ALL_OPTION_ID = "#each"
_ALL_ALIASES = (
    "both, both of them, both of us, both roll, they both do, we both do, all, all of them, "
    "all of us, they all do, we all do, each, each of them, each of us, everyone, everybody"
).split(", ")
_ROLL_ALIASES = (
    "roll it",
    "yes roll it",
    "roll",
    "yes roll",
    "roll that",
    "let's roll",
    "go for it",
)


@ACTIONS.register(DialogueAction.ACT, access=Access.PLAYER)
def act_on_prediction(turn: TurnContext, proposal: Json, told_to_roll: bool = False) -> None:
    """Attempt the move in `proposal`, a serialized `MovePrediction`, or ask if it is uncertain.

    With `told_to_roll`, a move that has no rival needs no confirmation.
    """
    prediction, state = MovePrediction.model_validate(proposal), turn.snapshot.state
    top_trigger = prediction.top_trigger
    actor_id = _infer_actor(turn, prediction)
    if actor_id is None:
        if prediction.scores[top_trigger] >= AUTO_ACCEPT_THRESHOLD and is_group_move(
            turn.game, state, top_trigger
        ):
            dispatch_command(turn, prediction.build_command(top_trigger, None))
        else:
            _ask_for_actor(turn, prediction.candidate_actor_ids)
        return
    best, *other_moves = rank_moves(turn.executor, state, prediction, actor_id)
    rivals = [
        move
        for move in other_moves
        if move.score >= RIVAL_THRESHOLD or move.trigger == prediction.twin_trigger
    ]
    is_certain = best.score >= AUTO_ACCEPT_THRESHOLD and not prediction.twin_trigger
    if prediction.is_named_explicitly:
        dispatch_command(turn, prediction.build_command(top_trigger, actor_id))
    elif best.rejection_reason or is_certain or (told_to_roll and not rivals):
        dispatch_command(turn, prediction.build_command(best.trigger, actor_id))
    elif rivals:
        _ask_for_move(turn, prediction, actor_id, [best, *rivals][:MAX_OFFERED_MOVES])
    else:
        _offer_move(turn, prediction, actor_id)


def _infer_actor(turn: TurnContext, prediction: MovePrediction) -> str | None:
    if turn.character_id:
        return turn.character_id
    if turn.seat_character_id in prediction.candidate_actor_ids:
        return turn.seat_character_id
    candidate_ids = prediction.candidate_actor_ids or turn.snapshot.band_ids
    return candidate_ids[0] if len(candidate_ids) == 1 else None


def _ask_for_actor(turn: TurnContext, group_ids: Sequence[str]) -> None:
    """Ask who acts. A roll has consequences, so for a group "all" is an option, not the default."""
    candidate_ids = group_ids or turn.snapshot.band_ids
    if not candidate_ids:
        raise CommandRejectedError(EMPTY_ROSTER_MESSAGE)
    text, options = "Who's that?", _build_character_options(turn, candidate_ids)
    alternatives = {
        character_id: [turn.command.model_copy(update={"character_ids": (character_id,)})]
        for character_id in candidate_ids
    }
    if group_ids:
        names = list(map(turn.snapshot.get_name, group_ids))
        quantifier = "both" if len(group_ids) == 2 else "all"
        aliases = (*_ALL_ALIASES, format_list(names), format_list(reversed(names)))
        options.append(Option(id=_ALL_OPTION_ID, label=quantifier.title(), aliases=aliases))
        text = f"Who rolls: {format_list([*names, quantifier], 'or')}?"
        alternatives[_ALL_OPTION_ID] = [commands[0] for commands in alternatives.values()]
    ask_clarification(
        turn, Question(key=ACTOR_QUESTION_KEY, text=text, options=tuple(options)), alternatives
    )


def _build_character_options(turn: TurnContext, character_ids: Sequence[str]) -> list[Option]:
    return build_sheet_options(map(turn.snapshot.create_context().get_sheet, character_ids))


def _ask_for_move(
    turn: TurnContext, prediction: MovePrediction, actor_id: str, moves: Sequence[RankedMove]
) -> None:
    """Ask which of `moves` is meant, in terms of the fiction."""
    options, cues = [], []
    for move in moves:
        trigger = turn.game.get_triggers()[move.trigger]
        cue = turn.game.get_trigger_cue(move.trigger) or trigger.name
        cues.append(cue)
        options.append(Option(id=move.trigger, label=trigger.name, aliases=(cue, *trigger.aliases)))
        turn.emit_display_text(f"{_format_move(turn, move)}: {cue}")
    # Cues that contain "or" are separated by commas as well.
    text = format_sentence(
        (", or ".join(cues) if " or " in " ".join(cues) else format_list(cues, "or")) + "?"
    )
    turn.dialogue_state.focus.set_active_character(actor_id)
    question = Question(
        key=QuestionPurpose.CHOOSE_MOVE, text=text, respondent_id=actor_id, options=tuple(options)
    )
    alternatives = {
        move.trigger: [prediction.build_command(move.trigger, actor_id)] for move in moves
    }
    ask_clarification(turn, question, alternatives)


def _format_move(turn: TurnContext, move: RankedMove) -> str:
    name, preview = turn.game.get_trigger_name(move.trigger), move.roll_preview
    if preview is None:
        return name
    text = name if preview.name in name else f"{name}, as {preview.name}"
    return f"{text}, with {preview.stat}" if preview.stat else text


@ACTIONS.register(DialogueAction.OFFER, access=Access.QUERY)
def offer_predicted_move(turn: TurnContext, proposal: Json) -> None:
    """Name the move in `proposal`, a serialized `MovePrediction`, and ask whether to roll it."""
    _offer_move(turn, MovePrediction.model_validate(proposal), turn.character_id)


def _offer_move(turn: TurnContext, prediction: MovePrediction, actor_id: str | None) -> None:
    state = turn.snapshot.state
    if turn.seat_character_id:
        actor_id, candidate_ids = turn.seat_character_id, [turn.seat_character_id]
    else:
        candidate_ids = list(prediction.candidate_actor_ids or turn.snapshot.band_ids)
    actor_id = actor_id or find_best_actor(turn.executor, state, prediction, candidate_ids)
    if actor_id is None:
        turn.emit_speech(turn.game.get_trigger_name(prediction.top_trigger))
        return
    best, *other_moves = rank_moves(turn.executor, state, prediction, actor_id)
    turn.emit_speech(_format_move(turn, best))
    for move in other_moves[: MAX_OFFERED_MOVES - 1]:
        condition = f", if it is {cue}" if (cue := turn.game.get_trigger_cue(move.trigger)) else ""
        is_close = move is other_moves[0] and move.score >= RIVAL_THRESHOLD
        emit = turn.emit_speech if is_close else turn.emit_display_text
        emit(f"Or {_format_move(turn, move)}{condition}")
    if best.rejection_reason:
        turn.emit_speech(best.rejection_reason)
        return
    name = turn.snapshot.get_name(actor_id)
    other_ids = [character_id for character_id in candidate_ids if character_id != actor_id]
    options = (
        *build_yes_no_options((*_ROLL_ALIASES, name)),
        *_build_character_options(turn, other_ids),
    )
    alternatives = {
        other_id: [prediction.build_command(best.trigger, other_id)] for other_id in other_ids
    }
    alternatives[YES] = [prediction.build_command(best.trigger, actor_id)]
    question = Question(
        key=QuestionPurpose.CONFIRM_MOVE,
        text=f"For {name}?",
        respondent_id=actor_id,
        options=options,
        is_optional=True,
    )
    ask_clarification(turn, question, alternatives)


def offer_fallback_move(turn: TurnContext, refused: Command) -> None:
    """Offer the first fallback of the move `refused` that its actor can make, if there is one."""
    actor_id = next(iter(refused.character_ids), refused.default_actor_id)
    if refused.action != ATTEMPT_ACTION_ID or actor_id is None:
        return
    for trigger in turn.game.get_fallback_triggers(refused.args["trigger"]):
        command = refused.model_copy(update={"args": refused.args | {"trigger": trigger}})
        if turn.executor.preview_command(turn.snapshot.state, command).rejection_reason:
            continue
        name = turn.game.get_trigger_name(trigger)
        question = Question(
            key=QuestionPurpose.CONFIRM_MOVE,
            text=f"{name} instead?",
            respondent_id=actor_id,
            options=build_yes_no_options(),
            is_optional=True,
        )
        ask_clarification(turn, question, {YES: [command]})
        return


def _find_suggestion(turn: TurnContext) -> tuple[MovePrediction, str | None] | None:
    """Return the suggestion that the current command refers to, and the id of its actor."""
    named_id = next(iter(turn.command.character_ids), None)
    prediction = turn.dialogue_state.suggestions.find_prediction(named_id or turn.speaker_id)
    if prediction is None:
        return None
    return prediction, named_id or turn.seat_character_id or prediction.actor_id or turn.speaker_id


@ACTIONS.register(DialogueAction.WHICH_MOVE, access=Access.QUERY)
def report_move(turn: TurnContext) -> None:
    """Offer the suggested move, or else name the latest one."""
    if suggestion := _find_suggestion(turn):
        _offer_move(turn, *suggestion)
    elif records := get_recent_commands(turn.snapshot.state, LAST_MOVE_KEY):
        turn.emit_speech(f"The last move was {records[-1].execution.title}")
    else:
        turn.emit_speech("I heard no move just now")


@ACTIONS.register(DialogueAction.WHY_THAT_MOVE, access=Access.QUERY, continues_exchange=True)
def explain_prediction(turn: TurnContext) -> None:
    """Give the evidence for the latest prediction. Unaddressed words are never quoted."""
    if suggestion := _find_suggestion(turn):
        evidence = dict.fromkeys(suggestion[0].scores, "")
    else:
        candidate_lists = (reply.candidates for _, reply in get_recent_replies(turn))
        candidates = next(filter(None, candidate_lists), [])
        evidence = {candidate.id: candidate.why for candidate in candidates}
    if not evidence:
        raise CommandRejectedError("I have proposed no move lately.")
    for trigger, words in list(evidence.items())[:MAX_EXPLAINED_MOVES]:
        meaning = f" is for {cue}" if (cue := turn.game.get_trigger_cue(trigger)) else ""
        quotation = f"; I heard {words}" if words else ""
        turn.emit_private_text(turn.game.get_trigger_name(trigger) + meaning + quotation)


@ACTIONS.register(DialogueAction.ROLL_IT, access=Access.PLAYER)
def roll_current_move(turn: TurnContext) -> None:
    """Roll the move that awaits dice or was suggested, unless this turn has rolled already."""
    if turn.transaction.dice_rolls:
        return
    pending, suggestion = find_dice_question(turn), _find_suggestion(turn)
    current_ids = (turn.dialogue_state.questions.current_id, *turn.asked_question_ids)
    if pending and (pending.id in current_ids or not suggestion):
        answer_dice_question(turn, pending)
    elif suggestion:
        prediction, actor_id = suggestion
        command = Command(
            action=DialogueAction.ACT,
            args={"proposal": prediction.model_dump(), "told_to_roll": True},
            character_ids=(actor_id,) if actor_id else (),
        )
        dispatch_command(turn, command)
    elif not turn.history.has_new_move:
        raise CommandRejectedError("I heard no move to roll. Say what you do, or name the move.")
