"""The entry point of interpretation: wake-word detection, and the choice of an interpreter."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from assistant.dialogue.ids import DialogueAction
from assistant.dialogue.interpretation.addressed import interpret_addressed
from assistant.dialogue.interpretation.context import InterpretationContext
from assistant.dialogue.interpretation.result import Interpretation
from assistant.dialogue.interpretation.unaddressed import interpret_unaddressed
from assistant.nlu.classifier import AUTO_ACCEPT_THRESHOLD
from assistant.nlu.speech_acts import is_content_word
from assistant.nlu.tokenizer import tokenize
from assistant.nlu.wake_word import find_wake_words, strip_trailing_wake_word

MAX_WAKE_WORD_CANDIDATES = 4

# In a transcript, the "!" of "Roll 2d6!" is intonation, and not notation for exploding dice.
_TRANSCRIBED_EXCLAMATION_PATTERN = re.compile(r"(?<=\d)!")


def interpret_utterance(
    context: InterpretationContext, wake_words: Sequence[str]
) -> Interpretation:
    """Return the meaning of `context.utterance`.

    It is interpreted as a request if it is marked as addressed, follows a bare wake word or
    contains one of `wake_words`, and otherwise as unaddressed speech.
    """
    text = context.utterance.text
    if context.utterance.is_speech:
        text = _TRANSCRIBED_EXCLAMATION_PATTERN.sub(".", text)
    wake_matches = list(islice(find_wake_words(text, wake_words), MAX_WAKE_WORD_CANDIDATES))
    if context.utterance.is_addressed or (
        context.dialogue_state.is_awaiting_request and context.is_follow_up
    ):
        starts_with_wake_word = wake_matches and not _has_content_words(
            wake_matches[0].preceding_text
        )
        request = wake_matches[0].request if starts_with_wake_word else text
        return _interpret_direct_request(
            context, request, strip_trailing_wake_word(request or text, wake_words)
        )
    if context.snapshot.get_preference("paused"):
        return _interpret_while_paused(context, [wake_match.request for wake_match in wake_matches])
    for wake_match in wake_matches:
        interpretation = interpret_addressed(context, wake_match.request)
        if wake_match.is_certain or _is_clear_request(interpretation):
            if not _has_content_words(wake_match.preceding_text):
                return interpretation
            narration = context.analyze_narration(wake_match.preceding_text, is_addressed=False)
            return replace(interpretation, unaddressed_speech=narration.to_unaddressed_speech())
    return interpret_unaddressed(context, text)


def _interpret_direct_request(
    context: InterpretationContext, request: str, stripped_request: str | None
) -> Interpretation:
    """Interpret `request`, or `stripped_request`, which omits its trailing wake word.

    The wake word is retained if it fills a slot, as in "add a guard called Oracle".
    """
    full_interpretation = interpret_addressed(context, request)
    if stripped_request is None:
        return full_interpretation
    is_vocative = not request or request[len(stripped_request.rstrip(".?!")) :].startswith(",")
    if not is_vocative and not context.parse_text(request, None, is_addressed=True).unmatched_spans:
        return full_interpretation
    stripped_interpretation = interpret_addressed(context, stripped_request)
    return stripped_interpretation if stripped_interpretation.is_understood else full_interpretation


def _is_clear_request(interpretation: Interpretation) -> bool:
    """Return True if `interpretation` is confident enough to confirm an uncertain wake word."""
    actions = {command.action for command in interpretation.commands}
    is_confident = not interpretation.is_inferred
    if interpretation.candidates:
        is_confident = interpretation.candidates[0].score >= AUTO_ACCEPT_THRESHOLD
    return (
        interpretation.is_understood
        and is_confident
        and not actions & {DialogueAction.FIXED_REPLY, DialogueAction.OFFER}
    )


def _has_content_words(text: str) -> bool:
    return any(map(is_content_word, tokenize(text)))


def _interpret_while_paused(
    context: InterpretationContext, requests: Sequence[str]
) -> Interpretation:
    """Return an empty interpretation unless one of `requests` is "resume" or is incomplete."""
    for request in requests:
        interpretation = interpret_addressed(context, request)
        if [command.action for command in interpretation.commands[:1]] == [DialogueAction.RESUME]:
            return interpretation
        if not interpretation.is_complete:
            return Interpretation(context.utterance, is_addressed=True, is_complete=False)
    return Interpretation(context.utterance)
