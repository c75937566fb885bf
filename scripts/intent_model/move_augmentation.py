"""Augmentation of move phrases: person, tense, modality, names and surrounding talk."""

import re
from collections.abc import Callable, Sequence

from assistant.nlu.intent_model.corpus import LabelledTurn, parse_turn
from scripts.encoder.augmentation import (
    ACTION_TEMPLATES,
    MAX_DISTRACTOR_CHARACTERS,
    NAME_PATTERN,
    NON_ACTION_TEMPLATES,
    OBJECT_PATTERN,
    SELF_CORRECTION_TEMPLATES,
    VerbPhraseExtractor,
)
from scripts.intent_model.dataset import ANY_INTENT, REMARK, TALK, Phrase, create_turn
from scripts.intent_model.noise import Sampler
from scripts.intent_model.vocabulary import (
    FRAGMENT_TEMPLATES,
    MOVE_QUESTION_TEMPLATES,
    THIRD_PERSON_TEMPLATES,
)

_LEADING_OR_CONJOINED_WORD = re.compile(r"(?:^|(?<= and ))\w+")


def inflect_present(verb: str) -> str:
    """Return the third person singular of `verb`."""
    if irregular := {"be": "is", "have": "has"}.get(verb):
        return irregular
    stem = re.sub(r"(?<=[^aeiou])y$", "ie", verb)
    return f"{stem}es" if re.search(r"([sxzo]|[cs]h)$", stem) else f"{stem}s"


def inflect_gerund(verb: str) -> str:
    """Return the "-ing" form of `verb`."""
    if re.fullmatch(r"[^aeiou]*[aeiou][^aeiouwxy]", verb):
        return f"{verb}{verb[-1]}ing"
    return re.sub(r"(?<=\w[^e])e$", "", re.sub(r"ie$", "y", verb)) + "ing"


class MoveAugmenter:
    """Generates random variants of `phrases`."""

    def __init__(self, phrases: Sequence[Phrase], sampler: Sampler) -> None:
        self._phrases = phrases
        self._sampler = sampler
        self._distractors = [
            phrase.text
            for phrase in phrases
            if phrase.intent in (TALK, REMARK) and len(phrase.text) < MAX_DISTRACTOR_CHARACTERS
        ]
        self._extractor = VerbPhraseExtractor([phrase.text for phrase in phrases])

    def generate_turn(self) -> LabelledTurn:
        """Return a variant of a random phrase, or a plan or a question that is made from it."""
        draw, choose = self._sampler.draw_boolean, self._sampler.choice
        phrase = choose(self._phrases)
        text, intent = phrase.text, phrase.intent
        if verb_phrase := self._extractor.extract_verb_phrase(text):
            if phrase.is_move and draw(0.25):
                text = choose(NON_ACTION_TEMPLATES).format(verb_phrase)
                intent = f"{TALK} ask_move" if "?" in text else TALK
            elif draw(0.06):
                question = self._fill_template(choose(MOVE_QUESTION_TEMPLATES), verb_phrase)
                return parse_turn(f"ask_move: {question}")
            elif draw(0.08):
                text = self._fill_template(choose(FRAGMENT_TEMPLATES), verb_phrase)
                intent = ANY_INTENT
            elif draw(0.5):
                text = self._reword_action(verb_phrase)
        return create_turn(intent, self._vary_context(text))

    def _reword_action(self, verb_phrase: str) -> str:
        draw, choose = self._sampler.draw_boolean, self._sampler.choice
        if draw(0.35):
            return self._fill_template(choose(THIRD_PERSON_TEMPLATES), verb_phrase)
        if draw(0.2):
            return choose(SELF_CORRECTION_TEMPLATES).format(
                choose(self._extractor.verb_phrases), verb_phrase
            )
        return choose(ACTION_TEMPLATES).format(verb_phrase)

    def _fill_template(self, template: str, verb_phrase: str) -> str:
        """Fill the `subject`, `base`, `present` and `gerund` fields of `template`."""
        if "{subject}" in template:
            verb_phrase = re.sub(r"\b(?:my|me)\b|\bmy(?=self)", "her", verb_phrase)
        present = self._inflect_verbs(verb_phrase, inflect_present)
        gerund = self._inflect_verbs(verb_phrase, inflect_gerund)
        subject = self._sampler.choice(["PC"] * 5 + ["she", "he", self._sampler.generate_name()])
        return template.format(subject=subject, base=verb_phrase, present=present, gerund=gerund)

    def _inflect_verbs(self, verb_phrase: str, inflect: Callable[[str], str]) -> str:
        return _LEADING_OR_CONJOINED_WORD.sub(
            lambda word: inflect(word[0]) if word[0] in self._extractor.verbs else word[0],
            verb_phrase,
        )

    def _vary_context(self, text: str) -> str:
        """Replace the names in `text`, and add unrelated talk around it."""
        draw, choose = self._sampler.draw_boolean, self._sampler.choice
        if draw(0.5):
            text = NAME_PATTERN.sub(lambda _: self._choose_name(), text).replace('"', "")
        if draw(0.2):
            text = OBJECT_PATTERN.sub(self._choose_name(), text, count=1)
        if draw(0.14):
            distractors = self._sampler.choices(self._distractors, k=choose([1, 1, 2, 3]))
            text = " ".join([*distractors, text])
        return f"{text} {choose(self._distractors)}" if draw(0.07) else text

    def _choose_name(self) -> str:
        return self._sampler.choice(["PC", "NPC", "NPC", *[self._sampler.generate_name()] * 3])
