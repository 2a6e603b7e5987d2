"""Keeps what a frozen lower encoder made of each source, so that it reads each only once."""

from collections.abc import Sequence

import torch
from torch import Tensor

from posdep.neural.pieces import padded
from posdep.neural.source import FEATURES


class EncoderCache:
    """Two arrays with a row for every piece. An array for each sentence would fragment the heap."""

    def __init__(self, pieces: int, width: int) -> None:
        self._states = torch.empty(pieces + 1, width, dtype=torch.float16)
        self._features = torch.empty(pieces + 1, len(FEATURES), dtype=torch.int16)
        self._states[0], self._features[0] = 0, 0  # Padding.
        self._used = 1

    def add(self, states: Tensor, features: Tensor) -> range:
        """Store one sentence. Returns its rows."""
        rows = range(self._used, self._used + len(states))
        self._states[rows.start : rows.stop], self._features[rows.start : rows.stop] = states, features
        self._used = rows.stop
        return rows

    def get(self, sentences: Sequence[range]) -> tuple[Tensor, Tensor]:
        """Padded states and features."""
        rows = torch.from_numpy(padded(sentences))
        return self._states[rows].float(), self._features[rows].long()
