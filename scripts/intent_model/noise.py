"""Noise that leaves a turn's labels valid: fillers, lost punctuation and recognition errors."""

import random
import re
from collections.abc import Callable, Iterable
from dataclasses import replace

from jellyfish import metaphone

from assistant.nlu.intent_model.corpus import LabelledTurn, Segment
from scripts.encoder.augmentation import (
    FILLERS,
    NON_SPEECH_TAGS,
    SYLLABLES,
    group_words_by_phonetic_key,
)
from scripts.intent_model.vocabulary import HOMOPHONES, NEUTRAL_FILLERS

MIN_WORDS_FOR_ERROR = 4
"""In a shorter turn, one wrong word can change the intent."""

_PUNCTUATION = re.compile(r"[.,!?;:\"()\u2014]|--|(?<=[a-z])-(?=[a-z])")
_APOSTROPHE = re.compile(r"(?<=[a-zI])'")
_WORD = re.compile(r"(?<![\w'])[a-z]{2,}(?![\w'])")


class Sampler(random.Random):
    """A random number generator with the draws that augmentation needs."""

    def draw_boolean(self, probability: float) -> bool:
        """Return True with `probability`."""
        return self.random() < probability

    def generate_name(self) -> str:
        """Return an invented name."""
        return "".join(self.choices(SYLLABLES, k=self.choice([2, 2, 3]))).title()


def map_segments(turn: LabelledTurn, transform: Callable[[str, Segment], str]) -> LabelledTurn:
    """Replace the text of each segment with `transform(intent, segment)`."""
    clauses = (
        replace(
            clause,
            segments=tuple(
                Segment(transform(clause.intent, segment), segment.role)
                for segment in clause.segments
            ),
        )
        for clause in turn.clauses
    )
    return replace(turn, clauses=tuple(clauses))


def surround_turn(turn: LabelledTurn, prefix: str = "", suffix: str = "") -> LabelledTurn:
    """Add untagged text to the start of the first clause and to the end of the last."""
    clauses = list(turn.clauses)
    clauses[0] = replace(clauses[0], segments=(Segment(prefix), *clauses[0].segments))
    clauses[-1] = replace(clauses[-1], segments=(*clauses[-1].segments, Segment(suffix)))
    return replace(turn, clauses=tuple(clauses))


class NoiseGenerator:
    """Adds noise to turns, with sound-alike words from `texts`.

    It never changes case, which the encoder's tokenizer discards.
    """

    def __init__(self, texts: Iterable[str], sampler: Sampler) -> None:
        self._sampler = sampler
        self._words_by_phonetic_key = group_words_by_phonetic_key(texts)

    def add_noise(self, turn: LabelledTurn) -> LabelledTurn:
        """Return a noisy variant of `turn`."""
        draw, choose = self._sampler.draw_boolean, self._sampler.choice
        is_short = len(turn.text.split()) < MIN_WORDS_FOR_ERROR
        if not is_short and draw(0.25):
            turn = map_segments(turn, lambda _, segment: self._corrupt_words(segment))
        if draw(0.18):
            fillers = NEUTRAL_FILLERS if turn.question or is_short else FILLERS + NEUTRAL_FILLERS
            turn = surround_turn(turn, f"{choose(fillers)} ")
        if draw(0.03):
            tag = choose(NON_SPEECH_TAGS)
            turn = surround_turn(turn, *choose([(f"{tag} ", ""), ("", f" {tag}")]))
        if draw(0.25):
            turn = map_segments(turn, lambda _, segment: _PUNCTUATION.sub(" ", segment.text))
            if draw(0.3):
                turn = map_segments(turn, lambda _, segment: _APOSTROPHE.sub("", segment.text))
        elif turn.text[-1].isalnum() and draw(0.4):
            is_question = turn.clauses[-1].intent.startswith("ask_")
            turn = surround_turn(turn, suffix="?" if is_question else choose("....!"))
        return turn

    def _corrupt_words(self, segment: Segment) -> str:
        def corrupt(match: re.Match[str]) -> str:
            word = match[0]
            if word in HOMOPHONES and self._sampler.draw_boolean(0.3):
                return self._sampler.choice(HOMOPHONES[word])
            if segment.role in ("amount", "who") or not self._sampler.draw_boolean(0.09):
                return word
            index = self._sampler.randrange(1, len(word))
            variants = [
                *self._sampler.choices(
                    self._words_by_phonetic_key.get(metaphone(word), [word]), k=2
                ),
                f"{word[:index]} {word[index:]}",
                word[:index] + word[index + 1 :],
            ]
            if not segment.role:
                filler = self._sampler.choice(NEUTRAL_FILLERS)
                variants += [f"{word}-- {word}", f"{word} {word}", f"{filler} {word}"]
            return self._sampler.choice(variants)

        return _WORD.sub(corrupt, segment.text)
