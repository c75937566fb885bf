"""Trains the intent model's encoder and heads, and saves them for export.py.

    python -m scripts.intent_model.tune DIRECTORY

It needs the packages torch and transformers, which Sayroll itself does not.
"""

import argparse
import copy
import shutil
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from huggingface_hub import snapshot_download
from scipy.optimize import minimize_scalar
from torch.nn import functional

from assistant.nlu.classifier.corpus import INTENTS_DIRECTORY
from assistant.nlu.classifier.encoder import SubwordTokenizer
from assistant.nlu.intent_model.corpus import collect_intents, read_built_in_examples, read_examples
from scripts.intent_model.batching import (
    DEVICE,
    IGNORED,
    Batch,
    TurnEncoder,
    collate_rows,
    generate_batches,
    generate_turns,
)
from scripts.intent_model.dataset import load_phrases, load_training_turns
from scripts.intent_model.network import MultiTaskNetwork, compute_task_loss
from scripts.intent_model.noise import Sampler

BASE_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
BASE_MODEL_REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
STEP_COUNT = 7000
BATCH_SIZE = 24
ENCODER_LEARNING_RATE = 2.5e-4
HEAD_LEARNING_RATE = 1e-2
ADAM_BETAS = (0.9, 0.98)
WARMUP_STEP_COUNT = 40
DECAY_FRACTION = 0.3
"""The learning rates decay linearly to zero over this last fraction of the steps."""
AVERAGING_INTERVAL_STEPS = 4
MIN_AVERAGING_WEIGHT = 1 / 30


def parse_arguments() -> argparse.Namespace:
    """Return the command line's options."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output_directory", type=Path)
    parser.add_argument("--steps", type=int, default=STEP_COUNT)
    parser.add_argument("--seed", type=int, default=0)
    return parser.parse_args()


def train_network(
    network: MultiTaskNetwork, batches: Iterator[Batch], step_count: int
) -> MultiTaskNetwork:
    """Train `network`, and return a copy that holds the moving average of its weights."""
    average = copy.deepcopy(network).eval().requires_grad_(False)
    parameter_groups = [
        {"params": network.encoder.parameters(), "lr": ENCODER_LEARNING_RATE},
        {"params": network.heads.parameters(), "lr": HEAD_LEARNING_RATE},
    ]
    optimizer = torch.optim.AdamW(parameter_groups, betas=ADAM_BETAS, fused=True)
    scheduler = torch.optim.lr_scheduler.LambdaLR(
        optimizer,
        lambda index: (
            min(1, (index + 1) / WARMUP_STEP_COUNT)
            * min(1, (1 - index / step_count) / DECAY_FRACTION)
        ),
    )
    network.train()
    for step, batch in enumerate(islice(batches, step_count), start=1):
        loss = compute_task_loss(network(batch), batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
        optimizer.step()
        scheduler.step()
        optimizer.zero_grad()
        if step % AVERAGING_INTERVAL_STEPS == 0:
            update_average(average, network, step)
        if step % 100 == 0:
            print(f"step {step} of {step_count}: loss {loss.item():.2f}", flush=True)
    return average


@torch.no_grad()
def update_average(average: MultiTaskNetwork, network: MultiTaskNetwork, step: int) -> None:
    """Move the parameters of `average` towards those of `network`, further at an early `step`."""
    weight = max(MIN_AVERAGING_WEIGHT, min(1, WARMUP_STEP_COUNT / step))
    for averaged, parameter in zip(average.parameters(), network.parameters(), strict=True):
        if parameter.requires_grad:
            averaged.lerp_(parameter, weight)


@torch.no_grad()
def calibrate_heads(network: MultiTaskNetwork, batch: Batch) -> None:
    """Divide the intent and tag heads by the temperatures that best fit the held-out `batch`."""
    outputs = network(batch)
    is_intent, intents = batch["intent_masks"].view_as(outputs.intents).max(-1)
    tasks = {
        "intent": (outputs.intents, intents.masked_fill(is_intent != 1, IGNORED)),
        "tag": (outputs.tags, batch["tags"]),
    }
    for name, (logits, targets) in tasks.items():
        temperature = fit_temperature(logits.flatten(0, 1), targets.flatten())
        print(f"{name} temperature: {temperature:.2f}")
        for parameter in network.heads[name].parameters():
            parameter /= temperature


def fit_temperature(logits: torch.Tensor, targets: torch.Tensor) -> float:
    """Return the divisor of `logits` that minimises their cross-entropy."""

    def compute_cross_entropy(temperature: float) -> float:
        return functional.cross_entropy(logits / temperature, targets, ignore_index=IGNORED).item()

    return float(minimize_scalar(compute_cross_entropy, bounds=(0.3, 5)).x)


def main(options: argparse.Namespace) -> None:
    """Save the tuned encoder, its tokenizer and heads.npz to `options.output_directory`."""
    torch.manual_seed(options.seed)
    base_model = snapshot_download(
        BASE_MODEL, revision=BASE_MODEL_REVISION, allow_patterns=["*.json", "model.safetensors"]
    )
    tokenizer_path = Path(base_model, "tokenizer.json")
    turns = read_built_in_examples()
    intents = sorted(collect_intents(turns))
    encoder, sampler = TurnEncoder(SubwordTokenizer(tokenizer_path), intents), Sampler(options.seed)
    rows = encoder.encode_turns(generate_turns(load_phrases(), load_training_turns(), sampler))

    network = MultiTaskNetwork(base_model, len(intents)).to(DEVICE)
    network = train_network(network, generate_batches(rows, BATCH_SIZE, sampler), options.steps)
    held_out_rows = encoder.encode_turns(turn for turn in turns if turn.is_held_out)
    calibrate_heads(network, collate_rows(list(held_out_rows)))

    network.cpu().encoder.save_pretrained(options.output_directory)
    shutil.copyfile(tokenizer_path, options.output_directory / tokenizer_path.name)
    common_intents = collect_intents(read_examples([INTENTS_DIRECTORY / "common"]))
    np.savez(
        options.output_directory / "heads.npz",
        intents=intents,
        is_common=np.isin(intents, list(common_intents)),
        **{
            f"{name}_weights": np.vstack([head.weight.T, head.bias])
            for name, head in network.heads.items()
        },
    )


if __name__ == "__main__":
    main(parse_arguments())
