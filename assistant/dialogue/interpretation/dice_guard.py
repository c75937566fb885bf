"""The guard against rolling a request for dice that was only partly understood."""

import re
from itertools import pairwise

from assistant.dialogue.ids import GameAction
from assistant.engine.commands import ATTEMPT_ACTION_ID
from assistant.nlu.grammar.grammar import IntentMatch
from assistant.nlu.grammar.slots import EVERYONE, OTHERS
from assistant.nlu.parser import ParseResult, Span, UnmatchedSpan
from assistant.nlu.word_lists import ROLL_VERBS, SIGN_WORDS

_DICE_MODIFIER_WORDS = frozenset(
    "plus minus keep keeping drop dropping highest lowest best worst advantage disadvantage twice "
    "times double half each every everyone reroll exploding".split()
)
_FACES_PATTERN = re.compile(r"\b(?:rolled|dice)\b(?: \w+){0,14} \d+ (?:and )?(?:an? )?\d")
_SYMBOL_PATTERN = re.compile(r"""[^\w\s.,;:?!…'"\u2018\u2019\u201c\u201d]""")
_ARITHMETIC_PATTERN = re.compile(r"[*/^%<>=\N{MULTIPLICATION SIGN}\N{DIVISION SIGN}]")
_NOTATION_REMAINDER_PATTERN = re.compile(
    rf"\w|\s*(?:{_ARITHMETIC_PATTERN.pattern}|(?:x|times) ?\d)", re.IGNORECASE
)


def has_unparsed_dice(parsed: ParseResult) -> bool:
    """Return True if a roll in `parsed` has unmatched words or symbols that could alter it.

    Examples are "2d6 * 2", and "Roll 4d6. Keep the hiatus", where "highest" was misrecognized.
    """
    if any(_is_fragment(parsed, *pair) for pair in pairwise(parsed.spans)):
        return True
    if any(_has_unknown_symbol(parsed, span) for span in parsed.spans):
        return True
    if any(_has_unparsed_modifier(parsed, span) for span in parsed.unmatched_spans):
        return True
    rolls = [match for match in parsed.intent_matches if match.action == GameAction.ROLL_DICE]
    if not rolls:
        return any(_has_dice_request(parsed, span) for span in parsed.unmatched_spans)
    if any(match.args.get("who") in (EVERYONE, OTHERS) for match in rolls):
        return True
    for span in parsed.spans:
        if isinstance(span, IntentMatch):
            continue
        tokens = parsed.get_tokens(span)
        has_dice_modifier = any(
            token.number or token.word in _DICE_MODIFIER_WORDS for token in tokens
        )
        if has_dice_modifier or (span.start > rolls[0].start and tokens[0].word != "for"):
            return True
    return False


def has_unparsed_faces(parsed: ParseResult) -> bool:
    """Return True if unmatched words report physical dice: "I rolled mine, a four and a two"."""
    return any(
        _FACES_PATTERN.search(" ".join(token.word for token in parsed.get_tokens(span)))
        for span in parsed.unmatched_spans
    )


def _is_fragment(parsed: ParseResult, previous: Span, span: Span) -> bool:
    """Return True if `span` is the rest of the roll `previous`, which its template did not match.

    A second roll needs its own verb or sentence: "roll 2d6, then roll a d8".
    """
    if not (
        _has_action(previous, GameAction.ROLL_DICE) or _has_action(previous, ATTEMPT_ACTION_ID)
    ):
        return False
    words = [token.word for token in parsed.get_tokens(span)]
    if isinstance(span, UnmatchedSpan):
        return words[0] in SIGN_WORDS and any(map(str.isdecimal, words[1:3]))
    preceding_tokens = parsed.slots.tokens[previous.end - 1 : span.start]
    is_separate = any(token.ends_sentence or token.word == "then" for token in preceding_tokens)
    has_verb = not ROLL_VERBS.isdisjoint(words)
    return _has_action(span, GameAction.ROLL_DICE) and not (is_separate or has_verb)


def _has_unknown_symbol(parsed: ParseResult, span: Span) -> bool:
    """Return True if `span` is a roll in which the tokenizer discarded a possible operator."""
    tokens, text = parsed.slots.tokens, parsed.slots.text
    if _has_action(span, GameAction.ROLL_DICE):
        pattern = _SYMBOL_PATTERN
    elif _has_action(span, ATTEMPT_ACTION_ID):
        pattern = _ARITHMETIC_PATTERN
    else:
        return False
    gaps = [
        text[left.end : right.start] for left, right in pairwise(tokens[span.start : span.end + 1])
    ]
    gaps = [gap for gap in gaps if gap != "-"]  # A hyphen, as in "six-sided".
    gaps += [text[tokens[-1].end :]] if span.end == len(tokens) else []
    return any(map(pattern.search, gaps))


def _has_unparsed_modifier(parsed: ParseResult, span: UnmatchedSpan) -> bool:
    """Return True if more notation follows the longest modifier in narration: "+1d6r1", "+2*3"."""
    slots = parsed.slots
    for index in range(span.start, span.end):
        is_sign = slots.tokens[index].word in SIGN_WORDS
        if is_sign and (matches := slots.match_at("modifiers", index)):
            end = max(match.end for match in matches)
            if _NOTATION_REMAINDER_PATTERN.match(slots.text, slots.tokens[end - 1].end):
                return True
    return False


def _has_action(span: Span, action: str) -> bool:
    return isinstance(span, IntentMatch) and span.action == action


def _has_dice_request(parsed: ParseResult, span: UnmatchedSpan) -> bool:
    """Return True if `span` has dice after a roll verb, or begins with notation such as "2d6"."""
    tokens = parsed.get_tokens(span)
    starts = [span.start] if tokens[0].text.isdigit() else []
    starts += [
        span.start + index + (token.word in ("a", *SIGN_WORDS))
        for index, (verb, token) in enumerate(pairwise(tokens), start=1)
        if verb.word in ROLL_VERBS
    ]
    slots = parsed.slots
    return any(
        not match.cost for start in starts for match in slots.match_at("dice-expression", start)
    )
