"""The reading of a whole request as a move, by the move classifier."""

from collections.abc import Iterator, Sequence

from assistant.dialogue.ids import DialogueAction
from assistant.dialogue.interpretation.candidates import CERTAIN, ParseCandidate, Source
from assistant.dialogue.interpretation.moves import interpret_move, split_move_modifiers
from assistant.dialogue.interpretation.narration import NarrationAnalysis
from assistant.dialogue.interpretation.request import Request
from assistant.engine.questions import NO, YES
from assistant.nlu.grammar.grammar import IntentMatch
from assistant.nlu.speech_acts import SpeechAct

STATEMENT_WEIGHT, OTHER_WEIGHT = 0.7, 0.3
"""They scale the top move's probability. The classifier alone cannot tell a move from a command."""
NAMED_MOVE_SCORE = 0.999
_REPLY_INTENTS = (YES, NO, "pick", "answer", "spend_hold", "help", "interfere", "conceal")


def recognize_move(request: Request) -> Iterator[ParseCandidate]:
    """Yield the move that `request` narrates.

    The intent model reads most moves too. The classifier has seen more of them, and alone has
    learned from a homebrew pack's phrases and from the campaign's corrections.
    """
    text, modifier_matches = split_move_modifiers(request.parsed)
    narration = request.context.analyze_narration(text, is_addressed=True)
    if narration.prediction:
        interpretation = interpret_move(
            request.context, request.base, narration, modifier_matches, request.has_roll_command
        )
        score = _score_move(request, narration, modifier_matches)
        yield ParseCandidate(Source.MOVE_CLASSIFIER, score, interpretation)


def _score_move(
    request: Request, narration: NarrationAnalysis, modifier_matches: Sequence[IntentMatch]
) -> float:
    probability = narration.candidates[0].score
    has_command = modifier_matches != request.parsed.intent_matches
    # Called dice or a used item show that the other words are the move.
    if not has_command and any(each.action != DialogueAction.IDENTIFY for each in modifier_matches):
        return CERTAIN
    if narration.speech_act != SpeechAct.STATEMENT:
        return OTHER_WEIGHT * probability
    # The classifier cannot see that a turn has several requests, or that it answers a question.
    reply_intents = _REPLY_INTENTS if request.expected_questions else ("conceal",)
    is_one_action = not (
        has_command
        or request.clauses[1:]
        or request.get_intent_probability(*reply_intents, "ask_move") > 0.5
    )
    if not (is_one_action and narration.is_confident and narration.is_likely_action):
        return STATEMENT_WEIGHT * probability
    is_named = narration.prediction and narration.prediction.is_named_explicitly
    return NAMED_MOVE_SCORE if is_named else min(probability, NAMED_MOVE_SCORE)
