"""The contrastive task: a sentence should lie nearer its syntactic variant than any other sentence."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import torch
from torch import Tensor
from torch.nn import functional as F

from posdep.document import Word
from posdep.neural.model.network import Network
from posdep.neural.pieces import Pieces, padded
from posdep.neural.training.corpora import Folders, batched
from posdep.neural.training.recipe import Corpus
from posdep.neural.training.syntax import read_treebank
from posdep.neural.training.task import encode, tensor
from posdep.neural.training.variants import variants
from posdep.text.words import split_words

_TEMPERATURE = 0.1


@dataclass(frozen=True, slots=True)
class Paraphrase:
    sentence: Pieces
    variant: Pieces

    @property
    def size(self) -> tuple[int, ...]:
        return (len(self.sentence.ids) + len(self.variant.ids),)


class ContrastTask:
    def __init__(self, model: Network, corpora: Sequence[Corpus], folders: Folders) -> None:
        self.model = model
        window = model.english.window
        self.choices = [
            [
                Paraphrase(window([[Word(*token[:5]) for token in sentence]]), window([split_words(v)]))
                for v in found
            ]
            for corpus in corpora
            for sentence in read_treebank(folders, corpus)
            if (found := list(variants(sentence)))
        ]

    def draw(self, random: Random) -> list[Paraphrase]:
        return [random.choice(choices) for choices in self.choices]

    def losses(self, batch: Sequence[Paraphrase]) -> dict[str, Tensor]:
        """InfoNCE, with the rest of the batch as distractors."""
        windows = [pair.sentence for pair in batch] + [pair.variant for pair in batch]
        states = encode(self.model, windows).context[..., : self.model.config.lower_width].float()
        real = tensor(self.model, padded([window.ids for window in windows])) != 0
        sentences, others = F.normalize((states * real[..., None]).sum(1), dim=-1).chunk(2)
        similarity = (sentences @ others.T).float() / _TEMPERATURE
        return {"contrast": F.cross_entropy(similarity, torch.arange(len(batch), device=similarity.device))}

    def measure(self) -> dict[str, float]:
        losses = [float(self.losses(batch)["contrast"]) for batch in batched(self.draw(Random(0)), 2000)]
        return {"contrast loss": sum(losses) / len(losses)} if losses else {}
