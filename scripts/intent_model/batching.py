"""The endless stream of augmented turns, as padded tensors."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise

import numpy as np
import torch

from assistant.nlu.classifier.encoder import SubwordTokenizer
from assistant.nlu.intent_model.corpus import PICK_INTENT, UNTAGGED_INTENTS, LabelledTurn
from assistant.nlu.intent_model.heads import label_words
from assistant.nlu.intent_model.windows import Window, build_windows
from scripts.intent_model.dataset import Phrase
from scripts.intent_model.move_augmentation import MoveAugmenter
from scripts.intent_model.noise import NoiseGenerator, Sampler
from scripts.intent_model.question_augmentation import QuestionAugmenter
from scripts.intent_model.turn_augmentation import TurnAugmenter

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
IGNORED = -1
"""Pads every tensor, and marks a target that is unknown."""
MOVE_SHARE = 0.2
SYNTHETIC_PICK_SHARE = 0.03
BUCKET_BATCH_COUNT = 12
"""The turns of this many batches are sorted by length together, to limit padding."""

Row = dict[str, list[int]]
Batch = dict[str, torch.Tensor]


@dataclass(frozen=True)
class TurnEncoder:
    """Converts labelled turns to the inputs and the targets of the network."""

    tokenizer: SubwordTokenizer
    intents: Sequence[str]

    def encode_turns(self, turns: Iterable[LabelledTurn]) -> Iterator[Row]:
        """Yield the arrays for each of `turns` that fills exactly one window."""
        for turn in turns:
            windows = build_windows(self.tokenizer, turn.text, turn.question)
            if len(windows) == 1:
                yield self._encode_inputs(*windows) | self._encode_clause_targets(turn, *windows)

    def _encode_inputs(self, window: Window) -> Row:
        token_count = len(window.token_ids)
        return {
            "token_ids": list(window.token_ids),
            "segment_ids": [int(i >= window.first_segment_length) for i in range(token_count)],
            "word_by_token": _invert_positions(window.word_positions, token_count),
            "option_by_token": _invert_positions(window.option_positions.values(), token_count),
        }

    def _encode_clause_targets(self, turn: LabelledTurn, window: Window) -> Row:
        clause_by_word, tags = label_words(turn, [word.start for word in window.words])
        intent_sets = [set(clause.intent.split()) for clause in turn.clauses]
        is_tagged = [intents and not intents & UNTAGGED_INTENTS for intents in intent_sets]
        picks = {index for clause in turn.clauses for index in clause.option_indexes}
        has_pick = {PICK_INTENT} in intent_sets
        return {
            "clause_by_word": clause_by_word,
            "boundaries": [IGNORED]
            + [int(a != b) if intent_sets[0] else IGNORED for a, b in pairwise(clause_by_word)],
            "tags": [
                tag if is_tagged[clause] else IGNORED
                for clause, tag in zip(clause_by_word, tags, strict=True)
            ],
            "intent_masks": [
                intent in intents for intents in intent_sets for intent in self.intents
            ],
            "options": [
                index in picks if has_pick else IGNORED for index in window.option_positions
            ]
            or [IGNORED],
        }


def _invert_positions(groups: Iterable[range], token_count: int) -> list[int]:
    """Return the index in `groups` of each token position, or IGNORED."""
    group_by_token = [IGNORED] * token_count
    for index, positions in enumerate(groups):
        group_by_token[positions.start : positions.stop] = [index] * len(positions)
    return group_by_token


def collate_rows(rows: Sequence[Row]) -> Batch:
    """Stack `rows` into tensors on `DEVICE` that are padded with IGNORED."""
    batch = {}
    for key in rows[0]:
        array = np.full((len(rows), max(len(row[key]) for row in rows)), IGNORED)
        for padded, row in zip(array, rows, strict=True):
            padded[: len(row[key])] = row[key]
        batch[key] = torch.as_tensor(array, device=DEVICE)
    return batch


def generate_turns(
    phrases: Sequence[Phrase], turns: Sequence[LabelledTurn], sampler: Sampler
) -> Iterator[LabelledTurn]:
    """Yield augmented turns without end."""
    moves, requests = MoveAugmenter(phrases, sampler), TurnAugmenter(turns, sampler)
    questions = QuestionAugmenter(turns, sampler)
    noise = NoiseGenerator((example.text for example in (*phrases, *turns)), sampler)
    while True:
        if sampler.draw_boolean(SYNTHETIC_PICK_SHARE):
            turn = questions.generate_pick()
        elif sampler.draw_boolean(MOVE_SHARE):
            turn = moves.generate_turn()
            if sampler.draw_boolean(0.4):
                turn = questions.vary_question(turn)
        else:
            turn = questions.vary_question(requests.generate_turn())
        yield noise.add_noise(turn)


def generate_batches(rows: Iterator[Row], batch_size: int, sampler: Sampler) -> Iterator[Batch]:
    """Yield batches of rows of similar length from the infinite iterator `rows`."""
    while True:
        bucket = list(islice(rows, BUCKET_BATCH_COUNT * batch_size))
        bucket.sort(key=lambda row: len(row["token_ids"]))
        for start in sampler.sample(range(0, len(bucket), batch_size), BUCKET_BATCH_COUNT):
            yield collate_rows(bucket[start : start + batch_size])
