"""Inference: the clauses of a turn, with their intents, slots and selected options."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from assistant.nlu.classifier.encoder import FloatArray
from assistant.nlu.classifier.similarity import score_near_duplicate
from assistant.nlu.intent_model.corpus import ROLES, QuestionContext
from assistant.nlu.intent_model.encoder import load_intent_encoder
from assistant.nlu.intent_model.heads import OUTSIDE_TAG, Heads, apply_head
from assistant.nlu.intent_model.windows import Window, build_windows
from assistant.nlu.name_masking import MaskedText, NameSpan, mask_names

MAX_INTENTS = 5


@dataclass(frozen=True)
class SlotSpan:
    """The character offsets of a slot value in the turn."""

    role: str
    start: int
    end: int
    probability: float
    """The probability of `role` for the least certain word of the span."""


@dataclass(frozen=True)
class Clause:
    """One request of a turn, with its character offsets."""

    start: int
    end: int
    intents: list[tuple[str, float]]
    """The most probable intents with their calibrated probabilities, best first."""
    slots: tuple[SlotSpan, ...]
    """In text order. If the best intent takes no slots, they serve only its runners-up."""
    option_probabilities: tuple[float, ...] = ()
    """For each option of the open question, the probability that a `pick` selects it."""


@dataclass(frozen=True)
class LearnedExample:
    """A clause whose intent a table has confirmed, with "PC" or "NPC" for each name."""

    text: str
    intent: str


@dataclass(frozen=True)
class IntentModel:
    """The model for one game. It is immutable, and so thread-safe."""

    heads: Heads
    intents: frozenset[str]
    """The intents of the game. No other is predicted."""

    def predict_clauses(
        self,
        text: str,
        names: Sequence[NameSpan] = (),
        question: QuestionContext | None = None,
        learned: Sequence[LearnedExample] = (),
    ) -> list[Clause]:
        """Return the clauses that cover the words of `text`, in order.

        `names` are masked before encoding, but all offsets refer to `text`. `question` is the open
        question. Each of `learned` overrides the intent of near-duplicates, and later ones win.
        """
        masked = mask_names(text, names)
        windows = build_windows(load_intent_encoder().tokenizer, masked.text, question)
        option_count = len(question.options) if question else 0
        return [
            clause
            for window in windows
            for clause in self._decode_window(window, masked, option_count, learned)
        ]

    def _decode_window(
        self,
        window: Window,
        masked: MaskedText,
        option_count: int,
        learned: Sequence[LearnedExample],
    ) -> Iterator[Clause]:
        word_states, option_states = encode_window(window)
        option_probabilities = [0.0] * option_count
        for index, state in option_states.items():
            log_odds = apply_head(self.heads.option_weights, state).item()
            option_probabilities[index] = float(np.exp(-np.logaddexp(0, -log_odds)))
        starts = [masked.original_offsets[word.start] for word in window.words]
        ends = [masked.original_offsets[word.end] for word in window.words]
        boundaries = 1 + np.flatnonzero(
            apply_head(self.heads.boundary_weights, word_states[1:]) > 0
        )
        for first, stop in pairwise([0, *boundaries, len(word_states)]):
            states = word_states[first:stop]
            clause_text = masked.text[window.words[first].start : window.words[stop - 1].end]
            tag_probabilities = _softmax(apply_head(self.heads.tag_weights, states))
            yield Clause(
                starts[first],
                ends[stop - 1],
                self._rank_intents(states.mean(axis=0), clause_text, learned),
                decode_slots(tag_probabilities, starts[first:stop], ends[first:stop]),
                tuple(option_probabilities),
            )

    def _rank_intents(
        self, state: FloatArray, text: str, learned: Sequence[LearnedExample]
    ) -> list[tuple[str, float]]:
        columns = np.isin(self.heads.intents, list(self.intents))
        intents: list[str] = self.heads.intents[columns].tolist()
        probabilities = _softmax(apply_head(self.heads.intent_weights, state)[columns])
        for example in learned:
            if example.intent in self.intents:
                weight = score_near_duplicate(text, example.text)
                probabilities *= 1 - weight
                probabilities[intents.index(example.intent)] += weight
        ranking = np.argsort(-probabilities)[:MAX_INTENTS]
        return [(intents[index], float(probabilities[index])) for index in ranking]


def encode_window(window: Window) -> tuple[FloatArray, dict[int, FloatArray]]:
    """Return the mean token state of each word of `window`, and of each option by its index."""
    states = load_intent_encoder().compute_states(window.token_ids, window.first_segment_length)
    return (
        np.array([states[positions].mean(axis=0) for positions in window.word_positions]),
        {index: states[span].mean(axis=0) for index, span in window.option_positions.items()},
    )


def decode_slots(
    tag_probabilities: FloatArray, starts: Sequence[int], ends: Sequence[int]
) -> tuple[SlotSpan, ...]:
    """Return the slots of a clause, given the tag probabilities and the offsets of its words.

    A word's role is chosen first, over both of its tags, so every tag sequence is well-formed.
    """
    slots: list[SlotSpan] = []
    previous_role = None
    for probabilities, start, end in zip(tag_probabilities, starts, ends, strict=True):
        tag_pairs = probabilities[1:].reshape(len(ROLES), 2)
        role_index = tag_pairs.sum(axis=1).argmax()
        begin, inside = tag_pairs[role_index].tolist()
        probability = min(begin + inside, 1.0)
        role = ROLES[role_index] if probability > probabilities[OUTSIDE_TAG] else None
        if role and role == previous_role and inside > begin:
            slots[-1] = SlotSpan(
                role, slots[-1].start, end, min(slots[-1].probability, probability)
            )
        elif role:
            slots.append(SlotSpan(role, start, end, probability))
        previous_role = role
    return tuple(slots)


def _softmax(logits: FloatArray) -> FloatArray:
    probabilities: FloatArray = np.exp(logits - np.logaddexp.reduce(logits, -1, keepdims=True))
    return probabilities
