"""A linear classifier over n-grams, in use. It needs only NumPy."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from posdep.neural.classifier.features import Vocabulary, count_features

_WEIGHTS = "weights.npz"


def softmax(logits: NDArray) -> NDArray:
    powers = np.exp(logits - logits.max(-1, keepdims=True))
    return powers / powers.sum(-1, keepdims=True)


def by_label(labels: Sequence[str], logits: NDArray) -> list[dict[str, float]]:
    rows = softmax(logits.astype(np.float64).reshape(-1, len(labels))).round(4).tolist()
    return [dict(zip(labels, row, strict=True)) for row in rows]


@dataclass(frozen=True)
class LinearClassifier:
    labels: Sequence[str]
    vocabulary: Vocabulary
    weights: NDArray
    """(features, labels - 1). The first label's logit is always zero."""
    bias: NDArray

    @cached_property
    def name(self) -> str:
        return f"linear-{sha256(self.weights.tobytes() + self.bias.tobytes()).hexdigest()[:8]}"

    def scores(self, texts: Sequence[str]) -> list[dict[str, float]]:
        logits = np.zeros((len(texts), len(self.labels)))
        for row, text in zip(logits, texts, strict=True):
            places, values = self.vocabulary.weighed(count_features(text))
            row[1:] = values @ self.weights[places].astype(np.float32) + self.bias
        return by_label(self.labels, logits)

    def write(self, folder: Path) -> None:
        np.savez_compressed(folder / _WEIGHTS, weights=self.weights, bias=self.bias, **vars(self.vocabulary))

    @classmethod
    def read(cls, folder: Path, labels: Sequence[str]) -> Self:
        with np.load(folder / _WEIGHTS, allow_pickle=False) as arrays:
            model = cls(
                labels, Vocabulary(arrays["keys"], arrays["rarity"]), arrays["weights"], arrays["bias"]
            )
        if model.weights.shape != (len(model.vocabulary.keys), len(labels) - 1):
            raise ValueError("its weights do not fit its labels")
        return model
