"""Changes a comment in ways that must not change its verdict."""

from collections.abc import Sequence
from random import Random

from posdep.document import Word
from posdep.text.words import split_words

_RUN_TOGETHER = 0.2
_LEET = {"a": "4@*", "e": "3*", "i": "1!*", "o": "0*", "s": "5$", "u": "*"}
_STOP, _HANDLE, *_LINKS = (w._replace(start=0, end=0) for w in split_words(". @user URL https://example.org"))


def restopped(sentences: Sequence[Sequence[Word]]) -> list[list[Word]]:
    """Without its last full stop, or with one. Tidy typing is no sign of good will."""
    *result, last = (list(sentence) for sentence in sentences)
    if last[-1].text == "." and len(last) > 1:
        return [*result, last[:-1]]
    return [*result, [*last, _STOP] if last[-1].kind == "word" else last]


def as_tweet(sentences: Sequence[Sequence[Word]], random: Random) -> list[list[Word]]:
    """With handles or a link. Only some sets have these, so the model would take them for a sign."""
    result = [list(sentence) for sentence in sentences]
    handles = random.choice((0, 1, 1, 1, 2, 3))
    result[0][:0] = [_HANDLE] * handles
    if not handles or random.random() < 0.2:
        result[-1].append(random.choice(_LINKS))
    return result


def misspelt(sentences: Sequence[Sequence[Word]], random: Random) -> list[list[Word]]:
    """The same words with one or two of the longer ones damaged, or run into the next."""
    result = [list(sentence) for sentence in sentences]
    long = [(s, i) for s in result for i, word in enumerate(s) if word.kind == "word" and len(word.norm) > 3]
    for sentence, index in random.sample(long, min(len(long), 1 + len(long) // 12)):
        sentence[index] = sentence[index]._replace(norm=_damaged(sentence[index].norm, random))
    if long and random.random() < _RUN_TOGETHER:
        result = [list(sentence) for sentence in sentences]
        sentence = random.choice(result)
        at = random.randrange(len(sentence))
        pair = sentence[at : at + 2]
        if all(word.kind == "word" for word in pair):
            sentence[at : at + 2] = [pair[0]._replace(end=pair[-1].end, norm="".join(w.norm for w in pair))]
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
        head + "-" + letter + tail,
        head + random.choice(_LEET.get(letter, "*")) + tail,
    ])  # fmt: skip
