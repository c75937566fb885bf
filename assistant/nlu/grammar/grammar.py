"""A game's command grammar: the intents defined in its YAML files, indexed for matching."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from pydantic import Field

from assistant.engine.base_model import FrozenModel
from assistant.engine.state import Json
from assistant.nlu.grammar.bindings import Binding, BindingDefinition
from assistant.nlu.grammar.templates import (
    Alternative,
    MatchContext,
    PartialMatch,
    Slot,
    TemplateParser,
    TextChunk,
)

SENTENCE_BREAK_COST = 2.5
"""Per sentence boundary inside a match. It is finite because ASR punctuates pauses."""


class IntentDefinition(FrozenModel):
    """One entry under `commands` in a grammar file. The field names are its YAML keys."""

    do: str
    """The id of the action to run."""
    say: tuple[str, ...]
    """The sentence templates."""
    constant_args: dict[str, Json] = Field(default={}, alias="with")
    """Constant arguments. A slot of the same name overrides one."""
    wake: bool = False
    """It always requires the wake word, since ordinary conversation matches it too."""
    asks: bool = False
    """It is phrased as a question. Any other command with a question mark changes nothing."""
    trailing: bool = False
    """It may end a sentence that is otherwise narration, as "using my staff" does."""
    alone: bool = False
    """It matches only the whole utterance."""
    after: str = ""
    """It matches only directly after the action with this id has changed the state."""
    leading: bool = False
    """It matches only directly before another command, as a bare name does."""


class GrammarFile(FrozenModel):
    """The schema of one YAML file of a grammar."""

    rules: dict[str, str] = {}
    """Expansion rules, which a template references as `<name>`."""
    lists: dict[str, dict[Json, tuple[str | int, ...]]] = {}
    """For each slot type, its values with their synonyms."""
    commands: tuple[IntentDefinition, ...] = ()
    bindings: dict[str, tuple[BindingDefinition, ...]] = {}
    """For each intent of the intent model, the actions that it may stand for."""


@dataclass(frozen=True)
class IntentMatch:
    """A match of an intent's template to the tokens from `start` to `end`."""

    intent: IntentDefinition
    args: Mapping[str, Json]
    """The intent's constant arguments and the slot values."""
    start: int
    end: int
    cost: float
    """Zero for an exact match. Phonetic matches, free text and sentence breaks add to it."""

    @property
    def action(self) -> str:
        """The id of the intent's action."""
        return self.intent.do


class Grammar:
    """The compiled templates of several grammar files.

    Inverted indexes on first words and on required words limit the templates that are tried.
    """

    def __init__(self, documents: Sequence[Mapping[str, Json]]) -> None:
        """Compile `documents`. A later one's rules override, and its intents win ties."""
        files = [GrammarFile.model_validate(document) for document in documents]
        parser = TemplateParser({name: rule for file in files for name, rule in file.rules.items()})
        self.lists: dict[str, dict[str, Json]] = defaultdict(dict)
        for file in files:
            for slot_type, synonyms_by_value in file.lists.items():
                self.lists[slot_type] |= {
                    str(synonym): value
                    for value, synonyms in synonyms_by_value.items()
                    for synonym in synonyms
                }
        self.templates = [
            (intent, parser.parse_template(template))
            for file in reversed(files)
            for intent in file.commands
            for template in intent.say
        ]
        self.bindings: dict[str, list[Binding]] = defaultdict(list)
        for file in reversed(files):
            for intent_id, definitions in file.bindings.items():
                self.bindings[intent_id] += [Binding(entry, parser) for entry in definitions]
        self.vocabulary = frozenset(
            word
            for _, template in self.templates
            for leaf in template.iter_leaves()
            if isinstance(leaf, TextChunk)
            for word in leaf.words
        )
        # A template's id is its index in `self.templates`.
        self._trailing_ids: set[int] = set()
        self._ids_without_required_words: set[int] = set()
        self._ids_by_first_word: dict[str, set[int]] = defaultdict(set)
        self._ids_by_first_slot_type: dict[str, set[int]] = defaultdict(set)
        self._requirements_by_word: dict[str, list[tuple[int, int]]] = defaultdict(list)
        for template_id, (intent, template) in enumerate(self.templates):
            self._index_template(template_id, intent, template)
        self._get_candidate_ids = lru_cache(maxsize=8)(self._find_candidate_ids)

    def _index_template(
        self, template_id: int, intent: IntentDefinition, template: Alternative
    ) -> None:
        if intent.trailing:
            self._trailing_ids.add(template_id)
        if not template.required_words:
            self._ids_without_required_words.add(template_id)
        for symbol in template.first_set:
            if isinstance(symbol, Slot):
                self._ids_by_first_slot_type[symbol.slot_type].add(template_id)
            elif symbol:
                self._ids_by_first_word[symbol].add(template_id)
        for requirement_index, words in enumerate(template.required_words):
            for word in words:
                self._requirements_by_word[word].append((template_id, requirement_index))

    def _find_candidate_ids(self, words: frozenset[str]) -> set[int]:
        """Return the ids of the templates whose required words are all in `words`."""
        satisfied = {
            requirement
            for word in words
            for requirement in self._requirements_by_word.get(word, ())
        }
        counts = Counter(template_id for template_id, _ in satisfied)
        return self._ids_without_required_words | {
            template_id
            for template_id, count in counts.items()
            if count == len(self.templates[template_id][1].required_words)
        }

    def match_at(
        self, match_context: MatchContext, start: int, is_trailing_only: bool = False
    ) -> Iterator[IntentMatch]:
        """Yield every intent match that begins at token `start`, in order of precedence.

        With `is_trailing_only`, only intents that are marked `trailing` are tried.
        """
        candidate_ids = self._get_candidate_ids(match_context.word_set)
        if is_trailing_only:
            template_ids = candidate_ids & self._trailing_ids
        else:
            template_ids = self._filter_by_first_symbol(match_context, start, candidate_ids)
        for template_id in sorted(template_ids):
            intent, template = self.templates[template_id]
            for end, match in template.advance({start: PartialMatch()}, match_context).items():
                if end > start:
                    cost = match.cost + _compute_break_cost(match_context, start, end, template)
                    yield IntentMatch(
                        intent, {**intent.constant_args, **match.args}, start, end, cost
                    )

    def is_template_prefix(self, match_context: MatchContext, start: int) -> bool:
        """Return True if the tokens from `start` to the end are a proper prefix of a template."""
        match_context.has_exhausted_input = False
        all_ids = set(range(len(self.templates)))
        for template_id in self._filter_by_first_symbol(match_context, start, all_ids):
            self.templates[template_id][1].advance({start: PartialMatch()}, match_context)
        return match_context.has_exhausted_input

    def _filter_by_first_symbol(
        self, match_context: MatchContext, start: int, candidate_ids: set[int]
    ) -> set[int]:
        """Return those of `candidate_ids` whose first word or slot matches at token `start`."""
        selected = candidate_ids & self._ids_by_first_word.get(match_context.words[start], set())
        for slot_type, template_ids in self._ids_by_first_slot_type.items():
            additions = (candidate_ids & template_ids) - selected
            if additions and match_context.slots.match_at(slot_type, start):
                selected |= additions
        return selected


def _compute_break_cost(
    match_context: MatchContext, start: int, end: int, template: Alternative
) -> float:
    """Return the cost of the sentence breaks in a match. With a `rest` slot they are free."""
    break_count = match_context.slots.count_sentence_breaks(start, end)
    if break_count and any(
        isinstance(leaf, Slot) and leaf.slot_type == "rest" for leaf in template.iter_leaves()
    ):
        return 0
    return SENTENCE_BREAK_COST * break_count
