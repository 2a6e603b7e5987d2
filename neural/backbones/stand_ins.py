"""Carries protected spans through a model that knows nothing of slots.

Each becomes a number, the one thing that every translator copies.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count

import regex

from posdep.document import Word
from posdep.segments import slot_mark

_FIRST = 731  # Too long to be spelt out, and too short to be given a separator.
_NUMBER = r"[0-9]+(?:[.,:/][0-9]+)*"
_SHORT_NUMBER = regex.compile(rf"(?=.{{,12}}$){_NUMBER}")
_WRITTEN = regex.compile(rf"(?P<number>{_NUMBER})(?P<hyphen>-(?=\p{{Tamil}}))?")
_PRIVATE = regex.compile(r"\p{Co}")


@dataclass(frozen=True)
class StandIns:
    words: tuple[Word, ...]
    """The sentence, with one number for each protected span."""
    numbers: Mapping[int, str]
    """By slot."""
    made_up: frozenset[str]

    def marked(self, translation: str) -> str:
        """With a slot's mark in place of each of its numbers."""
        waiting: dict[str, list[int]] = {}
        for slot, number in self.numbers.items():
            waiting.setdefault(number, []).append(slot)

        def mark(match: regex.Match[str]) -> str:
            if not (slots := waiting.get(match["number"])):
                return match[0]
            # The hyphen between a number and its ending does not suit a word or a link.
            hyphen = "" if match["number"] in self.made_up else match["hyphen"] or ""
            return slot_mark(slots.pop(0) if len(slots) > 1 else slots[0]) + hyphen

        return _WRITTEN.sub(mark, _PRIVATE.sub("", translation))

    def numbered(self, marked: str) -> str:
        """The reverse of `marked`, for a translation to learn from."""
        return marked.translate({ord(slot_mark(slot)): number for slot, number in self.numbers.items()})


def stand_ins(words: Sequence[Word], slots: Mapping[int, range], real_numbers: bool = True) -> StandIns:
    """With `real_numbers`, a number stands for itself: its size and form tell the model what it counts."""
    taken = {number for word in words for number in regex.findall(_NUMBER, word.text)}
    spare = (number for number in map(str, count(_FIRST)) if number not in taken)
    result, numbers = list(words), {}
    for slot, span in sorted(slots.items(), key=lambda item: item[1].start):
        first = words[span.start]
        is_real = real_numbers and len(span) == 1 and _SHORT_NUMBER.fullmatch(first.text)
        numbers[slot] = first.text if is_real else next(spare)
    for slot, span in sorted(slots.items(), key=lambda item: -item[1].start):
        start, end = words[span.start].start, words[span[-1]].end
        result[span.start : span.stop] = [Word(numbers[slot], start, end, "number", numbers[slot])]
    return StandIns(tuple(result), numbers, frozenset(numbers.values()) - taken)
