"""Trains the linear classifier: fits each of the recipe's settings, and lets the dev rows choose."""

from collections.abc import Callable, Sequence
from itertools import product

import numpy as np
from numpy.typing import NDArray

from posdep.neural.classifier.features import Sparse, Vocabulary, count_features
from posdep.neural.classifier.linear import LinearClassifier, softmax
from posdep.neural.classifier.recipe import LinearRecipe
from posdep.neural.classifier.report import confusion, macro_f1, weighted_f1
from posdep.neural.classifier.rows import Rows
from posdep.neural.classifier.svm import fit_svm

_SHARPNESS = np.geomspace(0.5, 16, 40)
_LEAST_SHARE = 0.01
"""Keeps a label with a handful of rows from being favoured without limit."""


def train_linear(
    recipe: LinearRecipe, train: Rows, dev: Rows, say: Callable[[str], None]
) -> LinearClassifier:
    labels = train.label_set
    counted = [count_features(text) for text in train.texts]
    vocabulary = Vocabulary.of(counted, recipe.features)
    rows, gold = [vocabulary.weighed(row) for row in counted], train.numbered(labels)
    dev_rows, dev_gold = (
        [vocabulary.weighed(count_features(text)) for text in dev.texts],
        dev.numbered(labels),
    )
    candidates = {}
    for number, setting in enumerate(recipe.settings, 1):
        say(f"Fitting setting {number} of {len(recipe.settings)}: {setting}")
        fitted = fit_svm(rows, gold, len(vocabulary.keys), setting, recipe.epochs, recipe.seed)
        candidates[f"setting {number}"] = fitted
    candidates["the mean of the settings"] = np.mean(list(candidates.values()), 0)
    margins = {name: _margins(dev_rows, weights) for name, weights in candidates.items()}
    rareness = -np.log(np.bincount(gold) / len(gold) + _LEAST_SHARE)

    def merit(choice: tuple[str, float]) -> float:
        matrix = confusion(dev_gold, (margins[choice[0]] + choice[1] * rareness).argmax(1), len(labels))
        return macro_f1(matrix) + weighted_f1(matrix)

    name, shift = max(product(candidates, recipe.shifts), key=merit)
    say(f"The dev rows choose {name}, with a shift of {shift} towards rare labels.")
    weights = candidates[name]
    weights[-1] += shift * rareness
    weights = (weights[:, 1:] - weights[:, :1]) * _sharpness(margins[name] + shift * rareness, dev_gold)
    return LinearClassifier(labels, vocabulary, weights[:-1].astype(np.float16), weights[-1])


def _margins(rows: Sequence[Sparse], weights: NDArray) -> NDArray:
    return np.array([values @ weights.take(places, 0) + weights[-1] for places, values in rows])


def _sharpness(margins: NDArray, gold: NDArray) -> float:
    """The factor that turns margins into the best-calibrated logits."""
    rows = np.arange(len(gold))
    return float(
        max(_SHARPNESS, key=lambda factor: np.log(softmax(factor * margins)[rows, gold] + 1e-9).sum())
    )
