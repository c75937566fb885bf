"""Turns whose intents and slots are given, to test what lies behind the intent model."""

from unittest.mock import patch

from assistant.nlu.intent_model import Clause, IntentModel, SlotSpan
from assistant.nlu.intent_model.corpus import parse_turn

OPTION_COUNT = 40


def build_clauses(turn, intents=None):
    """Return the clauses of the labelled `turn`. `intents` replaces the first one's ranking."""
    clauses, start = [], 0
    for index, clause in enumerate(turn.clauses):
        slots = tuple(
            SlotSpan(segment.role, offset, offset + len(segment.text), 1.0)
            for clause_index, offset, segment in turn.locate_segments()
            if clause_index == index and segment.role
        )
        ranking = list(intents.items()) if intents and not index else [(clause.intent, 0.99)]
        options = tuple(float(option in clause.option_indexes) for option in range(OPTION_COUNT))
        clauses.append(Clause(start, start + len(clause.text), ranking, slots, options))
        start += len(clause.text) + 1
    return clauses


def send_labelled(harness, line, intents=None, **utterance_fields):
    """Send `line`, which has the format of the training examples, as if the model had read it so.

    `intents` has a probability for each intent of the first clause. Returns the reply.
    """
    turn = parse_turn(line)
    with patch.object(IntentModel, "predict_clauses", return_value=build_clauses(turn, intents)):
        return harness.send_text(turn.text, **utterance_fields)
