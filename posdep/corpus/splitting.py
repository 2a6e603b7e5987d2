"""Splits rows 80/10/10 within each stratum."""

from collections import defaultdict
from collections.abc import Iterable
from random import Random

from posdep.corpus.rows import Row

_HELD_OUT = 0.1


def split(rows: Iterable[Row], seed: int) -> dict[str, list[Row]]:
    """A stratum's split depends only on its own rows, so adding another stratum leaves it as it was."""
    strata = defaultdict(list)
    for row in rows:
        strata[row.stratum].append(row)
    parts: dict[str, list[Row]] = {"train": [], "dev": [], "test": []}
    for name, own in strata.items():
        Random(f"{seed} {name}").shuffle(own)
        held = int(_HELD_OUT * len(own) + 0.5)
        parts["dev"] += own[:held]
        parts["test"] += own[held : 2 * held]
        parts["train"] += own[2 * held :]
    return parts
