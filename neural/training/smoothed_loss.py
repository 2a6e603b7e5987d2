"""Cross-entropy with label smoothing, in few passes over the logits: on a CPU those passes are slow."""

from typing import Any

import torch
from torch import Tensor

_ROWS = 64  # Few enough to stay in the cache.


class _SmoothedLoss(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, logits: Tensor, gold: Tensor, smoothing: float) -> Tensor:
        gradient = torch.empty_like(logits)
        total = logits.new_zeros((), dtype=torch.float32)
        rows = _ROWS if logits.is_cpu else len(logits)
        for start in range(0, len(logits), rows):
            own = gold[start : start + rows, None]
            log_p = logits[start : start + rows].float().log_softmax(-1)
            total -= (1 - smoothing) * log_p.gather(1, own).sum() + smoothing * log_p.mean(-1).sum()
            part = log_p.exp_().sub_(smoothing / logits.shape[1])
            gradient[start : start + rows] = part.scatter_(1, own, part.gather(1, own) - (1 - smoothing))
        ctx.save_for_backward(gradient)
        return total / len(logits)

    @staticmethod
    def backward(ctx: Any, *outer: Tensor) -> tuple[Tensor, None, None]:
        (gradient,) = ctx.saved_tensors
        return gradient * (float(outer[0]) / len(gradient)), None, None


def smoothed_loss(logits: Tensor, gold: Tensor, smoothing: float) -> Tensor:
    """The mean loss of logits [n, classes] against gold [n]."""
    return _SmoothedLoss.apply(logits, gold, smoothing)
