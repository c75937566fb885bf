"""Actions that answer questions about the rules, from the game's rules reference."""

import re
from collections.abc import Sequence
from itertools import accumulate

from assistant.dialogue import questioning
from assistant.dialogue.ids import DialogueAction
from assistant.dialogue.turn_context import TurnContext
from assistant.engine.commands import Access, ActionRegistry, Command
from assistant.engine.errors import CommandRejectedError
from assistant.engine.sheet import PC
from assistant.reference.articles import Article, Passage
from assistant.reference.comparison import describe_differences
from assistant.reference.lookup import Answer, RulesReference

ACTIONS = ActionRegistry()

MAX_WORDS_PER_PAGE = 35
MIN_SUGGESTION_CONFIDENCE = 0.2

_COMPARISON_PATTERN = re.compile(r"\b(differ\w*|versus|vs|compared?)\b", re.IGNORECASE)
_REFERENCE_PATTERN = re.compile(r"^(and|what about|how about)\b|\b(it|its|that)\b", re.IGNORECASE)


@ACTIONS.register(DialogueAction.ASK_RULE, access=Access.QUERY, continues_exchange=True)
def answer_rules_question(turn: TurnContext, question: str, topic: str = "") -> None:
    """Answer `question`, or say that the rules do not. `topic` is the words that name a rule."""
    reference = _get_reference(turn)
    question = _remove_character_names(turn, _insert_topic(reference, question, topic))
    named_articles = reference.names.find_articles(question)
    if len(named_articles) > 1 and _COMPARISON_PATTERN.search(question):
        _compare_articles(turn, named_articles)
        return
    answer = _find_follow_up_answer(turn, question) or reference.find_nearest_answer(question)
    topic_article = reference.find_article(topic)
    if answer.is_confident:
        _read_passages(turn, answer.article, [answer.passage])
    elif topic_article:
        turn.emit_speech("I can't find exactly that.")
        passage = answer.passage if answer.article is topic_article else topic_article.passages[0]
        _read_passages(turn, topic_article, [passage])
    else:
        _decline_question(turn, answer)


@ACTIONS.register(DialogueAction.ASK_DIFFERENCE, access=Access.QUERY, continues_exchange=True)
def compare_rules(turn: TurnContext, question: str = "", topics: Sequence[str] = ()) -> None:
    """Say what distinguishes `topics`, or the rules that `question` names.

    The rules that were discussed last make up the number, if fewer than two are named.
    """
    reference = _get_reference(turn)
    answers = list(filter(None, map(reference.resolve_topic, topics)))
    if len(answers) < len(topics):
        raise CommandRejectedError("I can't find both of those in the rules.")
    articles = [answer.article for answer in answers] or reference.names.find_articles(question)
    if len(articles) < 2:
        articles = list(dict.fromkeys([*articles, *_get_recent_articles(turn)]))[:2]
    if len(articles) < 2:
        raise CommandRejectedError("Name the two moves or rules to compare.")
    if len(set(articles)) == 1:
        _read_passages(turn, articles[0], list(dict.fromkeys(item.passage for item in answers)))
    else:
        _compare_articles(turn, articles)


@ACTIONS.register(DialogueAction.EXPLAIN, access=Access.QUERY, continues_exchange=True)
def explain_rule(turn: TurnContext, rule: str, parts: Sequence[str] = ()) -> None:
    """Read the summary of the article `rule`, or else a page of its passages with keys `parts`."""
    article = _get_reference(turn).articles.get(rule)
    if article is None:
        kind, _, entry_id = rule.partition("/")
        entry = turn.game.get_glossary().get(kind, {}).get(entry_id)
        raise CommandRejectedError(
            f"I have no reminder for {entry.name}."
            if entry
            else f"{turn.game.pack.name} has no rule {rule!r}."
        )
    unread = [passage for passage in article.passages if passage.key in parts]
    if unread:
        _read_passages(turn, article, _take_page(unread), unread)
    else:
        _read_passages(turn, article, article.passages[:1], is_named=True)


def _get_reference(turn: TurnContext) -> RulesReference:
    return turn.snapshot.loaded_game.reference


def _insert_topic(reference: RulesReference, question: str, topic: str) -> str:
    """Return `question` with `topic` in it, respelled if it is a misheard name."""
    if topic not in question:
        question = f"{question} {topic}"
    name = None if reference.find_article(topic) else reference.names.find_similar_name(topic)
    return question.replace(topic, name) if name else question


def _remove_character_names(turn: TurnContext, question: str) -> str:
    """Replace the names of player characters, unless they are also the names of rules."""
    for name in map(turn.snapshot.get_name, turn.snapshot.get_sheet_ids(PC)):
        if not _get_reference(turn).find_article(name):
            question = re.sub(rf"\b{re.escape(name)}\b", "someone", question, flags=re.IGNORECASE)
    return question


def _get_recent_articles(turn: TurnContext) -> list[Article]:
    """Return the articles that were read to the speaker's seat lately, newest first."""
    articles = _get_reference(turn).articles
    recent_ids = turn.dialogue_state.readings.rule_ids.get(turn.seat_id, ())
    return [articles[article_id] for article_id in recent_ids if article_id in articles]


def _find_follow_up_answer(turn: TurnContext, question: str) -> Answer | None:
    """Read `question` as being about the move that is waiting, or the rule discussed last."""
    reference = _get_reference(turn)
    refers_back = _REFERENCE_PATTERN.search(question)
    if not refers_back and reference.names.find_articles(question):
        return None
    pending = questioning.find_recent_question(turn)
    roll = pending and (pending.question.roll_preview or pending.execution.roll_preview)
    article = reference.find_article(roll.name) if roll else None
    if article is None and refers_back:
        article = next(iter(_get_recent_articles(turn)), None)
    return reference.find_follow_up_answer(question, article) if article else None


def _take_page(passages: Sequence[Passage]) -> list[Passage]:
    """Return the first of `passages`, and as many more as fit in `MAX_WORDS_PER_PAGE`."""
    totals = accumulate(len(passage.text.split()) for passage in passages)
    count = sum(total <= MAX_WORDS_PER_PAGE for total in totals)
    return list(passages[: max(count, 1)])


def _read_passages(
    turn: TurnContext,
    article: Article,
    passages: Sequence[Passage],
    unread: Sequence[Passage] | None = None,
    is_named: bool = False,
) -> None:
    """Speak `passages`, and let "more" read the rest of `unread`, by default of `article`.

    The article's name is omitted if the speaker has just said it, and from later pages.
    """
    for passage in passages:
        has_context = is_named or unread is not None
        turn.emit_speech(passage.text if has_context else article.format_passage(passage))
    page = passages[0].page
    turn.emit_display_text(f"{article.name}, page {page}" if page else article.name)
    spoken_texts = {passage.text for passage in passages}
    rest = [
        passage
        for passage in (article.passages if unread is None else unread)
        if passage.text not in spoken_texts
    ]
    turn.dialogue_state.readings.record_rules(turn.seat_id, [article.id])
    _set_continuation(turn, article, rest)
    # Derived facts mostly repeat the summary, so they are not advertised.
    if any(passage.questions or unread for passage in rest):
        turn.emit_private_text('Say "more" for the rest')


def _set_continuation(turn: TurnContext, article: Article, passages: Sequence[Passage]) -> None:
    keys = {passage.text: str(passage.key) for passage in reversed(passages)}.values()
    command = Command(action=DialogueAction.EXPLAIN, args={"rule": article.id, "parts": [*keys]})
    turn.dialogue_state.readings.set_continuation(turn.seat_id, command if passages else None)


def _compare_articles(turn: TurnContext, articles: Sequence[Article]) -> None:
    turn.emit_speech(describe_differences(articles))
    turn.dialogue_state.readings.record_rules(turn.seat_id, [article.id for article in articles])
    turn.dialogue_state.readings.set_continuation(turn.seat_id, None)


def _decline_question(turn: TurnContext, nearest: Answer) -> None:
    turn.emit_speech("I can't find that in the rules.")
    is_worth_offering = nearest.confidence >= MIN_SUGGESTION_CONFIDENCE
    if is_worth_offering:
        turn.emit_private_text(f'Say "more" for the nearest rule: {nearest.article.name}')
    _set_continuation(turn, nearest.article, [nearest.passage] if is_worth_offering else [])
