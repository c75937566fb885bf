"""The parser and matcher of sentence templates such as "{who+} [<marks>] {amount:number} {track}".

The syntax and the node names follow hassil: `(a|b)` is an alternative, `[a]` is optional, `<rule>`
is an expansion rule and `{name:type}` is a slot, which takes a list with `+`. hassil itself is not
used because matching here needs costs, phonetic slot values, and prefixes of partial utterances.

Matching is dynamic programming over token indexes: each node maps a frontier of partial matches
to the next frontier, and keeps the lowest cost for each end index.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from operator import itemgetter

from assistant.common.errors import SayrollError
from assistant.engine.state import Json
from assistant.nlu.grammar.slot_match import SlotMatch
from assistant.nlu.grammar.slots import (
    EVERYONE,
    EXCLUSION_MARKER,
    MODIFIERS_SLOT_TYPE,
    OTHERS,
    SHEET_SLOT_TYPES,
    SlotExtractor,
)
from assistant.nlu.tokenizer import normalize_words
from assistant.nlu.word_lists import EXCLUSION_PHRASES, LIST_CONJUNCTIONS

_LEXEME_PATTERN = re.compile(r"\{[^}]*\}|<[^>]*>|[()\[\]|]|[^(){}<>\[\]|]+")
_SLOT_PATTERN = re.compile(r"\{(\w+)(\+?)(?::([\w-]+))?(\+?)\}")
_CLOSING_BRACKETS = {"(": ")", "[": "]"}

MAX_LIST_ITEMS = 24
LIST_ITEM_COST = 0.01
"""Prefers fewer, longer items: "Trick Bow" is one name, and not "Trick" and "Bow"."""
VERB_LIKE_NAME_COST = 0.01
"""Prefers the verb in "Mark one exhaustion", even if a character is called Mark."""


@dataclass(frozen=True)
class PartialMatch:
    """The cost and slot values of a template that is matched up to some node."""

    cost: float = 0
    args: Mapping[str, Json] = field(default_factory=dict)


Frontier = dict[int, PartialMatch]
"""For each token index, the lowest-cost partial match that ends there."""


class MatchContext:
    """The tokens and slot values of one utterance, as templates are matched against it."""

    def __init__(self, slots: SlotExtractor) -> None:
        self.slots = slots
        self.words = tuple(token.word for token in slots.tokens)
        self.word_set = frozenset(self.words)
        self.has_exhausted_input = False
        self.list_cache: dict[tuple[str, int], list[SlotMatch]] = {}
        """The values of list slots by slot type and start index, which many templates share."""

    def is_verb_like_name(self, index: int) -> bool:
        """Return True if the word at `index` may be a verb, and no comma marks it as a name."""
        return index in self._verb_starts and not self.slots.tokens[index].punctuation

    @cached_property
    def _verb_starts(self) -> set[int]:
        return {verb.start for verb in self.slots.find_mentions("bookkeeping-verb")}

    def iter_extendable(self, frontier: Frontier) -> Iterator[tuple[int, PartialMatch]]:
        """Yield the entries of `frontier` that have a token after them.

        Sets `has_exhausted_input` if a zero-cost entry has none.
        """
        for index, match in frontier.items():
            if index < len(self.words):
                yield index, match
            elif not match.cost:
                self.has_exhausted_input = True


def _keep_lowest_cost(frontier: Frontier, end: int, match: PartialMatch) -> None:
    if end not in frontier or match.cost < frontier[end].cost:
        frontier[end] = match


@dataclass(frozen=True)
class TextChunk:
    """A template node of literal, normalised words."""

    words: tuple[str, ...]

    def advance(self, frontier: Frontier, match_context: MatchContext) -> Frontier:
        """Return the matches of `frontier` that these words extend."""
        for word in self.words:
            frontier = {
                index + 1: match
                for index, match in match_context.iter_extendable(frontier)
                if match_context.words[index] == word
            }
        return frontier


@dataclass(frozen=True)
class Slot:
    """A template node that binds a value of a slot type, or a list of them, to `name`."""

    name: str
    slot_type: str
    is_list: bool

    def advance(self, frontier: Frontier, match_context: MatchContext) -> Frontier:
        """Return the matches of `frontier`, each extended by every value that follows it."""
        next_frontier: Frontier = {}
        for start, match in match_context.iter_extendable(frontier):
            for slot_match in self._match_values(match_context, start):
                cost, value = match.cost + slot_match.cost, slot_match.value
                if self.slot_type in SHEET_SLOT_TYPES and match_context.is_verb_like_name(start):
                    cost += VERB_LIKE_NAME_COST
                if self.slot_type == MODIFIERS_SLOT_TYPE:
                    value = [*match.args.get(self.name, ()), *value]
                extended = PartialMatch(cost, {**match.args, self.name: value})
                _keep_lowest_cost(next_frontier, slot_match.end, extended)
        return next_frontier

    def _match_values(self, match_context: MatchContext, start: int) -> list[SlotMatch]:
        """Return each value, or each list of values, that begins at token `start`."""
        if not self.is_list:
            return match_context.slots.match_at(self.slot_type, start)
        key = (self.slot_type, start)
        if key not in match_context.list_cache:
            match_context.list_cache[key] = list(self._iter_lists(match_context, start))
        return match_context.list_cache[key]

    def _iter_lists(self, match_context: MatchContext, start: int) -> Iterator[SlotMatch]:
        matches = match_context.slots.match_at(self.slot_type, start)
        lists = {match.end: ([match.value], match.cost) for match in matches}
        for _ in range(MAX_LIST_ITEMS):
            yield from (SlotMatch(end, items, cost) for end, (items, cost) in lists.items())
            longer_lists: dict[int, tuple[list[Json], float]] = {}
            for end, (items, cost) in lists.items():
                extensions = self._iter_list_extensions(match_context, end, items)
                for new_end, new_items, added_cost in extensions:
                    entry = ([*items, *new_items], cost + added_cost + LIST_ITEM_COST)
                    incumbent = longer_lists.get(new_end, entry)
                    longer_lists[new_end] = min(incumbent, entry, key=itemgetter(1))
            if not (lists := longer_lists):
                return

    def _iter_list_extensions(
        self, match_context: MatchContext, end: int, items: list[Json]
    ) -> Iterator[tuple[int, list[Json], float]]:
        """Yield the end index, added items and cost of each way to extend `items` after `end`."""
        words, slots = match_context.words, match_context.slots
        for start in self._iter_next_item_starts(match_context, end):
            for match in slots.match_at(self.slot_type, start):
                if start > end or not self._is_clause_subject(match_context, match.end):
                    yield match.end, [match.value], match.cost
        for phrase in EXCLUSION_PHRASES if items in ([EVERYONE], [OTHERS]) else ():
            start = end + len(phrase)
            if words[end:start] == phrase and start < len(words):
                for match in slots.match_at("pc", start):
                    yield match.end, [EXCLUSION_MARKER, match.value], match.cost

    def _iter_next_item_starts(self, match_context: MatchContext, end: int) -> Iterator[int]:
        """Yield where the next item can begin: at `end`, or after a conjunction or an article."""
        words = match_context.words
        if end >= len(words):
            return
        if not match_context.slots.tokens[end - 1].ends_sentence:
            yield end
        has_conjunction = words[end] in LIST_CONJUNCTIONS and self.slot_type not in (
            "signed",
            "modifier",
        )
        after_conjunction = end + has_conjunction
        has_article = words[after_conjunction : after_conjunction + 1] in (
            ("a",),
            ("an",),
            ("the",),
        )
        starts = (after_conjunction, after_conjunction + has_article)
        yield from {start for start in starts if end < start < len(words)}

    def _is_clause_subject(self, match_context: MatchContext, end: int) -> bool:
        """In "Sedge, Hob marks one", the singular verb shows that Hob does not continue a list."""
        next_word = "".join(match_context.words[end : end + 1])
        return self.slot_type in SHEET_SLOT_TYPES and next_word.endswith("s")


@dataclass(frozen=True)
class Alternative:
    """A template node that matches any one of its branches. An empty branch makes it optional."""

    branches: tuple[tuple[TemplateNode, ...], ...]

    def advance(self, frontier: Frontier, match_context: MatchContext) -> Frontier:
        """Return the matches of `frontier`, each extended by every branch that follows it."""
        next_frontier: Frontier = {}
        next_words = {
            match_context.words[index] for index, _ in match_context.iter_extendable(frontier)
        }
        for lookahead, branch in self._branches_with_lookahead:
            if lookahead and lookahead.isdisjoint(next_words):
                continue
            branch_frontier = frontier
            for node in branch:
                if not (branch_frontier := node.advance(branch_frontier, match_context)):
                    break
            for end, match in branch_frontier.items():
                _keep_lowest_cost(next_frontier, end, match)
        return next_frontier

    @cached_property
    def _branches_with_lookahead(self) -> list[tuple[frozenset[object], tuple[TemplateNode, ...]]]:
        """Each branch with its FIRST set if that holds only words, and else with an empty set."""
        first_sets = [Alternative((branch,)).first_set for branch in self.branches]
        return [
            (symbols if all(isinstance(symbol, str) for symbol in symbols) else frozenset(), branch)
            for symbols, branch in zip(first_sets, self.branches, strict=True)
        ]

    @cached_property
    def required_words(self) -> list[frozenset[str]]:
        """A necessary condition for a match: the text contains a word from each of these sets."""
        per_branch = [
            [words for node in branch for words in _get_required_words(node)]
            for branch in self.branches
        ]
        if len(per_branch) == 1 or not all(per_branch):
            return per_branch[0] if len(per_branch) == 1 else []
        return [frozenset[str]().union(*(word_sets[-1] for word_sets in per_branch))]

    @cached_property
    def first_set(self) -> frozenset[str | Slot | None]:
        """The FIRST set: the words and slots that can begin a match, and None if it is nullable."""
        symbols: set[str | Slot | None] = set()
        for branch in self.branches:
            for node in branch:
                first = (
                    node.first_set if isinstance(node, Alternative) else {_get_first_symbol(node)}
                )
                symbols |= first - {None}
                if None not in first:
                    break
            else:
                symbols.add(None)
        return frozenset(symbols)

    def iter_leaves(self) -> Iterator[TextChunk | Slot]:
        """Yield the text and slot nodes of every branch, depth first."""
        for branch in self.branches:
            for node in branch:
                yield from node.iter_leaves() if isinstance(node, Alternative) else [node]


TemplateNode = TextChunk | Slot | Alternative


def _get_required_words(node: TemplateNode) -> list[frozenset[str]]:
    if isinstance(node, TextChunk):
        return [frozenset({word}) for word in node.words]
    return node.required_words if isinstance(node, Alternative) else []


def _get_first_symbol(node: TextChunk | Slot) -> str | Slot:
    return node.words[0] if isinstance(node, TextChunk) else node


class TemplateParser:
    """A recursive-descent parser of templates, which inlines the expansion `rules`."""

    def __init__(self, rules: Mapping[str, str]) -> None:
        self._rules = rules
        # None marks a rule that is being expanded, which detects recursion.
        self._expanded_rules: dict[str, Alternative | None] = {}

    def parse_template(self, template: str) -> Alternative:
        """Return the syntax tree of `template`.

        Raises SayrollError for unbalanced brackets, a malformed slot, or a rule that is undefined
        or recursive.
        """
        lexemes = iter([*_LEXEME_PATTERN.findall(template), ""])  # "" marks the end of input.
        try:
            return self._parse_alternative(lexemes, terminator="")
        except ValueError as error:
            raise SayrollError(f'The template "{template}" {error}.') from error

    def _parse_alternative(self, lexemes: Iterator[str], terminator: str) -> Alternative:
        branches: list[list[TemplateNode]] = [[]]
        for lexeme in lexemes:
            if lexeme == terminator:
                empty_branches = [()] if terminator == "]" else []
                return Alternative((*map(tuple, branches), *empty_branches))
            if lexeme in ("", *_CLOSING_BRACKETS.values()):
                break
            if lexeme == "|":
                branches.append([])
            elif node := self._parse_node(lexeme, lexemes):
                branches[-1].append(node)
        raise ValueError("has brackets that do not match")

    def _parse_node(self, lexeme: str, lexemes: Iterator[str]) -> TemplateNode | None:
        if lexeme in _CLOSING_BRACKETS:
            return self._parse_alternative(lexemes, _CLOSING_BRACKETS[lexeme])
        if lexeme.startswith("<"):
            return self._expand_rule(lexeme[1:-1])
        if not lexeme.startswith("{"):
            return TextChunk(normalize_words(lexeme)) if normalize_words(lexeme) else None
        if not (match := _SLOT_PATTERN.fullmatch(lexeme)):
            raise ValueError(f"has a slot, {lexeme}, that is not like {{name:kind}}")
        name, plus_after_name, slot_type, plus_after_type = match.groups()
        default_type = "sheet" if name == "who" else name
        return Slot(name, slot_type or default_type, bool(plus_after_name or plus_after_type))

    def _expand_rule(self, name: str) -> Alternative:
        if name not in self._expanded_rules and name in self._rules:
            self._expanded_rules[name] = None
            self._expanded_rules[name] = self.parse_template(self._rules[name])
        if not (rule := self._expanded_rules.get(name)):
            raise ValueError(f"uses <{name}>, which is undefined or refers to itself")
        return rule
