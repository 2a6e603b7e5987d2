"""The lower encoder in use: tags, trees and offence scores."""

from collections.abc import Callable, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from posdep.document import DEPRELS, ROOT, UPOS, Document, Sentence, Token, Window, Word
from posdep.errors import PosdepError
from posdep.neural.config import CATEGORIES
from posdep.neural.folder import ENGLISH, SHIPPED, read_manifest
from posdep.neural.pieces import EnglishVocabulary, Pieces, encoder_inputs
from posdep.neural.runtime.recent import Recent
from posdep.neural.runtime.sessions import in_batches, open_graph
from posdep.neural.runtime.trees import best_tree, with_one_iobj
from posdep.text.lemmas import lemma

R = TypeVar("R")

_OUTPUTS = ["upos", "arcs", "as_dependent", "as_head", "word_offence", "offence"]
_ROOT_RELATION = DEPRELS.index("root")
_PADDING_STEP, _BATCH_PIECES = 2, 768
_REMEMBERED_PIECES = 20_000  # More than a batch of records has.


class Reading(NamedTuple):
    """What the encoder made of one window. The first four are per word; a root heads itself."""

    heads: NDArray
    upos: NDArray
    deprels: NDArray
    word_offence: NDArray
    offence: NDArray


class Encoded(NamedTuple):
    """What the translator reads of a sentence."""

    reading: Reading
    context: NDArray  # [pieces, 2 * lower_width]


class EmbeddedParser:
    def __init__(self, folder: Path = SHIPPED) -> None:
        self.folder, self.manifest = folder, read_manifest(folder)
        self.name = self.manifest.name
        self._encoder, self._labeller = open_graph(folder, "encoder"), open_graph(folder, "labeller")
        try:
            self.english = EnglishVocabulary(Tokenizer.from_file(str(folder / ENGLISH)))
        except Exception as error:  # All that tokenizers raises.
            raise PosdepError(f"Cannot open {folder / ENGLISH}: {error}") from error
        self._temperatures = np.array([self.manifest.temperatures.get(name, 1.0) for name in CATEGORIES])
        self._recent: Recent[Encoded] | None = None

    def remember(self) -> None:
        """From now on keep what `parse` works out for `encode`, so that a sentence is read only once."""
        self._recent = self._recent or Recent(_REMEMBERED_PIECES)

    def parse(self, texts: Sequence[str], words: Sequence[Sequence[Sequence[Word]]]) -> list[Document]:
        ranges = [list(self.english.windows(sentences)) for sentences in words]
        windows = [
            self.english.window(sentences[window.start : window.stop])
            for sentences, own in zip(words, ranges, strict=True)
            for window in own
        ]
        readings = iter(_in_batches(windows, self._readings))
        documents = []
        for text, sentences, own in zip(texts, words, ranges, strict=True):
            parsed: list[Sentence] = []
            scored = []
            for window in own:
                reading = next(readings)
                parsed += _sentences(sentences[window.start : window.stop], reading)
                scored.append(Window(window, dict(zip(CATEGORIES, reading.offence.tolist(), strict=True))))
            documents.append(Document(text, tuple(parsed), tuple(scored)))
        return documents

    def encode(self, windows: Sequence[Pieces]) -> list[Encoded]:
        known = [self._recent.take(_key(window)) if self._recent else None for window in windows]
        unknown = [window for window, old in zip(windows, known, strict=True) if not old]
        new = iter(_in_batches(unknown, self._encoded))
        return [old or next(new) for old in known]

    def _readings(self, windows: Sequence[Pieces], length: int) -> list[Reading]:
        if not self._recent:
            return self._read(windows, length, context=False)[0]
        encoded = self._encoded(windows, length)
        for window, own in zip(windows, encoded, strict=True):
            if not any(window.sentences):  # The translator reads each sentence apart.
                self._recent.put(_key(window), own, len(window.ids))
        return [own.reading for own in encoded]

    def _encoded(self, windows: Sequence[Pieces], length: int) -> list[Encoded]:
        return [
            Encoded(reading, context[: len(window.ids)].copy())
            for window, reading, context in zip(
                windows, *self._read(windows, length, context=True), strict=True
            )
        ]

    def _read(self, windows: Sequence[Pieces], length: int, context: bool) -> tuple[list[Reading], NDArray]:
        """Run one batch, padded to `length`. With `context`, also return what the translator reads."""
        outputs = self._encoder.run(_OUTPUTS + ["context"] * context, encoder_inputs(windows, length))
        upos, arcs, as_dependent, as_head, word_offence, offence = outputs[: len(_OUTPUTS)]
        heads = [_heads(window, scores) for window, scores in zip(windows, arcs, strict=True)]
        counts = [len(own) for own in heads]
        rows = np.repeat(np.arange(len(windows)), counts)
        words, all_heads = np.concatenate([np.arange(count) for count in counts]), np.concatenate(heads)
        (labels,) = self._labeller.run(
            None, {"dependent": as_dependent[rows, words], "head": as_head[rows, all_heads]}
        )
        labels[:, _ROOT_RELATION] = np.where(words == all_heads, np.inf, -np.inf)
        deprels = list(map(with_one_iobj, heads, np.split(labels.argmax(1), np.cumsum(counts)[:-1])))
        upos, word_offence, offence = (
            upos.argmax(2),
            _sigmoid(word_offence),
            _sigmoid(offence / self._temperatures),
        )
        readings = [
            Reading(heads[row], upos[row, :count], deprels[row], word_offence[row, :count], offence[row])
            for row, count in enumerate(counts)
        ]
        return readings, outputs[-1]


def _in_batches(windows: Sequence[Pieces], run: Callable[[list[Pieces], int], list[R]]) -> list[R]:
    return in_batches(windows, [len(window.ids) for window in windows], _PADDING_STEP, _BATCH_PIECES, run)


def _key(window: Pieces) -> tuple[tuple[int, ...], ...]:
    return tuple(window.ids), tuple(window.shapes), tuple(window.firsts)


def _heads(window: Pieces, scores: NDArray) -> NDArray:
    heads: list[int] = []
    for _, words in groupby(window.sentences):
        start = len(heads)
        own = slice(start, start + len(list(words)))
        heads += [start + head for head in best_tree(scores[own, own])]
    return np.array(heads)


def _sentences(sentences: Sequence[Sequence[Word]], reading: Reading) -> list[Sentence]:
    facts = enumerate(zip(*(column.tolist() for column in reading[:4]), strict=True))
    parsed, start = [], 0
    for words in sentences:
        tokens = (
            Token(
                *word,
                lemma(word.norm, UPOS[tag]),
                UPOS[tag],
                ROOT if head == at else head - start,
                DEPRELS[rel],
                bad,
            )
            for word, (at, (head, tag, rel, bad)) in zip(words, facts, strict=False)
        )
        parsed.append(tuple(tokens))
        start += len(words)
    return parsed


def _sigmoid(logits: NDArray) -> NDArray:
    return np.round(0.5 + 0.5 * np.tanh(logits.astype(np.float64) / 2), 4)
