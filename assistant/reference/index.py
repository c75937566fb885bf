"""Scoring of a game's passages against a question, by meaning and by words."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from assistant.nlu.classifier.encoder import load_general_encoder
from assistant.nlu.tokenizer import stem_word
from assistant.reference.articles import Article, Passage
from assistant.reference.embeddings import load_embeddings
from assistant.reference.names import NameMatcher
from assistant.reference.terms import extract_keywords, find_adjacent_keywords
from assistant.reference.vocabulary import OUTCOME_PATTERNS
from assistant.reference.word_index import Scores, WordIndex


class Features(NamedTuple):
    """The evidence that a passage answers a question. Coverage weighs words by their rarity."""

    example_similarity: float
    """The greatest cosine similarity to the text or an example question."""
    mean_similarity: float
    """The cosine similarity to the mean of the text and the example questions."""
    article_similarity: float
    """The greatest `example_similarity` in the article."""
    passage_coverage: float
    """The fraction of the question's words that the passage has, or has a near synonym of."""
    article_coverage: float
    """As `passage_coverage`, for the whole article."""
    example_coverage: float
    """The same for the example question that has most."""
    largest_gap: float
    """The greatest weight of a word that the article does not cover."""
    compound_gap: float
    """The same, of a word beside one that it does cover, as "mounted" is in "mounted combat"."""
    is_named: float
    """1 if the question has a name or alias of the article."""
    name_weight: float
    """The summed weights of the words of that name."""
    is_named_summary: float
    """1 if, besides, the passage is the first of the article."""
    is_unnamed_fact: float
    """1 if the passage has only template questions, and the article is not named."""
    cue_coverage: float
    """For a named article, the coverage of the words outside the name by the example questions."""
    is_uncued: float
    """1 if a passage of a named article is not its first, and has no `cue_coverage`."""
    outcome_match: float
    """If the question names outcome tiers: 1 if the example questions do, and otherwise -1."""
    bias: float
    """Always 1."""


# Fitted by `python benchmarks/rules.py --fit`.
WEIGHTS = Features(
    example_similarity=18.0,
    mean_similarity=4.5,
    article_similarity=-1.3,
    passage_coverage=4.2,
    article_coverage=7.6,
    example_coverage=-1.7,
    largest_gap=3.5,
    compound_gap=-1.0,
    is_named=-0.5,
    name_weight=1.7,
    is_named_summary=0.5,
    is_unnamed_fact=-5.0,
    cue_coverage=1.7,
    is_uncued=-1.8,
    outcome_match=8.2,
    bias=-19.8,
)


def list_embedded_texts(article: Article, passage: Passage) -> list[str]:
    """Return the text of `passage` and its example questions, as they are embedded."""
    return [f"{article.name}: {passage.text}", *passage.questions, *passage.aspect_questions]


def compute_probabilities(features: Scores, weights: Sequence[float] = WEIGHTS) -> Scores:
    """Return the probability of each row of `features`. The rest of the mass is for no answer."""
    odds: Scores = np.exp(features @ np.array(weights))
    return odds / (1 + float(odds.sum()))


class PassageIndex:
    """An index of the passages of `articles`. `extract_terms` documents `has_outcome_tiers`."""

    def __init__(
        self, articles: Sequence[Article], names: NameMatcher, has_outcome_tiers: bool
    ) -> None:
        self._has_outcome_tiers = has_outcome_tiers
        self._articles = articles
        self._names = names
        self.rows = [(article, passage) for article in articles for passage in article.passages]
        self._article_sizes = [len(article.passages) for article in articles]
        self._is_summary = np.array([passage is item.passages[0] for item, passage in self.rows])
        self._is_fact = np.array([not passage.questions for _, passage in self.rows])
        self._is_fact &= ~self._is_summary

        # A passage's documents are its text with the article's names, then its example questions.
        documents = [
            [
                ". ".join([article.kind, article.name, *article.aliases, passage.text]),
                *passage.questions,
                *passage.aspect_questions,
            ]
            for article, passage in self.rows
        ]
        self._document_starts = _get_starts(list(map(len, documents)))
        self._article_starts = _get_starts(self._article_sizes)
        self._words = WordIndex(
            [extract_keywords(text, has_outcome_tiers) for texts in documents for text in texts],
            self._document_starts[self._article_starts],
        )

        texts = [list_embedded_texts(*row) for row in self.rows]
        self.embedded_texts = [text for row_texts in texts for text in row_texts]
        self._embedding_starts = _get_starts(list(map(len, texts)))
        self._embeddings = load_embeddings(self.embedded_texts)
        self.embedded_texts += self._words.vocabulary
        sums = np.add.reduceat(self._embeddings, self._embedding_starts)
        self._mean_embeddings = sums / np.linalg.norm(sums, axis=1, keepdims=True)

    def compute_features(self, question: str) -> Scores:
        """Return a row of `Features` for each of `rows`."""
        question = self._names.correct_spelling(question, self._words)
        embedding = load_general_encoder().encode(question)
        similarities = np.maximum.reduceat(self._embeddings @ embedding, self._embedding_starts)

        words = list(dict.fromkeys(extract_keywords(question, self._has_outcome_tiers))) or [""]
        weights = self._words.compute_weights(words)
        fractions = weights / weights.sum()
        document_matches = self._words.compute_matches(words)
        passage_matches = np.maximum.reduceat(document_matches, self._document_starts)
        article_matches = self._pool_by_article(passage_matches)
        gaps = (1 - article_matches) * weights
        pairs = find_adjacent_keywords(question, self._has_outcome_tiers)
        is_adjacent = [[{word, other} in pairs for other in words] for word in words]
        neighbour_matches = (article_matches[:, np.newaxis, :] * is_adjacent).max(axis=2)
        document_matches[self._document_starts] = 0
        example_matches = np.maximum.reduceat(document_matches, self._document_starts)

        terms, mentions = list(map(stem_word, words)), self._names.find_mentions(question)
        is_named = self._repeat_by_article([item.id in mentions for item in self._articles])
        is_in_name = self._repeat_by_article(
            [[term in mentions.get(item.id, ()) for term in terms] for item in self._articles]
        )
        cue_fractions = fractions * ~is_in_name
        cue_coverage = is_named * (example_matches * cue_fractions).sum(axis=1)
        cue_coverage /= np.maximum(cue_fractions.sum(axis=1), 1e-9)
        columns = {
            "example_similarity": similarities,
            "mean_similarity": self._mean_embeddings @ embedding,
            "article_similarity": self._pool_by_article(similarities),
            "passage_coverage": passage_matches @ fractions,
            "article_coverage": article_matches @ fractions,
            "example_coverage": np.maximum.reduceat(
                document_matches @ fractions, self._document_starts
            ),
            "largest_gap": gaps.max(axis=1),
            "compound_gap": (gaps * neighbour_matches).max(axis=1),
            "is_named": is_named,
            "name_weight": is_in_name @ weights,
            "is_named_summary": is_named & self._is_summary,
            "is_unnamed_fact": ~is_named & self._is_fact,
            "cue_coverage": cue_coverage,
            "is_uncued": is_named & ~self._is_summary & (cue_coverage < 0.1),
            "outcome_match": (2 * example_matches - 1)
            @ [word in OUTCOME_PATTERNS for word in words],
            "bias": np.ones(len(self.rows)),
        }
        return np.column_stack([columns[name] for name in Features._fields])

    def _pool_by_article(self, row_values: Scores) -> Scores:
        """Return for each row the maximum of `row_values` over the rows of its article."""
        return self._repeat_by_article(np.maximum.reduceat(row_values, self._article_starts))

    def _repeat_by_article(self, article_values: ArrayLike) -> NDArray[Any]:
        return np.repeat(article_values, self._article_sizes, axis=0)


def _get_starts(sizes: Sequence[int]) -> NDArray[np.intp]:
    """Return the offset of each of the consecutive groups that have `sizes`."""
    return np.cumsum([0, *sizes[:-1]])
