"""The lower encoder in use: tags, trees and offence scores."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from posdep.document import DEPRELS, ROOT, UPOS, Document, Sentence, Token, Window, Word
from posdep.errors import PosdepError
from posdep.neural.config import CATEGORIES
from posdep.neural.folder import ENGLISH, SHIPPED, read_manifest
from posdep.neural.pieces import EnglishVocabulary, Pieces, encoder_inputs
from posdep.neural.runtime.sessions import in_batches, open_graph
from posdep.neural.runtime.trees import best_tree
from posdep.text.lemmas import lemma

_OUTPUTS = ["upos", "arcs", "as_dependent", "as_head", "word_offence", "offence"]
_ROOT_RELATION = DEPRELS.index("root")
_PADDING_STEP, _BATCH_PIECES = 2, 768


class Reading(NamedTuple):
    """What the encoder made of one window. The first four are per word; a root heads itself."""

    heads: NDArray
    upos: NDArray
    deprels: NDArray
    word_offence: NDArray
    offence: NDArray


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

    def parse(self, texts: Sequence[str], words: Sequence[Sequence[Sequence[Word]]]) -> list[Document]:
        ranges = [list(self.english.windows(sentences)) for sentences in words]
        windows = [
            self.english.window(sentences[window.start : window.stop])
            for sentences, own in zip(words, ranges, strict=True)
            for window in own
        ]
        lengths = [len(window.ids) for window in windows]
        readings = iter(
            in_batches(windows, lengths, _PADDING_STEP, _BATCH_PIECES, lambda *batch: self.read(*batch)[0])
        )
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

    def read(
        self, windows: Sequence[Pieces], length: int, context: bool = False
    ) -> tuple[list[Reading], NDArray]:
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
        deprels = np.split(labels.argmax(1), np.cumsum(counts)[:-1])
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
