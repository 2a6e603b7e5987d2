"""What the training loop asks of each task."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Protocol

import torch
from numpy.typing import NDArray
from torch import Tensor

from posdep.neural.model.encoder import Encoding
from posdep.neural.model.network import Network
from posdep.neural.pieces import Pieces, encoder_inputs

IGNORED = -100


class Task(Protocol):
    def draw(self, random: Random) -> list[Any]:
        """The examples of one pass."""

    def losses(self, batch: Sequence[Any]) -> Mapping[str, Tensor]: ...

    def measure(self) -> Mapping[str, float]:
        """Figures on all of this task's data, as a dev set."""


def tensor(model: Network, array: NDArray) -> Tensor:
    return torch.from_numpy(array).to(model.encoder.norm.weight.device)


def encode(model: Network, windows: Sequence[Pieces]) -> Encoding:
    return model.encoder(**{name: tensor(model, array) for name, array in encoder_inputs(windows).items()})
