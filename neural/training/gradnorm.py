"""GradNorm (Chen et al. 2018): loss weights that keep the tasks learning at like rates."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import torch
from torch import Tensor

_ASYMMETRY = 0.5
_RATE = 0.05
_MEMORY = 0.98
_FARTHEST = 5.0


@dataclass
class GradNorm:
    start: Mapping[str, float]
    weights: dict[str, float]
    first: dict[str, float] = field(default_factory=dict)
    recent: dict[str, float] = field(default_factory=dict)

    def update(self, losses: Mapping[str, float], norms: Mapping[str, float]) -> None:
        """Move each weighted gradient norm toward the mean, scaled up for a task that lags.

        The weights keep their sum. A loss near zero has almost no gradient and would draw all the weight,
        so none moves far from its start.
        """
        for name, loss in losses.items():
            self.first.setdefault(name, max(loss, 1e-6))
            self.recent[name] = _MEMORY * self.recent.get(name, loss) + (1 - _MEMORY) * loss
        lag = {name: self.recent[name] / self.first[name] for name in losses}
        mean_lag = sum(lag.values()) / len(lag) or 1.0
        mean_norm = sum(self.weights[name] * norms[name] for name in losses) / len(losses)
        for name in losses:
            target = mean_norm * (lag[name] / mean_lag) ** _ASYMMETRY
            weight = self.weights[name] * (
                1 + (_RATE if self.weights[name] * norms[name] < target else -_RATE)
            )
            self.weights[name] = min(max(weight, self.start[name] / _FARTHEST), self.start[name] * _FARTHEST)
        scale = sum(self.start[name] for name in losses) / sum(self.weights[name] for name in losses)
        for name in losses:
            self.weights[name] *= scale


def gradient_norm(loss: Tensor, shared: Tensor) -> float:
    return float(torch.autograd.grad(loss, shared, retain_graph=True)[0].norm())
