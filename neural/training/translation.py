"""The translation task."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from posdep.neural.config import BEGIN, END, PAD
from posdep.neural.model.joint import JointModel
from posdep.neural.model.layers import padding_bias
from posdep.neural.pieces import Pieces, encoder_inputs, padded
from posdep.neural.source import source_features
from posdep.neural.training import processes
from posdep.neural.training.corpora import Folders, batched, repeated
from posdep.neural.training.encoder_cache import EncoderCache
from posdep.neural.training.pairs import Pair, read_pairs
from posdep.neural.training.recipe import ParallelCorpus
from posdep.neural.training.smoothed_loss import smoothed_loss
from posdep.neural.training.supervision import Teacher
from posdep.neural.training.syntax import predict_trees
from posdep.neural.training.task import encode, tensor

_LONGEST_SOURCE, _LONGEST_TARGET = 80, 110
_SMOOTHING = 0.1


@dataclass(slots=True)
class Translation:
    pieces: Pieces
    slots: dict[int, range]
    style: int
    target: list[int]
    cached: range | None = None
    """Its rows in the `EncoderCache`."""

    @property
    def size(self) -> tuple[int, ...]:
        # Lengths are rounded up so that the targets of a batch are alike too.
        return (-(-len(self.pieces.ids) // 3) * 3, len(self.target))


class PairTask(ABC):
    """The loss of translation, for any translator."""

    def __init__(self, corpora: Sequence[ParallelCorpus], folders: Folders, teacher: Teacher | None) -> None:
        self.corpora = []
        for corpus in corpora:
            pairs = processes.share(list(read_pairs(folders, corpus)))
            examples = (
                self._example(pair) for pair in (map(teacher.cleaned, pairs) if teacher else pairs) if pair
            )
            fitting = [e for e in examples if e.size[0] <= _LONGEST_SOURCE and e.size[1] <= _LONGEST_TARGET]
            self.corpora.append((fitting, corpus.repeat))

    def draw(self, random: Random) -> list[Translation]:
        return [
            example for examples, repeat in self.corpora for example in repeated(examples, repeat, random)
        ]

    def losses(self, batch: Sequence[Translation], smoothing: float = _SMOOTHING) -> dict[str, Tensor]:
        return {"translation": smoothed_loss(*self._predict(batch), smoothing)}

    def measure(self) -> dict[str, float]:
        batches = batched([example for examples, _ in self.corpora for example in examples], 2000)
        losses = [float(self.losses(batch, smoothing=0)["translation"]) for batch in batches]
        lengths = [sum(len(example.target) + 1 for example in batch) for batch in batches]
        return {"translation loss": float(np.average(losses, weights=lengths))}

    @abstractmethod
    def _example(self, pair: Pair) -> Translation: ...

    @abstractmethod
    def _predict(self, batch: Sequence[Translation]) -> tuple[Tensor, Tensor]:
        """The logits [pieces, vocabulary] and the right ids [pieces] of all the targets."""


class TranslationTask(PairTask):
    def __init__(
        self,
        model: JointModel,
        corpora: Sequence[ParallelCorpus],
        folders: Folders,
        frozen: bool,
        teacher: Teacher | None,
    ) -> None:
        self.model, self.frozen = model, frozen
        super().__init__(corpora, folders, teacher)

    def _example(self, pair: Pair) -> Translation:
        assert self.model.tamil is not None
        pieces = self.model.english.window([pair.words])
        return Translation(pieces, pair.slots, pair.style, self.model.tamil.encode(pair.target))

    def _predict(self, batch: Sequence[Translation]) -> tuple[Tensor, Tensor]:
        translator = self.model.translator
        inputs = encoder_inputs([example.pieces for example in batch])
        ids, shapes = tensor(self.model, inputs["ids"]), tensor(self.model, inputs["shapes"])
        context, features = self._from_cache(batch, ids) if self.frozen else self._read(batch)
        source = translator.encode(context, ids, shapes, features)
        target = tensor(self.model, padded([[BEGIN, *example.target, END] for example in batch], PAD))
        states, _ = translator.decode(target[:, :-1], translator.remember(source), padding_bias(ids))
        real = target[:, 1:] != PAD
        return translator.output(states[real]), target[:, 1:][real]

    def _read(self, batch: Sequence[Translation]) -> tuple[Tensor, Tensor]:
        windows = [example.pieces for example in batch]
        encoding = encode(self.model, windows)
        trees = [column.cpu().numpy() for column in predict_trees(self.model, encoding, windows)]
        features = [
            tensor(self.model, source_features(e.pieces, [column[row] for column in trees], e.slots, e.style))
            for row, e in enumerate(batch)
        ]
        return encoding.context, pad_sequence(features, batch_first=True).long()

    def _from_cache(self, batch: Sequence[Translation], ids: Tensor) -> tuple[Tensor, Tensor]:
        width = self.model.config.lower_width  # The rest of the context is the bare pieces.
        if new := [example for example in batch if example.cached is None]:
            self.model.encoder.eval()
            with torch.no_grad():
                context, features = self._read(new)
            for row, example in enumerate(new):
                own = slice(len(example.pieces.ids))
                example.cached = self._cache.add(context[row, own, :width], features[row, own])
        states, features = self._cache.get([example.cached for example in batch if example.cached])
        return torch.cat([states.to(ids.device), self.model.encoder.pieces(ids)], -1), features.to(ids.device)

    @cached_property
    def _cache(self) -> EncoderCache:
        pieces = sum(len(example.pieces.ids) for examples, _ in self.corpora for example in examples)
        return EncoderCache(pieces, self.model.config.lower_width)
