"""Questions about the options of an open question, and about the catalog and its prices.

None of them closes the open question: each reply asks it again.
"""

from collections.abc import Iterable, Sequence
from itertools import groupby

from assistant.dialogue import questioning
from assistant.dialogue.actions.answers import answer_question
from assistant.dialogue.actions.sheet_queries import parse_query
from assistant.dialogue.dispatcher import dispatch_command, redirect_command
from assistant.dialogue.ids import DialogueAction, GameAction, QuestionPurpose
from assistant.dialogue.lookup.option_search import (
    UNLISTED_CATEGORY,
    Choice,
    ChoiceSearch,
    find_best_fit,
    list_catalog_choices,
    list_question_choices,
)
from assistant.dialogue.lookup.paging import open_page
from assistant.dialogue.pending_questions import PendingQuestion
from assistant.dialogue.turn_context import TurnContext
from assistant.engine.catalog import Price
from assistant.engine.commands import Access, ActionRegistry
from assistant.engine.errors import CommandRejectedError
from assistant.engine.facts import format_count
from assistant.engine.formatting import format_list, format_number, format_sentence
from assistant.engine.questions import GM, YES
from assistant.nlu.tokenizer import normalize_words

ACTIONS = ActionRegistry()

NAMES_PER_PAGE = 8
PRICES_PER_PAGE = 5
DESCRIPTIONS_PER_PAGE = 3

_REPAIR_WORDS = ("repair", "repaired", "repairs", "fix", "fixed", "mend", "mended")


class OptionQuery:
    """The catalog, and the options of the question that the speaker most likely means."""

    def __init__(self, turn: TurnContext) -> None:
        self.turn = turn
        self.pending: PendingQuestion | None = (
            questioning.find_recent_question(turn)
            if turn.character_id
            else questioning.find_likeliest_question(turn)
        )
        catalog, pack = turn.game.list_catalog_entries(), turn.game.pack
        choices = []
        if self.pending:
            execution = self.pending.execution
            move_id = execution.roll_preview.move if execution.roll_preview else ""
            move_texts = turn.game.describe_options(
                move_id or execution.command.args.get("trigger", "")
            )
            choices = list_question_choices(self.pending.question, catalog, move_texts)
        self.options = ChoiceSearch(choices, pack, catalog)
        self.catalog = ChoiceSearch(list_catalog_choices(catalog), pack)

    def emit_text(self, text: str) -> None:
        """Speak `text`, to the speaker alone if the options are private or the GM's."""
        pending = self.pending
        is_private = pending and (pending.question.respondent_id == GM or pending.private_to)
        (self.turn.emit_private_text if is_private else self.turn.emit_speech)(text)

    def repeat_question(self) -> None:
        """End the reply with the open question, if there is one."""
        if self.pending:
            questioning.repeat_question(self.turn, self.pending.id)

    def redirect_to_rules(self, action_id: str, **arguments: object) -> None:
        """Let the rules reference answer, and ask the open question again."""
        redirect_command(self.turn, action_id, args=arguments)
        self.repeat_question()

    def read_names(self, choices: Sequence[Choice], offset: int, has_prices: bool = False) -> None:
        """Read a page of `choices` by category. Options are read with their numbers."""
        has_headings = len({choice.category for choice in choices} - {UNLISTED_CATEGORY}) > 1
        page_size = (
            PRICES_PER_PAGE if has_prices and choices and choices[0].price else NAMES_PER_PAGE
        )
        with open_page(self.turn, choices, offset, page_size) as page:
            for category, group in groupby(page, lambda choice: choice.category):
                text = _format_names(list(group), has_prices)
                has_heading = has_headings and category != UNLISTED_CATEGORY
                self.emit_text(f"{category}: {text}" if has_heading else text)
        self.repeat_question()

    def read_descriptions(self, choices: Sequence[Choice], offset: int = 0) -> None:
        """Describe a page of `choices`. A single option becomes the referent of "that one"."""
        with open_page(self.turn, choices, offset, DESCRIPTIONS_PER_PAGE) as page:
            for choice in page:
                self.emit_text(choice.describe())
        self.record_referent(choices)
        self.repeat_question()

    def record_referent(self, choices: Sequence[Choice]) -> None:
        """Make the only one of `choices` the referent of "that one". Several leave none."""
        if self.pending:
            option = choices[0].option if len(choices) == 1 else None
            readings = self.turn.dialogue_state.readings
            readings.set_explained_option(self.pending.id, option.id if option else None)

    def find_referent(self) -> list[Choice]:
        """Return the option that was explained last, if there is one."""
        explained_options = self.turn.dialogue_state.readings.explained_options
        option_id = self.pending and explained_options.get(self.pending.id)
        choices = self.options.choices
        return [choice for choice in choices if choice.option and choice.option.id == option_id]

    def list_described_options(self) -> list[Choice]:
        """Return the options, or none if no option has more to it than its label."""
        choices = self.options.choices
        return list(choices) if any(choice.text for choice in choices) else []

    def find_priced_choices(self, text: str) -> list[Choice]:
        """Return the options that `text` names and that have a price, or else such entries."""
        choices = self.options.find_by_reference(text) or self.catalog.find_by_label(text)
        return [choice for choice in choices if choice.price]


def _format_names(choices: Sequence[Choice], has_prices: bool) -> str:
    def format_name(choice: Choice) -> str:
        is_disabled = choice.option and choice.option.disabled_reason
        price = choice.price if has_prices else None
        return choice.name + (f" for {price}" if price else "") + ", not now" * bool(is_disabled)

    if not choices[0].option:
        return format_list(map(format_name, choices))
    return " ".join(
        format_sentence(f"{format_number(choice.number)}, {format_name(choice)}")
        for choice in choices
    )


def _has_any_word(text: str, words: Iterable[str]) -> bool:
    return not set(words).isdisjoint(normalize_words(text))


@ACTIONS.register(DialogueAction.LIST_OPTIONS, access=Access.QUERY, continues_exchange=True)
@ACTIONS.register(DialogueAction.ASK_OPTIONS, access=Access.QUERY, continues_exchange=True)
def list_options(turn: TurnContext, topic: str = "", question: str = "", offset: int = 0) -> None:
    """List the options or the catalog entries of `topic`, or else what a character can do."""
    query = OptionQuery(turn)
    if choices := query.options.find_by_label(topic) or query.catalog.find_by_label(topic):
        query.read_names(choices, offset)
    elif query.pending:
        query.read_names(query.options.choices, offset)
    elif topic and not _has_any_word(topic, ("options", "choices", "list")):
        query.redirect_to_rules(DialogueAction.ASK_RULE, question=question or topic, topic=topic)
    else:
        has_band = bool(turn.snapshot.band_ids)
        redirect_command(turn, GameAction.OFFER_MENU if has_band else DialogueAction.HELP, args={})


@ACTIONS.register(DialogueAction.ASK_OPTION, access=Access.QUERY, continues_exchange=True)
def describe_options(
    turn: TurnContext, topic: str = "", question: str = "", offset: int = 0
) -> None:
    """Describe the option that `topic` names or numbers. No `topic` means the last one, or all."""
    query = OptionQuery(turn)
    is_pronoun = set(normalize_words(topic)) <= {"that", "this", "it", "1", "they", "them", "each"}
    if topic and not (is_pronoun and normalize_words(topic) != ("1",)):
        choices = query.options.find_by_reference(topic)
    else:
        is_singular = _has_any_word(f"{topic} {question}", ("that", "this", "it"))
        choices = query.options.find_by_label(question) or query.find_referent() * is_singular
        if not choices and not query.catalog.find_by_label(question):
            choices = query.list_described_options()
    if choices:
        query.read_descriptions(choices, offset)
    else:
        query.redirect_to_rules(DialogueAction.ASK_RULE, question=question or topic, topic=topic)


@ACTIONS.register(DialogueAction.EXPLAIN_OPTION, access=Access.QUERY, continues_exchange=True)
def describe_numbered_option(turn: TurnContext, place: int) -> None:
    """Describe the option at the 1-based position `place`."""
    query = OptionQuery(turn)
    if not 1 <= place <= len(query.options.choices):
        raise CommandRejectedError("There is no such option.")
    query.read_descriptions([query.options.choices[place - 1]])


@ACTIONS.register(DialogueAction.COMPARE_OPTIONS, access=Access.QUERY, continues_exchange=True)
def compare_options(
    turn: TurnContext, topics: Sequence[str] = (), question: str = "", offset: int = 0
) -> None:
    """Describe the options that `topics` name, or all. Rules that are no options are compared."""
    query = OptionQuery(turn)
    if topics:
        matches = list(map(query.options.find_by_reference, topics))
        choices = [choice for match in matches for choice in match] if all(matches) else []
    elif query.catalog.find_by_label(question):
        choices = query.options.find_by_label(question)
    else:
        choices = query.list_described_options()
    if len(choices) > 1:
        query.read_descriptions(list(dict.fromkeys(choices)), offset)
    else:
        query.redirect_to_rules(DialogueAction.ASK_DIFFERENCE, question=question, topics=topics)


@ACTIONS.register(DialogueAction.ASK_WHICH, access=Access.QUERY, continues_exchange=True)
def recommend_options(
    turn: TurnContext, text: str = "", question: str = "", offset: int = 0
) -> None:
    """Name the options that have the property in `text`, or else describe the closest fit."""
    query, text = OptionQuery(turn), text or question
    search = query.options
    if not query.list_described_options():
        search = ChoiceSearch(query.catalog.find_by_category(f"{question} {text}"), turn.game.pack)
    if not search.choices:
        query.redirect_to_rules(DialogueAction.ASK_RULE, question=question or text, topic="")
        return
    matches = search.find_by_property(text)
    candidates = search.choices if matches is None else matches
    prices = {choice: choice.price.minimum for choice in candidates if choice.price}
    if prices and _has_any_word(text, ("cheap", "cheapest", "cheaper")):
        matches = [choice for choice, price in prices.items() if price == min(prices.values())]
    elif matches is None or len(matches) == len(search.choices):
        if all(choice.category == UNLISTED_CATEGORY for choice in candidates):
            # A move's options differ in a word or two, such as "more" and "less", which the
            # encoder does not tell apart.
            query.read_descriptions(candidates, offset)
            return
        best_fit = find_best_fit(candidates, text)
        query.emit_text(
            f"The closest is {best_fit.describe()}" if best_fit else "None stands out for that"
        )
        query.record_referent([best_fit] if best_fit else [])
        query.repeat_question()
        return
    if not matches:
        query.emit_text("None of them")
    query.record_referent(matches)
    query.read_names(matches, offset, has_prices=True)


@ACTIONS.register(DialogueAction.ASK_PRICE, access=Access.QUERY, continues_exchange=True)
def report_price(turn: TurnContext, topic: str = "", question: str = "", offset: int = 0) -> None:
    """Report the price of the goods in `topic`. The rules answer for a service or a move."""
    query = OptionQuery(turn)
    if _has_any_word(f"{topic} {question}", _REPAIR_WORDS):
        query.redirect_to_rules(DialogueAction.ASK_RULE, question="what does repairing gear cost")
        return
    choices = query.find_priced_choices(topic or question)
    if not choices and _has_any_word(f"{topic} {question}", ("that", "this", "it")):
        choices = [choice for choice in query.find_referent() if choice.price]
    if not choices:
        query.redirect_to_rules(DialogueAction.ASK_RULE, question=question or topic, topic=topic)
        return
    with open_page(turn, choices, offset, PRICES_PER_PAGE) as page:
        for choice in page:
            query.emit_text(f"{choice.name}: {choice.price}")
    query.record_referent(choices)
    query.repeat_question()


@ACTIONS.register(DialogueAction.ASK_AFFORD, access=Access.QUERY, continues_exchange=True)
def report_affordable(
    turn: TurnContext, topic: str = "", question: str = "", offset: int = 0
) -> None:
    """Say whether a character can pay for `topic`, or list what they can pay for."""
    query = OptionQuery(turn)
    priced_choices = [
        choice for choice in (*query.options.choices, *query.catalog.choices) if choice.price
    ]
    if not priced_choices:
        raise CommandRejectedError(f"{turn.game.pack.name} has no price list.")
    named_choices = query.find_priced_choices(topic or question)
    if topic and not named_choices:
        raise CommandRejectedError("I have no price for that.")
    choices = named_choices or [c for c in priced_choices if c.option] or priced_choices
    prices = {choice: choice.price for choice in choices if choice.price}
    currency = prices[choices[0]].currency
    sheet_query = parse_query(turn, currency, "", question)
    facts_by_name = sheet_query.select_facts(sheet_query.get_sheet_ids())
    balances = {
        name: sum(fact.amount or 0 for fact in facts) for name, facts in facts_by_name.items()
    }
    name, balance = format_list(balances), sum(balances.values())
    amount_text = f"{format_count(balance)} {currency}"
    sheet_query.emit_answer(
        [
            f"{name} have {amount_text} together"
            if len(balances) > 1
            else f"{name} has {amount_text}"
        ]
    )
    if len(prices) == 1 or (named_choices and _has_any_word(topic or question, ("and",))):
        query.emit_text(_format_verdict(prices, balance))
        query.record_referent(choices)
        query.repeat_question()
        return
    affordable = [choice for choice, price in prices.items() if price.minimum <= balance]
    if not affordable:
        cheapest = min(prices, key=lambda choice: prices[choice].minimum)
        query.emit_text(f"The cheapest is {cheapest.name}, at {cheapest.price}")
    query.read_names(affordable, offset, has_prices=True)


def _format_verdict(prices: dict[Choice, Price], balance: int) -> str:
    minimum = sum(price.minimum for price in prices.values())
    maximum = sum(price.maximum for price in prices.values())
    total = Price(next(iter(prices.values())).currency, minimum, maximum)
    goods = f"{format_list(choice.name for choice in prices)}, at {total}"
    if balance < minimum:
        return f"That is {format_number(minimum - balance)} short for {goods}"
    return f"That {'is' if balance >= maximum else 'may be'} enough for {goods}"


@ACTIONS.register(DialogueAction.READ_MORE, access=Access.QUERY, continues_exchange=True)
def read_more(turn: TurnContext) -> None:
    """Continue the speaker's last reply that had more to read."""
    pending = questioning.find_recent_question(turn)
    if pending and pending.question.key == QuestionPurpose.READ_MORE:
        answer_question(turn, pending.id, [YES])
    elif command := turn.dialogue_state.readings.continuations.get(turn.seat_id):
        turn.dialogue_state.readings.set_continuation(turn.seat_id, None)
        dispatch_command(turn, command)
    else:
        turn.emit_speech("That's all")
