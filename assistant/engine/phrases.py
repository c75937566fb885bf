"""Parsing of the short free-text arguments of actions: "three injury", "the weasel bandits"."""

import re
from collections.abc import Mapping

from assistant.engine.errors import CommandRejectedError
from assistant.engine.formatting import NUMBER_WORDS
from assistant.engine.pack_schema import MAX_NUMBER, PackEntry

_NUMBERS = {word: value for value, word in enumerate(NUMBER_WORDS)} | {
    word: 10 * tens
    for tens, word in enumerate("thirty forty fifty sixty seventy eighty ninety".split(), start=3)
}
_NUMBERS |= {"couple": 2, "pair": 2, "dozen": 12}
_NUMERAL = re.compile(r"d?([-+]?\d+)")
_DETERMINERS = re.compile(
    r"^(?:(?:the|an?|some|another|more|my|his|her|its|their|our|your) )+", re.I
)
_PLURAL_ENDINGS = {
    "mice": "mouse",
    "geese": "goose",
    "smen": "sman",
    "knives": "knife",
    "lves": "lf",
    "thieves": "thief",
    "axes": "axe",
    "ies": "y",
    "ches": "ch",
    "shes": "sh",
    "sses": "ss",
    "xes": "x",
}


def strip_determiners(phrase: str) -> str:
    """Return `phrase` without its leading articles and possessive pronouns."""
    return _DETERMINERS.sub("", phrase.strip())


def singularize(phrase: str) -> str:
    """Return `phrase` with its last word in the singular."""
    for plural, singular in _PLURAL_ENDINGS.items():
        if phrase.endswith(plural):
            return phrase.removesuffix(plural) + singular
    return phrase if phrase.endswith(("ss", "us")) else phrase.removesuffix("s")


def pluralize(phrase: str) -> str:
    """Return `phrase` with its last word in the plural."""
    singular_phrase = singularize(phrase)
    if singular_phrase != phrase or re.search("[aeiou]y$", phrase):
        return phrase if singular_phrase != phrase else f"{phrase}s"
    for plural, singular in _PLURAL_ENDINGS.items():
        if phrase.endswith(singular):
            return phrase.removesuffix(singular) + plural
    return f"{phrase}s"


def extract_terms(phrase: str) -> list[str]:
    """Return the words of `phrase` in the singular and in lower case, without determiners."""
    words = re.findall(r"[-+]?\w+", re.sub(r"(?<=\w)-", " ", strip_determiners(phrase).casefold()))
    return [singularize(word) for word in words]


def extract_number(phrase: str) -> int | None:
    """Return the first number in `phrase`, or None. A die counts as its number of sides.

    Raise `CommandRejectedError` if it exceeds `MAX_NUMBER`.
    """
    terms = extract_terms(phrase)
    for index, term in enumerate(terms):
        numeral = _NUMERAL.fullmatch(term)
        value = int(numeral[1]) if numeral else _NUMBERS.get(term)
        if value is None:
            continue
        if abs(value) > MAX_NUMBER:
            raise CommandRejectedError(f"Numbers go up to {MAX_NUMBER}.")
        units = _NUMBERS.get("".join(terms[index + 1 : index + 2]), 0)
        value += units if not numeral and value >= 20 > 2 * units else 0
        return -value if "minus" in terms[:index] else value
    return 0 if "no" in terms else None


def find_exact_entry(entries: Mapping[str, PackEntry], phrase: str) -> str | None:
    """Return the id of the only entry that `phrase` names, in the singular or plural, or None."""
    terms = extract_terms(phrase)
    by_name = [key for key, entry in entries.items() if extract_terms(entry.name) == terms]
    matches = by_name or [
        key for key, entry in entries.items() if terms in map(extract_terms, entry.aliases)
    ]
    return matches[0] if len(matches) == 1 else None


def find_mentioned_entry(entries: Mapping[str, PackEntry], phrase: str) -> str | None:
    """Return the id of the entry with the longest name or alias within `phrase`, or None."""
    text = f" {' '.join(extract_terms(phrase))} "
    mentions = [
        (name, key)
        for key, entry in entries.items()
        for name in (" ".join(extract_terms(name)) for name in (entry.name, *entry.aliases))
        if f" {name} " in text
    ]
    return max(mentions, key=lambda mention: len(mention[0]), default=("", None))[1]
