"""Text augmentation for encoder training.

It makes the encoder invariant to fillers, names, punctuation and ASR errors, and sensitive to
modality: "I'll climb it" is a move, and "we could climb it" is not.
"""

import random
import re
from collections.abc import Iterable, Sequence

from jellyfish import metaphone

from assistant.nlu.classifier import NO_MOVE_LABEL, Example
from assistant.nlu.classifier.features import extract_words


def split_alternatives(text: str) -> list[str]:
    """Split `text` at each "|" and strip the parts."""
    return [choice.strip() for choice in text.split("|")]


ACTION_TEMPLATES = split_alternatives("""
    I {}. | I'm going to {}. | I'm gonna {}. | Can I {}? | Could I {}? | I'd like to {}. |
    I would like to {}. | I want to {}. | I wanna {}. | I'll {}. | I will {}. | I try to {}. |
    Can I try and {}? | I'm going to try to {}. | I'm just going to {}. | I guess I'll {}. |
    I attempt to {}. | Let me {}. | Gonna {}. | I'm going to go ahead and {}. | May I {}? |
    I'll see if I can {}. | For my action, I {}. | I'm trying to {}. | I am going to {}.
""")
NON_ACTION_TEMPLATES = split_alternatives("""
    We could {}. | We could always {}. | You could {}. | You can {}. | You should {}. |
    Maybe we should {}. | I think we should {}. | Should we {}? | Should I {}? | He can {}. |
    She could {}. | Somebody should {}. | What if we {}? | Why don't you {}? | Can you {}? |
    Do you want me to {}? | Are you going to {}? | Did you just {}? | Why did you {}? |
    I'm not going to {}. | I don't want to {}. | I won't {}. | I can't {}. | I didn't {}. |
    I don't {}. | Don't {}. | Let's not {}. | I would never {}. | I was going to {}, but no. |
    I used to {}. | I should have tried to {}. | Last time I tried to {}. | We might have to {}. |
    Tomorrow we can {}. | If I {}, what happens? | If we {}, we're dead. | I might {} later. |
    It would be funny to {}. | I wish I could {}. | He's probably going to {}. |
    Remember when you tried to {}? | The plan was to {}. | I decide not to {}.
""")
FILLERS = split_alternatives("""
    Okay. | Okay, so | All right, | All right. | Yeah, | Yeah. | Yes. | So | Um, | Uh, | Oh, |
    Well, | No, | And | And then | Cool. | Wait, | Right. | Oh god. | Shit. | Actually, |
    I mean, | Great. | You know what? | Fine.
""")
SELF_CORRECTION_TEMPLATES = split_alternatives("""
    I {}, no, wait, I {}. | I'm going to {}-- no. I'll {}. | I was going to {}, but instead I {}. |
    I'm not going to {}, I'm going to {}. | I can't {}, so I {}. | I {}, actually no, I {}.
""")
NON_SPEECH_TAGS = split_alternatives(
    "(laughs) | (laughter) | (sighs) | (whispering) | (coughs) | (gasps) | (groans)"
)
SYLLABLES = split_alternatives("""
    al | bar | cor | da | el | fen | gro | ha | is | jo | ka | lin | mor | ne | os | pi | qua |
    ric | sa | tor | ul | vex | wyn | ya | zan | th | ra | bo | mi | lo | ck | dd | us
""")
MAX_DISTRACTOR_CHARACTERS = 40
NAME_PATTERN = re.compile(r"(?<=[a-z] )[A-Z][a-z]{2,}\b")
OBJECT_PATTERN = re.compile(r"\bhim\b")

_INTENTION = re.compile(
    r"(?:I'm going to|I'm gonna|I'd like to|I would like to|I want to|I wanna|I'll|I try to|Can I)"
    r" (?:try to |try and |just )?([^.?!\",]+)[.?!]?"
)
_STATEMENT = re.compile(r"I (\w+ [^.?!\",]+)[.!]?")


class VerbPhraseExtractor:
    """Extracts the verb phrases of declared actions, whose verbs it collects from `texts`."""

    def __init__(self, texts: Sequence[str]) -> None:
        intentions = filter(None, map(_INTENTION.fullmatch, texts))
        self.verbs = {intention[1].split()[0] for intention in intentions}
        self.verb_phrases = list(filter(None, map(self.extract_verb_phrase, texts)))

    def extract_verb_phrase(self, text: str) -> str | None:
        """Return "climb it" for "I climb it" or "Can I climb it?", or None if nothing matches."""
        match = _INTENTION.fullmatch(text) or _STATEMENT.fullmatch(text)
        return match[1] if match and match[1].split()[0] in self.verbs else None


def group_words_by_phonetic_key(texts: Iterable[str]) -> dict[str, list[str]]:
    """Return the distinct words of `texts` by their Metaphone key."""
    words_by_key: dict[str, list[str]] = {}
    for word in sorted({word for text in texts for word in extract_words(text)}):
        words_by_key.setdefault(metaphone(word), []).append(word)
    return words_by_key


class TextAugmenter:
    """Generates random variants of training examples, using vocabulary from `examples`."""

    def __init__(self, examples: Sequence[Example], rng: random.Random) -> None:
        self._rng = rng
        self._distractors = [
            example.text
            for example in examples
            if example.trigger == NO_MOVE_LABEL and len(example.text) < MAX_DISTRACTOR_CHARACTERS
        ]
        texts = [example.text for example in examples]
        self._extractor = VerbPhraseExtractor(texts)
        self._words_by_phonetic_key = group_words_by_phonetic_key(texts)

    def augment(self, example: Example) -> list[Example]:
        """Return noisy variants of `example`.

        Its verb phrase may be put in another template, and a no-move counterpart may be added.
        """
        examples = [example]
        verb_phrase = self._extractor.extract_verb_phrase(example.text)
        if verb_phrase and example.trigger != NO_MOVE_LABEL:
            if self._sample_one_in(3):
                examples = [
                    Example(self._rng.choice(ACTION_TEMPLATES).format(verb_phrase), example.trigger)
                ]
            elif self._sample_one_in(8):
                text = self._rng.choice(SELF_CORRECTION_TEMPLATES).format(
                    self._rng.choice(self._extractor.verb_phrases), verb_phrase
                )
                examples = [Example(text, example.trigger)]
            if self._sample_one_in(2):
                examples.append(
                    Example(
                        self._rng.choice(NON_ACTION_TEMPLATES).format(verb_phrase), NO_MOVE_LABEL
                    )
                )
        return [Example(self._add_noise(variant.text), variant.trigger) for variant in examples]

    def _add_noise(self, text: str) -> str:
        choose = self._rng.choice
        if self._sample_one_in(2):
            text = NAME_PATTERN.sub(lambda _: self._generate_name(), text).replace('"', "")
        if self._sample_one_in(8):
            text = OBJECT_PATTERN.sub(self._generate_name(), text, count=1)
        if self._sample_one_in(7):
            text = self._add_asr_error(text)
        if self._sample_one_in(7):
            text = " ".join([*self._rng.choices(self._distractors, k=choose([1, 1, 2, 3])), text])
        if self._sample_one_in(14):
            text = f"{text} {choose(self._distractors)}"
        if self._sample_one_in(5):
            text = f"{choose(FILLERS)} {text}"
        if self._sample_one_in(16):
            text = " ".join(self._rng.sample([text, choose(NON_SPEECH_TAGS)], 2))
        return re.sub(r"[^\w\s']", " ", text) if self._sample_one_in(6) else text

    def _add_asr_error(self, text: str) -> str:
        """Repeat or split one word of `text`, or replace it with a homophone."""
        words = text.split()
        index = self._rng.randrange(len(words))
        word, midpoint = words[index], len(words[index]) // 2
        homophones = self._rng.choices(
            self._words_by_phonetic_key.get(metaphone(word), [word]), k=2
        )
        words[index] = self._rng.choice(
            [f"{word}-- {word}", f"{word[:midpoint]} {word[midpoint:]}", *homophones]
        )
        return " ".join(words)

    def _generate_name(self) -> str:
        return "".join(self._rng.choices(SYLLABLES, k=2)).title()

    def _sample_one_in(self, count: int) -> bool:
        return self._rng.randrange(count) == 0
