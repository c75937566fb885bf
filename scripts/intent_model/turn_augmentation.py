"""Augmentation of labelled turns: slot values, more clauses, narration and counterfactuals."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from assistant.nlu.intent_model.corpus import LabelledTurn, Segment
from scripts.intent_model.dataset import TALK, create_turn
from scripts.intent_model.noise import Sampler, map_segments, surround_turn
from scripts.intent_model.vocabulary import (
    CONJUNCTIONS,
    COUNTERFACTUAL_TEMPLATES,
    IRREALIS_AUXILIARIES,
    NEGATED_IMPERATIVE_TEMPLATES,
    NUMERALS,
    REASONS,
    REQUEST_VERBS,
    TRACK_NAMES,
)

TALK_INTENTS = frozenset(TALK.split())
QUANTITY_INTENTS = frozenset(["add", "remove", "cost", "restore", "set"])
TRACK_INTENTS = QUANTITY_INTENTS | {"ask_value", "ask_left", "ask_maximum", "ask_most", "ask_least"}
"""Their `thing` can be any track, and their `who` any kind of character."""
EVENT_INTENTS = QUANTITY_INTENTS | frozenset(
    "give buy sell condition hit item_gain item_lose item_break foe foe_dead foe_out foe_leave "
    "foe_surrender rest travel arrive time_pass scene fight_start fight_end".split()
)
"""They report an event in the fiction, so narration can precede them."""
REACTION_INTENTS = frozenset(
    "yes no pick answer you_pick undo redo wrong same overrule drop drop_all skip dice dice_total "
    "fix_who fix_target fix_move fix_value fix_dice fix_roll_up fix_roll_down".split()
)
"""They refer to the previous turn, so nothing can precede them."""
FILLER_INTENTS = frozenset(["thanks", "wait", "wrong", "more", "say_again"])
"""Beside a request, they are part of its clause."""
OPEN_ROLES = frozenset(["thing", "detail", "price", "name", "text"])
BALANCED_INTENT_COUNT = 40
"""An intent with fewer turns is oversampled, by the square root of the ratio."""
MAX_SIMPLE_REQUEST_WORDS = 10

_SUBJECT_AND_VERB = re.compile(rf"(N?PC|s?he) ({'|'.join(REQUEST_VERBS)})e?s\b", re.I)


class TurnAugmenter:
    """Generates random variants and combinations of `turns`."""

    def __init__(self, turns: Sequence[LabelledTurn], sampler: Sampler) -> None:
        self._turns = turns
        self._sampler = sampler
        counts = Counter(turn.clauses[0].intent for turn in turns)
        self._cumulative_weights = list(
            accumulate(
                max(1, BALANCED_INTENT_COUNT / counts[turn.clauses[0].intent]) ** 0.5
                for turn in turns
            )
        )
        self._slot_values: dict[tuple[str, str | None], list[str]] = defaultdict(list)
        self._talk: dict[str, list[str]] = defaultdict(list)
        self._follow_ups: list[LabelledTurn] = []
        for turn in turns:
            for clause_index, _, segment in turn.locate_segments():
                intent = turn.clauses[clause_index].intent
                self._slot_values[intent, segment.role].append(segment.text)
            intent = turn.clauses[0].intent
            if intent in TALK_INTENTS and not turn.question:
                self._talk[intent].append(turn.text)
            elif not turn.question and intent not in REACTION_INTENTS | FILLER_INTENTS:
                self._follow_ups.append(turn)

    def generate_turn(self) -> LabelledTurn:
        """Return a variant of a random turn."""
        draw = self._sampler.draw_boolean
        [turn] = self._sampler.choices(self._turns, cum_weights=self._cumulative_weights)
        intent = turn.clauses[0].intent
        if intent in TALK_INTENTS:
            return self._extend_talk(turn) if draw(0.25) else turn
        turn = self._swap_slot_values(turn)
        if intent in EVENT_INTENTS and _is_simple_request(turn) and draw(0.2):
            return create_turn("chat", self._make_counterfactual(turn.text))
        if intent not in FILLER_INTENTS:
            if draw(0.06):
                turn = self._append_reason(turn)
            if intent not in REACTION_INTENTS and not turn.question and draw(0.2):
                turn = self._add_talk(turn)
            if draw(0.18):
                turn = self._append_requests(turn)
        return turn

    def _swap_slot_values(self, turn: LabelledTurn) -> LabelledTurn:
        def swap(intent: str, segment: Segment) -> str:
            if not segment.role or self._sampler.draw_boolean(0.55):
                return segment.text
            if segment.text in NUMERALS and segment.text != "one":  # "One" is also a pronoun.
                return self._sampler.choice(NUMERALS)
            return segment.text if turn.question else self._choose_slot_value(intent, segment)

        return map_segments(turn, swap)

    def _choose_slot_value(self, intent: str, segment: Segment) -> str:
        draw, choose = self._sampler.draw_boolean, self._sampler.choice
        if segment.text in ("PC", "NPC"):
            if draw(0.15):
                return self._sampler.generate_name()
            return choose(["PC", "PC", "NPC"]) if intent in TRACK_INTENTS else segment.text
        if segment.role == "name" and segment.text.istitle() and draw(0.6):
            return " ".join(self._sampler.generate_name() for _ in segment.text.split())
        if segment.role == "thing" and intent in TRACK_INTENTS and draw(0.35):
            return choose(TRACK_NAMES) if draw(0.9) else self._sampler.generate_name()
        if segment.role in OPEN_ROLES:
            return choose(self._slot_values[intent, segment.role])
        return segment.text

    def _make_counterfactual(self, text: str) -> str:
        """Turn the request `text` into a negation, a condition, a memory or a quotation."""
        draw, choose = self._sampler.draw_boolean, self._sampler.choice
        text = text.rstrip(".!")
        if (match := _SUBJECT_AND_VERB.match(text)) and draw(0.6):
            return f"{match[1]} {choose(IRREALIS_AUXILIARIES)} {match[2]}{text[match.end() :]}"
        if text.split()[0].lower() in REQUEST_VERBS and draw(0.6):
            return choose(NEGATED_IMPERATIVE_TEMPLATES).format(text)
        return choose(COUNTERFACTUAL_TEMPLATES).format(text)

    def _append_reason(self, turn: LabelledTurn) -> LabelledTurn:
        if not turn.text[-1].isalnum():
            return turn
        return surround_turn(turn, suffix=f", {self._sampler.choice(REASONS)}")

    def _extend_talk(self, turn: LabelledTurn) -> LabelledTurn:
        intent = turn.clauses[0].intent
        return surround_turn(turn, f"{self._generate_talk(intent)} ")

    def _add_talk(self, turn: LabelledTurn) -> LabelledTurn:
        draw = self._sampler.draw_boolean
        is_narrated = turn.clauses[0].intent in EVENT_INTENTS and draw(0.75)
        talk = self._generate_talk("story" if is_narrated else "chat")
        if draw(0.7):
            return surround_turn(turn, f"{talk} ")
        return surround_turn(turn, suffix=f"{'.' * turn.text[-1].isalnum()} {talk}")

    def _generate_talk(self, intent: str) -> str:
        count = self._sampler.choice([1, 1, 1, 1, 2, 3] if intent == "story" else [1, 1, 1, 2])
        texts = self._sampler.choices(self._talk[intent], k=count)
        return " ".join(text + "." * text[-1].isalnum() for text in texts)

    def _append_requests(self, turn: LabelledTurn) -> LabelledTurn:
        for _ in range(self._sampler.choice([1, 1, 1, 2, 3])):
            follow_up = self._swap_slot_values(self._sampler.choice(self._follow_ups))
            if turn.clauses[-1].intent == follow_up.clauses[0].intent == "move":
                continue  # Consecutive actions are one clause.
            punctuation, _, conjunction = self._sampler.choice(CONJUNCTIONS).partition(" ")
            turn = surround_turn(turn, suffix=punctuation * turn.text[-1].isalnum())
            follow_up = surround_turn(follow_up, f"{conjunction} ")
            turn = replace(turn, clauses=turn.clauses + follow_up.clauses)
        return turn


def _is_simple_request(turn: LabelledTurn) -> bool:
    """Return True for one short clause with no inner punctuation, which a frame can scope over."""
    is_short = len(turn.text.split()) <= MAX_SIMPLE_REQUEST_WORDS
    return is_short and len(turn.clauses) == 1 and not re.search(r"[,.;:!?] |\?", turn.text)
