"""Slot filling: the candidate values of each slot type at each token of an utterance."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING

from assistant.engine.formatting import format_name
from assistant.engine.sheet_schema import GUEST_PREFIX
from assistant.engine.state import Json
from assistant.nlu.grammar.dice_notation import DiceNotationParser
from assistant.nlu.grammar.lexicon import EntityMatch, Lexicon
from assistant.nlu.grammar.slot_match import SlotMatch
from assistant.nlu.phonetics import MatchQuality
from assistant.nlu.tokenizer import Token, create_spacy_doc, find_quoted_names, is_stop_word
from assistant.nlu.word_lists import NUMBER_HOMOPHONES, SIGN_WORDS

if TYPE_CHECKING:
    from spacy.tokens import Doc

# The slot values of pronouns, which the dialogue layer resolves to sheet ids.
ME, EVERYONE, OTHERS = "#me", "#everyone", "#others"
YOU, YOU_BOTH, THIRD_PERSON, THAT_FOE = "#you", "#you-both", "#third-person", "#that-foe"
UNKNOWN = "#unknown"
ANAPHORS = (YOU, YOU_BOTH, THIRD_PERSON, THAT_FOE, UNKNOWN)
"""The pronouns whose referent depends on the conversation. If it is unclear, the action asks."""
PRONOUNS = (ME, EVERYONE, OTHERS, *ANAPHORS)
EXCLUSION_MARKER = "#but"
"""In a list of sheet ids, it precedes those that are excluded: "everyone but Hob"."""
SHEET_SLOT_TYPES = ("sheet", "pc", "npc", "player", "referent", "foe")
MODIFIERS_SLOT_TYPE = "modifiers"
"""Its values accumulate if a template has the slot twice, so that no modifier is lost."""

MAX_NEW_NAME_WORDS = 4
MAX_INNER_TEXT_WORDS = 40
"""Longer free text extends to the end of its sentence. This keeps parse time linear."""

# The costs of inexact slot values, which add to the cost of a parse.
INEXACT_MATCH_COST = 1.0
AMBIGUOUS_VALUE_COST = 4.0
FREE_TEXT_WORD_COST = 0.6

LexiconLookup = Callable[[str], Lexicon]
"""Returns the lexicon of a slot type."""


@dataclass(frozen=True)
class AmbiguousValue:
    """A slot value that the user must confirm, or select from several candidates."""

    slot_type: str
    candidates: tuple[Json, ...]
    text: str
    """The source text of the slot."""


class SlotExtractor:
    """Finds and caches the slot values in `tokens`, which are the tokens of `text`."""

    def __init__(self, text: str, tokens: Sequence[Token], get_lexicon: LexiconLookup) -> None:
        self.text = text
        self.tokens = tokens
        self._get_lexicon = get_lexicon
        self._dice_parser = DiceNotationParser(tokens, partial(self.match_at, "number"))
        self._exact_match_cache: dict[str, dict[int, list[EntityMatch]]] = {}
        self._mention_cache: dict[str, list[EntityMatch]] = {}
        self._slot_match_cache: dict[tuple[str, int], list[SlotMatch]] = {}

    def match_at(self, slot_type: str, start: int) -> list[SlotMatch]:
        """Return every value of `slot_type` that begins at token `start`, exact or not."""
        if (slot_type, start) not in self._slot_match_cache:
            parse = BUILT_IN_SLOT_TYPES.get(slot_type)
            matches = parse(self, start) if parse else self._match_lexicon(slot_type, start)
            self._slot_match_cache[slot_type, start] = list(matches)
        return self._slot_match_cache[slot_type, start]

    def find_mentions(self, slot_type: str) -> list[EntityMatch]:
        """Return the exact matches of `slot_type` in order, except those inside a longer one."""
        if slot_type not in self._mention_cache:
            mentions: list[EntityMatch] = []
            for _, matches in sorted(self._get_exact_matches(slot_type).items()):
                longest = max(matches, key=lambda match: match.end)
                if not mentions or longest.end > mentions[-1].end:
                    mentions.append(longest)
            self._mention_cache[slot_type] = mentions
        return self._mention_cache[slot_type]

    def get_source_text(self, start: int, end: int) -> str:
        """Return the source text of `tokens[start:end]`, with its closing punctuation."""
        next_offset = self.tokens[end].start if end < len(self.tokens) else len(self.text)
        end_offset = max(next_offset, self.tokens[end - 1].end)
        return self.text[self.tokens[start].start : end_offset].strip()

    def find_sentence_end(self, start: int) -> int:
        """Return the index after the last token of the sentence that contains token `start`."""
        position = bisect_right(self._sentence_ends, start)
        return self._sentence_ends[min(position, len(self._sentence_ends) - 1)]

    def count_sentence_breaks(self, start: int, end: int) -> int:
        """Return the number of sentence boundaries inside `tokens[start:end]`."""
        return bisect_left(self._sentence_ends, end) - bisect_right(self._sentence_ends, start)

    @cached_property
    def _sentence_ends(self) -> list[int]:
        inner_tokens = enumerate(self.tokens[:-1], start=1)
        return [*(end for end, token in inner_tokens if token.ends_sentence), len(self.tokens)]

    def _get_word(self, index: int) -> str:
        return self.tokens[index].word if 0 <= index < len(self.tokens) else ""

    def _parse_number(self, start: int) -> Iterator[SlotMatch]:
        word = self._get_word(start)
        if word.isdecimal():
            yield SlotMatch(start + 1, int(word))
        elif word in NUMBER_HOMOPHONES:
            # A final "to" or "for" is a dangling preposition, unless a number must follow.
            is_dangling = self.find_sentence_end(start) == start + 1 and word in ("to", "for")
            if not is_dangling or self._get_word(start - 1) in ("to", "plus", "minus", "and"):
                yield SlotMatch(start + 1, NUMBER_HOMOPHONES[word], INEXACT_MATCH_COST)

    def _parse_signed_number(self, start: int) -> Iterator[SlotMatch]:
        sign = SIGN_WORDS.get(self._get_word(start))
        for magnitude in self._parse_number(start + bool(sign)):
            yield SlotMatch(magnitude.end, magnitude.value * (sign or 1), magnitude.cost)

    def _parse_modifier(self, start: int) -> Iterator[SlotMatch]:
        """Require an explicit sign, so that a bare number after dice is not a modifier."""
        if self._get_word(start) in SIGN_WORDS:
            yield from self._parse_signed_number(start)

    def _parse_dice(self, start: int) -> Iterator[SlotMatch]:
        return self._dice_parser.parse_dice(start)

    def _parse_dice_expression(self, start: int) -> Iterator[SlotMatch]:
        return self._dice_parser.parse_expression(start)

    def _parse_modifiers(self, start: int) -> Iterator[SlotMatch]:
        return self._dice_parser.parse_modifiers(start)

    def _parse_new_name(self, start: int) -> Iterator[SlotMatch]:
        """Parse an open-vocabulary name. Will and May are names as well as stop words."""
        if start in self._quoted_names:
            yield from filter(None, [self._quoted_names[start]])
            return
        first_word = self._get_word(start)
        if is_stop_word(first_word) and first_word not in ("will", "may"):
            return
        max_end = min(start + MAX_NEW_NAME_WORDS, self.find_sentence_end(start))
        for end in range(start + 1, max_end + 1):
            last_token = self.tokens[end - 1]
            if last_token.word in ("not", "and", "is") or end - 1 in self._quoted_names:
                return
            if end == start + 1 or not is_stop_word(last_token.word):
                name = self.text[self.tokens[start].start : last_token.end]
                name = name.removesuffix("'s").removesuffix("\N{RIGHT SINGLE QUOTATION MARK}s")
                cost = INEXACT_MATCH_COST * (end - start + 0.5)
                yield SlotMatch(end, format_name(" ".join(name.split())), cost)
            if last_token.punctuation:
                return

    @cached_property
    def _quoted_names(self) -> dict[int, SlotMatch | None]:
        """The exact text of each quoted name, at its first token. Its other tokens have None."""
        names: dict[int, SlotMatch | None] = {}
        for start, end in find_quoted_names(self.text):
            indexes = [i for i, token in enumerate(self.tokens) if start <= token.start < end]
            names |= dict.fromkeys(indexes)
            if indexes:
                names[indexes[0]] = SlotMatch(indexes[-1] + 1, self.text[start:end])
        return names

    def _parse_free_text(self, start: int) -> Iterator[SlotMatch]:
        if quoted_name := self._quoted_names.get(start):
            yield quoted_name
        sentence_end = self.find_sentence_end(start)
        inner_ends = range(start + 1, min(sentence_end, start + MAX_INNER_TEXT_WORDS + 1))
        for end in (*inner_ends, sentence_end):
            text = self.text[self.tokens[start].start : self.tokens[end - 1].end]
            yield SlotMatch(end, text, INEXACT_MATCH_COST + FREE_TEXT_WORD_COST * (end - start))

    def _parse_remaining_text(self, start: int) -> Iterator[SlotMatch]:
        if start == 0 and (name := self._quoted_names.get(0)) and name.end == len(self.tokens):
            yield name
            return
        # Begins at the end of the previous token, to keep an opening quote or sign.
        text = self.text[self.tokens[start - 1].end if start else 0 :]
        yield SlotMatch(len(self.tokens), text.lstrip(" ,.:;").strip())

    def _parse_player(self, start: int) -> Iterator[SlotMatch]:
        """Parse a player character, or else the name of a player who has no character yet."""
        characters = self.match_at("pc", start)
        yield from characters
        if not characters:
            for name in self.match_at("name", start)[:1]:
                yield SlotMatch(name.end, GUEST_PREFIX + name.value, name.cost)

    def _match_lexicon(self, slot_type: str, start: int) -> Iterator[SlotMatch]:
        """Yield the exact matches at `start`, then phonetic matches that are longer than them."""
        matches = list(self._get_exact_matches(slot_type).get(start, ()))
        exact_end = max((match.end for match in matches), default=start)
        is_name = slot_type in SHEET_SLOT_TYPES
        # The exact name of any sheet is never a misheard name of another.
        is_exact_name = is_name and start in self._get_exact_matches("sheet")
        if not is_exact_name:
            matches += [
                match
                for match in self._get_lexicon(slot_type).match_phonetic(
                    self.tokens, start, is_name
                )
                if set(match.values).isdisjoint(PRONOUNS)
                and match.end > exact_end
                and (match.is_confident or exact_end == start)
            ]
        for match in matches:
            if match.is_confident:
                cost = 0 if match.quality == MatchQuality.EXACT else INEXACT_MATCH_COST
                yield SlotMatch(match.end, match.values[0], cost)
            elif is_name or match.quality >= MatchQuality.CLOSE:
                value = AmbiguousValue(
                    slot_type, match.values, self.get_source_text(start, match.end)
                )
                yield SlotMatch(match.end, value, AMBIGUOUS_VALUE_COST)

    def _get_exact_matches(self, slot_type: str) -> dict[int, list[EntityMatch]]:
        """Return the exact matches of `slot_type`, by start index."""
        if slot_type not in self._exact_match_cache:
            matches_by_start = self._exact_match_cache[slot_type] = {}
            for match in self._get_lexicon(slot_type).match_exact(self._doc):
                matches_by_start.setdefault(match.start, []).append(match)
        return self._exact_match_cache[slot_type]

    @cached_property
    def _doc(self) -> "Doc":
        return create_spacy_doc([token.word for token in self.tokens])


BUILT_IN_SLOT_TYPES: dict[str, Callable[[SlotExtractor, int], Iterator[SlotMatch]] | None] = {
    "number": SlotExtractor._parse_number,
    "signed": SlotExtractor._parse_signed_number,
    "modifier": SlotExtractor._parse_modifier,
    "dice": SlotExtractor._parse_dice,
    "dice-expression": SlotExtractor._parse_dice_expression,
    MODIFIERS_SLOT_TYPE: SlotExtractor._parse_modifiers,
    "name": SlotExtractor._parse_new_name,
    "text": SlotExtractor._parse_free_text,
    "rest": SlotExtractor._parse_remaining_text,
    "player": SlotExtractor._parse_player,
    **dict.fromkeys(("sheet", "pc", "npc", "referent", "foe", "part", "rule", "game")),
}
"""The slot types of every game, each with its parser, or None if it is matched from a lexicon."""
