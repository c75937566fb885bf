"""Interpretation of an utterance that is addressed to the assistant."""

import logging
import re
from dataclasses import replace

from assistant.dialogue.ids import DialogueAction, GameAction
from assistant.dialogue.interpretation.candidates import Recognizer
from assistant.dialogue.interpretation.commands import interpret_commands
from assistant.dialogue.interpretation.context import InterpretationContext
from assistant.dialogue.interpretation.guards import GUARDS
from assistant.dialogue.interpretation.policy import decide_interpretation
from assistant.dialogue.interpretation.recognizers.free_text import recognize_free_text
from assistant.dialogue.interpretation.recognizers.intents import recognize_intents
from assistant.dialogue.interpretation.recognizers.moves import recognize_move
from assistant.dialogue.interpretation.recognizers.templates import recognize_templates
from assistant.dialogue.interpretation.request import Request
from assistant.dialogue.interpretation.result import Interpretation
from assistant.dialogue.interpretation.selector import select_candidates
from assistant.dialogue.pending_questions import PendingQuestion
from assistant.engine.commands import Command
from assistant.nlu.answers.matcher import match_answer
from assistant.nlu.control_words import has_incomplete_ending
from assistant.nlu.note_privacy import split_secret_aside
from assistant.nlu.tokenizer import tokenize

logger = logging.getLogger(__name__)

RECOGNIZERS: tuple[Recognizer, ...] = (
    recognize_free_text,
    recognize_templates,
    recognize_intents,
    recognize_move,
)
MAX_READ_BACK_TOKENS = 2
DROP_BUTTON_LABEL = "Drop it"
LOW_CONFIDENCE_MESSAGE = "I'm not sure what I heard, so nothing changed. Say it again?"

# The text that the page sends for a question's buttons: "answer 7: 1, 3" or "drop question 7".
_BUTTON_PATTERN = re.compile(
    r"(answer|drop question) (\d{1,15})(?::\s*(.*))?", re.IGNORECASE | re.DOTALL
)


def interpret_addressed(context: InterpretationContext, text: str) -> Interpretation:
    """Interpret the request `text`. A clause marked as secret becomes a note and fills no slot."""
    request, aside = split_secret_aside(text)
    if not aside or context.utterance.is_ambiguous or _is_secret_note(context, text):
        return _interpret_request(context, text)
    note = context.build_command(DialogueAction.PERSONAL_NOTE, text=aside)
    if not tokenize(request):
        return Interpretation(
            context.utterance,
            is_addressed=True,
            is_understood=True,
            request_text=text.strip(),
            commands=(note,),
        )
    interpretation = _interpret_request(context, request)
    return replace(
        interpretation,
        request_text=text.strip(),
        is_maximal=False,
        commands=(*interpretation.commands, note),
    )


def _is_secret_note(context: InterpretationContext, text: str) -> bool:
    parsed = context.parse_text(text, None, is_addressed=True)
    actions = [match.action for match in parsed.intent_matches]
    return not parsed.unmatched_spans and actions in (
        [GameAction.SECRET_NOTE],
        [DialogueAction.PERSONAL_NOTE],
    )


def _interpret_request(context: InterpretationContext, text: str) -> Interpretation:
    """Interpret `text` by the recognizers, unless it is unreliable, a button's or empty."""
    stripped, text = context.extract_request(text), text.strip()
    base = Interpretation(
        context.utterance,
        is_addressed=True,
        has_stop_command=stripped.has_stop_command,
        has_end_marker=stripped.has_end_marker,
        request_text=text,
    )
    if context.utterance.is_ambiguous:
        return replace(
            base, is_maximal=True, commands=(_build_reprompt_command(context, stripped.text),)
        )
    if button_match := _BUTTON_PATTERN.fullmatch(text):
        return _interpret_button(
            context, replace(base, is_understood=True, is_maximal=True), *button_match.groups()
        )
    if not tokenize(stripped.text):
        return _interpret_empty_request(context, base)
    request = Request(context, stripped.text, stripped.has_roll_command, base)
    selection = select_candidates(request, RECOGNIZERS, GUARDS)
    for objection in selection.objections:
        logger.debug("Guard %r applies to %s", objection.guard.name, objection.candidate.source)
    interpretation = decide_interpretation(request, selection)
    is_open_ended = has_incomplete_ending(request.text) and not interpretation.is_maximal
    # The intent model also finds a reading for the first half of a template.
    is_settled = interpretation.is_understood and (
        interpretation.candidates or not interpretation.is_inferred
    )
    is_complete = (
        interpretation.is_complete
        and not is_open_ended
        and bool(is_settled or not request.parsed.is_incomplete())
    )
    return replace(interpretation, is_complete=is_complete or stripped.has_end_marker)


def _build_reprompt_command(context: InterpretationContext, text: str) -> Command:
    """Return a command that handles the low-confidence transcript `text`.

    A short command is read back for confirmation. For anything else, a repeat is requested.
    """
    parsed = context.parse_text(text, None, is_addressed=True)
    if (
        len(parsed.slots.tokens) > MAX_READ_BACK_TOKENS
        or not parsed.intent_matches
        or parsed.unmatched_spans
    ):
        return context.build_command(DialogueAction.LISTEN, text=LOW_CONFIDENCE_MESSAGE)
    base = Interpretation(context.utterance, is_addressed=True)
    commands = interpret_commands(context, base, parsed, None).commands
    alternatives = [[command.model_dump() for command in commands]]
    return context.build_command(
        DialogueAction.CONFIRM_SLOT, labels=[text.strip(" .,!?")], readings=alternatives
    )


def _interpret_empty_request(
    context: InterpretationContext, base: Interpretation
) -> Interpretation:
    """Interpret a request that has no words other than the wake word and control words."""
    if base.has_stop_command:
        return replace(base, is_understood=True, is_maximal=True)
    if context.utterance.dice:
        return replace(
            base, is_understood=True, commands=(context.build_command(DialogueAction.REPORT_DICE),)
        )
    return replace(
        base,
        is_complete=base.has_end_marker,
        commands=(context.build_command(DialogueAction.LISTEN),),
    )


def _interpret_button(
    context: InterpretationContext,
    base: Interpretation,
    verb: str,
    question_id: str,
    answer_text: str | None,
) -> Interpretation:
    if verb.lower() != "answer":
        commands = (context.build_command(DialogueAction.DROP, question=int(question_id)),)
        return replace(
            base,
            request_text=DROP_BUTTON_LABEL,
            understood_text=DROP_BUTTON_LABEL,
            is_literal=True,
            commands=commands,
        )
    pending = context.snapshot.find_question(int(question_id))
    if pending is None or not pending.is_visible_to(context.seat):
        return replace(
            base, commands=context.build_message_commands("That question is no longer open")
        )
    log_text, command = _match_button_answer(context, pending, (answer_text or "").strip())
    is_literal = log_text != (answer_text or "").strip()
    return replace(
        base,
        request_text=log_text,
        understood_text=log_text,
        is_literal=is_literal,
        commands=(command,),
    )


def _match_button_answer(
    context: InterpretationContext, pending: PendingQuestion, answer_text: str
) -> tuple[str, Command]:
    """Return the text to log for `answer_text`, and the command that answers `pending`."""
    question, tokens = pending.question, tokenize(answer_text)
    option_numbers = [token.number or 0 for token in tokens]
    if question.kind == "text" and answer_text:
        return answer_text, context.build_answer(pending, answer_text)
    if question.kind == "choice" and all(
        1 <= option_number <= len(question.options) for option_number in option_numbers
    ):
        selected_options = [question.options[option_number - 1] for option_number in option_numbers]
        labels = ", ".join(option.label for option in selected_options) or "None"
        return labels, context.build_answer(pending, [option.id for option in selected_options])
    if tokens and (answer := match_answer(question, tokens, is_addressed=True)):
        return answer_text, context.build_answer(pending, answer.value)
    return answer_text, context.build_message_commands("That doesn't answer the question")[0]
