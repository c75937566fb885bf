"""The intent and slot model, which finds the clauses of a turn, their intents and their slots."""

from assistant.nlu.intent_model.corpus import QuestionContext
from assistant.nlu.intent_model.loader import load_intent_model
from assistant.nlu.intent_model.model import Clause, IntentModel, LearnedExample, SlotSpan
from assistant.nlu.name_masking import NameSpan, mask_names

__all__ = [
    "Clause",
    "IntentModel",
    "LearnedExample",
    "NameSpan",
    "QuestionContext",
    "SlotSpan",
    "load_intent_model",
    "mask_names",
]
