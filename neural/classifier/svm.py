"""One-against-the-rest linear SVMs with the squared hinge loss, by dual coordinate descent."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from posdep.neural.classifier.features import Sparse
from posdep.neural.classifier.recipe import Setting

_BIAS_SCALE = 0.1
_SMOOTHING = 0.5


def fit_svm(
    rows: Sequence[Sparse], gold: NDArray, features: int, setting: Setting, epochs: int, seed: int
) -> NDArray:
    """(features + 1, labels): the weights, and the bias in the last row."""
    sizes = np.bincount(gold)
    signs = np.where(gold[:, None] == np.arange(len(sizes)), 1, -1).astype(np.float32)  # (rows, labels)
    importance = np.where(signs > 0, (sizes.mean() / sizes) ** setting.balance, 1)
    slack = (1 / (2 * setting.cost * importance)).astype(np.float32)
    scales = _squared_scales(rows, gold, features, setting.contrast)
    curvature = (
        np.array([values**2 @ scales.take(places, 0) for places, values in rows]) + slack + _BIAS_SCALE
    )
    weights, duals = np.zeros((features + 1, len(sizes)), np.float32), np.zeros_like(signs)
    bias, random = weights[-1], np.random.default_rng(seed)
    for _ in range(epochs):
        for row in random.permutation(len(rows)):
            (places, values), dual = rows[row], duals[row]
            own = weights.take(places, 0)
            shortfall = 1 - signs[row] * (values @ own + bias) - slack[row] * dual
            step = np.maximum(-dual, shortfall / curvature[row])
            if step.any():
                dual += step
                step *= signs[row]
                weights[places] = own + values[:, None] * step * scales.take(places, 0)
                bias += _BIAS_SCALE * step
    return weights


def _squared_scales(rows: Sequence[Sparse], gold: NDArray, features: int, contrast: float) -> NDArray:
    """(features, labels). A feature counts for more where naive Bayes finds it telling."""
    inside = np.zeros((features, gold.max() + 1), np.float32)
    for (places, _), label in zip(rows, gold, strict=True):
        inside[places, label] += 1
    texts = inside.sum(1, keepdims=True)
    inside, outside = inside + _SMOOTHING, texts - inside + _SMOOTHING
    scales = np.abs(np.log(inside / inside.sum(0) * outside.sum(0) / outside)) ** (2 * contrast) + 1e-6
    return scales / ((scales * texts).sum(0) / texts.sum())
