"""Exports the encoder and the heads that tune.py saved to models/intents.

    python -m scripts.intent_model.export DIRECTORY models/intents

It needs Sayroll and the packages torch, transformers, onnx and onnx-ir.
"""

import sys
from pathlib import Path

import numpy as np

from assistant.nlu.classifier.encoder import compute_encoder_digest
from assistant.nlu.intent_model.heads import Heads
from scripts.encoder.export import export_encoder


def main(model_directory: Path, output_directory: Path) -> None:
    """Write model.onnx, tokenizer.json and heads.npz to `output_directory`."""
    digest = compute_encoder_digest(export_encoder(model_directory, output_directory))
    with np.load(model_directory / "heads.npz") as arrays:
        Heads(encoder_digest=np.array(digest), **arrays).save(output_directory / "heads.npz")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
