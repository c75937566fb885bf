"""The reading of a request as the answer to a free-text question."""

from collections.abc import Iterator
from dataclasses import replace

from assistant.dialogue.interpretation.candidates import CERTAIN, ParseCandidate, Source
from assistant.dialogue.interpretation.command_builder import find_ambiguous_slots
from assistant.dialogue.interpretation.request import Request
from assistant.engine.commands import ATTEMPT_ACTION_ID
from assistant.nlu.semantic_roles import find_subject
from assistant.nlu.speech_acts import is_content_word

SHORT_ANSWER_SCORE = 0.7


def recognize_free_text(request: Request) -> Iterator[ParseCandidate]:
    """Yield a short `request` as the answer to the free-text question that was just asked.

    A few content words qualify even if they name a move, as "Sneak" may be a name. A sentence needs
    the intent model, because it may as well be unrelated talk, and sheets are public.
    """
    pending, parsed = next(iter(request.expected_questions), None), request.parsed
    if pending is None or pending.question.kind != "text":
        return
    is_command = any(
        match.action != ATTEMPT_ACTION_ID and not find_ambiguous_slots([match])
        for match in parsed.intent_matches
    )
    _, *other_tokens = parsed.slots.tokens
    is_short = len(other_tokens) < 3 and all(map(is_content_word, other_tokens))
    if is_command or not is_short or (other_tokens and find_subject(parsed.slots)[0]):
        return
    if answer := request.context.build_free_text_answer(pending, request.text):
        base = request.base
        yield ParseCandidate(
            Source.FREE_TEXT,
            CERTAIN if parsed.intent_matches else SHORT_ANSWER_SCORE,
            replace(
                base, is_understood=True, understood_text=base.request_text, commands=(answer,)
            ),
        )
