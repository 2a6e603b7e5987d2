"""Finds the stretches of a sentence that must pass through translation byte for byte."""

from collections.abc import Sequence

from posdep.document import Word
from posdep.text.words import PROTECTED

_JOIN_OVER_SPACES = frozenset({"emoji", "foreign", "hashtag", "handle"})


def protected_runs(words: Sequence[Word]) -> list[range]:
    """Indices of protected words, with those that belong together (`₹` and `500`) in one run."""
    runs: list[range] = []
    for index, word in enumerate(words):
        if word.kind not in PROTECTED:
            continue
        last = words[index - 1]
        belongs = last.end == word.start or (last.kind == word.kind and word.kind in _JOIN_OVER_SPACES)
        if runs and runs[-1].stop == index and belongs:
            runs[-1] = range(runs[-1].start, index + 1)
        else:
            runs.append(range(index, index + 1))
    return runs
