"""Scores the intent model on the labelled turns that were held out of its training.

    python benchmarks/intents.py [--misses] [FILE...]

Given example files, it scores all of their turns instead.
"""

import argparse
import json
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from statistics import mean

from assistant.nlu.intent_model import Clause, IntentModel
from assistant.nlu.intent_model.corpus import (
    PICK_INTENT,
    UNTAGGED_INTENTS,
    LabelledTurn,
    read_built_in_examples,
    read_example_file,
)
from assistant.nlu.intent_model.heads import SHIPPED_HEADS_PATH, Heads

CONFIDENCE_THRESHOLDS = (0.5, 0.8, 0.95)


@dataclass(frozen=True)
class Reading:
    """The labels of a turn, expected or predicted."""

    intents: list[str]
    slots: Counter[tuple[str, str]]
    """The role and the words of each slot."""
    option_indexes: set[int]


def read_labels(turn: LabelledTurn) -> Reading:
    """Return the expected reading of `turn`."""
    return Reading(
        [clause.intent for clause in turn.clauses],
        Counter(
            (segment.role, _normalize_value(segment.text))
            for clause in turn.clauses
            for segment in clause.segments
            if segment.role and clause.intent not in UNTAGGED_INTENTS
        ),
        {index for clause in turn.clauses for index in clause.option_indexes},
    )


def read_prediction(text: str, clauses: list[Clause]) -> Reading:
    """Return the most probable reading of the `clauses` of `text`."""
    return Reading(
        [clause.intents[0][0] for clause in clauses],
        Counter(
            (slot.role, _normalize_value(text[slot.start : slot.end]))
            for clause in clauses
            for slot in clause.slots
            if clause.intents[0][0] not in UNTAGGED_INTENTS
        ),
        {
            index
            for clause in clauses
            for index, probability in enumerate(clause.option_probabilities)
            if clause.intents[0][0] == PICK_INTENT and probability > 0.5
        },
    )


def _normalize_value(text: str) -> str:
    return re.sub(r"\s+", " ", text).strip(" .,")


def compute_metrics(results: list[tuple[Reading, Reading, float]]) -> dict[str, object]:
    """Return the rates for (expected reading, predicted reading, lowest intent probability)."""
    pairs = [(expected, actual) for expected, actual, _ in results]
    shared_slot_count = sum((expected.slots & actual.slots).total() for expected, actual in pairs)
    slot_count = sum((expected.slots + actual.slots).total() for expected, actual in pairs)
    hits_by_metric = {
        "intents": [expected.intents == actual.intents for expected, actual in pairs],
        "clause_count": [
            len(expected.intents) == len(actual.intents) for expected, actual in pairs
        ],
        "picks": [expected == actual for expected, actual in pairs if expected.option_indexes],
        "exact": [expected == actual for expected, actual in pairs],
    }
    for threshold in CONFIDENCE_THRESHOLDS:
        hits_by_metric[f"share_over_{threshold}"] = [score > threshold for *_, score in results]
        hits_by_metric[f"intents_over_{threshold}"] = [
            expected.intents == actual.intents
            for expected, actual, score in results
            if score > threshold
        ]
    return {
        "turns": len(results),
        "slot_f1": round(2 * shared_slot_count / max(slot_count, 1), 3),
        **{name: round(mean(hits), 3) for name, hits in hits_by_metric.items() if hits},
    }


def main() -> None:
    """Print the metrics as JSON."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--misses", action="store_true", help="print each wrong turn")
    options = parser.parse_args()
    heads = Heads.load(SHIPPED_HEADS_PATH)
    model = IntentModel(heads, frozenset(heads.intents.tolist()))
    turns = [turn for path in options.files for turn in read_example_file(path)]
    results = []
    for turn in turns or [turn for turn in read_built_in_examples() if turn.is_held_out]:
        clauses = model.predict_clauses(turn.text, question=turn.question)
        expected, actual = read_labels(turn), read_prediction(turn.text, clauses)
        score = min(clause.intents[0][1] for clause in clauses)
        results.append((expected, actual, score))
        if options.misses and expected != actual:
            slots = [*(expected.slots - actual.slots), "->", *(actual.slots - expected.slots)]
            print(turn.text, expected.intents, actual.intents, f"{score:.2f}", slots, sep="\t")
    print(json.dumps(compute_metrics(results)))


if __name__ == "__main__":
    main()
