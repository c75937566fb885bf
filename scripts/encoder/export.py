"""Export the model that tune.py saved as the quantized ONNX model in models/encoder.

    python -m scripts.encoder.export DIRECTORY models/encoder

It needs Sayroll and the packages torch, transformers, onnx and onnx-ir.
Run scripts/fit afterwards.
"""

import io
import sys
from pathlib import Path

import assistant  # noqa: F401  (disables onnxruntime's telemetry)

# isort: split
import onnx
import torch
from onnxruntime.quantization.matmul_nbits_quantizer import MatMulNBitsQuantizer
from tokenizers import Tokenizer
from transformers import AutoModel

INPUT_NAMES = ["input_ids", "attention_mask", "token_type_ids"]


class HiddenStateModel(torch.nn.Module):
    """Wraps the encoder in `model_directory` with positional inputs, for ONNX export."""

    def __init__(self, model_directory: Path) -> None:
        super().__init__()
        self.encoder = AutoModel.from_pretrained(
            model_directory, add_pooling_layer=False, attn_implementation="eager"
        )

    def forward(self, *inputs: torch.Tensor) -> torch.Tensor:
        """Return the last hidden state for `inputs`, which are in `INPUT_NAMES` order."""
        return self.encoder(**dict(zip(INPUT_NAMES, inputs, strict=True))).last_hidden_state


def convert_to_onnx(model_directory: Path) -> onnx.ModelProto:
    """Return the encoder in `model_directory` as a single-precision ONNX graph."""
    token_ids = torch.arange(4)[None]
    onnx_buffer = io.BytesIO()
    torch.onnx.export(
        HiddenStateModel(model_directory).eval(),
        (token_ids, torch.ones_like(token_ids), torch.zeros_like(token_ids)),
        onnx_buffer,
        input_names=INPUT_NAMES,
        dynamic_axes={name: {1: "tokens"} for name in INPUT_NAMES},
        dynamo=False,
    )
    return onnx.load_from_string(onnx_buffer.getvalue())


def quantize_encoder(encoder: onnx.ModelProto) -> onnx.ModelProto:
    """Return `encoder` with 4-bit weights."""
    quantizer = MatMulNBitsQuantizer(
        encoder,
        block_size=32,
        is_symmetric=False,
        accuracy_level=4,
        op_types_to_quantize=("MatMul", "Gather"),
    )
    quantizer.process()
    return quantizer.model.model


def export_encoder(model_directory: Path, output_directory: Path) -> Path:
    """Write model.onnx and tokenizer.json to `output_directory`, and return the model's path."""
    output_directory.mkdir(exist_ok=True)
    model_path = output_directory / "model.onnx"
    onnx.save(quantize_encoder(convert_to_onnx(model_directory)), model_path)
    tokenizer = Tokenizer.from_file(str(model_directory / "tokenizer.json"))
    tokenizer.save(str(output_directory / "tokenizer.json"), pretty=False)
    return model_path


if __name__ == "__main__":
    export_encoder(*map(Path, sys.argv[1:]))
