"""The Tamil paper's method: a pretrained encoder with a classification head, trained as a whole."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from typing import Any, Self

import torch
from transformers import AutoModelForSequenceClassification, get_linear_schedule_with_warmup

from posdep.neural.backbones.backbone import quietly
from posdep.neural.classifier.hub import encoded, in_batches, load_encoder, precision
from posdep.neural.classifier.linear import by_label
from posdep.neural.classifier.recipe import FineTuningRecipe
from posdep.neural.classifier.report import Report, macro_f1
from posdep.neural.classifier.rows import Rows

_ENCODER = "encoder"
_WARM_UP = 0.06
_SORTED_BATCHES = 8
"""This many batches' rows are sorted by length together."""


@dataclass(frozen=True)
class FineTunedClassifier:
    labels: Sequence[str]
    recipe: FineTuningRecipe
    network: Any
    tokenizer: Any

    @property
    def name(self) -> str:
        return self.recipe.encoder

    def logits(self, texts: list[str]) -> torch.Tensor:
        with precision(self.recipe):
            return self.network(**encoded(self.tokenizer, texts, self.recipe.length)).logits.float()

    def scores(self, texts: Sequence[str]) -> list[dict[str, float]]:
        return (
            by_label(self.labels, in_batches(texts, self.recipe.batch, self.logits).numpy()) if texts else []
        )

    def write(self, folder: Path) -> None:
        with quietly():
            self.network.save_pretrained(folder / _ENCODER)
            self.tokenizer.save_pretrained(folder / _ENCODER)

    @classmethod
    def read(cls, folder: Path, labels: Sequence[str], recipe: FineTuningRecipe) -> Self:
        return cls(labels, recipe, *load_encoder(folder / _ENCODER, AutoModelForSequenceClassification))


def fine_tune(
    recipe: FineTuningRecipe, train: Rows, dev: Rows, say: Callable[[str], None]
) -> FineTunedClassifier:
    torch.manual_seed(recipe.seed)
    labels, texts = train.label_set, train.texts
    network, tokenizer = load_encoder(
        recipe.encoder,
        AutoModelForSequenceClassification,
        num_labels=len(labels),
        ignore_mismatched_sizes=True,
    )
    network.get_input_embeddings().requires_grad_(not recipe.freeze_embeddings)
    model = FineTunedClassifier(labels, recipe, network, tokenizer)
    trained = {name: weight for name, weight in network.named_parameters() if weight.requires_grad}
    optimizer = torch.optim.AdamW(trained.values(), recipe.rate, weight_decay=0, fused=True)
    steps = recipe.epochs * ceil(len(texts) / recipe.batch)
    schedule = get_linear_schedule_with_warmup(optimizer, int(_WARM_UP * steps), steps)
    gold, best, kept = torch.from_numpy(train.numbered(labels)), -1.0, {}
    for epoch in range(1, recipe.epochs + 1):
        network.train()
        for batch in _shuffled_batches(texts, recipe.batch):
            torch.nn.functional.cross_entropy(model.logits([texts[n] for n in batch]), gold[batch]).backward()
            torch.nn.utils.clip_grad_norm_(trained.values(), 1.0)
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()
        network.eval()
        figure = macro_f1(Report.on(model, dev).matrix)
        say(f"Epoch {epoch} of {recipe.epochs}: dev macro-F1 {figure:.3f}")
        if figure > best:
            best, kept = figure, {name: weight.detach().clone() for name, weight in trained.items()}
    network.load_state_dict(kept, strict=False)
    return model


def _shuffled_batches(texts: Sequence[str], size: int) -> list[torch.Tensor]:
    lengths = torch.tensor([len(text) for text in texts])
    pools = torch.randperm(len(texts)).split(_SORTED_BATCHES * size)
    batches = [batch for pool in pools for batch in pool[lengths[pool].argsort()].split(size)]
    return [batches[n] for n in torch.randperm(len(batches))]
