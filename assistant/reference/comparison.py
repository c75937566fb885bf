"""What distinguishes the topics of several articles."""

from collections.abc import Sequence

from assistant.engine.aspects import Aspect
from assistant.reference.articles import Article

MAX_WORDS_PER_TOPIC = 18

_COMPARED_ASPECTS = (
    Aspect.USE,
    Aspect.ROLL,
    Aspect.RANGE,
    Aspect.COST,
    Aspect.PRICE,
    Aspect.BOXES,
    Aspect.HARM,
    Aspect.LOAD,
    Aspect.TAGS,
    Aspect.SKILLS,
)


def describe_differences(articles: Sequence[Article]) -> str:
    """Return the facts in which `articles` differ, or their summaries if facts do not suffice."""
    texts = [
        {item.key: item.text for item in article.passages if item.text != article.summary}
        for article in articles
    ]
    aspects = [
        aspect
        for aspect in _COMPARED_ASPECTS
        if all(aspect in facts for facts in texts) and len({facts[aspect] for facts in texts}) > 1
    ]
    # A summary says more than a price or a list of skills, unless it is made of such facts.
    if not {Aspect.USE, Aspect.BOXES, Aspect.TAGS} & set(aspects):
        return " ".join(article.format_passage(article.passages[0]) for article in articles)
    while aspects[1:] and any(
        sum(len(facts[aspect].split()) for aspect in aspects) > MAX_WORDS_PER_TOPIC
        for facts in texts
    ):
        aspects.pop()
    return " ".join(
        f"{article.name}: {' '.join(facts[aspect] for aspect in aspects)}"
        for article, facts in zip(articles, texts, strict=True)
    )
