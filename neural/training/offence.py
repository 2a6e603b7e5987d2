"""The offence task: categories of a window, and its offending words."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional as F

from posdep.evaluation.measures import best_macro_f1, roc_auc
from posdep.neural.config import CATEGORIES
from posdep.neural.model.encoder import Encoding
from posdep.neural.model.network import Network
from posdep.neural.pieces import Pieces, padded
from posdep.neural.training import processes
from posdep.neural.training.corpora import Folders, batched, repeated
from posdep.neural.training.noise import as_tweet, misspelt, restopped
from posdep.neural.training.offence_rows import Comment, read_comments, read_fillers, spelt_out
from posdep.neural.training.recipe import OffenceCorpus
from posdep.neural.training.supervision import Teacher
from posdep.neural.training.task import encode, tensor
from posdep.neural.training.tutoring import imitation_loss
from posdep.text.sentences import split_sentences

_LABELS = (*CATEGORIES, "any")
_UNKNOWN = -1.0
_MISSPELT, _RESTOPPED, _AS_TWEET = 0.2, 0.35, 0.2
_TYPICAL_PIECES = 30
_IMITATION = 0.3


@dataclass(frozen=True, slots=True)
class Labelled:
    pieces: Pieces
    labels: list[float]
    words: list[float]

    @property
    def size(self) -> tuple[int, ...]:
        return (len(self.pieces.ids),)


class OffenceTask:
    def __init__(
        self, model: Network, corpora: Sequence[OffenceCorpus], folders: Folders, teacher: Teacher | None
    ) -> None:
        self.model, self.teacher = model, teacher
        self.tutor: Network | None = None
        self.corpora = [
            (c, processes.share(list(read_comments(folders, c))), read_fillers(folders, c)) for c in corpora
        ]

    def draw(self, random: Random) -> list[Labelled]:
        examples = []
        for corpus, comments, fillers in self.corpora:
            drawn = [
                spelt_out(comment, corpus, fillers, random)
                for comment in repeated(comments, corpus.repeat, random)
            ]
            if self.teacher and corpus.by_policy:
                drawn = self.teacher.labelled(drawn)
            if self.teacher and corpus.softened:
                drawn += self.teacher.softened(repeated(drawn, corpus.softened, random))
            examples += [window for comment in drawn for window in self._windows(comment, random)]
        return examples

    def losses(self, batch: Sequence[Labelled]) -> dict[str, Tensor]:
        windows = [example.pieces for example in batch]
        encoding = encode(self.model, windows)
        labels = tensor(self.model, padded([example.labels for example in batch], _UNKNOWN))
        words = tensor(self.model, padded([example.words for example in batch], _UNKNOWN))
        # Sums over a constant, not means: a row counts the same in a batch of long rows and of short ones.
        rows = words.numel() / _TYPICAL_PIECES
        loss = _summed_loss(_scores(encoding), labels) + 0.2 * _summed_loss(
            encoding.word_offence.float(), words
        )
        imitation = imitation_loss(self.model, self.tutor, encoding, windows) if self.tutor else 0
        return {"offence": loss / rows + _IMITATION * imitation}

    def measure(self) -> dict[str, float]:
        figures = {}
        for name, label, gold, logits in self._judged():
            figures[f"{name} {label} AUC"] = 100 * roc_auc(gold, logits)
            figures[f"{name} {label} F1"] = 100 * best_macro_f1(gold, logits)[0]
        return figures

    def temperatures(self) -> dict[str, float]:
        """For each category, the divisor of its logits that gives the best log-likelihood on this data."""
        choices = np.geomspace(0.5, 5, 41)
        losses: dict[str, NDArray] = defaultdict(lambda: np.zeros(len(choices)))
        for _, label, gold, logits in self._judged():
            signed = np.where(gold, -logits, logits)
            # Most of what a set only calls offensive is profanity.
            losses["profanity" if label == "any" else label] += np.logaddexp(
                0, signed / choices[:, None]
            ).sum(1)
        return {label: round(float(choices[loss.argmin()]), 2) for label, loss in losses.items()}

    def _judged(self) -> Iterator[tuple[str, str, NDArray, NDArray]]:
        """For each set and each label that it has both ways: their names, the labels and the logits."""
        for corpus, comments, fillers in self.corpora:
            spelt = (spelt_out(comment, corpus, fillers, Random(0)) for comment in comments)
            if not (
                batches := batched([window for comment in spelt for window in self._windows(comment)], 2000)
            ):
                continue
            scores = (
                torch.cat([_scores(encode(self.model, [e.pieces for e in batch])) for batch in batches])
                .cpu()
                .numpy()
            )
            labels = np.array([example.labels for batch in batches for example in batch])
            for label, logits, values in zip(_LABELS, scores.T, labels.T, strict=True):
                gold = values[values != _UNKNOWN] > 0.5
                if gold.any() and not gold.all():
                    yield Path(corpus.files).name.split(".")[0], label, gold, logits[values != _UNKNOWN]

    def _windows(self, comment: Comment, random: Random | None = None) -> Iterator[Labelled]:
        sentences = split_sentences(comment.text)
        if random and random.random() < _MISSPELT:
            sentences = misspelt(sentences, random)
        if random and sentences and random.random() < _RESTOPPED:
            sentences = restopped(sentences)
        if random and sentences and random.random() < _AS_TWEET:
            sentences = as_tweet(sentences, random)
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


def _scores(encoding: Encoding) -> Tensor:
    """Logits for `_LABELS`. Sets that only say "offensive" teach the likeliest category before sarcasm."""
    scores = encoding.offence.float()
    return torch.cat([scores, scores[:, : CATEGORIES.index("sarcasm")].logsumexp(-1, keepdim=True)], -1)


def _summed_loss(logits: Tensor, gold: Tensor) -> Tensor:
    return F.binary_cross_entropy_with_logits(logits, gold.clamp(min=0), (gold >= 0).float(), reduction="sum")
