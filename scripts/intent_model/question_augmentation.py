"""Augmentation of the open question, and synthetic answers to it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from assistant.nlu.classifier.features import extract_words
from assistant.nlu.intent_model.corpus import (
    PICK_INTENT,
    LabelledClause,
    LabelledTurn,
    QuestionContext,
    Segment,
)
from scripts.intent_model.noise import Sampler
from scripts.intent_model.vocabulary import ORDINALS, PICK_TEMPLATES, POSITION_TEMPLATES

MAX_BARE_ANSWER_WORDS = 3
"""A turn of this length can answer almost any question."""
MIN_CONTENT_WORD_LENGTH = 4

_POSITION = re.compile(
    rf"\b(?:{'|'.join(ORDINALS)}|last|former|latter|middle|top|bottom|number|option|other"
    r"|one|two|three|four|five|six|[a-d]|\d\w*)\b",
    re.I,
)


class QuestionAugmenter:
    """Varies the questions of turns, using the questions and the slot values in `turns`."""

    def __init__(self, turns: Sequence[LabelledTurn], sampler: Sampler) -> None:
        self._sampler = sampler
        self._questions = list(dict.fromkeys(turn.question for turn in turns if turn.question))
        self._polar_questions = [
            question for question in self._questions if question.options == ("Yes", "No")
        ]
        # Options that are masked names are indistinguishable.
        self._choices = [
            question
            for question in self._questions
            if len(question.options) > 1 and not {"Yes", "PC", "NPC"} & set(question.options)
        ]
        self._option_texts = sorted(
            {option for question in self._choices for option in question.options}
            | {
                segment.text
                for turn in turns
                for *_, segment in turn.locate_segments()
                if segment.role == "thing"
            }
        )

    def vary_question(self, turn: LabelledTurn) -> LabelledTurn:
        """Return `turn` with an unrelated question if it has none, or else with a variant."""
        draw = self._sampler.draw_boolean
        is_bare = len(turn.text.split()) <= MAX_BARE_ANSWER_WORDS
        intents = turn.clauses[0].intent.split()
        if not turn.question:
            may_answer = not intents or "yes" in intents or (is_bare and "chat" in intents)
            return self._add_unrelated_question(turn) if draw(0.25) and not may_answer else turn
        if is_bare and intents in (["yes"], ["no"]) and draw(0.6):
            question = self._sampler.choice(self._polar_questions) if draw(0.6) else None
            return replace(turn, question=question)
        if turn.question in self._polar_questions or _POSITION.search(turn.text):
            return turn
        return self._shuffle_options(turn, turn.question)

    def generate_pick(self) -> LabelledTurn:
        """Return a turn that selects options of a random question by name or by position."""
        draw, choose = self._sampler.draw_boolean, self._sampler.choice
        question = choose(self._choices)
        options = self._sampler.sample(question.options, len(question.options))
        if draw(0.3):
            options = self._sampler.sample(self._option_texts, self._sampler.randint(2, 9))
            question = QuestionContext(choose(["Which?", "PC, pick one.", "Which one, PC?"]))
        other_index, *indexes = self._sampler.sample(range(len(options)), len(options))
        indexes = indexes[: choose([1, 1, 1, 1, 2, 2, 3])]
        mentions = [self._mention_option(options, index) for index in indexes]
        text = choose(PICK_TEMPLATES).format(
            choose([" and ", ", "]).join(mentions), other=options[other_index]
        )
        clause = LabelledClause(PICK_INTENT, (Segment(text),), tuple(indexes))
        return LabelledTurn((clause,), replace(question, options=tuple(options)))

    def _mention_option(self, options: Sequence[str], index: int) -> str:
        draw, choose = self._sampler.draw_boolean, self._sampler.choice
        positions = ORDINALS[index : index + 1] + ["last"] * (index == len(options) - 1)
        if positions and draw(0.2):
            return choose(POSITION_TEMPLATES).format(choose(positions))
        other_options = " ".join([*options[:index], *options[index + 1 :]])
        distinctive_words = _find_content_words(options[index]) - _find_content_words(other_options)
        if distinctive_words and draw(0.3):
            return choose(["{}", "the {} one", "the {}"]).format(choose(sorted(distinctive_words)))
        return options[index]

    def _add_unrelated_question(self, turn: LabelledTurn) -> LabelledTurn:
        question = self._sampler.choice(self._questions)
        question_words = _find_content_words(" ".join([question.text, *question.options]))
        is_related = question_words & _find_content_words(turn.text)
        return turn if is_related else replace(turn, question=question)

    def _shuffle_options(self, turn: LabelledTurn, question: QuestionContext) -> LabelledTurn:
        order = self._sampler.sample(range(len(question.options)), len(question.options))
        clauses = (
            replace(clause, option_indexes=tuple(map(order.index, clause.option_indexes)))
            for clause in turn.clauses
        )
        options = tuple(question.options[index] for index in order)
        return LabelledTurn(tuple(clauses), replace(question, options=options))


def _find_content_words(text: str) -> set[str]:
    return {word for word in extract_words(text) if len(word) >= MIN_CONTENT_WORD_LENGTH}
