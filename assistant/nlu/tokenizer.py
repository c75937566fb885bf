"""Tokenization and text normalisation.

`tokenize` serves everything that matches words against a grammar or a word list. The `split_`
functions do not normalise, and serve comparisons of spellings. The classifier has its own
featuriser, in `classifier.features`.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from text_to_num import text2num

from assistant.nlu.word_lists import (
    EXPANSIONS,
    FILLER_WORDS,
    ROLL_VERBS,
    WORDS_BEFORE_SIGNED_NUMBER,
)

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

_TOKEN_PATTERN = re.compile(
    r"\d+(?:\.\d+)?|[^\W\d_]+(?:['\N{RIGHT SINGLE QUOTATION MARK}][^\W\d_]+)*|\.{2,}|\S|\n"
)
# Applied in order: inflections, then British spellings, then endings that inflection changes.
_STEMMING_RULES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"(?<=..)ie[sd]$", "y"),
        (r"(?<=..[^su])s$", ""),
        (r"^(.*[aeiouy].*)(?:ing|(?<!e)ed)$", r"\1"),
        (r"(?<=...)our", "or"),
        (r"(?<=...)ise?$", "iz"),
        (r"(?<=fen)ce?$", "s"),
        (r"(?<=...)e$", ""),
        (r"([b-df-hj-np-rt-z])\1$", r"\1"),
    )
]
_SURFACE_WORD_PATTERN = re.compile(r"[\w']+")
_SIGN_SYMBOLS = {"+": "plus", "-": "minus", "\N{MINUS SIGN}": "minus", "\N{EN DASH}": "minus"}
_OPERAND_PATTERN = re.compile(r"\s*d?\d", re.IGNORECASE)
_DICE_OPERAND_PATTERN = re.compile(
    r"\s*[-+\N{MINUS SIGN}]?\s*d?\d|\s+(?:a d ?\d|(?P<word>[a-z]+))", re.IGNORECASE
)
# A "!" that ends "a d20!" or "Stealth d8!" is an exclamation mark.
_EXPLOSION_PATTERN = re.compile(
    r"(?:[\d+-] ?|roll )d ?\d+(?:[kd][hl]?\d*)?!+|d\d+!(?= ?[-+]|\w)", re.IGNORECASE
)
_MAX_NUMBER_DIGITS = 9
# A longer quotation is reported speech, not a name.
_QUOTED_NAME_PATTERN = re.compile(r'(?<!\S)["“]((?:[^\s"”]+ ){0,4}[^\s"”]*[^\s,"”]),?["”]')


@dataclass(frozen=True)
class Token:
    """A normalised word, with its character offsets in the source text."""

    word: str
    """Lower case and without accents, with contractions expanded and numbers as digits."""
    text: str
    """The source text. The tokens of one contraction share it."""
    start: int
    end: int
    punctuation: str = ""
    """The punctuation that follows: "." or "?" ends a sentence, and "," ends a clause."""

    @property
    def number(self) -> int | None:
        """The integer value of `word`, or None if it is not an integer."""
        return int(self.word) if self.word.isdecimal() else None

    @property
    def ends_sentence(self) -> bool:
        """Whether sentence-final punctuation follows."""
        return self.punctuation in (".", "?")


@cache
def load_spacy_pipeline() -> "Language":
    """Return spaCy's blank English pipeline: a tokenizer and stop words, with no model."""
    import spacy  # Deferred: it takes a second, and most CLI commands parse no text.

    return spacy.blank("en")


def create_spacy_doc(words: Sequence[str]) -> "Doc":
    """Return a spaCy document whose tokens are exactly `words`."""
    from spacy.tokens import Doc

    return Doc(load_spacy_pipeline().vocab, words=list(words))


def tokenize(text: str) -> list[Token]:
    """Split `text` into normalised tokens.

    Filler words are dropped, a sign becomes the word "plus" or "minus", and punctuation is
    attached to the preceding token. The "!" of dice notation becomes the word "exploding".
    Punctuation inside a quoted name is ignored.
    """
    tokens: list[Token] = []
    explosion_offsets = {
        offset for match in _EXPLOSION_PATTERN.finditer(text) for offset in range(*match.span())
    }
    quoted_offsets = {offset for span in find_quoted_names(text) for offset in range(*span)}
    is_in_roll = False
    for match in _TOKEN_PATTERN.finditer(text):
        surface = match.group()
        previous_word = tokens[-1].word if tokens else ""
        if surface in _SIGN_SYMBOLS and _is_sign(text, match.end(), tokens, is_in_roll):
            tokens.append(Token(_SIGN_SYMBOLS[surface], surface, *match.span()))
        elif surface == "!" and match.start() in explosion_offsets:
            tokens.append(Token("exploding", surface, *match.span()))
        elif surface[0].isalnum() or surface == "&":
            tokens += [Token(word, surface, *match.span()) for word in _normalize_word(surface)]
        elif (
            tokens
            and not tokens[-1].ends_sentence
            and match.start() not in quoted_offsets
            and (punctuation := _normalize_punctuation(surface))
        ):
            tokens[-1] = replace(tokens[-1], punctuation=punctuation)
        is_in_roll = is_in_roll or previous_word in ROLL_VERBS or previous_word == "d"
        is_in_roll = is_in_roll and not tokens[-1].ends_sentence
    return list(_merge_compound_numbers(tokens))


def find_quoted_names(text: str) -> list[tuple[int, int]]:
    """Return the offsets of each quotation of up to five words, without its quotation marks."""
    return [match.span(1) for match in _QUOTED_NAME_PATTERN.finditer(text)]


def blank_quoted_punctuation(text: str) -> str:
    """Return `text` with a space for each quotation mark and stop of a quoted name."""
    return _QUOTED_NAME_PATTERN.sub(lambda match: re.sub('[.,;:!?"“”]', " ", match.group()), text)


@lru_cache(maxsize=8192)
def normalize_words(phrase: str) -> tuple[str, ...]:
    """Return the normalised word of each token of `phrase`."""
    return tuple(token.word for token in tokenize(phrase))


def split_sentences(tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
    """Yield the sentences of `tokens`. The last one needs no closing punctuation."""
    start = 0
    for end, token in enumerate(tokens, start=1):
        if token.ends_sentence or end == len(tokens):
            yield tokens[start:end]
            start = end


def split_surface_words(text: str) -> list[str]:
    """Return the words of `text` as they are written, without the punctuation between them."""
    return _SURFACE_WORD_PATTERN.findall(text)


def find_surface_words(text: str) -> list[re.Match[str]]:
    """Return the words of `split_surface_words` as matches, which have offsets in `text`."""
    return list(_SURFACE_WORD_PATTERN.finditer(text))


def split_letter_runs(text: str) -> list[str]:
    """Return the runs of ASCII letters in `text`, in lower case: the input that Metaphone takes."""
    return re.findall("[a-z]+", text.lower())


@lru_cache(maxsize=8192)
def stem_word(word: str) -> str:
    """Return the stem of the lower-case `word`, which need not be a word itself."""
    for pattern, replacement in _STEMMING_RULES:
        word = pattern.sub(replacement, word)
    return word


def is_stop_word(word: str) -> bool:
    """Return True if the normalised `word` is in spaCy's English stop-word list."""
    return word in load_spacy_pipeline().Defaults.stop_words


def _is_sign(text: str, end: int, preceding_tokens: Sequence[Token], is_in_roll: bool) -> bool:
    """Return True if the "+" or dash that ends at offset `end` is a sign.

    `is_in_roll` is True after a roll verb or dice notation in the same sentence.
    """
    if is_in_roll:
        operand = _DICE_OPERAND_PATTERN.match(text, end)
        if operand and operand["word"]:
            return _convert_to_digits(operand["word"].lower()).isdecimal()
        return operand is not None
    if not _OPERAND_PATTERN.match(text, end):
        return False
    # "Hob - 2 injury" has a dash, but "3 - 1", "to - 1" and "Charm -1" have a sign.
    is_spaced_dash = text[end - 1] != "+" and text[end].isspace()
    return not is_spaced_dash or any(
        not token.punctuation and (token.text.isdigit() or token.word in WORDS_BEFORE_SIGNED_NUMBER)
        for token in preceding_tokens[-1:]
    )


def _normalize_punctuation(symbol: str) -> str:
    if symbol == "?":
        return "?"
    if symbol in ".!;\n":
        return "."
    return "," if symbol in ",:…\N{EM DASH}" or symbol.startswith("..") else ""


@lru_cache(maxsize=8192)
def _normalize_word(surface: str) -> tuple[str, ...]:
    """Return the normalised words for `surface`: none for a filler, several for a contraction."""
    decomposed = unicodedata.normalize(
        "NFKD", surface.casefold().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    )
    folded = "".join(letter for letter in decomposed if not unicodedata.combining(letter))
    if folded.isdecimal():
        return (str(int(folded.lstrip("0")[:_MAX_NUMBER_DIGITS] or 0)),)
    if folded in FILLER_WORDS:
        return ()
    if folded in EXPANSIONS:
        return EXPANSIONS[folded]
    parts = load_spacy_pipeline().tokenizer(folded)
    # spaCy would normalise the "did" of "didn't" to "do", and lose the tense.
    norms = [part.text if part.text == "did" else part.norm_ for part in parts]
    words = norms if len(parts) > 1 else [folded]
    return tuple(
        _convert_to_digits(word) for word in words if word not in ("'s", "s") or word == folded
    )


def _convert_to_digits(text: str) -> str:
    """Return `text` as digits if it spells a number, and unchanged otherwise."""
    with suppress(ValueError):
        # text2num would convert "oh" to 0, and "sixes" to 6.
        if text not in ("o", "oh", "nought") and not text.endswith("s"):
            return str(text2num(text, "en"))
    return text


def _merge_compound_numbers(tokens: Sequence[Token]) -> Iterator[Token]:
    """Merge "twenty five" into one token. "Four three" remains two."""
    pending: Token | None = None
    for token in tokens:
        if (
            pending
            and not pending.punctuation
            and pending.word.isdecimal()
            and token.word.isdecimal()
        ):
            compound = f"{pending.text} {token.text}"
            digits = _convert_to_digits(compound.lower())
            if digits.isdecimal() and compound[0].isalpha():
                pending = Token(digits, compound, pending.start, token.end, token.punctuation)
                continue
        if pending:
            yield pending
        pending = token
    if pending:
        yield pending
