"""Scores Tamil against references."""

from collections.abc import Sequence

import numpy as np
from sacrebleu.metrics import BLEU, CHRF, TER

from posdep.tamil.morphology import WORD
from posdep.text.words import split_words

_STEM = 5
_ROUNDS = 6
_ALIGNED = 0.02


def score_translation(found: Sequence[str], references: Sequence[str]) -> dict[str, tuple[float, str]]:
    """Each of sacreBLEU's scores, with its signature."""
    metrics = {"BLEU": BLEU(), "chrF++": CHRF(word_order=2), "TER": TER()}
    return {
        name: (metric.corpus_score(found, [references]).score, str(metric.get_signature()))
        for name, metric in metrics.items()
    }


class Aligner:
    """IBM Model 1, over the first letters of words, since Tamil words are mostly endings."""

    def __init__(self, pairs: Sequence[tuple[str, str]]) -> None:
        links: dict[tuple[str, str], int] = {}
        english_ids: dict[str, int] = {}
        cells, tamil_words = [], []  # For each English word that each Tamil word could come from.
        count = 0
        for source, target in pairs:
            english = {"", *_english(source)}  # "" is the source of words that translate nothing.
            for word in _tamil(target):
                cells += [links.setdefault((other, word), len(links)) for other in english]
                tamil_words += [count] * len(english)
                count += 1
        owners = np.array([english_ids.setdefault(other, len(english_ids)) for other, _ in links], int)
        cell, group = np.array(cells, int), np.array(tamil_words, int)
        chances = np.ones(len(links))
        for _ in range(_ROUNDS):
            shares = chances[cell] / np.bincount(group, chances[cell])[group]
            counts = np.bincount(cell, shares, len(links))
            chances = counts / np.bincount(owners, counts)[owners]
        self._aligned = {
            link for link, chance in zip(links, chances, strict=True) if link[0] and chance >= _ALIGNED
        }

    def unaligned_share(self, sources: Sequence[str], targets: Sequence[str]) -> float:
        """The hallucination rate: the percentage of Tamil words that no source word translates to."""
        lone = [
            not any((other, word) in self._aligned for other in english)
            for english, target in zip(map(_english, sources), targets, strict=True)
            for word in _tamil(target)
        ]
        return 100 * sum(lone) / max(len(lone), 1)


def _english(text: str) -> set[str]:
    return {word.norm[: _STEM + 1] for word in split_words(text) if word.kind == "word"}


def _tamil(text: str) -> list[str]:
    return [word[:_STEM] for word in WORD.findall(text)]
