"""Texts with their labels."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Self

import numpy as np
from numpy.typing import NDArray

from posdep.errors import PosdepError
from posdep.evaluation.tables import read_columns


@dataclass(frozen=True)
class Rows:
    pairs: tuple[tuple[str, str], ...]

    @classmethod
    def read(cls, path: Path, column: str | None = None, label: str = "label") -> Self:
        texts, labels = read_columns(path, column, label)
        if unlabelled := [text for text, own in zip(texts, labels, strict=True) if not own.strip()]:
            raise PosdepError(f"{path}: the row {unlabelled[0][:40]!r} has no {label}.")
        return cls(tuple(zip(texts, map(str.strip, labels), strict=True)))

    @property
    def texts(self) -> list[str]:
        return [text for text, _ in self.pairs]

    @property
    def labels(self) -> list[str]:
        return [label for _, label in self.pairs]

    @property
    def label_set(self) -> list[str]:
        return sorted(set(self.labels))

    def numbered(self, labels: Sequence[str]) -> NDArray:
        numbers = {label: number for number, label in enumerate(labels)}
        return np.array([numbers[label] for label in self.labels])

    def extended(self, pairs: Iterable[tuple[str, str]]) -> "Rows":
        return Rows((*self.pairs, *pairs))

    def sample(self, size: int, seed: int = 0) -> "Rows":
        return Rows(tuple(Random(seed).sample(self.pairs, size))) if size < len(self.pairs) else self
