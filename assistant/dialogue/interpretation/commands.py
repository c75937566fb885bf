"""Interpretation of a parse that contains intent matches or answers."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.dialogue.ids import DialogueAction
from assistant.dialogue.interpretation import command_builder
from assistant.dialogue.interpretation.context import InterpretationContext
from assistant.dialogue.interpretation.directives import is_apologetic_correction
from assistant.dialogue.interpretation.disclosure import annotate_understood_text, reclassify_notes
from assistant.dialogue.interpretation.narration import has_counted_quantity
from assistant.dialogue.interpretation.result import Interpretation
from assistant.dialogue.pending_questions import PendingQuestion
from assistant.engine.commands import Command
from assistant.engine.dice import ReportedDice
from assistant.engine.state import Json
from assistant.nlu import speech_acts
from assistant.nlu.answers.matcher import AnswerMatch, match_answer
from assistant.nlu.grammar.grammar import IntentMatch
from assistant.nlu.grammar.slots import ME, PRONOUNS, AmbiguousValue
from assistant.nlu.parser import AnswerSpan, ParseResult, UnmatchedSpan
from assistant.nlu.semantic_roles import is_attacker

_NAME_PREPOSITIONS = ("on", "onto", "for", "to", "from", "off")


def interpret_commands(
    context: InterpretationContext,
    base: Interpretation,
    parsed: ParseResult,
    pending: PendingQuestion | None,
) -> Interpretation:
    """Return `base` with the commands for `parsed`, whose answer spans answer `pending`.

    An ambiguous slot yields only a confirmation.
    """
    parsed = reclassify_notes(parsed, is_shared_microphone=not context.utterance.is_addressed)
    if ambiguous_slots := command_builder.find_ambiguous_slots(parsed.intent_matches):
        return replace(
            base, commands=_build_confirmation(context, parsed, pending, ambiguous_slots)
        )
    commands, reported_dice = _build_commands(context, parsed, pending)
    if is_apologetic_correction(context, parsed):
        commands = (
            command_builder.build_replacement_command(commands, only_a_slip=True),
            *commands,
        )
    for span in parsed.unmatched_spans:
        if has_counted_quantity(parsed.slots, span.start, span.end):
            commands += context.build_message_commands(
                f'I didn\'t catch "{parsed.get_source_text([span])}"'
            )
            base = replace(base, is_quoted=True)
    is_incomplete, is_maximal = _assess_answer_completeness(context, parsed, pending)
    last_span = parsed.spans[-1]
    if isinstance(last_span, IntentMatch):
        is_maximal = all(
            name in last_span.intent.constant_args or value == ME
            for name, value in last_span.args.items()
        )
    base = annotate_understood_text(base, parsed)
    return replace(
        base,
        is_understood=True,
        is_complete=not is_incomplete,
        is_maximal=is_maximal,
        commands=commands,
        reported_dice=reported_dice,
    )


def _build_confirmation(
    context: InterpretationContext,
    parsed: ParseResult,
    pending: PendingQuestion | None,
    ambiguous_slots: Sequence[AmbiguousValue],
) -> tuple[Command, ...]:
    """Return a command that offers the candidates of one ambiguous slot, or asks for a repeat."""
    ambiguous_slot, *others = ambiguous_slots
    if others:
        return context.build_message_commands("I didn't catch all of that. Say it again?")
    values = ambiguous_slot.candidates[: command_builder.MAX_CONFIRMATION_OPTIONS]
    labels = [
        command_builder.format_slot_label(context.snapshot, ambiguous_slot, value)
        for value in values
    ]
    command_sequences = [
        _build_commands(context, parsed, pending, (ambiguous_slot, value))[0] for value in values
    ]
    alternatives = [
        [command.model_dump() for command in commands] for commands in command_sequences
    ]
    return (
        context.build_command(DialogueAction.CONFIRM_SLOT, labels=labels, readings=alternatives),
    )


def _build_commands(
    context: InterpretationContext,
    parsed: ParseResult,
    pending: PendingQuestion | None,
    slot_resolution: tuple[AmbiguousValue, Json] | None = None,
) -> tuple[tuple[Command, ...], ReportedDice | None]:
    """Return the commands for `parsed` and any reported dice.

    `slot_resolution` is an ambiguous slot and the value to substitute for it.
    """
    builder = command_builder.CommandBuilder(
        context.snapshot,
        context.dialogue_state,
        context.speaker,
        find_narration_subjects(parsed, context.dialogue_state.questions.has_gm_prompt),
    )
    has_answer = False
    for span in parsed.spans:
        if isinstance(span, IntentMatch):
            args = (
                command_builder.resolve_ambiguous_slot(span, *slot_resolution)
                if slot_resolution
                else span.args
            )
            builder.add_match(span.action, args, is_alone=len(parsed.spans) == 1)
        elif isinstance(span, AnswerSpan) and pending and not has_answer:
            builder.commands.append(
                context.build_answer(pending, _merge_answers(parsed.answers, pending))
            )
            has_answer = True
    unused_text = (
        _extract_advance_answer(parsed, pending)
        if has_answer and pending
        else parsed.get_source_text(parsed.unmatched_spans)
    )
    unconsumed_texts = [*builder.unconsumed_texts, unused_text]
    deferred_answers = [
        context.build_command(DialogueAction.ANSWER_IF_ASKED, text=text)
        for text in unconsumed_texts
        if text
    ]
    commands = command_builder.order_commands(builder.commands)
    return (*commands, *deferred_answers), builder.reported_dice


def _extract_advance_answer(parsed: ParseResult, pending: PendingQuestion) -> str:
    """Return the text that also answers the question after `pending`, or "".

    Such text matches `pending` only through aliases that an option borrows from the next question.
    """
    question = pending.question
    if not any(option.next_question_aliases for option in question.options):
        return ""
    reduced_options = tuple(
        option.model_copy(
            update={
                "aliases": tuple(
                    alias for alias in option.aliases if alias not in option.next_question_aliases
                )
            }
        )
        for option in question.options
    )
    reduced_question = question.model_copy(update={"options": reduced_options})
    advance_spans = [
        span
        for span in parsed.spans
        if isinstance(span, AnswerSpan)
        and not match_answer(reduced_question, parsed.get_tokens(span), is_addressed=True)
    ]
    return parsed.get_source_text(advance_spans)


def find_narration_subjects(parsed: ParseResult, is_gm_prompted: bool) -> tuple[str | None, ...]:
    """Return the subject of the unmatched text, as `CommandBuilder.narration_subjects`."""
    matched_indices = {
        index
        for span in parsed.spans
        if not isinstance(span, UnmatchedSpan)
        for index in range(span.start, span.end)
    }
    mentions = [
        mention
        for mention in parsed.slots.find_mentions("sheet")
        if mention.start not in matched_indices and mention.values[0] != ME
    ]
    if not mentions:
        lead_in = parsed.slots.tokens[: min(matched_indices, default=0)]
        has_personal_pronoun = any(token.word in ("i", "you", "my", "your") for token in lead_in)
        has_unknown_subject = (
            sum(map(speech_acts.is_content_word, lead_in)) > 1 and not has_personal_pronoun
        )
        # In "Mark two depletion, on set", the last word is a misrecognized character name.
        trailing_spans = [
            parsed.get_tokens(span)
            for span in parsed.unmatched_spans
            if span.start > min(matched_indices, default=0)
        ]
        has_misheard_name = parsed.has_misheard_name or any(
            tokens[0].word in _NAME_PREPOSITIONS and len(tokens) < 3 for tokens in trailing_spans
        )
        return (None,) if has_misheard_name or (has_unknown_subject and not is_gm_prompted) else ()
    sheet_ids = {mention.values[0] for mention in mentions}
    has_attacker = any(is_attacker(parsed.slots, mention.end) for mention in mentions)
    is_ambiguous = len(sheet_ids) > 1 or has_attacker or sheet_ids.intersection(PRONOUNS)
    return (None if is_ambiguous else sheet_ids.pop(),)


def _merge_answers(answers: Sequence[AnswerMatch], pending: PendingQuestion) -> Json:
    """Return one value for `answers`. Choices and dice accumulate; otherwise the last wins."""
    if pending.question.kind == "dice":
        return {"faces": [face for answer in answers for face in answer.value["faces"]]}
    if pending.question.kind != "choice":
        return answers[-1].value
    picks = [pick for answer in answers for pick in answer.value]
    return picks if pending.question.allows_repeats else list(dict.fromkeys(picks))


def _assess_answer_completeness(
    context: InterpretationContext, parsed: ParseResult, pending: PendingQuestion | None
) -> tuple[bool, bool]:
    """Return whether the answer to `pending` is below its minimum, and whether at its maximum."""
    if not (pending and parsed.answers):
        return False, False
    question, value = pending.question, _merge_answers(parsed.answers, pending)
    if question.kind == "dice":
        count = len(value["faces"]) + len(
            context.dialogue_state.questions.get_partial_answer(pending.id)
        )
        is_incomplete = count < len(question.sides) and value["faces"][0] <= max(question.sides)
        return is_incomplete, not is_incomplete
    if question.kind != "choice" or not value:
        return False, True
    count = len(value) + len(context.dialogue_state.questions.get_partial_answer(pending.id))
    return count < question.minimum, count >= question.maximum
