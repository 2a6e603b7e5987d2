"""What training asks of a network: the embedded one, or one built on a pretrained backbone."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, Protocol

from torch import Tensor, nn

from posdep.document import Word
from posdep.neural.config import ModelConfig
from posdep.neural.model.encoder import HeadedEncoder
from posdep.neural.model.layers import Dropout
from posdep.neural.pieces import Pieces


class SourceVocabulary(Protocol):
    def window(self, sentences: Sequence[Sequence[Word]]) -> Pieces: ...

    def windows(self, sentences: Sequence[Sequence[Word]]) -> Iterator[range]: ...


class Network(nn.Module, ABC):
    config: ModelConfig
    english: SourceVocabulary
    encoder: HeadedEncoder

    @abstractmethod
    def shared_weight(self) -> Tensor:
        """The last weight that every loss reaches, where GradNorm measures them."""

    @abstractmethod
    def pretrained_weights(self) -> set[Tensor]:
        """Those that learn at a stage's `encoder_rate`."""

    def matrices(self) -> set[Tensor]:
        """Those that suit Muon."""
        return set()

    def description(self) -> dict[str, Any]:
        """What a checkpoint needs, beside the weights and the recipe, to build the network again."""
        return {}

    def set_dropout(self, rate: float) -> None:
        for module in self.modules():
            if isinstance(module, Dropout):
                module.rate = rate
