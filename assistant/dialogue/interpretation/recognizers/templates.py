"""Readings by the sentence templates and the answer matcher."""

from collections.abc import Iterator

from assistant.dialogue.ids import GameAction
from assistant.dialogue.interpretation.candidates import CERTAIN, ParseCandidate, Source
from assistant.dialogue.interpretation.command_builder import find_ambiguous_slots
from assistant.dialogue.interpretation.commands import interpret_commands
from assistant.dialogue.interpretation.disclosure import make_notes_personal
from assistant.dialogue.interpretation.request import Request
from assistant.nlu.intent_model import Clause
from assistant.nlu.parser import ParseResult

INEXACT_PARSE_SCORE = 0.6
"""For a parse that leaves words unexplained. A likelier reading by the intent model beats it."""
SECRET_NOTE_THRESHOLD = 0.5
MIN_SENTENCE_TOKENS = 4


def recognize_templates(request: Request) -> Iterator[ParseCandidate]:
    """Yield the parse of `request`, if any part of it matches a template or an option."""
    parsed = request.parsed
    has_note = any(match.action == GameAction.NOTE for match in parsed.intent_matches)
    is_declared_public = any(token.word == "public" for token in parsed.slots.tokens[:4])
    if has_note and not is_declared_public and any(map(_asks_for_secrecy, request.clauses)):
        parsed = make_notes_personal(parsed)
    if parsed.intent_matches or parsed.answers:
        interpretation = interpret_commands(request.context, request.base, parsed, request.pending)
        score = CERTAIN if _is_exact_parse(parsed) else INEXACT_PARSE_SCORE
        yield ParseCandidate(Source.TEMPLATES, score, interpretation)


def _asks_for_secrecy(clause: Clause) -> bool:
    """The word lists of `note_privacy` cannot cover every way to say that a note is secret."""
    return dict(clause.intents).get("secret_note", 0) >= SECRET_NOTE_THRESHOLD


def _is_exact_parse(parsed: ParseResult) -> bool:
    """Return True if templates and options explain every word of `parsed`, in one way only."""
    # In "You sleep at the inn, so clear one exhaustion", the first match is only a reason.
    tokens = parsed.slots.tokens
    has_reason = any(tokens[span.start - 1].word == "so" for span in parsed.spans[1:])
    is_sentence = len(tokens) >= MIN_SENTENCE_TOKENS
    return not (
        parsed.unmatched_spans
        or has_reason
        or find_ambiguous_slots(parsed.intent_matches)
        or any(answer.extra_word_count for answer in parsed.answers)
        or (is_sentence and any(answer.is_partial for answer in parsed.answers))
    )
