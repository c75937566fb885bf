"""The intent model's own encoder."""

from functools import cache

from assistant.nlu.classifier.encoder import MODELS_DIRECTORY, SentenceEncoder

INTENT_ENCODER_PATH = MODELS_DIRECTORY / "intents" / "model.onnx"


@cache
def load_intent_encoder() -> SentenceEncoder:
    """Return the encoder that is fine-tuned on clause boundaries, intents, slots and options."""
    return SentenceEncoder(INTENT_ENCODER_PATH)


def is_known_word(word: str) -> bool:
    """Return True if `word` is a single token of the encoder's vocabulary."""
    return len(load_intent_encoder().tokenizer.tokenize(word).ids) == 1
