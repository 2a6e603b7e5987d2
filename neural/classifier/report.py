"""Figures for a classifier's labels: for each class, overall, and as a confusion matrix."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from posdep.dravidian.protocols import Classifier
from posdep.neural.classifier.results import classified
from posdep.neural.classifier.rows import Rows

_RESAMPLES = 1000


def confusion(gold: NDArray, found: NDArray, size: int) -> NDArray:
    """(gold label, found label)"""
    return np.bincount(gold * size + found, minlength=size * size).reshape(size, size)


def macro_f1(matrix: NDArray) -> float:
    """Over the labels that are in the rows or were given to one."""
    return float(_f1(matrix)[matrix.sum(0) + matrix.sum(1) > 0].mean())


def weighted_f1(matrix: NDArray) -> float:
    return float(_f1(matrix) @ matrix.sum(1) / matrix.sum())


def accuracy(matrix: NDArray) -> float:
    return float(matrix.trace() / matrix.sum())


def _f1(matrix: NDArray) -> NDArray:
    return 2 * matrix.diagonal() / np.maximum(matrix.sum(0) + matrix.sum(1), 1)


@dataclass(frozen=True)
class Report:
    labels: Sequence[str]
    matrix: NDArray

    @classmethod
    def of(cls, gold: Sequence[str], found: Sequence[str]) -> Self:
        labels, numbers = np.unique([*gold, *found], return_inverse=True)
        return cls(labels.tolist(), confusion(numbers[: len(gold)], numbers[len(gold) :], len(labels)))

    @classmethod
    def on(cls, classifier: Classifier, rows: Rows) -> Self:
        return cls.of(rows.labels, [result.label for result in classified(classifier, rows.texts)])

    def interval(self, measure: Callable[[NDArray], float]) -> tuple[float, float]:
        """The 95% bootstrap interval. Drawing rows again is the same as drawing the matrix's cells."""
        rows = self.matrix.sum()
        drawn = np.random.default_rng(0).multinomial(rows, self.matrix.ravel() / rows, _RESAMPLES)
        low, high = np.quantile(
            [measure(cells.reshape(self.matrix.shape)) for cells in drawn], [0.025, 0.975]
        )
        return float(low), float(high)

    def overall(self) -> Iterator[str]:
        for name, measure in (("macro-F1", macro_f1), ("weighted F1", weighted_f1), ("accuracy", accuracy)):
            low, high = self.interval(measure)
            yield f"{name} {measure(self.matrix):.3f} (95% interval {low:.3f} to {high:.3f})"

    def __str__(self) -> str:
        names = [f"{number} {label}" for number, label in enumerate(self.labels, 1)]
        width, cell = max(map(len, names)), len(str(self.matrix.max())) + 2
        right, wanted, given = self.matrix.diagonal(), self.matrix.sum(1), self.matrix.sum(0)
        figures = zip(
            names, right / given.clip(1), right / wanted.clip(1), _f1(self.matrix), wanted, strict=True
        )
        return "\n".join(
            [
                f"{'':{width}}  precision  recall     F1    rows",
                *(f"{name:{width}}  {p:9.3f}  {r:6.3f}  {f1:5.3f}  {n:6}" for name, p, r, f1, n in figures),
                "",
                "Confusion matrix: a row for each true label, a column for each given one",
                " " * width + "".join(f"{number + 1:{cell}}" for number in range(len(names))),
                *(
                    f"{name:{width}}" + "".join(f"{count:{cell}}" for count in row)
                    for name, row in zip(names, self.matrix, strict=True)
                ),
                "",
                *self.overall(),
            ]
        )
