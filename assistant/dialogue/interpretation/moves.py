"""Interpretation of addressed narration as a move, and of a question about which move it is."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeGuard

from assistant.dialogue.ids import DialogueAction
from assistant.dialogue.interpretation import command_builder
from assistant.dialogue.interpretation.context import InterpretationContext
from assistant.dialogue.interpretation.directives import NOTHING_CHANGED_MESSAGE
from assistant.dialogue.interpretation.narration import NarrationAnalysis, predict_described_move
from assistant.dialogue.interpretation.references import ReferenceResolver
from assistant.dialogue.interpretation.result import Interpretation
from assistant.dialogue.move_ranking import MovePrediction
from assistant.engine.commands import ATTEMPT_ACTION_ID, Command
from assistant.engine.state import Json
from assistant.nlu.grammar.grammar import IntentMatch
from assistant.nlu.parser import ParseResult, Span
from assistant.nlu.speech_acts import SpeechAct

_MOVE_MODIFIER_ACTIONS = (
    DialogueAction.IDENTIFY,
    DialogueAction.USE,
    DialogueAction.ROLL_IT,
    DialogueAction.REPORT_DICE,
)


def interpret_move(
    context: InterpretationContext,
    base: Interpretation,
    narration: NarrationAnalysis,
    modifier_matches: Sequence[IntentMatch],
    has_roll_command: bool,
) -> Interpretation:
    """Return `base` with the command that attempts or offers the move in `narration`.

    `modifier_matches` are the matches that accompany the move, such as reported dice.
    `has_roll_command` is True if the request ended with "roll". Without a predicted move, the
    command only replies.
    """
    # The classifier consumes the whole text, so the GM may see it and other seats may not.
    base = replace(base, understood_text=base.request_text)
    base = replace(base, candidates=narration.candidates)
    if narration.speech_act == SpeechAct.NON_FACTUAL and (
        narration.candidates or narration.mentions_game_term
    ):
        move_hint = (
            f"That would be {narration.candidates[0].name}. " if narration.is_confident else ""
        )
        return replace(
            base,
            is_understood=True,
            commands=context.build_message_commands(move_hint + NOTHING_CHANGED_MESSAGE),
        )
    base = replace(base, training_text=narration.slots.text)
    if narration.prediction is None:
        if context.dialogue_state.questions.has_gm_prompt and context.speaker is None:
            return replace(base, commands=(context.build_command(DialogueAction.ACKNOWLEDGE),))
        return replace(base, commands=(context.build_command(DialogueAction.NO_MATCH),))
    builder = command_builder.CommandBuilder(
        context.snapshot, context.dialogue_state, context.speaker
    )
    for match in modifier_matches:
        if not command_builder.find_ambiguous_slots([match]):
            builder.add_match(match.action, match.args, is_alone=False)
    is_roll_requested = has_roll_command or any(
        command.action in (DialogueAction.ROLL_IT, DialogueAction.REPORT_DICE)
        for command in builder.commands
    )
    command = _build_move_command(
        narration, narration.prediction, builder.commands, is_roll_requested
    )
    is_correction = (
        narration.slots.tokens[0].word == "no"
        and command.action == DialogueAction.ACT
        and narration.named_actor_id
    )
    replacement = command_builder.build_replacement_command(
        [Command(action=ATTEMPT_ACTION_ID, character_ids=command.character_ids)]
    )
    commands = (replacement, command) if is_correction else (command,)
    return replace(base, is_understood=True, commands=commands, reported_dice=builder.reported_dice)


def _build_move_command(
    narration: NarrationAnalysis,
    prediction: MovePrediction,
    modifier_commands: Sequence[Command],
    is_roll_requested: bool,
) -> Command:
    """Return "offer" if `narration` is a question and no roll was requested, otherwise "act"."""
    used_items = [
        *prediction.attempt_args["using"],
        *command_builder.list_used_items(modifier_commands),
    ]
    slot_values = {**prediction.attempt_args, "using": list(dict.fromkeys(used_items))}
    serialized_prediction = prediction.model_copy(update={"attempt_args": slot_values}).model_dump()
    actor_id = narration.named_actor_id or next(
        (command.character_ids[0] for command in modifier_commands if command.character_ids),
        prediction.actor_id,
    )
    actor_id = None if prediction.candidate_actor_ids else actor_id
    character_ids = (actor_id,) if actor_id else ()
    if narration.speech_act == SpeechAct.QUESTION and not is_roll_requested:
        return Command(
            action=DialogueAction.OFFER,
            args={"proposal": serialized_prediction},
            character_ids=character_ids,
        )
    return Command(
        action=DialogueAction.ACT,
        args={"proposal": serialized_prediction, "told_to_roll": is_roll_requested},
        character_ids=character_ids,
    )


def interpret_move_question(
    context: InterpretationContext,
    base: Interpretation,
    action_text: str | None,
    reference: Json,
) -> Interpretation:
    """Return `base` with the command that names a move and offers it, but rolls nothing.

    `action_text` is the part of the question that describes the action. Without one, the question
    is about the last thing said. `reference` is the `who` slot of the actor, if any.
    """
    resolver = ReferenceResolver(context.snapshot, context.dialogue_state, context.speaker)
    sheet_ids = resolver.resolve_sheet_ids(reference) if reference else ()
    actor_id = next(filter(context.snapshot.is_pc, sheet_ids), context.speaker)
    character_ids = (actor_id,) if actor_id else ()
    command = Command(action=DialogueAction.WHICH_MOVE, character_ids=character_ids)
    if action_text and (result := predict_described_move(action_text, context.snapshot, actor_id)):
        prediction, candidates = result
        update = {"action": DialogueAction.OFFER, "args": {"proposal": prediction.model_dump()}}
        command, base = command.model_copy(update=update), replace(base, candidates=candidates)
    elif action_text:
        (command,) = context.build_message_commands("That needs no roll")
    return replace(base, is_understood=True, commands=(command,))


def is_move_modifier(span: Span) -> TypeGuard[IntentMatch]:
    """Return True if `span` adds to a move in the same turn, as called dice do."""
    return isinstance(span, IntentMatch) and span.action in _MOVE_MODIFIER_ACTIONS


def split_move_modifiers(parsed: ParseResult) -> tuple[str, list[IntentMatch]]:
    """Return the text of `parsed` that may narrate a move, and the modifiers beside it."""
    modifiers = list(filter(is_move_modifier, parsed.spans))
    other_spans = [span for span in parsed.spans if span not in modifiers]
    if not modifiers or not other_spans:
        return parsed.slots.text, []
    return parsed.get_source_text(other_spans), modifiers
