"""Bindings: how the intent model's intents and slot spans become a game's actions and arguments.

The model only says which words play which role. Every value comes from matching those words
against a template, so it is one that the grammar's slot types allow.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from pydantic import Field

from assistant.engine.base_model import FrozenModel
from assistant.engine.state import Json
from assistant.nlu.grammar.slots import LexiconLookup, SlotExtractor
from assistant.nlu.grammar.templates import Alternative, MatchContext, PartialMatch, TemplateParser
from assistant.nlu.speech_acts import is_content_word
from assistant.nlu.tokenizer import Token, tokenize
from assistant.nlu.word_lists import SIGN_WORDS

WHO, EXCEPT, OTHER, AMOUNT, THING, DETAIL = "who", "except", "other", "amount", "thing", "detail"
NAME, TEXT = "name", "text"
CLAUSE = "clause"
"""A role that the model does not tag. Its template may match anywhere in the clause."""
DEFAULT_ROLE_TEMPLATES = {WHO: "[{who+:referent}]", EXCEPT: "[{except+:referent}]"}
UNEXPLAINED_WORDS_PENALTY = 0.6
"""Multiplies the quality of a match for each span that has words which no template explains."""

_GERUND_SUFFIX_PATTERN = re.compile(r"(?<=\w{3})ing\b")
_ESSENTIAL_ROLES = (WHO, EXCEPT, AMOUNT, THING)
"""A binding that neither uses nor ignores a span with one of these roles does not apply."""


class BindingDefinition(FrozenModel):
    """One entry under an intent in a grammar file's `bindings`. The field names are YAML keys."""

    do: str
    """The id of the action to run."""
    roles: dict[str, str] = {}
    """A template for the words of each role. A role is optional if its template is."""
    constant_args: dict[str, Json] = Field(default={}, alias="with")
    ignore: tuple[str, ...] = ()
    """The roles whose words may be left unexplained."""
    weight: float = Field(default=1, gt=0, le=1)
    """Its share of the intent's probability. The next binding that applies gets the rest."""
    confirm: str = ""
    """The verb phrase of a confirmation question. The default is the action's id."""


@dataclass(frozen=True)
class RoleSpan:
    """The words `text`, which play `role` in a clause."""

    role: str
    text: str


@dataclass(frozen=True)
class BindingMatch:
    """The arguments that `definition` makes from the spans of one clause."""

    definition: BindingDefinition
    args: Mapping[str, Json] = field(default_factory=dict)
    quality: float = 1
    """1 if the templates explain every word of every span."""
    used_spans: tuple[RoleSpan, ...] = ()
    """The words that the templates matched."""


class BindingError(ValueError):
    """A binding does not apply, because `span` fits no template or, with no text, is missing."""

    def __init__(self, span: RoleSpan) -> None:
        super().__init__(f"role {span.role!r} cannot be filled from {span.text!r}")
        self.span = span


class _ConflictError(BindingError):
    """Two spans give different values to an argument that takes one."""


class Binding:
    """`definition`, with its templates compiled by `parser`."""

    def __init__(self, definition: BindingDefinition, parser: TemplateParser) -> None:
        self.definition = definition
        self._templates = {
            role: parser.parse_template(template)
            for role, template in (DEFAULT_ROLE_TEMPLATES | definition.roles).items()
        }

    def match_spans(
        self, spans: Sequence[RoleSpan], get_lexicon: LexiconLookup
    ) -> list[BindingMatch]:
        """Return one match, or one for each `thing` if the action cannot take them all at once.

        Raises `BindingError` if the binding does not apply to `spans`.
        """
        try:
            return [self._match_group(spans, get_lexicon)]
        except _ConflictError:
            groups = [*_split_by_name(spans), *_split_by_recipient(spans)] or _split_by_thing(spans)
            return [self._match_group(group, get_lexicon) for group in groups]

    def _match_group(self, spans: Sequence[RoleSpan], get_lexicon: LexiconLookup) -> BindingMatch:
        match = BindingMatch(self.definition)
        for span in spans:
            template = self._templates.get(span.role)
            span_match = template and (
                _match_span(template, span, get_lexicon)
                or _match_span(template, _strip_gerunds(span), get_lexicon)
            )
            is_surplus = span.role in self.definition.ignore and span.role != WHO
            if is_surplus and any(used.role == span.role for used in match.used_spans):
                span_match = span_match if span_match and _is_list(span_match.args) else None
            if span_match:
                match = replace(
                    match,
                    args=_merge_args(match.args, span_match.args, span),
                    quality=match.quality * span_match.quality,
                    used_spans=(*match.used_spans, span_match.span),
                )
            elif span.role != CLAUSE and span.role not in self.definition.ignore:
                if span.role in _ESSENTIAL_ROLES:
                    raise BindingError(span)
                match = replace(match, quality=match.quality * UNEXPLAINED_WORDS_PENALTY)
        filled_roles = {span.role for span in match.used_spans}
        for role, template in self._templates.items():
            if role not in filled_roles and None not in template.first_set:
                raise BindingError(RoleSpan(role, ""))
        return replace(match, args={**self.definition.constant_args, **match.args})


def rank_bindings(
    bindings: Sequence[Binding], spans: Sequence[RoleSpan], get_lexicon: LexiconLookup
) -> list[tuple[float, list[BindingMatch]]]:
    """Return the matches of the `bindings` that explain `spans` best, each with its probability.

    An earlier binding wins a tie. If none of the non-empty `bindings` applies, this raises the
    `BindingError` that most of them have.
    """
    results: list[tuple[float, list[BindingMatch]]] = []
    errors: dict[RoleSpan, list[BindingError]] = defaultdict(list)
    for binding in bindings:
        try:
            matches = binding.match_spans(spans, get_lexicon)
        except BindingError as error:
            errors[error.span].append(error)
        else:
            results.append((min(match.quality for match in matches), matches))
    if not results:
        raise max(errors.values(), key=len)[0]
    best_quality = max(quality for quality, _ in results)
    ranked, remainder = [], best_quality
    for quality, matches in results:
        if quality == best_quality and remainder:
            ranked.append((remainder * matches[0].definition.weight, matches))
            remainder -= ranked[-1][0]
    return ranked


@dataclass(frozen=True)
class _SpanMatch:
    args: Mapping[str, Json]
    quality: float
    span: RoleSpan


def _match_span(
    template: Alternative, span: RoleSpan, get_lexicon: LexiconLookup
) -> _SpanMatch | None:
    """Return the longest match of `template` inside `span` that leaves out no number or sign."""
    slots = SlotExtractor(span.text, tokens := tokenize(span.text), get_lexicon)
    ranked = []
    for start, end, match in _iter_inner_matches(template, MatchContext(slots)):
        leftover = [*tokens[:start], *tokens[end:]]
        if span.role == CLAUSE:
            ranked.append(((0, len(leftover), match.cost), start, end, match))
        elif not any(map(_is_numeric, leftover)):
            rank = sum(map(is_content_word, leftover)), len(leftover), match.cost
            ranked.append((rank, start, end, match))
    if not ranked:
        return None
    (unexplained_count, *_), start, end, match = min(ranked, key=lambda entry: entry[0])
    matched_text = span.text[tokens[start].start : tokens[end - 1].end]
    quality = UNEXPLAINED_WORDS_PENALTY if unexplained_count else 1
    return _SpanMatch(match.args, quality, RoleSpan(span.role, matched_text))


def _iter_inner_matches(
    template: Alternative, match_context: MatchContext
) -> Iterator[tuple[int, int, PartialMatch]]:
    for start in range(len(match_context.words)):
        frontier = template.advance({start: PartialMatch()}, match_context)
        yield from ((start, end, match) for end, match in frontier.items() if end > start)
        if len(match_context.words) in frontier:
            return


def _strip_gerunds(span: RoleSpan) -> RoleSpan:
    """Return `span` with "tricking" as "trick". Phonetic matching restores a lost "e"."""
    return replace(span, text=_GERUND_SUFFIX_PATTERN.sub("", span.text))


def _is_list(args: Mapping[str, Json]) -> bool:
    return all(isinstance(value, list) for value in args.values())


def _is_numeric(token: Token) -> bool:
    return token.number is not None or token.word in SIGN_WORDS


def _merge_args(
    args: Mapping[str, Json], new_args: Mapping[str, Json], span: RoleSpan
) -> dict[str, Json]:
    merged = dict(args)
    for name, value in new_args.items():
        if isinstance(value, list):
            value = [*merged.get(name, ()), *value]
        elif merged.get(name, value) != value:
            raise _ConflictError(span)
        merged[name] = value
    return merged


def _split_by_name(spans: Sequence[RoleSpan]) -> Iterator[Sequence[RoleSpan]]:
    """Yield a group for each of several new names, with the amount before it."""
    starts = [
        index - (index > 0 and spans[index - 1].role == AMOUNT)
        for index, span in enumerate(spans)
        if span.role == NAME
    ]
    if starts[1:]:
        yield from (spans[start:end] for start, end in pairwise([0, *starts[1:], len(spans)]))


def _split_by_recipient(spans: Sequence[RoleSpan]) -> Iterator[list[RoleSpan]]:
    """Yield a group for each pair of an amount and a character, if they share one `thing`."""
    whos, amounts, things = ([s for s in spans if s.role == role] for role in (WHO, AMOUNT, THING))
    if len(things) == 1 and len(whos) == len(amounts):
        shared_spans = [span for span in spans if span.role not in (WHO, AMOUNT)]
        yield from ([*pair, *shared_spans] for pair in zip(whos, amounts, strict=True))


def _split_by_thing(spans: Sequence[RoleSpan]) -> Iterator[list[RoleSpan]]:
    """Yield a group for each `thing`, with its amount and the details after it.

    Amounts precede their things, unless each thing is followed by one: "Charm two, Luck one".
    Every group gets the other roles, and a detail that is the only one.
    """
    detail_count = sum(span.role == DETAIL for span in spans)
    own_roles = (AMOUNT, THING, DETAIL) if detail_count > 1 else (AMOUNT, THING)
    own_spans = [span for span in spans if span.role in own_roles]
    shared_spans = [span for span in spans if span.role not in own_roles]
    roles = [span.role for span in own_spans if span.role != DETAIL]
    amounts_follow = roles == [THING, AMOUNT] * (len(roles) // 2)
    starts = [
        index - (own_spans[index - 1].role == AMOUNT and not amounts_follow)
        for index, span in enumerate(own_spans)
        if span.role == THING
    ]
    for start, end in pairwise([0, *starts[1:], len(own_spans)]):
        yield [*shared_spans, *own_spans[start:end]]
