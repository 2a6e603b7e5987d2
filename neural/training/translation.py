"""The translation task."""

from collections.abc import Sequence
from dataclasses import dataclass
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
from posdep.neural.training.pairs import read_pairs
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
    cached: tuple[Tensor, Tensor] | None = None
    """What a frozen lower encoder made of the source: the first half of its context, and the features."""

    @property
    def size(self) -> tuple[int, ...]:
        # Lengths are rounded up so that the targets of a batch are alike too.
        return (-(-len(self.pieces.ids) // 3) * 3, len(self.target))


class TranslationTask:
    def __init__(
        self,
        model: JointModel,
        corpora: Sequence[ParallelCorpus],
        folders: Folders,
        frozen: bool,
        teacher: Teacher | None,
    ) -> None:
        self.model, self.frozen = model, frozen
        assert model.tamil is not None
        self.corpora = []
        for corpus in corpora:
            pairs = processes.share(list(read_pairs(folders, corpus)))
            examples = (
                Translation(
                    model.english.window([pair.words]),
                    pair.slots,
                    pair.style,
                    model.tamil.encode(pair.target),
                )
                for pair in (map(teacher.cleaned, pairs) if teacher else pairs)
                if pair
            )
            fitting = [e for e in examples if e.size[0] <= _LONGEST_SOURCE and e.size[1] <= _LONGEST_TARGET]
            self.corpora.append((fitting, corpus.repeat))

    def draw(self, random: Random) -> list[Translation]:
        return [
            example for examples, repeat in self.corpora for example in repeated(examples, repeat, random)
        ]

    def losses(self, batch: Sequence[Translation], smoothing: float = _SMOOTHING) -> dict[str, Tensor]:
        translator = self.model.translator
        inputs = encoder_inputs([example.pieces for example in batch])
        ids, shapes = tensor(self.model, inputs["ids"]), tensor(self.model, inputs["shapes"])
        context, features = self._from_cache(batch, ids) if self.frozen else self._read(batch)
        source = translator.encode(context, ids, shapes, features)
        target = tensor(self.model, padded([[BEGIN, *example.target, END] for example in batch], PAD))
        states, _ = translator.decode(target[:, :-1], translator.remember(source), padding_bias(ids))
        real = target[:, 1:] != PAD
        return {"translation": smoothed_loss(translator.output(states[real]), target[:, 1:][real], smoothing)}

    def measure(self) -> dict[str, float]:
        batches = batched([example for examples, _ in self.corpora for example in examples], 2000)
        losses = [float(self.losses(batch, smoothing=0)["translation"]) for batch in batches]
        lengths = [sum(len(example.target) + 1 for example in batch) for batch in batches]
        return {"translation loss": float(np.average(losses, weights=lengths))}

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
        if new := [example for example in batch if example.cached is None]:
            self.model.encoder.eval()
            with torch.no_grad():
                context, features = self._read(new)
            # Slices of one array per batch: a tensor of its own for every row would fragment the heap.
            context = context[..., : self.model.config.lower_width].to("cpu", torch.float16)
            features = features.to("cpu", torch.int16)
            for row, example in enumerate(new):
                example.cached = (
                    context[row, : len(example.pieces.ids)],
                    features[row, : len(example.pieces.ids)],
                )
        columns = zip(*(example.cached for example in batch if example.cached), strict=True)
        context, features = (
            pad_sequence(list(column), batch_first=True).to(ids.device) for column in columns
        )
        return torch.cat([context.float(), self.model.encoder.pieces(ids)], -1), features.long()
