"""Turns a text into hashed n-grams, and weighs them by TF-IDF.

A text is seen in three views: its characters as typed, the characters of its words' outlines, which are the
same in Tamil, Malayalam and Latin script, and its words. A change here needs a new `folder.VERSION`.
"""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple, Self
from zlib import crc32

import numpy as np
import regex
from numpy.typing import NDArray

from posdep.dravidian.scripts import outline, unstretched

_VIEW_SHIFT = 30
"""A key's top two bits name its view."""
_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)
_NOISE = regex.compile(r"<handle replaced>|@\w+|https?://\S+|\p{Cf}|\p{Cs}")
_TOKEN = regex.compile(r"[\p{L}\p{M}]+|\d+|[^\s\p{M}]")


class Sparse(NamedTuple):
    places: NDArray
    values: NDArray


def count_features(text: str) -> Sparse:
    """The keys of a text's n-grams, in order, and how often each occurs."""
    plain = unstretched(unicodedata.normalize("NFKC", _NOISE.sub("", text)).lower())
    tokens = _TOKEN.findall(plain)
    outlines = [outline(token) for token in tokens if token[0].isalpha()]
    words = [*tokens, *map("~".__add__, outlines), *map(" ".join, pairwise(["", *outlines, ""]))]
    views = (
        _character_grams(plain.split(), 1, 5),
        _character_grams(outlines, 3, 6),
        np.array([crc32(word.encode()) >> 2 for word in words], np.uint32),
    )
    keys = np.concatenate([view | np.uint32(number << _VIEW_SHIFT) for number, view in enumerate(views)])
    found, counts = np.unique(keys, return_counts=True)
    return Sparse(found, counts.astype(np.float32))


def _character_grams(words: Sequence[str], shortest: int, longest: int) -> NDArray:
    codes = np.frombuffer(f" {' '.join(words)} ".encode("utf-32-le"), "<u4").astype(np.uint64)
    hashes = [codes * _MULTIPLIER]
    for size in range(1, longest):
        hashes.append((hashes[-1][:-1] ^ codes[size:]) * _MULTIPLIER)
    return (np.concatenate(hashes[shortest - 1 :]) >> np.uint64(64 - _VIEW_SHIFT)).astype(np.uint32)


@dataclass(frozen=True)
class Vocabulary:
    keys: NDArray
    """In order."""
    rarity: NDArray
    """The inverse document frequency of each."""

    @classmethod
    def of(cls, counted: Sequence[Sparse], most: int) -> Self:
        """The `most` features that are in the most texts."""
        keys, texts = np.unique(np.concatenate([row.places for row in counted]), return_counts=True)
        kept = np.sort(np.argsort(-texts, kind="stable")[:most])
        return cls(keys[kept], (1 + np.log((1 + len(counted)) / (1 + texts[kept]))).astype(np.float16))

    def weighed(self, counted: Sparse) -> Sparse:
        """The known features' places and weights. Each view has length one."""
        places = np.searchsorted(self.keys, counted.places).clip(max=len(self.keys) - 1)
        known = self.keys[places] == counted.places
        places, views = places[known], counted.places[known] >> _VIEW_SHIFT
        values = (1 + np.log(counted.values[known])) * self.rarity[places]
        lengths = np.sqrt(np.bincount(views, values**2))
        return Sparse(places.astype(np.int32), (values / lengths[views]).astype(np.float32))
