"""Spells one Tanglish word in Tamil script: rules propose, and statistics choose in a beam search."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from heapq import nsmallest
from pathlib import Path
from typing import NamedTuple

import yaml

from posdep.dravidian.scripts import pairs, unstretched
from posdep.dravidian.statistics import EDGE, Statistics
from posdep.tamil.morphology import sounds, spelt

_FILE = yaml.load(Path(__file__).with_name("spellings.yaml").read_bytes(), yaml.CBaseLoader)
RULES = {
    latin: tuple("" if tamil == "-" else sounds(tamil) for tamil in row.split())
    for latin, row in _FILE["rules"].items()
}
_WORDS = pairs(_FILE["words"])
_ENDINGS = {latin: sounds(tamil) for latin, tamil in pairs(_FILE["endings"]).items()}
_LONGEST_RULE = max(map(len, RULES))
_BEAM = 16
_MARGIN = 90
"""A beginning that costs this much more than the best is given up."""
_UNSEEN_RULE = "?"


@dataclass(frozen=True)
class Weights:
    typing: float
    tamil: float
    known: float
    frequency: float
    ending: float


class _Path(NamedTuple):
    cost: float
    spoken: str
    rules: str


def rules_at(word: str, start: int) -> Iterator[tuple[str, str]]:
    """The Latin letters and the sounds of each rule that fits here, the longest first."""
    for end in range(min(start + _LONGEST_RULE, len(word)), start, -1):
        for spoken in RULES.get(word[start:end], ()):
            yield word[start:end], spoken


class Speller:
    def __init__(self, statistics: Statistics) -> None:
        self._statistics = statistics
        self._weights = Weights(**{name: float(weight) for name, weight in _FILE["weights"].items()})
        self.spellings = lru_cache(maxsize=1 << 16)(self._spellings)

    def _spellings(self, word: str) -> list[tuple[float, str]]:
        """The costs and spellings of a word of the letters a to z, best first."""
        word = unstretched(word)
        if word in _WORDS:
            return [(0, _WORDS[word])]
        endings = tuple(spoken for latin, spoken in _ENDINGS.items() if word.endswith(latin))
        ends = (
            (self._closed(path, endings), spelt(path.spoken[1:]))
            for path in self._paths(word)
            if path.spoken != EDGE
        )
        return sorted(ends) or [(0, word)]

    def _paths(self, word: str) -> list[_Path]:
        statistics, weights = self._statistics, self._weights
        reached: list[dict[str, _Path]] = [{} for _ in range(len(word) + 1)]
        reached[0][EDGE] = _Path(0, EDGE, EDGE)
        limits = [float("inf")] * len(reached)
        for start in range(len(word)):
            paths = [path for path in nsmallest(_BEAM, reached[start].values()) if path.cost <= limits[start]]
            for latin, spoken in rules_at(word, start):
                end, symbol = start + len(latin), statistics.symbols.get(f"{latin}={spoken}", _UNSEEN_RULE)
                for path in paths:
                    cost = path.cost + weights.typing * statistics.typing.cost(path.rules, symbol)
                    if cost > limits[end]:
                        continue
                    cost += weights.tamil * statistics.tamil.cost(path.spoken, spoken)
                    new = _Path(cost, path.spoken + spoken, path.rules + symbol)
                    reached[end][new.spoken] = min(new, reached[end].get(new.spoken, new))
                    limits[end] = min(limits[end], cost + _MARGIN)
        return nsmallest(2 * _BEAM, reached[-1].values())

    def _closed(self, path: _Path, endings: tuple[str, ...]) -> float:
        statistics, weights = self._statistics, self._weights
        frequency = statistics.words.get(path.spoken[1:])
        return (
            path.cost
            + weights.typing * statistics.typing.cost(path.rules, EDGE)
            + weights.tamil * statistics.tamil.cost(path.spoken, EDGE)
            - (0 if frequency is None else 10 * weights.known + weights.frequency * frequency)
            - 10 * weights.ending * path.spoken.endswith(endings)
        )
