"""The interface of the rules reference: look-up by name, question answering and search."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from assistant.engine.game import Game
from assistant.engine.pbta.pack_schema import PbtaPack
from assistant.engine.views import RuleCard
from assistant.reference.articles import Article, Passage, build_articles
from assistant.reference.index import PassageIndex, compute_probabilities
from assistant.reference.names import NameMatcher
from assistant.reference.terms import extract_terms
from assistant.reference.word_index import Scores

MIN_ANSWER_CONFIDENCE = 0.7
MIN_SEARCH_PROBABILITY = 0.05

_CLAUSE_BOUNDARY_PATTERN = re.compile(r"[,.;:!?]\s")


@dataclass(frozen=True)
class Answer:
    """The passage of `article` that fits a question best."""

    article: Article
    passage: Passage
    confidence: float = 1
    """The probability that `article` has the answer, as against no article having it."""

    @property
    def is_confident(self) -> bool:
        """True if the passage may be given as the answer, without a caveat."""
        return self.confidence >= MIN_ANSWER_CONFIDENCE

    @property
    def text(self) -> str:
        """The reply."""
        return self.article.format_passage(self.passage)


class RulesReference:
    """The reference of `game`. Its index is built by the first question or search."""

    def __init__(self, game: Game) -> None:
        self.articles = {article.id: article for article in build_articles(game)}
        self._has_outcome_tiers = isinstance(game.pack, PbtaPack)

    @cached_property
    def names(self) -> NameMatcher:
        """The matcher of the articles' names, which needs no encoder."""
        return NameMatcher(list(self.articles.values()), self._has_outcome_tiers)

    @cached_property
    def index(self) -> PassageIndex:
        """The index of every passage."""
        return PassageIndex(list(self.articles.values()), self.names, self._has_outcome_tiers)

    def find_article(self, name: str) -> Article | None:
        """Return the article that has the name or alias `name`, in any inflection or spelling."""
        return self.names.find_article(name)

    def find_nearest_answer(self, question: str) -> Answer:
        """Return the likeliest answer to `question`, however unlikely that is.

        If it is not confident, each clause that names a rule is also tried alone.
        """
        answers = [self._find_likeliest_answer(question)]
        if not answers[0].is_confident:
            clauses = filter(self.names.find_names, _CLAUSE_BOUNDARY_PATTERN.split(question))
            answers += map(self._find_likeliest_answer, clauses)
        return max(answers, key=lambda answer: answer.confidence)

    def find_answer(self, question: str) -> Answer | None:
        """Return the answer to `question`, or None if there is no confident one."""
        answer = self.find_nearest_answer(question)
        return answer if answer.is_confident else None

    def resolve_topic(self, topic: str) -> Answer | None:
        """Return the summary of the article named `topic`, or the passage that it describes."""
        article = self.find_article(topic)
        return Answer(article, article.passages[0]) if article else self.find_answer(topic)

    def find_follow_up_answer(self, question: str, article: Article) -> Answer | None:
        """Return the answer if `question` only asks for a part of `article`: "and on a miss?"."""
        answer = self.find_answer(f"{question} {article.name}")
        if answer is None or answer.article is not article:
            return None
        examples = " ".join((*answer.passage.questions, *answer.passage.aspect_questions))
        terms = set(extract_terms(question, self._has_outcome_tiers))
        return answer if terms <= set(extract_terms(examples, self._has_outcome_tiers)) else None

    def build_cards(self, query: str = "") -> list[RuleCard]:
        """Return a card for each article, or for each match of `query`, the best first."""
        articles = self._search_articles(query) if query.strip() else self.articles.values()
        return [
            RuleCard(
                id=article.id,
                name=article.name,
                kind=article.kind,
                text=article.summary,
                page=article.page,
                details=list(
                    dict.fromkeys(
                        passage.text
                        for passage in article.passages
                        if passage.text != article.summary
                    )
                ),
            )
            for article in articles
        ]

    def _rank_articles(self, probabilities: Scores) -> list[tuple[Article, float]]:
        """Return each article with the sum of its passages' `probabilities`, largest first."""
        totals: dict[str, float] = defaultdict(float)
        for (article, _), probability in zip(self.index.rows, probabilities, strict=True):
            totals[article.id] += probability
        ranked_ids = sorted(totals, key=totals.__getitem__, reverse=True)
        return [(self.articles[article_id], totals[article_id]) for article_id in ranked_ids]

    def _find_likeliest_answer(self, question: str) -> Answer:
        probabilities = compute_probabilities(self.index.compute_features(question))
        article, probability = self._rank_articles(probabilities)[0]
        is_in_article = [row_article is article for row_article, _ in self.index.rows]
        _, passage = self.index.rows[(probabilities * is_in_article).argmax()]
        return Answer(article, passage, probability / (probability + 1 - probabilities.sum()))

    def _search_articles(self, query: str) -> list[Article]:
        """Return the matches by name, then by meaning, then by the words of the summary."""
        ranking = self._rank_articles(compute_probabilities(self.index.compute_features(query)))
        words = query.casefold().split()

        def contains_query(text: str) -> bool:
            return all(word in text.casefold() for word in words)

        ranked = [article for article, _ in ranking]
        matches = [
            *filter(None, [self.find_article(query)]),
            *(article for article in ranked if contains_query(article.name)),
            *(article for article, probability in ranking if probability >= MIN_SEARCH_PROBABILITY),
            *(article for article in ranked if contains_query(f"{article.kind} {article.summary}")),
        ]
        return list(dict.fromkeys(matches))
