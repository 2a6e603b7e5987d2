"""Turns words into the lower encoder's input, the same way in training and in use."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import regex
from numpy.typing import NDArray
from tokenizers import Tokenizer

from posdep.document import Word
from posdep.text.spelling import undisguised

WINDOW = 160
"""Pieces that the encoder reads together. A longer sentence is a window of its own."""

# MiniLM sees neither case nor emoji, so each piece also has a shape. A sentence's first word adds _SHAPES.
_INSIDE, _LOWER, _TITLE, _UPPER, _MIXED, _EMOJI, _VERBATIM, _SHAPES = range(8)
SHAPES = 2 * _SHAPES

_MOST_PIECES = 12
_STAND_INS = {"link": "url", "handle": "@user", "field": "name"}
_CAMEL = regex.compile(r"(?<=\p{Ll})(?=\p{Lu})")


@dataclass(frozen=True, slots=True)
class Pieces:
    """One window."""

    ids: list[int]
    shapes: list[int]
    firsts: list[int]
    """For each word, the position of its first piece."""
    sentences: list[int]
    """For each word, its sentence within the window."""

    def words_of_pieces(self) -> NDArray[np.int64]:
        """For each piece, its word. The two end markers go with the first and the last word."""
        return np.maximum(np.searchsorted(self.firsts, np.arange(len(self.ids)), side="right") - 1, 0)


class EnglishVocabulary:
    def __init__(self, tokenizer: Tokenizer) -> None:
        tokenizer.no_padding()
        tokenizer.no_truncation()
        tokenizer.encode_special_tokens = True  # A typed "[SEP]" is text.
        self.tokenizer = tokenizer
        self._begin, self._end, self._unknown = (
            tokenizer.token_to_id(name) or 0 for name in ("[CLS]", "[SEP]", "[UNK]")
        )
        self._word = lru_cache(maxsize=1 << 16)(self._encode_word)

    def window(self, sentences: Sequence[Sequence[Word]]) -> Pieces:
        ids, shapes, firsts, owners = [self._begin], [_INSIDE], [], []
        for number, sentence in enumerate(sentences):
            opening = _SHAPES
            for word in sentence:
                word_ids, shape = self._word(word.text, word.kind, word.norm)
                firsts.append(len(ids))
                ids += word_ids
                shapes.append(shape + opening)
                shapes += [_INSIDE] * (len(word_ids) - 1)
                opening = 0
            owners += [number] * len(sentence)
        return Pieces([*ids, self._end], [*shapes, _INSIDE], firsts, owners)

    def windows(self, sentences: Sequence[Sequence[Word]]) -> Iterator[range]:
        return grouped(sentences, self._length)

    def _length(self, sentence: Sequence[Word]) -> int:
        return sum(len(self._word(word.text, word.kind, word.norm)[0]) for word in sentence)

    def _encode_word(self, text: str, kind: str, norm: str) -> tuple[list[int], int]:
        reading = self._reading(text, kind, norm)[: 20 * _MOST_PIECES].encode(errors="ignore").decode()
        ids = self.tokenizer.encode(reading, add_special_tokens=False).ids[:_MOST_PIECES]
        return ids or [self._unknown], _shape(text, kind)

    def _reading(self, text: str, kind: str, norm: str) -> str:
        if kind == "emoji" and not text.isascii():
            from emoji import demojize  # Its table is slow to load, and most texts have no emoji.

            return demojize(text, delimiters=("", "")).replace("_", " ").replace(" tone", "")
        if kind == "hashtag":
            return _CAMEL.sub(" ", text)
        if kind in ("word", "code") and self.tokenizer.token_to_id(norm) is None:
            for guess in undisguised(norm):
                if len(guess) > 2 and self.tokenizer.token_to_id(guess) is not None:
                    return guess
            if " " in norm:
                return norm.replace(" ", "")
        return _STAND_INS.get(kind, norm)


def grouped(sentences: Sequence[Sequence[Word]], pieces: Callable[[Sequence[Word]], int]) -> Iterator[range]:
    """Group a text's sentences into windows. `pieces` counts those of a sentence."""
    start = size = 0
    for number, sentence in enumerate(sentences if len(sentences) > 1 else ()):
        length = pieces(sentence)
        if size and size + length > WINDOW - 2:
            yield range(start, number)
            start, size = number, 0
        size += length
    if sentences:
        yield range(start, len(sentences))


def _shape(text: str, kind: str) -> int:
    if kind == "emoji":
        return _EMOJI
    if kind not in ("word", "punct"):
        return _VERBATIM
    if text == text.lower():
        return _LOWER
    return _TITLE if text.istitle() else _UPPER if text.isupper() else _MIXED


def padded(rows: Sequence[Sequence[float] | NDArray], fill: float = 0, width: int | None = None) -> NDArray:
    """Rows of unequal length as one array, of the type of `fill`."""
    array = np.full(
        (len(rows), width or max(map(len, rows))), fill, np.int64 if type(fill) is int else np.float32
    )
    for target, row in zip(array, rows, strict=True):
        target[: len(row)] = row
    return array


def encoder_inputs(windows: Sequence[Pieces], length: int | None = None) -> dict[str, NDArray]:
    """The lower encoder's arguments. With `length`, both pieces and words are padded to it."""
    return {
        "ids": padded([window.ids for window in windows], 0, length),
        "shapes": padded([window.shapes for window in windows], 0, length),
        "firsts": padded([window.firsts for window in windows], 0, length),
    }
