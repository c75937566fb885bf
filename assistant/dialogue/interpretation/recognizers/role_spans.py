"""Repairs to the intent model's slot spans, before they are bound to an action's arguments."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from operator import attrgetter

from assistant.dialogue.interpretation.request import Request
from assistant.nlu.disfluencies import EDITING_TERM_PATTERN
from assistant.nlu.grammar import bindings
from assistant.nlu.grammar.bindings import RoleSpan
from assistant.nlu.grammar.slots import PRONOUNS
from assistant.nlu.intent_model import Clause, SlotSpan
from assistant.nlu.intent_model.encoder import is_known_word
from assistant.nlu.semantic_roles import is_attacker
from assistant.nlu.tokenizer import find_quoted_names, normalize_words, stem_word

MAX_DROPPED_SPAN_PROBABILITY = 0.85
DROPPED_SPAN_WEIGHT = 0.7
"""It is below the policy's threshold, so a reading that omits a span is confirmed."""

_ANAPHORS = frozenset("you your he him his she her they them their both".split())
_EXCEPTION_PATTERN = re.compile(
    r"\b(?:but|except\w*|accept|not|bar|apart|other|besides|save|minus|without|excluding|aside"
    r"|exempt|spared|fine)\b|n't",
    re.I,
)
_NEGATION_PATTERN = re.compile(
    r"\W*(?:\w+ )?(?:not|\w+n\Wt|never|avoids?|dodges?|escapes?|resists?)"
    r" (?:\w+ ){0,2}",
    re.I,
)
_NEGATED_INTENTS = {"condition": "condition_end"} | dict.fromkeys(
    ("add", "remove", "cost", "restore", "item_gain", "item_lose", "buy", "sell"), "chat"
)
_UNJOINED_ROLES = (bindings.DETAIL, bindings.WHO)
"""Adjacent spans of these are separate values: "three injury two wear", "Wisp you take one"."""
_LEADING_POSSESSIVE_PATTERN = re.compile(r"\W?s\s+(?=\w)")
_YOU_AND_PATTERN = re.compile(r"\b(you) and $", re.I)
_LIST_SEPARATOR_PATTERN = re.compile(
    r"\s*(?:,|,?\s*(?:and|&))\s*(?:(?:his|her|their|my|your) )?", re.I
)


def iter_span_variants(
    request: Request, clause: Clause, is_query: bool
) -> Iterator[tuple[float, list[RoleSpan]]]:
    """Yield the role spans to try for `clause`, in order, each with a weight for its reading."""
    text = request.text
    slots = _apply_self_correction(clause, _join_fragments(clause, text), text)
    slots = list(_repair_things(slots, text))
    if not _EXCEPTION_PATTERN.search(text, clause.start, clause.end):
        slots = [
            replace(span, role=bindings.WHO) if span.role == bindings.EXCEPT else span
            for span in slots
        ]
    slots = _repair_subjects(request, clause, _add_listed_tracks(request, clause, slots), is_query)

    def build_spans(selected: Iterable[SlotSpan]) -> list[RoleSpan]:
        spans = [RoleSpan(span.role, text[span.start : span.end]) for span in selected]
        return [*spans, RoleSpan(bindings.CLAUSE, request.get_clause_text(clause))]

    roles = {span.role for span in slots}
    lacks_noun = bindings.AMOUNT in roles and bindings.THING not in roles
    if lacks_noun and (noun := _find_untagged_noun(request, clause)):
        yield 1, [*build_spans(slots), RoleSpan(bindings.THING, noun)]
    yield 1, build_spans(slots)
    for weakest in sorted(slots, key=attrgetter("probability"))[:2]:
        if weakest.probability < MAX_DROPPED_SPAN_PROBABILITY and weakest.role != bindings.WHO:
            yield DROPPED_SPAN_WEIGHT, build_spans(span for span in slots if span != weakest)


def _repair_things(spans: Iterable[SlotSpan], text: str) -> Iterator[SlotSpan]:
    """Yield `spans` without a negated `thing` ("no Greed"), and with a number as an amount."""
    for span in spans:
        words = text[span.start : span.end]
        if span.role != bindings.THING:
            yield span
        elif words.isdecimal():
            yield replace(span, role=bindings.AMOUNT)
        elif not text[: span.start].casefold().endswith(", no "):
            possessive = _LEADING_POSSESSIVE_PATTERN.match(words)
            yield replace(span, start=span.start + possessive.end()) if possessive else span


def _add_listed_tracks(request: Request, clause: Clause, spans: list[SlotSpan]) -> list[SlotSpan]:
    """Tag a track that is listed with a tagged one: "his injury and his exhaustion"."""
    things = [span for span in spans if span.role == bindings.THING]
    listed = [
        track
        for track in _locate_mentions(request, clause, "track", bindings.THING)
        if not any(_overlaps(track, span) for span in spans)
        and any(_is_listed_with(request.text, track, thing) for thing in things)
    ]
    return sorted([*spans, *listed], key=attrgetter("start"))


def _overlaps(first: SlotSpan, second: SlotSpan) -> bool:
    return first.start < second.end and second.start < first.end


def _is_listed_with(text: str, first: SlotSpan, second: SlotSpan) -> bool:
    gap = text[min(first.end, second.end) : max(first.start, second.start)]
    return bool(_LIST_SEPARATOR_PATTERN.fullmatch(gap))


def _find_untagged_noun(request: Request, clause: Clause) -> str | None:
    """Return the one track or tally in `clause`, or else the `thing` of the clause before it.

    In "one injury for Hob, two for Sedge", the second clause omits its noun.
    """
    nouns = {
        request.text[span.start : span.end]
        for slot_type in ("track", "tally")
        for span in _locate_mentions(request, clause, slot_type, bindings.THING)
    }
    earlier_things = [
        thing
        for other in request.clauses
        if other.end <= clause.start and other.intents[0][0] == clause.intents[0][0]
        for thing in _get_texts(other, bindings.THING, request.text)
    ]
    nouns = nouns or set(earlier_things[-1:])
    return nouns.pop() if len(nouns) == 1 else None


def _locate_mentions(request: Request, clause: Clause, slot_type: str, role: str) -> list[SlotSpan]:
    """Return a span with `role` for each value of `slot_type` in `clause`, except pronouns."""
    slots = request.parsed.slots
    start, end = request.get_token_range(clause)
    return [
        SlotSpan(role, slots.tokens[mention.start].start, slots.tokens[mention.end - 1].end, 1)
        for mention in slots.find_mentions(slot_type)
        if start <= mention.start < end and mention.values[0] not in PRONOUNS
    ]


def _repair_subjects(
    request: Request, clause: Clause, spans: list[SlotSpan], is_query: bool
) -> list[SlotSpan]:
    """Tag the names that are evidently subjects, and untag a pronoun that repeats a name.

    Those are the rest of a list of subjects, a name that "you" addresses, and the only name in a
    question.
    """
    text = request.text
    names = _locate_mentions(request, clause, "sheet", bindings.WHO)
    subjects = [span for span in spans if span.role == bindings.WHO]
    other_spans = [span for span in spans if span.role != bindings.WHO]
    named = [span for span in subjects if any(_overlaps(span, name) for name in names)]
    untagged = [name for name in names if not any(_overlaps(span, name) for span in spans)]
    pronouns = [span for span in subjects if text[span.start : span.end].casefold() in _ANAPHORS]
    if len(names) == len(untagged) == 1 and len(pronouns) == len(subjects):
        is_vocative = names[0].start == clause.start and text[names[0].end :].startswith(",")
        if (is_vocative and not request.context.speaker) or (is_query and not subjects):
            named = names
    elif " and " in text:
        for name in [*untagged, *reversed(untagged)]:
            if name not in named and any(_is_listed_with(text, name, other) for other in named):
                named.append(name)
    for name in named[:1]:
        if you := _YOU_AND_PATTERN.search(text, clause.start, name.start):
            subjects = [span for span in subjects if span.start != you.start()]
            subjects.append(SlotSpan(bindings.WHO, *you.span(1), 1))
    repeats = [
        pronoun
        for pronoun in pronouns
        if named and not re.search(r"(?i)^ (?:and|&) ", text[pronoun.end :])
        if not text[: pronoun.start].endswith(" and ")
    ]
    spans = [span for span in {*subjects, *named} if span not in repeats]
    return sorted([*spans, *other_spans], key=attrgetter("start"))


def _apply_self_correction(clause: Clause, spans: list[SlotSpan], text: str) -> list[SlotSpan]:
    """Drop each span whose role is filled again after an editing term: "two, sorry, one"."""
    for term in EDITING_TERM_PATTERN.finditer(text, clause.start, clause.end):
        later_roles = {span.role for span in spans if span.start >= term.end()}
        spans = [span for span in spans if span.end > term.start() or span.role not in later_roles]
    return spans


def _join_fragments(clause: Clause, text: str) -> list[SlotSpan]:
    """Join the spans of one role that only a space separates, and all spans of free text."""
    joined: list[SlotSpan] = []
    for span in (_extend_to_quotation(span, text) for span in clause.slots):
        index = next((i for i in reversed(range(len(joined))) if joined[i].role == span.role), None)
        if index is not None and (
            span.role == bindings.TEXT
            or span.start < joined[index].end
            or (span.role not in _UNJOINED_ROLES and text[joined[index].end : span.start].isspace())
        ):
            joined[index] = replace(joined[index], end=span.end)
        else:
            joined.append(span)
    return joined


def _extend_to_quotation(span: SlotSpan, text: str) -> SlotSpan:
    """Extend a span that starts inside a quoted name to all of it, with its quotation marks."""
    for start, end in find_quoted_names(text):
        if span.role != bindings.TEXT and start - 1 <= span.start < end:
            return replace(span, start=start - 1, end=end + 1)
    return span


def merge_dependent_clauses(clauses: Sequence[Clause], text: str) -> list[Clause]:
    """Move the numbers of a `foe_stats` clause to the `foe` clause that introduces that foe.

    The foe has no sheet until the turn runs, so a command of its own could not refer to it.
    """
    merged: list[Clause] = []
    for clause in _join_split_subjects(clauses, text):
        indexes = [index for index, other in enumerate(merged) if other.intents[0][0] == "foe"]
        reference = " ".join(_get_texts(clause, bindings.WHO, text)).casefold()
        if not indexes and reference in ("", *_ANAPHORS):
            indexes = [i for i, other in enumerate(merged) if other.intents[0][0] == "foe_stats"]
        if clause.intents[0][0] != "foe_stats" or not indexes:
            merged.append(clause)
            continue

        def get_rank(index: int, reference: str = reference) -> tuple[bool, bool]:
            names = _get_texts(merged[index], bindings.NAME, text)
            is_named = any(word in reference for name in names for word in name.casefold().split())
            is_group = bool(_get_texts(merged[index], bindings.AMOUNT, text))
            return is_named, is_group == reference.startswith(("they", "their", "each"))

        index = max(reversed(indexes), key=get_rank)
        numbers = [span for span in clause.slots if span.role != bindings.WHO]
        merged[index] = replace(merged[index], slots=(*merged[index].slots, *numbers))
    return merged


def _join_split_subjects(clauses: Sequence[Clause], text: str) -> list[Clause]:
    """Undo a boundary inside a list of subjects: "Everyone but Nettle | and Wisp takes one"."""
    joined: list[Clause] = []
    for clause in clauses:
        previous_slots = joined[-1].slots if joined else ()
        slots = (*previous_slots, *clause.slots[:1])
        if (
            previous_slots
            and clause.slots
            and all(span.role in (bindings.WHO, bindings.EXCEPT) for span in slots)
            and _is_listed_with(text, *slots[-2:])
        ):
            continued = replace(clause.slots[0], role=previous_slots[-1].role)
            slots = (*previous_slots, continued, *clause.slots[1:])
            clause = replace(clause, start=joined.pop().start, slots=slots)
        joined.append(clause)
    return joined


def _get_texts(clause: Clause, role: str, text: str) -> list[str]:
    return [text[span.start : span.end] for span in clause.slots if span.role == role]


def has_unknown_verb(request: Request, clause: Clause) -> bool:
    """Detect an unknown verb, as in "Wisp frobs two injury" and "Zorp owes me two injury".

    The verb decides whether the amount is added or removed, so the model could only guess.
    """
    opening = (
        normalize_words(request.text[clause.start : clause.slots[0].start]) if clause.slots else ()
    )
    if len(opening) == 2 and clause.slots[0].role == bindings.WHO:
        subject, verb = opening
        verbs = request.context.snapshot.get_lexicon("bookkeeping-verb").entries
        if verb.endswith("s") and verb not in verbs and not is_known_word(subject):
            return True
    for first, second in pairwise(clause.slots):
        word = request.text[first.end : second.start].strip()
        if (first.role, second.role) == (bindings.WHO, bindings.AMOUNT) and word.isalpha():
            forms = (word, word.removesuffix("s"), stem_word(word))
            if not any(map(is_known_word, forms)):
                return True
    return False


def correct_intent(request: Request, clause: Clause, intent: str) -> str:
    """Return `intent`, or the one that the syntax of `clause` shows to be meant instead."""
    if intent == "hit" and _is_attack_by_subject(request, clause):
        return "move"
    gaps = (
        request.text[first.end : second.start]
        for first, second in pairwise(clause.slots)
        if first.role == bindings.WHO
    )
    is_negated = any(map(_NEGATION_PATTERN.fullmatch, gaps))
    return _NEGATED_INTENTS.get(intent, intent) if is_negated else intent


def _is_attack_by_subject(request: Request, clause: Clause) -> bool:
    """Return True if a player character attacks in `clause`, and so is not a foe's victim."""
    slots = request.parsed.slots
    start, _ = request.get_token_range(clause)
    return any(
        name.start == start and is_attacker(slots, name.end) for name in slots.find_mentions("pc")
    )
