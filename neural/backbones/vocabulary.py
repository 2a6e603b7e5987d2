"""Turns words into a backbone's pieces, and its pieces into text."""

import unicodedata
from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from pathlib import Path
from typing import Any

from posdep.document import Word
from posdep.errors import PosdepError
from posdep.neural.backbones.languages import Direction
from posdep.neural.pieces import Pieces, grouped
from posdep.text import english

SHIFT = 1
"""Added to the ids in `Pieces`, where 0 is padding. To a backbone, 0 may be any piece."""

_LONGEST_WORD = 60
_UNKNOWN = "<unk>"


class Vocabulary(ABC):
    def __init__(self, opening: list[int], forced: list[int], end: int, unknown: int, positions: int) -> None:
        """`opening` comes before every source and `forced` before every translation: mostly tags."""
        self.opening, self.forced = opening, forced
        self.end, self.unknown, self.positions = end, unknown, positions

    @abstractmethod
    def source_pieces(self, text: str) -> list[tuple[str, int]]: ...

    @abstractmethod
    def target_ids(self, text: str) -> list[int]: ...

    @abstractmethod
    def text(self, ids: Sequence[int]) -> str:
        """A translation, without its special pieces."""

    @abstractmethod
    def save(self, folder: Path) -> None: ...

    def window(self, sentences: Sequence[Sequence[Word]]) -> Pieces:
        """The model's usual pieces for these sentences, and the one in which each word starts."""
        words = [word for sentence in sentences for word in sentence]
        pieces = self.source_pieces(" ".join(map(_written, sentences)))[: self._room]
        # Not every tokenizer gives offsets, so letters are counted on both sides.
        ends = list(accumulate(1 if piece == _UNKNOWN else _letters(piece) for piece, _ in pieces))
        starts = accumulate((_letters(word.text[:_LONGEST_WORD]) for word in words[:-1]), initial=0)
        firsts = [len(self.opening) + min(bisect_right(ends, start), len(pieces)) for start in starts]
        ids = [id_ + SHIFT for id_ in (*self.opening, *(id_ for _, id_ in pieces), self.end)]
        owners = [number for number, sentence in enumerate(sentences) for _ in sentence]
        return Pieces(ids, [0] * len(ids), firsts, owners)

    def windows(self, sentences: Sequence[Sequence[Word]]) -> Iterator[range]:
        return grouped(sentences, self._length)

    def fitting(self, words: Sequence[Word]) -> Iterator[Sequence[Word]]:
        """A sentence in parts that are short enough for their translations to fit the model too."""
        if len(words) == 1 or self._length(words) <= self._room // 2:
            yield words
        else:
            yield from self.fitting(words[: len(words) // 2])
            yield from self.fitting(words[len(words) // 2 :])

    def require(self, direction: Direction, name: str) -> None:
        source, target = direction
        if any(id_ == self.unknown for _, id_ in self.source_pieces(source.letters)):
            raise PosdepError(f"{name} cannot read {source.name}. `posdep models` lists models that can.")
        if self.text(self.target_ids(target.letters)) != target.letters:
            raise PosdepError(f"{name} cannot write {target.name}. `posdep models` lists models that can.")

    @property
    def _room(self) -> int:
        return self.positions - len(self.opening) - 1

    def _length(self, words: Sequence[Word]) -> int:
        return len(self.source_pieces(_written(words)))


class StockVocabulary(Vocabulary):
    """A tokenizer of transformers, with the language marks that its family expects."""

    def __init__(self, tokenizer: Any, family: str, direction: Direction, positions: int, name: str) -> None:
        self._tokenizer, self._has_two_sides = tokenizer, family == "marian"
        opening, forced = self._marks(family, direction, name)
        super().__init__(opening, forced, tokenizer.eos_token_id, tokenizer.unk_token_id, positions)

    def source_pieces(self, text: str) -> list[tuple[str, int]]:
        pieces = self._tokenizer.tokenize(text)
        return list(zip(pieces, self._tokenizer.convert_tokens_to_ids(pieces), strict=True))

    def target_ids(self, text: str) -> list[int]:
        side = "text_target" if self._has_two_sides else "text"
        return self._tokenizer(**{side: text}, add_special_tokens=False)["input_ids"]

    def text(self, ids: Sequence[int]) -> str:
        return self._tokenizer.decode(list(ids), skip_special_tokens=True).strip()

    def save(self, folder: Path) -> None:
        self._tokenizer.save_pretrained(folder)

    def _marks(self, family: str, direction: Direction, name: str) -> tuple[list[int], list[int]]:
        ids = self._tokenizer.get_vocab()
        source, target = direction
        if family in ("m2m_100", "mbart"):
            for before, after in zip(source.tags, target.tags, strict=True):
                if before in ids and after in ids:
                    return [ids[before]], [ids[after]]
        elif family == "marian":
            if (code := f">>{target.flores[:3]}<<") in ids:
                return [ids[code]], []
            if not any(piece.startswith(">>") and piece.endswith("<<") for piece in ids):
                return [], []
        elif family in ("t5", "mt5"):
            tag = f"<2{target.short}>"  # MADLAD's.
            prefix = tag if tag in ids else f"translate {source.name} to {target.name}:"
            return [id_ for _, id_ in self.source_pieces(prefix)], []
        else:
            return [self._tokenizer.bos_token_id], []
        raise PosdepError(f"{name} does not translate {source.name} into {target.name}. See `posdep models`.")


def _written(words: Sequence[Word]) -> str:
    """The words, spaced as they were typed. A treebank spaces them all, which no backbone has seen."""
    parts = []
    for index, word in enumerate(words):
        leans = word.text in ",.;:!?)" or ("'" in word.text and word.text.lower() in english.CLITICS)
        if index and words[index - 1].end != word.start and not leans:
            parts.append(" ")
        parts.append(word.text[:_LONGEST_WORD])
    return "".join(parts).encode(errors="ignore").decode()


def _letters(text: str) -> int:
    return len("".join(unicodedata.normalize("NFKC", text).replace("▁", " ").split()))
