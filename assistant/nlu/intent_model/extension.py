"""Fitting of the heads to a homebrew pack's examples, over the frozen encoder's states."""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from assistant.nlu.classifier.encoder import FloatArray
from assistant.nlu.classifier.regression import OffsetRegression
from assistant.nlu.intent_model.corpus import UNTAGGED_INTENTS, LabelledTurn, collect_intents
from assistant.nlu.intent_model.encoder import load_intent_encoder
from assistant.nlu.intent_model.heads import Heads, apply_head, label_words
from assistant.nlu.intent_model.model import encode_window
from assistant.nlu.intent_model.windows import build_windows

# Some built-in turns are replayed, against catastrophic forgetting.
REPLAY_COUNT_PER_INTENT = 2
REPLAY_HARD_NEGATIVE_COUNT = 200
INTENT_PRIOR_STD = 2.5
NEW_EXAMPLE_COPIES = 15
"""It balances a pack's few examples against the replayed ones."""
TAG_PRIOR_STD = 0.2


@dataclass(frozen=True)
class EncodedClause:
    """The encoder's states for a labelled clause."""

    intent: str
    word_states: FloatArray
    tags: NDArray[np.intp]


def extend_heads(
    heads: Heads, turns: Sequence[LabelledTurn], built_in_turns: Sequence[LabelledTurn]
) -> Heads:
    """Return `heads` with the intents of `turns` added, and with intents and tags fitted to them.

    A sample of `built_in_turns` keeps the other predictions as they are.
    """
    heads = heads.add_intents(collect_intents(turns))
    intents: list[str] = heads.intents.tolist()
    new_clauses = _encode_clauses(turns)
    confused_intents = [
        intents[apply_head(heads.intent_weights, clause.word_states.mean(axis=0)).argmax()]
        for clause in new_clauses
    ]
    replay_clauses = _encode_clauses(_select_replay_turns(built_in_turns, confused_intents))
    clauses = NEW_EXAMPLE_COPIES * new_clauses + [
        clause for clause in replay_clauses if clause.intent in intents
    ]
    tagged = [clause for clause in clauses if clause.intent not in UNTAGGED_INTENTS]
    return replace(
        heads,
        intent_weights=_correct_head(
            heads.intent_weights,
            np.array([clause.word_states.mean(axis=0) for clause in clauses]),
            np.array([intents.index(clause.intent) for clause in clauses]),
            np.isin(intents, [clause.intent for clause in new_clauses]),
            INTENT_PRIOR_STD,
        ),
        tag_weights=_correct_head(
            heads.tag_weights,
            np.concatenate([clause.word_states for clause in tagged]),
            np.concatenate([clause.tags for clause in tagged]),
            np.ones(heads.tag_weights.shape[1], bool),
            TAG_PRIOR_STD,
        ),
    )


def _encode_clauses(turns: Sequence[LabelledTurn]) -> list[EncodedClause]:
    clauses = []
    for turn in turns:
        for window in build_windows(load_intent_encoder().tokenizer, turn.text, turn.question):
            word_states, _ = encode_window(window)
            clause_by_word, tags = np.array(label_words(turn, [w.start for w in window.words]))
            for index in np.unique(clause_by_word):
                rows = clause_by_word == index
                intent = turn.clauses[index].intent
                clauses.append(EncodedClause(intent, word_states[rows], tags[rows]))
    return clauses


def _select_replay_turns(
    turns: Sequence[LabelledTurn], confused_intents: Sequence[str]
) -> list[LabelledTurn]:
    """Return a few of `turns` for each intent, and more for each of `confused_intents`."""
    turns_by_intent: dict[str, list[LabelledTurn]] = defaultdict(list)
    for turn in random.Random(0).sample(turns, len(turns)):
        turns_by_intent[turn.clauses[0].intent].append(turn)
    replay_turns = []
    for intent, candidates in turns_by_intent.items():
        share = confused_intents.count(intent) / len(confused_intents)
        count = REPLAY_COUNT_PER_INTENT + round(share * REPLAY_HARD_NEGATIVE_COUNT)
        replay_turns += candidates[:count]
    return replay_turns


def _correct_head(
    weights: FloatArray,
    states: FloatArray,
    labels: NDArray[np.intp],
    trainable_labels: NDArray[np.bool_],
    prior_std: float,
) -> FloatArray:
    """Return the MAP weights for `states` and `labels`, under a prior centred on `weights`."""
    targets = np.eye(weights.shape[1], dtype=np.float32)[labels]
    regression = OffsetRegression(apply_head(weights, states), targets, trainable_labels)
    design_matrix = np.c_[states, np.ones(len(states), np.float32)]
    return weights + regression.fit_weights(design_matrix, prior_std)
