"""Misspells words as people do, by accident or to get past a filter."""

from collections.abc import Sequence
from random import Random

from posdep.document import Word

_LEET = {"a": "4@*", "e": "3*", "i": "1!*", "o": "0*", "s": "5$", "u": "*"}


def misspelt(sentences: Sequence[Sequence[Word]], random: Random) -> list[list[Word]]:
    """The same words, one for one, with one or two of the longer ones damaged."""
    result = [list(sentence) for sentence in sentences]
    long = [(s, i) for s in result for i, word in enumerate(s) if word.kind == "word" and len(word.norm) > 3]
    for sentence, index in random.sample(long, min(len(long), 1 + len(long) // 12)):
        sentence[index] = sentence[index]._replace(norm=_damaged(sentence[index].norm, random))
    return result


def _damaged(word: str, random: Random) -> str:
    at = random.randrange(1, len(word) - 1)
    head, letter, tail = word[:at], word[at], word[at + 1 :]
    return random.choice([
        head + tail[0] + letter + tail[1:],
        head + tail[0] + letter + tail[1:],
        head + tail,
        head + tail,
        head + letter * 2 + tail,
        head + random.choice(_LEET.get(letter, "*")) + tail,
    ])  # fmt: skip
