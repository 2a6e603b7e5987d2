"""What is known of Tamil words and how people type them. A cost is a negative log probability, in tenths."""

from collections.abc import Mapping
from dataclasses import dataclass

EDGE = "|"
"""Stands before and after a word."""


@dataclass(frozen=True)
class NGrams:
    """A back-off model of strings."""

    order: int
    costs: Mapping[str, int]
    """Of a string's last character, after the others. The empty string has that of an unseen character."""
    backoffs: Mapping[str, int]

    def cost(self, before: str, added: str) -> int:
        total = 0
        for character in added:
            gram = before = (before + character)[-self.order :]
            while (cost := self.costs.get(gram)) is None:
                total += self.backoffs.get(gram[:-1], 0)
                gram = gram[1:]
            total += cost
        return total


@dataclass(frozen=True)
class Statistics:
    symbols: Mapping[str, str]
    """The character that stands for each rule, `latin=sounds`, in `typing`."""
    typing: NGrams
    tamil: NGrams
    """Over a word's sounds."""
    words: Mapping[str, int]
    """The logarithm of each known word's count, in tenths, by its sounds."""
    english: frozenset[str]
    """Words of informal English that the dictionary lacks."""
