"""Figures for yes-or-no decisions."""

import numpy as np
from numpy.typing import NDArray


def roc_auc(gold: NDArray[np.bool_], scores: NDArray) -> float:
    """The chance that a positive row scores above a negative one; a tie counts half."""
    negatives = np.sort(scores[~gold])
    below = np.searchsorted(negatives, scores[gold], "left") + np.searchsorted(
        negatives, scores[gold], "right"
    )
    return float(below.mean() / 2 / len(negatives))


def precision_recall_f1(gold: NDArray[np.bool_], found: NDArray[np.bool_]) -> tuple[float, float, float]:
    right, wanted, given = int((gold & found).sum()), int(gold.sum()), int(found.sum())
    return right / max(given, 1), right / max(wanted, 1), 2 * right / max(given + wanted, 1)


def macro_f1(gold: NDArray[np.bool_], found: NDArray[np.bool_]) -> float:
    return (precision_recall_f1(gold, found)[2] + precision_recall_f1(~gold, ~found)[2]) / 2


def best_macro_f1(gold: NDArray[np.bool_], scores: NDArray) -> tuple[float, float]:
    """The best macro-F1 over thresholds, and that threshold. For dev sets only."""
    thresholds = np.quantile(scores, np.linspace(0.01, 0.99, 99))
    return max((macro_f1(gold, scores >= threshold), float(threshold)) for threshold in thresholds)
