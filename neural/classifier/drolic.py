"""DrOLIC: a small network over a frozen encoder's embeddings of transliterated text."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

import regex
import torch
from safetensors.torch import load_file, save_file
from torch import nn
from transformers import AutoModel

from posdep.dravidian.scripts import in_malayalam
from posdep.dravidian.transliteration import Transliterator
from posdep.errors import PosdepError
from posdep.neural.classifier.hub import encoded, in_batches, load_encoder, precision
from posdep.neural.classifier.linear import by_label
from posdep.neural.classifier.recipe import DrolicRecipe
from posdep.neural.classifier.report import confusion, weighted_f1
from posdep.neural.classifier.rows import Rows
from posdep.neural.classifier.shipped import ShippedModels

_WEIGHTS = "network.safetensors"
_DROPOUT = 0.2
_LEFT_OUT = regex.compile(r"[#@]\w+|[^\p{L}\p{M}\d\s\u200c\u200d]|\ufe0f")
_LATIN = regex.compile(r"[A-Za-z]+")


class Network(nn.Module):
    lowest: torch.Tensor
    spread: torch.Tensor

    def __init__(self, width: int, labels: int) -> None:
        super().__init__()
        self.register_buffer("lowest", torch.zeros(width))
        self.register_buffer("spread", torch.ones(width))
        self.layers = nn.Sequential(
            *(nn.Linear(width, 512), nn.ReLU(), nn.BatchNorm1d(512)),
            *(nn.Linear(512, 128), nn.ReLU(), nn.BatchNorm1d(128), nn.Dropout(_DROPOUT)),
            *(nn.Linear(128, 64), nn.ReLU(), nn.BatchNorm1d(64), nn.Dropout(_DROPOUT)),
            nn.Linear(64, labels),
        )

    def forward(self, embeddings: torch.Tensor) -> torch.Tensor:
        return self.layers((embeddings - self.lowest) / self.spread)


class Embedder:
    def __init__(self, recipe: DrolicRecipe) -> None:
        self.recipe = recipe
        self._encoder, self._tokenizer = load_encoder(recipe.encoder, AutoModel)
        self._encoder.to(torch.bfloat16 if recipe.bfloat16 else torch.float32)

    @cached_property
    def _transliterator(self) -> Transliterator:
        return Transliterator(ShippedModels().statistics())

    def __call__(self, texts: Sequence[str]) -> torch.Tensor:
        """(texts, width): the mean over each text's pieces."""
        return in_batches([self.prepared(text) for text in texts], self.recipe.batch, self._embedded)

    def prepared(self, text: str) -> str:
        text = " ".join(plain_words(text))
        if self.recipe.script == "ml":
            return _LATIN.sub(lambda word: in_malayalam(word[0]), text)
        return self._transliterator(text).transliteration if self.recipe.script else text

    def _embedded(self, texts: list[str]) -> torch.Tensor:
        inputs = encoded(self._tokenizer, texts, self.recipe.length)
        with precision(self.recipe):
            states = self._encoder(**inputs).last_hidden_state.float()  # (texts, pieces, width)
        mask = inputs["attention_mask"].unsqueeze(2)
        return (states * mask).sum(1) / mask.sum(1).clamp(min=1)


def plain_words(text: str) -> list[str]:
    """Without hashtags, handles, emoji and other symbols."""
    return _LEFT_OUT.sub(" ", text).split()


@dataclass(frozen=True)
class DrolicClassifier:
    labels: Sequence[str]
    embedder: Embedder
    network: Network

    @property
    def name(self) -> str:
        return self.embedder.recipe.encoder

    def scores(self, texts: Sequence[str]) -> list[dict[str, float]]:
        return by_label(self.labels, self.network(self.embedder(texts)).detach().numpy()) if texts else []

    def write(self, folder: Path) -> None:
        """The encoder is unchanged, so only its name is kept, in the recipe."""
        save_file(self.network.state_dict(), folder / _WEIGHTS)

    @classmethod
    def read(cls, folder: Path, labels: Sequence[str], recipe: DrolicRecipe) -> Self:
        weights = load_file(folder / _WEIGHTS)
        network = Network(len(weights["lowest"]), len(labels))
        network.load_state_dict(weights)
        return cls(labels, Embedder(recipe), network.eval())


def train_drolic(
    recipe: DrolicRecipe, train: Rows, dev: Rows, say: Callable[[str], None]
) -> DrolicClassifier:
    labels = train.label_set
    train = Rows(tuple(pair for pair in train.pairs if len(plain_words(pair[0])) >= recipe.fewest_words))
    if len(train.pairs) < 2:
        raise PosdepError(f"Too few training rows have {recipe.fewest_words} words. Lower `fewest_words`.")
    embedder = Embedder(recipe)
    say(f"Embedding {len(train.pairs):,} training rows and {len(dev.pairs):,} dev rows.")
    inputs, dev_inputs = embedder(train.texts), embedder(dev.texts)
    gold, dev_gold = torch.from_numpy(train.numbered(labels)), dev.numbered(labels)
    torch.manual_seed(recipe.seed)
    network = Network(inputs.shape[1], len(labels))
    network.lowest, network.spread = inputs.amin(0), (inputs.amax(0) - inputs.amin(0)).clamp(min=1e-6)
    optimizer = torch.optim.Adam(network.parameters(), recipe.rate, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: 1 / (1 + recipe.decay * step))
    best, kept = -1.0, network
    for epoch in range(1, recipe.epochs + 1):
        network.train()
        # Batches of like size, since batch normalisation fails on a last one of a single row.
        for batch in torch.randperm(len(gold)).tensor_split(max(len(gold) // recipe.batch, 1)):
            nn.functional.cross_entropy(network(inputs[batch]), gold[batch]).backward()
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()
        figure = weighted_f1(confusion(dev_gold, network.eval()(dev_inputs).argmax(1).numpy(), len(labels)))
        if figure > best:
            best, kept = figure, deepcopy(network)
        if epoch % 10 == 0 or epoch == recipe.epochs:
            say(f"Epoch {epoch} of {recipe.epochs}: dev weighted F1 {figure:.3f}, at best {best:.3f}")
    return DrolicClassifier(labels, embedder, kept)
