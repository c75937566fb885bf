"""Interpretation of speech without a wake word: a follow-up, an answer or side conversation."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from assistant.dialogue.history import get_recent_commands
from assistant.dialogue.ids import DialogueAction
from assistant.dialogue.interpretation.command_builder import (
    find_ambiguous_slots,
)
from assistant.dialogue.interpretation.commands import interpret_commands
from assistant.dialogue.interpretation.context import InterpretationContext
from assistant.dialogue.interpretation.dice_guard import has_unparsed_dice
from assistant.dialogue.interpretation.directives import is_non_directive
from assistant.dialogue.interpretation.result import Interpretation
from assistant.dialogue.pending_questions import PendingQuestion
from assistant.nlu.answers.matcher import extract_free_text_answer
from assistant.nlu.grammar.grammar import IntentMatch
from assistant.nlu.parser import AnswerSpan, ParseResult, Span, UnmatchedSpan
from assistant.nlu.semantic_roles import has_scene_transition
from assistant.nlu.speech_acts import is_content_word
from assistant.nlu.tokenizer import tokenize
from assistant.storage.entity_keys import LAST_CHANGE_KEY

MAX_FOLLOW_UP_COST = 2.2
"""The highest template match cost at which a command is accepted without a wake word."""
MAX_FREE_TEXT_TOKENS = 3
MAX_UNMATCHED_TOKENS = 14
"""An utterance with more unmatched tokens is narration, even if it contains a command."""


def interpret_unaddressed(context: InterpretationContext, text: str) -> Interpretation:
    """Interpret `text` as a follow-up or an answer if it clearly is one.

    Otherwise the result has no commands and no text, only `unaddressed_speech` and `candidates`.
    """
    request = context.extract_request(text)
    if not tokenize(request.text):
        return Interpretation(context.utterance, has_stop_command=request.has_stop_command)
    pending = _select_question(context, request.text)
    if pending and context.speaker and not pending.involves_character(context.speaker):
        pending = None
    if pending and not pending.is_visible_to(context.seat):
        pending = None
    if context.is_follow_up or pending:
        match_filter = partial(_is_allowed_without_wake_word, context, pending)
        parsed = context.parse_text(
            request.text, pending, is_addressed=False, match_filter=match_filter
        )
        base = Interpretation(
            context.utterance,
            is_addressed=True,
            has_stop_command=request.has_stop_command,
            has_end_marker=request.has_end_marker,
        )
        if _is_system_directed(context, parsed):
            matched_spans = tuple(
                span for span in parsed.spans if not isinstance(span, UnmatchedSpan)
            )
            is_scene_change = has_scene_transition(parsed.slots.tokens)
            base = replace(
                base,
                request_text=_extract_request_text(parsed, matched_spans, pending),
                is_scene_change=is_scene_change,
            )
            interpretation = interpret_commands(
                context, base, replace(parsed, spans=matched_spans), pending
            )
            interpretation = replace(interpretation, understood_text=base.request_text)
            if not _is_repetition(context, parsed, interpretation):
                return interpretation
        if pending and (answer_text := _extract_short_answer(context, pending, request.text)):
            answer = context.build_answer(pending, answer_text)
            return replace(
                base,
                is_understood=True,
                request_text=answer_text,
                understood_text=answer_text,
                commands=(answer,),
            )
    narration = context.analyze_narration(text, is_addressed=False)
    unaddressed_speech = narration.to_unaddressed_speech()
    candidates = narration.candidates if unaddressed_speech.prediction else ()
    return Interpretation(
        context.utterance, candidates=candidates, unaddressed_speech=unaddressed_speech
    )


def _select_question(context: InterpretationContext, text: str) -> PendingQuestion | None:
    """Return the current question, or the offer beside it if `text` answers only that."""
    state = context.dialogue_state.questions
    current, offer = map(context.snapshot.find_question, (state.current_id, state.offer_id))
    if current and offer and not context.parse_text(text, current, is_addressed=False).answers:
        return offer
    return current


def _extract_request_text(
    parsed: ParseResult, matched_spans: Sequence[Span], pending: PendingQuestion | None
) -> str:
    """Return the text that may be stored.

    If an answer has extra words, which were not addressed, the option labels are returned instead.
    """
    if pending is None or not any(answer.extra_word_count for answer in parsed.answers):
        return parsed.get_source_text(matched_spans)
    picks = [pick for answer in parsed.answers for pick in answer.value]
    return ", ".join(option.label for option in pending.question.options if option.id in picks)


def _is_repetition(
    context: InterpretationContext, parsed: ParseResult, interpretation: Interpretation
) -> bool:
    """Return True if the commands only repeat the last change, as in "Okay, two injury"."""
    is_explicit_repeat = any(
        token.word in ("more", "another", "again") for token in parsed.slots.tokens
    )
    if is_explicit_repeat or context.dialogue_state.corrections.history_key != LAST_CHANGE_KEY:
        return False
    changes = get_recent_commands(context.snapshot.state, LAST_CHANGE_KEY)
    return all(any(old.is_repeated_by(new) for old in changes) for new in interpretation.commands)


def _is_allowed_without_wake_word(
    context: InterpretationContext, pending: PendingQuestion | None, match: IntentMatch
) -> bool:
    if match.intent.wake or match.cost > MAX_FOLLOW_UP_COST or find_ambiguous_slots([match]):
        return False
    if match.action == DialogueAction.REPORT_DICE:
        # Physical dice take time to roll, so a dice question outlasts the follow-up window. Without
        # one, reported dice must accompany another command.
        is_dice_question = pending is not None and pending.question.kind == "dice"
        return is_dice_question or (context.is_follow_up and match.start > 0)
    return context.is_follow_up


def _is_system_directed(context: InterpretationContext, parsed: ParseResult) -> bool:
    """Return True if `parsed` is directed at the assistant although it has no wake word."""
    unmatched_count = sum(span.end - span.start for span in parsed.unmatched_spans)
    if (
        unmatched_count > MAX_UNMATCHED_TOKENS
        or is_non_directive(context, parsed)
        or has_unparsed_dice(parsed)
    ):
        return False
    awaits_dice = any(pending.question.kind == "dice" for pending in context.questions[:1])
    passive_actions = (
        (DialogueAction.IDENTIFY,)
        if awaits_dice
        else (DialogueAction.IDENTIFY, DialogueAction.REPORT_DICE)
    )
    if any(match.action not in passive_actions for match in parsed.intent_matches):
        return True
    if not parsed.answers:
        return False
    # Narration may follow an explicitly named option. After a bare yes, it indicates side
    # conversation.
    starts_with_named_option = (
        isinstance(parsed.spans[0], AnswerSpan) and parsed.answers[0].is_explicit
    )
    return not parsed.unmatched_spans or (starts_with_named_option and context.is_follow_up)


def _extract_short_answer(
    context: InterpretationContext, pending: PendingQuestion, text: str
) -> str | None:
    """Return a name or a few content words that directly follow a free-text question, or None."""
    is_expected = pending.question.kind == "text" and context.is_answer_expected
    answer_text = (
        extract_free_text_answer(pending.question, text)
        if is_expected and "?" not in text
        else None
    )
    tokens = tokenize(answer_text or "")
    is_all_content_words = all(map(is_content_word, tokens[1:] or tokens))
    return answer_text if is_all_content_words and len(tokens) <= MAX_FREE_TEXT_TOKENS else None
