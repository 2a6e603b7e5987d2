"""Offensive texts with their neutral rewrites, and their division into folds."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from posdep.errors import PosdepError
from posdep.evaluation.tables import read_columns
from posdep.formats.reading import read_records


@dataclass(frozen=True)
class Example:
    text: str
    references: tuple[str, ...]


def read_examples(path: Path, column: str | None, references: Sequence[str]) -> list[Example]:
    """One example for each distinct text, with the rewrites of all its rows.

    Without `references`, they are in the columns whose names begin with `rewrite`.
    """
    if not references:
        header = next(iter(read_records(path, column)), None)
        names = header.fields if header else ()
        references = [name for name in names if name.lower().startswith("rewrite")] or ["rewrite"]
    grouped: dict[str, tuple[str, list[str]]] = {}
    for row in zip(*read_columns(path, column, *references), strict=True):
        text, *rewrites = (" ".join(cell.split()) for cell in row)
        if text and any(rewrites):
            grouped.setdefault(text.casefold(), (text, []))[1].extend(filter(None, rewrites))
    if not grouped:
        raise PosdepError(f"{path} has no row with both a text and a rewrite.")
    return [Example(text, tuple(dict.fromkeys(rewrites))) for text, rewrites in grouped.values()]


def split_folds(examples: Sequence[Example], count: int, seed: int) -> list[list[Example]]:
    """A text's rewrites all go to its fold, so that no fold is tested on a text that it learned."""
    if count > len(examples):
        raise PosdepError(f"{count} folds need at least {count} distinct texts; there are {len(examples)}.")
    shuffled = random.Random(seed).sample(examples, len(examples))
    return [shuffled[fold::count] for fold in range(count)]
