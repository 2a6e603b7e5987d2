"""The offence task: categories of a window, and its offending words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from posdep.evaluation.measures import best_macro_f1, roc_auc
from posdep.neural.config import CATEGORIES
from posdep.neural.model.joint import JointModel
from posdep.neural.pieces import Pieces, padded
from posdep.neural.training.corpora import Folders, batched, repeated
from posdep.neural.training.noise import misspelt
from posdep.neural.training.offence_rows import Comment, read_comments, read_fillers, spelt_out
from posdep.neural.training.recipe import OffenceCorpus
from posdep.neural.training.task import encode, tensor
from posdep.text.sentences import split_sentences

_LABELS = (*CATEGORIES, "any")
_UNKNOWN = -1.0
_MISSPELT = 0.15
_TYPICAL_PIECES = 30


@dataclass(frozen=True, slots=True)
class Labelled:
    pieces: Pieces
    labels: list[float]
    words: list[float]

    @property
    def size(self) -> tuple[int, ...]:
        return (len(self.pieces.ids),)


class OffenceTask:
    def __init__(self, model: JointModel, corpora: Sequence[OffenceCorpus], folders: Folders) -> None:
        self.model = model
        self.corpora = [(c, list(read_comments(folders, c)), read_fillers(folders, c)) for c in corpora]

    def draw(self, random: Random) -> list[Labelled]:
        return [
            window
            for corpus, comments, fillers in self.corpora
            for comment in repeated(comments, corpus.repeat, random)
            for window in self._windows(spelt_out(comment, corpus, fillers, random), random)
        ]

    def losses(self, batch: Sequence[Labelled]) -> dict[str, Tensor]:
        scores, word_scores = self._scores(batch)
        labels = tensor(self.model, padded([example.labels for example in batch], _UNKNOWN))
        words = tensor(self.model, padded([example.words for example in batch], _UNKNOWN))
        # Sums over a constant, not means: a row counts the same in a batch of long rows and of short ones.
        rows = words.numel() / _TYPICAL_PIECES
        return {"offence": (_summed_loss(scores, labels) + 0.2 * _summed_loss(word_scores, words)) / rows}

    def measure(self) -> dict[str, float]:
        figures = {}
        for corpus, comments, _ in self.corpora:
            batches = batched([window for comment in comments for window in self._windows(comment)], 2000)
            scores = torch.cat([self._scores(batch)[0] for batch in batches]).cpu().numpy()
            labels = np.array([example.labels for batch in batches for example in batch])
            for label, score, gold in zip(_LABELS, scores.T, labels.T, strict=True):
                known = gold != _UNKNOWN
                if 0 < gold[known].sum() < known.sum():
                    name = f"{Path(corpus.files).name.split('.')[0]} {label}"
                    figures[f"{name} AUC"] = 100 * roc_auc(gold[known] > 0.5, score[known])
                    figures[f"{name} F1"] = 100 * best_macro_f1(gold[known] > 0.5, score[known])[0]
        return figures

    def _scores(self, batch: Sequence[Labelled]) -> tuple[Tensor, Tensor]:
        encoding = encode(self.model, [example.pieces for example in batch])
        scores = encoding.offence.float()
        # Sets that only say "offensive" teach the likeliest of the categories before sarcasm.
        any_score = scores[:, : CATEGORIES.index("sarcasm")].logsumexp(-1, keepdim=True)
        return torch.cat([scores, any_score], -1), encoding.word_offence.float()

    def _windows(self, comment: Comment, random: Random | None = None) -> Iterator[Labelled]:
        sentences = split_sentences(comment.text)
        if random and random.random() < _MISSPELT:
            sentences = misspelt(sentences, random)
        windows = list(self.model.english.windows(sentences))
        labels = [comment.labels.get(label, _UNKNOWN) for label in _LABELS]
        if len(windows) > 1:  # Nothing says which window holds the offence.
            labels = [value if value == 0 else _UNKNOWN for value in labels]
        for window in windows:
            own = sentences[window.start : window.stop]
            words = [
                comment.labels.get("words", _UNKNOWN)
                if comment.spans is None
                else float(any(start < word.end and word.start < end for start, end in comment.spans))
                for sentence in own
                for word in sentence
            ]
            if max(*labels, *words) > _UNKNOWN:
                yield Labelled(self.model.english.window(own), labels, words)


def _summed_loss(logits: Tensor, gold: Tensor) -> Tensor:
    return F.binary_cross_entropy_with_logits(logits, gold.clamp(min=0), (gold >= 0).float(), reduction="sum")
