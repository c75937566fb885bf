"""Fine-tunes a sentence encoder on the built-in games' phrases and saves it for export.py.

    python -m scripts.encoder.tune DIRECTORY

It needs the packages torch and transformers, which Sayroll itself does not.
"""

import random
import sys
from collections.abc import Iterator
from pathlib import Path

import torch
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer, get_linear_schedule_with_warmup

from assistant.nlu.classifier import NO_MOVE_LABEL, Example
from assistant.nlu.classifier.build_weights import get_intent_directories, list_built_in_games
from assistant.nlu.classifier.corpus import read_corpus
from assistant.nlu.classifier.encoder import MAX_TOKENS
from scripts.encoder.augmentation import TextAugmenter

BASE_MODEL = "intfloat/e5-small-v2"
BASE_MODEL_REVISION = "ffb93f3bd4047442299a41ebb6fa998a38507c52"
EPOCH_COUNT = 3
BATCH_SIZE = 32
LEARNING_RATE = 1.5e-4
LABEL_SMOOTHING = 0.05
LOGIT_SCALE = 16
ANY_GAME = ""

GameExample = tuple[str, Example]
"""A game id and one of that game's training examples."""


def load_dataset() -> list[GameExample]:
    """Return the shared examples and those of every built-in game."""
    shared_examples = read_corpus([]).examples
    dataset = [(ANY_GAME, example) for example in shared_examples]
    for game in list_built_in_games():
        directories = get_intent_directories(game)
        if len(directories) == 1:  # An extension repeats its base game's phrases.
            dataset += [
                (game, example)
                for example in read_corpus(directories).examples[len(shared_examples) :]
            ]
    return dataset


def get_label(game: str, example: Example) -> tuple[str, str]:
    """Return the class of `example` as (game, trigger). All games share the no-move class."""
    return (ANY_GAME if example.trigger == NO_MOVE_LABEL else game), example.trigger


class TrainingModel(torch.nn.Module):
    """The encoder with a classification head that is discarded after training."""

    def __init__(self, dataset: list[GameExample]) -> None:
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(BASE_MODEL, revision=BASE_MODEL_REVISION)
        self.encoder = AutoModel.from_pretrained(
            BASE_MODEL,
            revision=BASE_MODEL_REVISION,
            add_pooling_layer=False,
            attn_implementation="eager",
            attention_probs_dropout_prob=0.0,
            hidden_dropout_prob=0.0,
        )
        # Freeze the embeddings, so that words absent from the dataset stay comparable to the rest.
        self.encoder.embeddings.word_embeddings.requires_grad_(False)
        texts: dict[tuple[str, str], list[str]] = {}
        for game, example in dataset:
            texts.setdefault(get_label(game, example), []).append(example.text)
        self.labels = list(texts)
        with torch.no_grad():
            samples = (
                random.sample(class_texts, min(len(class_texts), BATCH_SIZE))
                for class_texts in texts.values()
            )
            centroids = torch.stack([self.encode(sample).mean(0) for sample in samples])
        self.head = torch.nn.Parameter(functional.normalize(centroids - centroids.mean(0)))

    def encode(self, texts: list[str]) -> torch.Tensor:
        """Return the mean-pooled, L2-normalized embedding of each of `texts`."""
        tokens = self.tokenizer(
            texts, padding=True, truncation=True, max_length=MAX_TOKENS, return_tensors="pt"
        )
        with torch.autocast("cpu", torch.bfloat16):
            states = self.encoder(**tokens).last_hidden_state
        return functional.normalize((states.float() * tokens["attention_mask"][..., None]).sum(1))

    def compute_loss(self, batch: list[GameExample]) -> torch.Tensor:
        """Return the label-smoothed cross-entropy of `batch`.

        Each example competes only with its own game's classes, since games have similar moves.
        """
        class_mask = torch.tensor(
            [
                [
                    ANY_GAME in (game, label_game) or game == label_game
                    for label_game, _ in self.labels
                ]
                for game, _ in batch
            ]
        )
        logits = LOGIT_SCALE * self.encode([example.text for _, example in batch]) @ self.head.T
        log_probabilities = logits.masked_fill(~class_mask, -1e4).log_softmax(1)
        targets = torch.tensor(
            [self.labels.index(get_label(*game_example)) for game_example in batch]
        )
        uniform_loss = -((log_probabilities * class_mask).sum(1) / class_mask.sum(1)).mean()
        return (1 - LABEL_SMOOTHING) * functional.nll_loss(
            log_probabilities, targets
        ) + LABEL_SMOOTHING * uniform_loss


def generate_batches(dataset: list[GameExample]) -> Iterator[list[GameExample]]:
    """Yield shuffled batches, augmented anew each epoch and bucketed by length to limit padding."""
    augmenter = TextAugmenter([example for _, example in dataset], random.Random(0))
    for _ in range(EPOCH_COUNT):
        augmented = [
            (game, variant) for game, example in dataset for variant in augmenter.augment(example)
        ]
        augmented.sort(
            key=lambda game_example: len(game_example[1].text) * random.uniform(0.9, 1.1)
        )
        starts = range(0, len(augmented), BATCH_SIZE)
        for start in random.sample(starts, len(starts)):
            yield augmented[start : start + BATCH_SIZE]


def main(output_directory: Path) -> None:
    """Fine-tune the encoder and save it, with its tokenizer, to `output_directory`."""
    random.seed(0)
    torch.manual_seed(0)
    dataset = load_dataset()
    model, batches = TrainingModel(dataset), list(generate_batches(dataset))
    optimizer = torch.optim.AdamW(model.parameters(), LEARNING_RATE, fused=True)
    scheduler = get_linear_schedule_with_warmup(optimizer, len(batches) // 12, len(batches))
    for step, batch in enumerate(batches):
        loss = model.compute_loss(batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1)
        optimizer.step()
        scheduler.step()
        optimizer.zero_grad()
        if step % 100 == 0:
            print(f"step {step} of {len(batches)}: loss {loss.item():.2f}", flush=True)
    model.encoder.save_pretrained(output_directory)
    model.tokenizer.save_pretrained(output_directory)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
