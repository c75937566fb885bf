"""Sentence embeddings from two ONNX transformer encoders, one fine-tuned and one general."""

import hashlib
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Encoding, Tokenizer

from assistant.common import model_store

FloatArray = NDArray[np.float32]
MODELS_DIRECTORY = Path(str(files("assistant.models")))
TUNED_MODEL_PATH = MODELS_DIRECTORY / "encoder" / "model.onnx"
MAX_TOKENS = 96
STATE_CACHE_SIZE = 16
# An embedding is the concatenation of the two encoders' unit vectors.
EMBEDDING_SIZE = 768
TUNED_DIMENSIONS = slice(0, 384)
GENERAL_DIMENSIONS = slice(384, EMBEDDING_SIZE)


class SubwordTokenizer:
    """A WordPiece tokenizer, loaded from `path`, that leaves the special tokens to its caller."""

    def __init__(self, path: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(path))
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._tokenizer.encode_special_tokens = True  # A "[SEP]" in a text is ordinary text.
        self.start_id, self.separator_id = self._tokenizer.encode("").ids

    def tokenize(self, text: str) -> Encoding:
        """Return the tokens of `text`, with their character offsets."""
        valid_text = text.encode(errors="replace").decode().replace("\u2019", "'")
        return self._tokenizer.encode(valid_text, add_special_tokens=False)


class SentenceEncoder:
    """A transformer encoder, loaded from `model_path` and the tokenizer.json beside it."""

    def __init__(self, model_path: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # ASR and TTS need the other cores.
        self._session = onnxruntime.InferenceSession(model_path, options, ["CPUExecutionProvider"])
        self.tokenizer = SubwordTokenizer(model_path.with_name("tokenizer.json"))
        # A turn is interpreted more than once: as a partial transcript, and as the final one.
        self.compute_states = lru_cache(STATE_CACHE_SIZE)(self._compute_states)

    def encode(self, text: str) -> FloatArray:
        """Return the mean-pooled, unit-length embedding of `text`."""
        # Keeps the end of a long text, where the declared action usually is.
        text_ids = self.tokenizer.tokenize(text).ids[2 - MAX_TOKENS :]
        token_ids = (self.tokenizer.start_id, *text_ids, self.tokenizer.separator_id)
        vector: FloatArray = self.compute_states(token_ids, len(token_ids)).mean(axis=0)
        return vector / np.linalg.norm(vector)

    def _compute_states(self, token_ids: tuple[int, ...], first_segment_length: int) -> FloatArray:
        """Return the read-only state of each of `token_ids`.

        There is no batching: the texts of a batch would change each other's quantisation error.
        """
        input_ids = np.array([token_ids], np.int64)
        segment_ids = np.zeros_like(input_ids)
        segment_ids[:, first_segment_length:] = 1
        inputs = {
            "input_ids": input_ids,
            "attention_mask": np.ones_like(input_ids),
            "token_type_ids": segment_ids,
        }
        states: FloatArray = self._session.run(None, inputs)[0][0]
        states.setflags(write=False)
        return states


@cache
def load_tuned_encoder() -> SentenceEncoder:
    """Return the encoder that is fine-tuned to separate actions from plans, and by move."""
    return SentenceEncoder(TUNED_MODEL_PATH)


def compute_encoder_digest(model_path: Path) -> str:
    """Return the SHA-256 digest of the model file at `model_path`."""
    return hashlib.sha256(model_path.read_bytes()).hexdigest()


@cache
def load_general_encoder() -> SentenceEncoder:
    """Return the pretrained encoder, which keeps distinctions that no built-in move needs."""
    return SentenceEncoder(model_store.fetch_model("encoder") / "model_quantized.onnx")


def embed_text(text: str) -> FloatArray:
    """Return the embedding of `text`, with EMBEDDING_SIZE dimensions."""
    # The smaller encoder runs in parallel with the larger, and so adds no latency.
    with ThreadPoolExecutor(1) as executor:
        general_future = executor.submit(load_general_encoder().encode, text)
        return np.concatenate([load_tuned_encoder().encode(text), general_future.result()])
