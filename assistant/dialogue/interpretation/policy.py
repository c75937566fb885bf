"""The policy: whether the best reading is executed, confirmed first, or left alone."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.dialogue.ids import REMARK_ACTIONS, DialogueAction
from assistant.dialogue.interpretation.candidates import EXECUTE_THRESHOLD, ParseCandidate, Source
from assistant.dialogue.interpretation.dice_guard import has_unparsed_dice
from assistant.dialogue.interpretation.guards import UNPARSED_DICE_MESSAGE
from assistant.dialogue.interpretation.request import Request
from assistant.dialogue.interpretation.result import Interpretation
from assistant.dialogue.interpretation.selector import Selection

MIN_SCORE = 0.2
"""A reading with a lower score is neither executed nor offered."""
MIN_FALLBACK_SCORE = 0.55
MAX_OFFERED_READINGS = 2
MIN_SENTENCE_TOKENS = 3


def decide_interpretation(request: Request, selection: Selection) -> Interpretation:
    """Return what to do about `request`, whose readings are in `selection`."""
    context, base = request.context, request.base
    candidates = [
        candidate
        for candidate in selection.candidates
        if candidate.score >= MIN_SCORE and candidate.commands
    ]
    best = next(iter(candidates), None)
    rejection = next((each for each in selection.objections if each.guard.message), None)
    is_only_remark = not best or best.commands[0].action in (
        *REMARK_ACTIONS,
        DialogueAction.NO_MATCH,
    )
    if is_only_remark and has_unparsed_dice(request.parsed):
        return replace(base, commands=context.build_message_commands(UNPARSED_DICE_MESSAGE))
    if rejection and (is_only_remark or (best and best.score < MIN_SCORE * 2)):
        commands = context.build_message_commands(rejection.guard.message)
        is_understood = rejection.guard.message != UNPARSED_DICE_MESSAGE
        return replace(base, is_understood=is_understood, commands=commands)
    if best is None:
        return replace(
            base,
            is_complete=len(request.parsed.slots.tokens) >= MIN_SENTENCE_TOKENS,
            training_text=request.text,
            commands=(context.build_command(DialogueAction.NO_MATCH),),
        )
    offered = [candidate for candidate in candidates if candidate.summary]
    is_doubtful = best.score < EXECUTE_THRESHOLD or selection.is_doubted(best)
    if fallback := _find_fallback(
        request, candidates, is_only_remark or selection.is_doubted(best)
    ):
        return fallback.interpretation
    if (
        offered
        and is_doubtful
        and (best.summary or (is_only_remark and best.interpretation.is_inferred))
    ):
        if best.interpretation.reported_dice:
            return replace(base, commands=context.build_message_commands(UNPARSED_DICE_MESSAGE))
        return _request_confirmation(request, offered[:MAX_OFFERED_READINGS])
    return best.interpretation


def _find_fallback(
    request: Request, candidates: Sequence[ParseCandidate], changes_nothing: bool
) -> ParseCandidate | None:
    """Return another recognizer's reading, if the intent model's is doubtful or does nothing."""
    best, *others = candidates
    is_doubtful = best.summary and best.score < EXECUTE_THRESHOLD
    for other in others:
        is_query = request.context.is_query(other.commands[0].action)
        is_sound = other.source != Source.INTENT_MODEL and other.score >= MIN_FALLBACK_SCORE
        if is_sound and (is_doubtful or (changes_nothing and is_query)):
            return other
    return None


def _request_confirmation(request: Request, offered: Sequence[ParseCandidate]) -> Interpretation:
    """Offer the readings in a question. The one that is confirmed teaches the campaign."""
    context, readings = request.context, {}
    for candidate in reversed(offered):
        commands = list(candidate.commands)
        if candidate.intent:
            text = context.mask_names(request.text)
            commands.append(
                context.build_command(
                    DialogueAction.LEARN_INTENT, text=text, intent=candidate.intent
                )
            )
        readings[candidate.summary] = [command.model_dump() for command in commands]
    labels = list(reversed(readings))
    command = context.build_command(
        DialogueAction.CONFIRM_SLOT, labels=labels, readings=[readings[label] for label in labels]
    )
    return replace(request.base, commands=(command,))
