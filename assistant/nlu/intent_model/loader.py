"""Loading of a game's intent model from the shipped heads, cached heads or a homebrew extension."""

from collections.abc import Sequence
from pathlib import Path

from assistant.nlu.classifier.corpus import INTENTS_DIRECTORY
from assistant.nlu.classifier.weight_cache import load_or_train
from assistant.nlu.intent_model.corpus import (
    LabelledTurn,
    collect_intents,
    read_built_in_examples,
    read_examples,
)
from assistant.nlu.intent_model.heads import SHIPPED_HEADS_PATH, Heads
from assistant.nlu.intent_model.model import IntentModel


def load_intent_model(directories: Sequence[Path]) -> IntentModel:
    """Return the model for the common intents and those with examples in `directories`.

    The shipped heads cover the built-in directories. For the examples in any other, this fits and
    caches new heads. Raises SayrollError if an example is malformed.
    """
    heads = Heads.load(SHIPPED_HEADS_PATH)
    homebrew_directories = [path for path in directories if INTENTS_DIRECTORY not in path.parents]
    if homebrew_turns := read_examples(homebrew_directories):
        heads = _load_extended_heads(heads, homebrew_turns)
    intents = collect_intents(read_examples(directories))
    intents.update(heads.intents[heads.is_common].tolist())
    return IntentModel(heads, frozenset(intents.intersection(heads.intents.tolist())))


def _load_extended_heads(base_heads: Heads, turns: Sequence[LabelledTurn]) -> Heads:
    def train_heads() -> Heads:
        from assistant.nlu.intent_model.extension import extend_heads  # SciPy is slow to import.

        return extend_heads(base_heads, turns, read_built_in_examples())

    return load_or_train(
        Heads, repr(turns).encode() + base_heads.tag_weights.tobytes(), train_heads
    )
