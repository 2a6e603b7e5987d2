"""Reads training files, and draws shuffled batches of like length from them."""

import csv
import gzip
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, islice
from pathlib import Path
from random import Random
from typing import Protocol, TextIO, TypeVar

from posdep.errors import PosdepError
from posdep.neural.training.recipe import Corpus


class Example(Protocol):
    @property
    def size(self) -> tuple[int, ...]:
        """Lengths to sort by. The first is the count of English pieces."""


E = TypeVar("E", bound=Example)
T = TypeVar("T")
_SORTED_TOGETHER = 40_000


@dataclass(frozen=True)
class Folders:
    data: Path
    recipe: Path

    def open(self, corpus: Corpus) -> Iterator[tuple[Path, TextIO]]:
        for path in corpus.paths(self.data, self.recipe):
            with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8-sig") as file:
                yield path, file

    def rows(self, corpus: Corpus, *columns: str) -> Iterator[dict[str, str]]:
        """The rows of a corpus of unquoted TSV files, which must have `columns`."""
        for path, file in self.open(corpus):
            reader = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval="")
            if missing := set(columns) - set(reader.fieldnames or ()):
                raise PosdepError(f"{path} has no column {', '.join(sorted(missing))}.")
            numbered = islice(enumerate(reader), *(corpus.only or (None,)))
            yield from (row for number, row in numbered if number not in range(*corpus.hold_out))


def repeated(rows: Sequence[T], repeat: float, random: Random) -> list[T]:
    return [*rows] * int(repeat) + random.sample(rows, round(repeat % 1 * len(rows)))


def batched(examples: Sequence[E], pieces: int) -> list[list[E]]:
    """Batches of examples of like length, each of about `pieces` English pieces with its padding."""
    batches: list[list[E]] = []
    for example in sorted(examples, key=lambda example: example.size):
        if not batches or (len(batches[-1]) + 1) * example.size[0] > pieces:
            batches.append([])
        batches[-1].append(example)
    return batches


class Stream(Iterator[list[E]]):
    """Endless batches. `position` (the pass, and the batches done in it) is all that a resume needs."""

    def __init__(
        self, draw: Callable[[Random], list[E]], pieces: int, seed: str, position: Sequence[int]
    ) -> None:
        self.position = tuple(position)
        self._batches = self._run(draw, pieces, seed)

    def __next__(self) -> list[E]:
        return next(self._batches)

    def _run(self, draw: Callable[[Random], list[E]], pieces: int, seed: str) -> Iterator[list[E]]:
        first, done = self.position
        for number in count(first):
            random = Random(f"{seed} {number}")
            examples = draw(random)
            if not examples:
                raise PosdepError("A task of the recipe has no usable rows.")
            random.shuffle(examples)
            batches = [
                batch
                for start in range(0, len(examples), _SORTED_TOGETHER)
                for batch in batched(examples[start : start + _SORTED_TOGETHER], pieces)
            ]
            random.shuffle(batches)
            for index in range(done, len(batches)):
                self.position = (number, index + 1)
                yield batches[index]
            done = 0
