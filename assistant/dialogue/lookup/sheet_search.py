"""Selection of the facts that a question is about."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from assistant.dialogue.lookup.vocabulary import (
    Term,
    Vocabulary,
    select_by_all_terms,
    select_by_term,
    to_label_key,
)
from assistant.dialogue.snapshot import CampaignSnapshot
from assistant.engine.catalog import CatalogEntry
from assistant.engine.facts import CONDITIONS_GROUP, Fact, create_pool_fact
from assistant.engine.formatting import format_list
from assistant.engine.sheet import PC
from assistant.nlu.tokenizer import normalize_words

MIN_TRIGGER_PROBABILITY = 0.7

_MOVES_CATEGORY = "moves"
_ABILITY_WORDS = frozenset("can could able good best better bet worst worse".split())


@dataclass(frozen=True)
class Subject:
    """What a question is about: its `terms`, and all of its `words`."""

    terms: Sequence[Term]
    words: frozenset[str]
    is_condition: bool = False
    """It is something that a character is, as opposed to has."""

    @property
    def label(self) -> str:
        """The name to use for it in a reply."""
        return format_list(term.label for term in self.terms)

    def has_word(self, *words: str) -> bool:
        """Return True if the question has any of `words`."""
        return not self.words.isdisjoint(words)

    def is_antonym_of(self, fact: Fact) -> bool:
        """Return True if it means a lack of `fact`."""
        return any(term.is_antonym_of(fact) for term in self.terms)

    def select_facts(self, facts: Sequence[Fact]) -> list[Fact]:
        """Return the `facts` that all terms describe, or else the numbers that any term names.

        Terms that are joined by "and" or "or" select facts independently.
        """
        if matches := select_by_all_terms(facts, self.terms):
            return matches if self.terms[1:] else _prefer_exact(matches, self.terms[0])
        if self.has_word("and", "or"):
            return list(
                dict.fromkeys(f for term in self.terms for f in select_by_term(facts, term))
            )
        return [
            fact
            for fact in facts
            if fact.amount is not None
            and not fact.qualifiers
            and any(term.matches(fact.name) for term in self.terms)
        ]


@dataclass(frozen=True)
class SheetSearch:
    """The facts of the player characters, of the table, and of the NPCs in `named_ids`."""

    snapshot: CampaignSnapshot
    named_ids: Sequence[str] = ()

    @cached_property
    def facts_by_sheet(self) -> dict[str, list[Fact]]:
        """The facts of each sheet, by id."""
        sheet_ids = dict.fromkeys([*self.snapshot.get_sheet_ids(PC), *self.named_ids])
        return {
            sheet_id: [*self._list_question_facts(sheet_id), *self.snapshot.list_facts(sheet_id)]
            for sheet_id in sheet_ids
        }

    @cached_property
    def table_facts(self) -> list[Fact]:
        """The public facts that belong to no character, such as a shared pool."""
        return self.snapshot.loaded_game.game.list_table_facts(self.snapshot.create_context())

    @cached_property
    def catalog(self) -> list[CatalogEntry]:
        """The game's catalog."""
        return self.snapshot.loaded_game.game.list_catalog_entries()

    @cached_property
    def vocabulary(self) -> Vocabulary:
        """The labels of the facts, and of the catalog entries that a sheet could have."""
        pack, facts = self.snapshot.loaded_game.game.pack, self._all_facts
        labels = [label for fact in facts for label in fact.labels]
        keys = set(map(to_label_key, (*labels, *pack.synonyms, _MOVES_CATEGORY)))
        entries = [
            entry
            if not keys.isdisjoint(map(to_label_key, entry.groups))
            else replace(entry, groups=())
            for entry in self.catalog
            if not keys.isdisjoint(map(to_label_key, entry.labels))
        ]
        return Vocabulary([*facts, *entries], pack)

    @cached_property
    def _all_facts(self) -> list[Fact]:
        sheet_facts = [fact for facts in self.facts_by_sheet.values() for fact in facts]
        return [*sheet_facts, *self.table_facts]

    def _list_question_facts(self, sheet_id: str) -> list[Fact]:
        """Return the number of questions that a waiting move lets `sheet_id` ask the GM."""
        return [
            create_pool_fact("questions", pending.question.maximum)
            for pending in self.snapshot.pending_questions
            if pending.question.respondent_id == sheet_id
            and any(option.label.endswith("?") for option in pending.question.options)
        ]

    def parse_subject(self, topic: str, detail: str, question: str) -> Subject:
        """Return the subject in `topic` and `detail`, or else in the whole `question`."""
        text = f"{topic} {detail}".strip()
        words = frozenset(normalize_words(f"{text} {question}"))
        terms = self._find_topic_terms(text, words) or self._find_question_terms(question, text)
        conditions = (entry.name for entry in self.catalog if CONDITIONS_GROUP in entry.groups)
        return Subject(terms, words, len(terms) == 1 and terms[0].matches(*conditions))

    def _find_topic_terms(self, topic: str, question_words: frozenset[str]) -> list[Term]:
        """Try the labels and their synonyms, then similar words, then the move classifier."""
        if not topic:
            return []
        names = (fact.name for fact in self._all_facts if fact.amount is not None)
        terms = self.vocabulary.find_terms(topic) or self.vocabulary.find_similar_terms(
            topic, names
        )
        is_about_ability = question_words & _ABILITY_WORDS
        return self._predict_trigger_terms(topic) if is_about_ability and not terms else terms

    def _find_question_terms(self, question: str, unknown_topic: str) -> list[Term]:
        """Return the terms that some sheet has. Only a field's name beats `unknown_topic`."""
        names = map(self.snapshot.get_name, self.facts_by_sheet)
        terms = self.vocabulary.find_terms(_remove_names(question, names))
        if unknown_topic:
            return [term for term in terms if term.matches(*(f.name for f in self._all_facts))]
        return [term for term in terms if _is_used(term, self._all_facts)] or terms[-1:]

    def narrow_subject(self, subject: Subject, sheet_ids: Iterable[str]) -> Subject:
        """Return `subject` reduced to a term that none of `sheet_ids` has, if there is one.

        The answer to "how worn is my bow?" is then that there is no bow.
        """
        facts = [fact for key in sheet_ids for fact in self.facts_by_sheet[key]] + self.table_facts
        missing_terms = [term for term in subject.terms if not _is_used(term, facts)]
        is_list = subject.has_word("and", "or")
        return (
            replace(subject, terms=missing_terms[:1]) if missing_terms and not is_list else subject
        )

    def _predict_trigger_terms(self, activity: str) -> list[Term]:
        loaded_game = self.snapshot.loaded_game
        predictions = loaded_game.classifier.rank_triggers(f"I {activity}", is_addressed=True)
        if not predictions or predictions[0].probability < MIN_TRIGGER_PROBABILITY:
            return []
        name = loaded_game.game.get_trigger_name(predictions[0].trigger)
        return self.vocabulary.find_terms(name)[:1]

    def select_facts(self, subject: Subject, sheet_ids: Iterable[str]) -> dict[str, list[Fact]]:
        """Return the facts about `subject` for each of `sheet_ids`."""
        return {key: subject.select_facts(self.facts_by_sheet[key]) for key in sheet_ids}

    def find_trigger(self, subject: Subject) -> str | None:
        """Return the id of the trigger that `subject` names."""
        triggers = self.snapshot.loaded_game.game.get_triggers()
        ids = (
            key for term in subject.terms for key in triggers if term.matches(triggers[key].name)
        )
        return next(ids, None)

    def is_basic_move(self, trigger_id: str) -> bool:
        """Return True if every character has `trigger_id` without learning it."""
        loaded_game = self.snapshot.loaded_game
        name = loaded_game.game.get_trigger_name(trigger_id)
        return trigger_id in loaded_game.classifier.common_triggers and all(
            entry.category == _MOVES_CATEGORY for entry in self.catalog if entry.name == name
        )


def _prefer_exact(facts: list[Fact], term: Term) -> list[Fact]:
    """Prefer a character's own field called `term` to its synonyms and to those of their items."""
    key = to_label_key(term.label)
    return [
        fact for fact in facts if to_label_key(fact.name) == key and not fact.qualifiers
    ] or facts


def _is_used(term: Term, facts: Iterable[Fact]) -> bool:
    return any(term.matches(*fact.labels, *fact.qualifiers) for fact in facts)


def _remove_names(text: str, names: Iterable[str]) -> str:
    for name in names:
        text = re.sub(rf"\b{re.escape(name)}\b", "", text, flags=re.IGNORECASE)
    return text
