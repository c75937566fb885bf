"""The options of a question, joined with their catalog entries, and the search among them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from assistant.dialogue.lookup.text_search import compute_coverage, extract_keywords
from assistant.dialogue.lookup.vocabulary import Vocabulary, select_by_all_terms, select_by_term
from assistant.engine.catalog import CatalogEntry
from assistant.engine.facts import Searchable
from assistant.engine.formatting import format_sentence
from assistant.engine.pack_schema import Pack
from assistant.engine.questions import Option, Question
from assistant.nlu.answers.matcher import match_answer
from assistant.nlu.classifier.similarity import compute_similarities
from assistant.nlu.tokenizer import normalize_words, tokenize

UNLISTED_CATEGORY = "options"
"""The category of an option that is in no catalog, such as one of a move."""
MIN_FIT_SCORE = 0.25
KEYWORD_WEIGHT = 0.3

_REQUEST_WORDS = "suit fit good best better like want somebody someone character play help use"


@dataclass(frozen=True, kw_only=True)
class Choice(CatalogEntry):
    """A catalog entry, and the `option` of the open question that it is, if any."""

    option: Option | None = None
    number: int = 0
    """The 1-based position of `option`."""

    def describe(self) -> str:
        """Return its name, its price, what it does and why it is disabled."""
        heading = f"{self.name}, {self.price}" if self.price else self.name
        reason = self.option.disabled_reason if self.option else ""
        return " ".join(map(format_sentence, filter(None, (heading, self.text, reason))))


def list_catalog_choices(catalog: Sequence[CatalogEntry]) -> list[Choice]:
    """Return every entry of `catalog`, as a choice that no question offers."""
    return [Choice(**vars(entry)) for entry in catalog]


def list_question_choices(
    question: Question, catalog: Sequence[CatalogEntry], move_texts: Mapping[str, str]
) -> list[Choice]:
    """Return the options of `question`, described by `move_texts` or else by `catalog`.

    A name that several entries share means the one in the commonest category.
    """
    labels = {option.label.casefold() for option in question.options}
    entries = [entry for entry in catalog if entry.name.casefold() in labels]
    category_counts = Counter(entry.category for entry in entries)
    entries.sort(key=lambda entry: category_counts[entry.category], reverse=True)
    entry_by_label = {entry.name.casefold(): entry for entry in reversed(entries)}
    choices = []
    for number, option in enumerate(question.options, start=1):
        entry = entry_by_label.get(option.label.casefold())
        if entry and option.id not in move_texts:
            choice = Choice(**vars(entry))
        else:
            text = move_texts.get(option.id, "")
            choice = Choice(name=option.label, groups=(UNLISTED_CATEGORY,), text=text)
        aliases = (*choice.aliases, *option.aliases)
        choices.append(replace(choice, aliases=aliases, option=option, number=number))
    return choices


class ChoiceSearch:
    """Finds among `choices`. `other_entries` supply names that must not be mistaken for them."""

    def __init__(
        self, choices: Sequence[Choice], pack: Pack, other_entries: Sequence[Searchable] = ()
    ) -> None:
        self.choices = choices
        self._vocabulary = Vocabulary([*choices, *other_entries], pack)

    def find_by_label(self, text: str) -> list[Choice]:
        """Return the choices that `text` selects by their names or their groups."""
        terms = self._vocabulary.find_terms(text)
        matches = select_by_all_terms(self.choices, terms) if terms else []
        return matches or list(
            dict.fromkeys(choice for term in terms for choice in select_by_term(self.choices, term))
        )

    def find_by_category(self, text: str) -> list[Choice]:
        """Return the choices in the first group that `text` names."""
        for term in self._vocabulary.find_terms(text):
            if members := [choice for choice in self.choices if term.matches(*choice.groups)]:
                return members
        return []

    def find_by_reference(self, text: str) -> list[Choice]:
        """Like `find_by_label`, and also by position or by part of a name, as in an answer."""
        if self._vocabulary.find_terms(text) or not (tokens := tokenize(text.rstrip("?"))):
            return self.find_by_label(text)
        options = tuple(
            choice.option.model_copy(update={"disabled_reason": ""})
            for choice in self.choices
            if choice.option
        )
        question = Question(key="", text="", options=options, maximum=len(options))
        answer = match_answer(question, tokens, is_addressed=True) if options else None
        option_ids = answer.value if answer else ()
        return [
            choice for choice in self.choices if choice.option and choice.option.id in option_ids
        ]

    def find_by_property(self, text: str) -> list[Choice] | None:
        """Return the choices that have every property in `text`, or None if it names none."""

        def get_labels(choice: Choice) -> tuple[str, ...]:
            return *choice.labels, *choice.qualifiers

        terms = [
            term
            for term in self._vocabulary.find_terms(text)
            if any(term.matches(*get_labels(choice)) for choice in self.choices)
        ]
        matches = [
            choice
            for choice in self.choices
            if all(term.matches(*get_labels(choice)) for term in terms)
        ]
        return matches if terms else None


def find_best_fit(choices: Sequence[Choice], text: str) -> Choice | None:
    """Return the one of `choices` whose description is closest to `text`, if it is close."""
    keywords = extract_keywords(text) - extract_keywords(_REQUEST_WORDS)
    descriptions = [f"{choice.name}. {choice.text}" for choice in choices]
    idea = " ".join(word for word in normalize_words(text) if extract_keywords(word) & keywords)
    scores = [
        similarity + KEYWORD_WEIGHT * compute_coverage(keywords, description)
        for similarity, description in zip(
            compute_similarities(idea, descriptions), descriptions, strict=True
        )
    ]
    return choices[scores.index(max(scores))] if keywords and max(scores) >= MIN_FIT_SCORE else None
