"""Recognition of the articles' names and aliases in a question."""

import re
from collections import defaultdict
from collections.abc import Container, Sequence

from rapidfuzz import fuzz, process

from assistant.common.diagnostics import to_match_key
from assistant.reference.articles import Article
from assistant.reference.terms import Terms, extract_keywords, extract_terms

MIN_SPELLING_SCORE = 88
_MAX_NAME_TERMS = 6
MIN_CORRECTABLE_LENGTH = 6
_CORRECTABLE_WORD_PATTERN = re.compile(rf"[A-Za-z]{{{MIN_CORRECTABLE_LENGTH},}}")


class NameMatcher:
    """Matches the names of `articles` in any inflection or spelling."""

    def __init__(self, articles: Sequence[Article], has_outcome_tiers: bool) -> None:
        self._has_outcome_tiers = has_outcome_tiers
        names = [(article.name, article) for article in articles]
        names += [(alias, article) for article in articles for alias in article.aliases]
        self._articles_by_name: dict[Terms, list[Article]] = defaultdict(list)
        for name, article in names:
            if terms := extract_terms(name):
                self._articles_by_name[terms].append(article)
        self._match_keys = {name: to_match_key(name) for name, _ in names}
        self._name_words = sorted({word for name, _ in names for word in extract_keywords(name)})

    def find_article(self, name: str) -> Article | None:
        """Return the article called `name`. A name outranks an alias, and then the earlier wins."""
        return next(iter(self._articles_by_name.get(extract_terms(name), ())), None)

    def find_names(self, text: str) -> list[Terms]:
        """Return the names in `text`, in order, but none that is within a longer one."""
        terms = extract_terms(text, self._has_outcome_tiers)
        names, covered_end = [], 0
        for start in range(len(terms)):
            ends = range(min(len(terms), start + _MAX_NAME_TERMS), max(start, covered_end), -1)
            if end := next((end for end in ends if terms[start:end] in self._articles_by_name), 0):
                names.append(terms[start:end])
                covered_end = end
        return names

    def find_articles(self, text: str) -> list[Article]:
        """Return the article that each name in `text` most likely means, in order."""
        articles = (self._articles_by_name[name][0] for name in self.find_names(text))
        return list(dict.fromkeys(articles))

    def find_mentions(self, text: str) -> dict[str, Terms]:
        """Return the name by which `text` may mention an article, by the article's id."""
        return {
            article.id: name
            for name in self.find_names(text)
            for article in self._articles_by_name[name]
        }

    def find_similar_name(self, words: str) -> str | None:
        """Return the name that `words` nearly spell, as "mouse folk steel" does, or None."""
        key = to_match_key(words)
        if len(key) < MIN_CORRECTABLE_LENGTH:
            return None
        closest = process.extractOne(
            key, self._match_keys, scorer=fuzz.ratio, score_cutoff=MIN_SPELLING_SCORE
        )
        return closest[2] if closest else None

    def correct_spelling(self, text: str, known_words: Container[str]) -> str:
        """Replace each word of `text` that is not in `known_words` and nearly spells a name."""

        def correct_word(match: re.Match[str]) -> str:
            word = match[0].lower()
            if all(keyword in known_words for keyword in extract_keywords(word)):
                return match[0]
            closest = process.extractOne(
                word, self._name_words, scorer=fuzz.ratio, score_cutoff=MIN_SPELLING_SCORE
            )
            return closest[0] if closest else match[0]

        return _CORRECTABLE_WORD_PATTERN.sub(correct_word, text)
