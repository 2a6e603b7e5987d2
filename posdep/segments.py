"""What a translator is given, and what it must return."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from posdep.document import Word

MOST_SLOTS = 8
"""Protected spans in one segment."""

_FIRST_MARK = 0xE000  # Private use.


def slot_mark(slot: int) -> str:
    """The character that stands for a protected span in a translator's Tamil."""
    return chr(_FIRST_MARK + slot)


@dataclass(frozen=True)
class Segment:
    """A sentence, or a part of a long one. Its words' offsets count from its own start."""

    text: str
    words: tuple[Word, ...]
    slots: tuple[range, ...] = ()
    """The words of each protected span."""
    banned: tuple[str, ...] = ()
    """Tamil words that the translation must avoid."""
    thorough: bool = False
    """The first attempt had a fault: search harder."""


class Translator(Protocol):
    name: str

    def translate(self, segments: Sequence[Segment]) -> list[list[str]]:
        """Each segment's candidate translations, best first, with `slot_mark(n)` in place of its slot n."""
