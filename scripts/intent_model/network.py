"""The encoder with its task heads, and the multi-task loss."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel

from assistant.nlu.intent_model.heads import TAG_COUNT
from scripts.intent_model.batching import IGNORED, Batch

LABEL_SMOOTHING = 0.05
WORD_LOSS_WEIGHT = 0.5
MASKED_LOGIT = -1e4


class Outputs(NamedTuple):
    """The logits of each head."""

    intents: Tensor
    boundaries: Tensor
    tags: Tensor
    options: Tensor


class MultiTaskNetwork(nn.Module):
    """The encoder in `base_model`, and a linear head for each task."""

    def __init__(self, base_model: str, intent_count: int) -> None:
        super().__init__()
        self.encoder = AutoModel.from_pretrained(
            base_model,
            add_pooling_layer=False,
            attention_probs_dropout_prob=0.0,
            hidden_dropout_prob=0.0,
        )
        # Freeze the embeddings, so that words absent from the dataset stay comparable to the rest.
        self.encoder.embeddings.word_embeddings.requires_grad_(False)
        width = self.encoder.config.hidden_size
        sizes = {"intent": intent_count, "boundary": 1, "tag": TAG_COUNT, "option": 1}
        self.heads = nn.ModuleDict({name: nn.Linear(width, size) for name, size in sizes.items()})

    def forward(self, batch: Batch) -> Outputs:
        """Return the outputs for `batch`, pooled as `IntentModel` pools them."""
        states = self.encoder(
            input_ids=batch["token_ids"].clamp(min=0),
            attention_mask=batch["token_ids"] != IGNORED,
            token_type_ids=batch["segment_ids"].clamp(min=0),
        ).last_hidden_state
        words = pool_groups(states, batch["word_by_token"], batch["tags"].shape[1])
        clause_count = batch["intent_masks"].shape[1] // self.heads["intent"].out_features
        clauses = pool_groups(words, batch["clause_by_word"], clause_count)
        options = pool_groups(states, batch["option_by_token"], batch["options"].shape[1])
        return Outputs(
            self.heads["intent"](clauses),
            self.heads["boundary"](words)[..., 0],
            self.heads["tag"](words),
            self.heads["option"](options)[..., 0],
        )


def pool_groups(states: Tensor, group_indexes: Tensor, group_count: int) -> Tensor:
    """Return the mean of `states` for each group index below `group_count`."""
    groups = torch.arange(group_count, device=states.device)
    membership = (group_indexes[:, None] == groups[:, None]).float()
    return functional.normalize(membership, p=1, dim=-1) @ states


def compute_task_loss(outputs: Outputs, batch: Batch) -> Tensor:
    """Return the sum of the tasks' cross-entropies, per sample."""
    intent_masks = batch["intent_masks"].view_as(outputs.intents) == 1
    tag_loss = functional.cross_entropy(
        outputs.tags.transpose(1, 2), batch["tags"], ignore_index=IGNORED, reduction="sum"
    )
    total = (
        _sum_partial_label_loss(outputs.intents, intent_masks)
        + WORD_LOSS_WEIGHT * (tag_loss + _sum_binary_loss(outputs.boundaries, batch["boundaries"]))
        + _sum_binary_loss(outputs.options, batch["options"])
    )
    return total / len(outputs.intents)


def _sum_partial_label_loss(logits: Tensor, is_allowed: Tensor) -> Tensor:
    """Sum the label-smoothed loss of the total allowed probability, over the labelled rows."""
    log_probabilities = logits.log_softmax(-1)
    allowed = log_probabilities.masked_fill(~is_allowed, MASKED_LOGIT).logsumexp(-1)
    uniform = log_probabilities.mean(-1)
    return -(torch.lerp(allowed, uniform, LABEL_SMOOTHING) * is_allowed.any(-1)).sum()


def _sum_binary_loss(logits: Tensor, targets: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(
        logits, targets.float(), (targets != IGNORED).float(), reduction="sum"
    )
