"""Which words of a parsed turn were understood, and may therefore be shown to other viewers."""

from dataclasses import replace
from typing import TypeGuard

from assistant.dialogue.ids import DialogueAction, GameAction
from assistant.dialogue.interpretation.result import Interpretation
from assistant.engine.state import iter_strings
from assistant.nlu.grammar.grammar import IntentMatch
from assistant.nlu.note_privacy import classify_note
from assistant.nlu.parser import ParseResult, Span, UnmatchedSpan
from assistant.nlu.tokenizer import normalize_words, tokenize


def annotate_understood_text(interpretation: Interpretation, parsed: ParseResult) -> Interpretation:
    """Return `interpretation` with `understood_text` set to the matched spans of `parsed`."""
    matched_spans = [span for span in parsed.spans if not isinstance(span, UnmatchedSpan)]
    has_extra_words = any(answer.extra_word_count for answer in parsed.answers)
    # A self-correction is dropped before parsing, and can still lie inside a command's span.
    has_dropped_words = len(parsed.slots.tokens) < len(tokenize(parsed.slots.text))
    is_whole_turn = not parsed.unmatched_spans and parsed.slots.text in interpretation.request_text
    text = interpretation.request_text if is_whole_turn else parsed.get_source_text(matched_spans)
    values = [dict(match.args) for match in parsed.intent_matches]
    return replace(
        interpretation,
        understood_text=text,
        is_literal=not (has_extra_words or has_dropped_words),
        free_text=tuple(value for value in iter_strings(values) if _is_free_text(parsed, value)),
    )


def reclassify_notes(parsed: ParseResult, is_shared_microphone: bool) -> ParseResult:
    """Return `parsed` with each note that is not clearly public turned into a personal note."""
    spans = [
        _reclassify_note(parsed, span, is_shared_microphone) if _is_note(span) else span
        for span in parsed.spans
    ]
    return replace(parsed, spans=tuple(spans))


def make_notes_personal(parsed: ParseResult) -> ParseResult:
    """Return `parsed` with each note turned into a personal note."""
    spans = [
        _replace_action(span, DialogueAction.PERSONAL_NOTE) if _is_note(span) else span
        for span in parsed.spans
    ]
    return replace(parsed, spans=tuple(spans))


def _is_note(span: Span) -> TypeGuard[IntentMatch]:
    return isinstance(span, IntentMatch) and span.action == GameAction.NOTE


def _replace_action(match: IntentMatch, action: str) -> IntentMatch:
    return replace(match, intent=match.intent.model_copy(update={"do": action}))


def _reclassify_note(
    parsed: ParseResult, match: IntentMatch, is_shared_microphone: bool
) -> IntentMatch:
    text = str(match.args.get("text", ""))
    clause = parsed.get_source_text([match])
    lead_in = " ".join(
        [parsed.get_source_text(parsed.unmatched_spans), clause[: max(clause.rfind(text), 0)]]
    )
    if is_shared_microphone:
        # A reminder dictated to the shared microphone is public, so it may be read aloud later.
        lead_in = lead_in.casefold().replace("remind me", "remind us")
    note = classify_note(lead_in, text)
    action = DialogueAction.PERSONAL_NOTE if note.is_secret else GameAction.NOTE
    return replace(_replace_action(match, action), args={**match.args, "text": note.text})


def _is_free_text(parsed: ParseResult, value: str) -> bool:
    return {token.word for token in parsed.slots.tokens}.issuperset(normalize_words(value))
