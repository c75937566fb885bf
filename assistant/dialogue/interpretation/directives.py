"""Whether text that matches a command is an instruction, a correction, or only about one."""

from assistant.dialogue.actions import DIALOGUE_ACTIONS
from assistant.dialogue.interpretation.context import InterpretationContext
from assistant.nlu import speech_acts
from assistant.nlu.grammar.grammar import IntentMatch
from assistant.nlu.parser import ParseResult, UnmatchedSpan

NOTHING_CHANGED_MESSAGE = "Nothing changed"

_APOLOGY_WORDS = ("sorry", "oops", "whoops")


def is_non_directive(context: InterpretationContext, parsed: ParseResult) -> bool:
    """Return True if the state changes in `parsed` are questioned, hypothetical or retracted."""
    mutating_matches = [
        match for match in parsed.intent_matches if not _is_read_only(context, match)
    ]
    if not mutating_matches and not parsed.answers:
        return False
    first_match_start = min(
        span.start for span in parsed.spans if not isinstance(span, UnmatchedSpan)
    )
    for span in parsed.unmatched_spans:
        tokens = parsed.get_tokens(span)
        if speech_acts.is_hypothetical(tokens) or (
            span.start > first_match_start and speech_acts.is_retraction(tokens)
        ):
            return True
    if any(_is_false_correction(context, parsed, match) for match in mutating_matches):
        return True
    return any(
        speech_acts.is_question_about_command(parsed.slots.tokens, match.start, match.end)
        for match in mutating_matches
    )


def _is_false_correction(
    context: InterpretationContext, parsed: ParseResult, match: IntentMatch
) -> bool:
    """Return True if `match` matches a correction but is not one.

    "No exhaustion" is a negation, and a correction after an unmatched number refers to that number.
    """
    action = context.find_action(match.action)
    if action is None or not action.is_correction:
        return False
    first, *rest = parsed.get_tokens(match)
    is_negation = (
        first.word == "no" and not first.punctuation and len(rest) == 1 and "track" in match.args
    )
    preceding_spans = [
        parsed.get_tokens(span) for span in parsed.unmatched_spans if span.start < match.start
    ]
    return is_negation or any(
        token.number is not None for tokens in preceding_spans for token in tokens
    )


def is_apologetic_correction(context: InterpretationContext, parsed: ParseResult) -> bool:
    """Return True if `parsed` is one change after an apology: "Sorry, Hob marks one injury"."""
    first_span, *other_spans = parsed.spans
    if (
        other_spans
        or not isinstance(first_span, IntentMatch)
        or first_span.action in DIALOGUE_ACTIONS
    ):
        return False
    preceding_tokens = parsed.slots.tokens[: first_span.start]
    has_apology = any(token.word in _APOLOGY_WORDS for token in preceding_tokens)
    return has_apology and not _is_read_only(context, first_span)


def _is_read_only(context: InterpretationContext, match: IntentMatch) -> bool:
    return match.intent.asks or context.is_query(match.action)
