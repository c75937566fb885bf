"""Resolution of a speaker's words to the labels of facts and catalog entries."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TypeVar

from rapidfuzz import fuzz, process

from assistant.common.yaml_io import read_yaml
from assistant.engine.facts import Searchable
from assistant.engine.pack_schema import Pack
from assistant.nlu.classifier.similarity import compute_similarities
from assistant.nlu.tokenizer import normalize_words, stem_word
from assistant.packs.discovery import INTENTS_DIRECTORY

SearchableT = TypeVar("SearchableT", bound=Searchable)

MAX_PHRASE_WORDS = 5
MIN_SIMILARITY = 0.62
"""The cosine similarity from which an unknown word counts as a synonym of a label."""
MIN_SPELLING_RATIO = 80

_IGNORED_WORDS = frozenset("a an the of my your his her their our its some any".split())
_PLURAL_PATTERN = re.compile(r"(?:(?<=[sc]h)|(?<=x)|(?<=ss))es$|(?<=..[^su])s$")


@lru_cache(maxsize=8192)
def to_label_key(phrase: str) -> str:
    """Return `phrase` normalized, in the singular and without determiners."""
    words = (word for word in normalize_words(phrase) if word not in _IGNORED_WORDS)
    return " ".join(_PLURAL_PATTERN.sub("", re.sub(r"(?<=..)ies$", "y", word)) for word in words)


def _iter_stem_keys(label_key: str) -> Iterator[str]:
    """Yield keys that ignore inflection, word order and spacing: "picking locks", "lockpick"."""
    stems = list(map(stem_word, label_key.split()))
    yield " ".join(sorted(stems))
    yield "".join(stems)


@dataclass(frozen=True)
class Term:
    """A phrase of the speaker, with the keys of the labels that it may mean."""

    label: str
    """The name to use for it in a reply."""
    keys: frozenset[str]
    antonym_keys: frozenset[str] = frozenset()
    """Those of `keys` of which it means a lack, as "broke" does for money."""

    def matches(self, *labels: str) -> bool:
        """Return True if it means any of `labels`."""
        return not self.keys.isdisjoint(map(to_label_key, labels))

    def is_antonym_of(self, item: Searchable) -> bool:
        """Return True if it means a lack of `item`."""
        return not self.antonym_keys.isdisjoint(map(to_label_key, (item.name, *item.groups)))


@cache
def _load_common_words() -> dict[str, dict[str, list[str]]]:
    return read_yaml(INTENTS_DIRECTORY / "common" / "sheets" / "synonyms.yaml")


class Vocabulary:
    """The labels of `items`, with their aliases and the everyday words of `pack`."""

    def __init__(self, items: Sequence[Searchable], pack: Pack) -> None:
        self._labels: dict[str, str] = {}
        self._meanings: dict[str, dict[str, bool]] = defaultdict(dict)
        """For each phrase, the label keys that it means, and whether it is their antonym."""
        self._everyday_phrases: list[str] = []
        for item in items:
            for label in (*item.labels, *item.qualifiers):
                self._add_phrases(label, ())
        for item in items:
            aliases = [alias for alias in item.aliases if to_label_key(alias) not in self._labels]
            self._add_phrases(item.name, aliases)
        self._shared_alias_keys = {key for key, keys in self._meanings.items() if len(keys) > 1}
        """An alias of several entries, such as "bow", is not reported as any one of them."""
        common_words = _load_common_words()
        self._add_everyday_words(common_words["synonyms"], pack.synonyms, is_antonym=False)
        self._add_everyday_words(common_words["antonyms"], pack.antonyms, is_antonym=True)
        self._meanings_by_stem: dict[str, dict[str, bool]] = defaultdict(dict)
        for phrase_key, meanings in self._meanings.items():
            for stem_key in _iter_stem_keys(phrase_key):
                self._meanings_by_stem[stem_key] |= meanings

    def _add_phrases(self, label: str, phrases: Iterable[str], is_antonym: bool = False) -> None:
        key = to_label_key(label)
        self._labels.setdefault(key, label)
        self._meanings[key][key] = False
        for phrase in phrases:
            self._meanings[to_label_key(phrase)].setdefault(key, is_antonym)

    def _add_everyday_words(
        self,
        common_words: Mapping[str, Sequence[str]],
        pack_words: Mapping[str, Sequence[str]],
        is_antonym: bool,
    ) -> None:
        """A key of `common_words` lists alternative labels, and applies to those that exist."""
        known_keys = {*self._labels, *map(to_label_key, pack_words)}
        applicable_words = [
            (label, phrases)
            for labels, phrases in common_words.items()
            for label in labels.split(", ")
            if to_label_key(label) in known_keys
        ]
        for label, phrases in (*applicable_words, *pack_words.items()):
            self._add_phrases(label, phrases, is_antonym)
            self._everyday_phrases += [label, *phrases]
        self._labels.update({to_label_key(label): label for label in pack_words})

    def find_terms(self, text: str) -> list[Term]:
        """Return the terms in `text`, from left to right. The longest phrase wins an overlap."""
        words, terms, start = to_label_key(text).split(), [], 0
        while start < len(words):
            ends = range(min(len(words), start + MAX_PHRASE_WORDS), start, -1)
            candidates = ((end, self._find_term(" ".join(words[start:end]))) for end in ends)
            start, term = next((pair for pair in candidates if pair[1]), (start + 1, None))
            if term and term not in terms:
                terms.append(term)
        return terms

    def find_similar_terms(self, text: str, labels: Iterable[str]) -> list[Term]:
        """Return the term that `text` misspells, or else the closest of `labels` by meaning."""
        key = to_label_key(text)
        spellings = [phrase_key for phrase_key in self._meanings if phrase_key[:1] == key[:1]]
        if spelling := process.extractOne(
            key, spellings, scorer=fuzz.ratio, score_cutoff=MIN_SPELLING_RATIO
        ):
            return self.find_terms(spelling[0])
        phrases = sorted({phrase.lower() for phrase in (*labels, *self._everyday_phrases)})
        scores = zip(compute_similarities(text.lower(), phrases), phrases, strict=True)
        similarity, phrase = max(scores, default=(0, ""))
        return self.find_terms(phrase) if similarity >= MIN_SIMILARITY else []

    def _find_term(self, phrase_key: str) -> Term | None:
        stem_meanings = map(self._meanings_by_stem.get, _iter_stem_keys(phrase_key))
        meanings = self._meanings.get(phrase_key) or next(filter(None, stem_meanings), None)
        if not meanings:
            return None
        label = self._labels.get(phrase_key) or self._labels[next(iter(meanings))]
        if phrase_key not in self._labels and phrase_key in self._shared_alias_keys:
            label = phrase_key
        antonym_keys = frozenset(key for key, is_antonym in meanings.items() if is_antonym)
        return Term(label, frozenset(meanings), antonym_keys)


def select_by_term(items: Sequence[SearchableT], term: Term) -> list[SearchableT]:
    """Return the `items` that `term` names, or else those in a group that it names."""
    return [item for item in items if term.matches(item.name, *item.values)] or [
        item for item in items if term.matches(*item.groups)
    ]


def select_by_all_terms(items: Sequence[SearchableT], terms: Sequence[Term]) -> list[SearchableT]:
    """Return the `items` that all `terms` describe. At least one term must be no qualifier."""
    if len(terms) == 1:
        return select_by_term(items, terms[0])
    matches = [
        item
        for item in items
        if all(term.matches(*item.labels, *item.qualifiers) for term in terms)
        and any(term.matches(*item.labels) for term in terms)
    ]
    return [item for item in matches if any(term.matches(item.name) for term in terms)] or matches
