"""An addressed request, with the analyses that its recognizers and guards share."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter

from assistant.dialogue.interpretation.context import InterpretationContext
from assistant.dialogue.interpretation.result import Interpretation
from assistant.dialogue.pending_questions import PendingQuestion
from assistant.nlu.answers.matcher import match_answer
from assistant.nlu.intent_model import Clause
from assistant.nlu.parser import ParseResult
from assistant.nlu.tokenizer import split_sentences

MAX_CANDIDATE_QUESTIONS = 8
MAX_EXPECTED_QUESTIONS = 2


@dataclass(frozen=True)
class Request:
    """`text` without its control words. Each analysis is computed on first use."""

    context: InterpretationContext
    text: str
    has_roll_command: bool
    base: Interpretation
    """The fields that every reading of the request has in common."""

    @property
    def parsed(self) -> ParseResult:
        """The parse of `text` by the templates and the answer matcher."""
        return self._question_and_parse[1]

    @property
    def pending(self) -> PendingQuestion | None:
        """The question that the answers in `parsed` refer to."""
        return self._question_and_parse[0]

    @cached_property
    def expected_questions(self) -> list[PendingQuestion]:
        """The questions that may be answered without naming an option, the most likely first."""
        context = self.context
        newest_ids = [pending.id for pending in context.snapshot.pending_questions[:2]]
        return [
            pending
            for pending in context.questions
            if pending.id in context.recent_question_ids
            or (
                pending.id in newest_ids
                and not pending.question.is_optional
                and context.accepts_bare_answer(pending, is_addressed=True)
            )
        ][:MAX_EXPECTED_QUESTIONS]

    @cached_property
    def clauses(self) -> Sequence[Clause]:
        """The intent model's prediction for `text`."""
        return self.context.predict_clauses(
            self.parsed.slots, next(iter(self.expected_questions), None)
        )

    def get_clause_text(self, clause: Clause) -> str:
        """Return the words of `clause`, with its closing punctuation."""
        return self.parsed.slots.get_source_text(*self.get_token_range(clause))

    def get_token_range(self, clause: Clause) -> tuple[int, int]:
        """Return the start and end index of `clause` in the tokens of `parsed`. It is not empty."""
        tokens = self.parsed.slots.tokens
        start, end = (
            bisect_left(tokens, offset, key=attrgetter("start"))
            for offset in (clause.start, clause.end)
        )
        start = min(start, len(tokens) - 1)
        return start, max(end, start + 1)

    def get_intent_probability(self, *intents: str) -> float:
        """Return the probability that every clause has one of `intents`."""
        return min(
            sum(probability for intent, probability in clause.intents if intent in intents)
            for clause in self.clauses
        )

    @cached_property
    def _question_and_parse(self) -> tuple[PendingQuestion | None, ParseResult]:
        """The top-ranked question is preferred, unless `text` names another's options exactly."""
        context = self.context
        top_question = next(iter(context.questions), None)
        parsed = context.parse_text(self.text, top_question, is_addressed=True)
        is_partial = any(answer.extra_word_count or answer.is_partial for answer in parsed.answers)
        is_inexact = is_partial or (parsed.answers and parsed.unmatched_spans)
        # A new action that shares a word with an option is no answer to an old question.
        if is_inexact and top_question not in self.expected_questions:
            parsed = context.parse_text(self.text, None, is_addressed=True)
        if not parsed.answers:
            first_sentence = next(split_sentences(parsed.slots.tokens))
            for pending in context.questions[1:MAX_CANDIDATE_QUESTIONS]:
                # An offer, or the question that a confirmation interrupted, is still live.
                is_live = pending.is_offer or (
                    context.questions[0].is_clarification and pending is context.questions[1]
                )
                if parsed.intent_matches and not is_live:
                    continue
                if not match_answer(pending.question, first_sentence, is_addressed=True):
                    continue
                other = context.parse_text(self.text, pending, is_addressed=True)
                is_exact = is_live or all(
                    answer.is_explicit and not answer.extra_word_count for answer in other.answers
                )
                if other.answers and is_exact and not other.unmatched_spans:
                    return pending, other
        return top_question, parsed
