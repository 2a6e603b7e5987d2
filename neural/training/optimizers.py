"""Optimisers and their schedule."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

from posdep.neural.model.network import Network
from posdep.neural.training.recipe import Stage


class Muon(torch.optim.Optimizer):
    """Momentum, orthogonalised (Jordan et al. 2024).

    torch's own Muon always iterates in bfloat16, which is very slow on processors without it.
    """

    def __init__(self, groups: list[dict[str, Any]], weight_decay: float, dtype: torch.dtype) -> None:
        super().__init__(groups, {"weight_decay": weight_decay})
        self.dtype = dtype

    @torch.no_grad()
    def step(self, closure: Callable[[], float] | None = None) -> Any:
        for group in self.param_groups:
            for weight in group["params"]:
                if weight.grad is None:
                    continue
                state = self.state[weight]
                if not state:
                    state["momentum"] = torch.zeros_like(weight)
                update = weight.grad.lerp(state["momentum"].lerp_(weight.grad, 0.05), 0.95)
                weight.mul_(1 - group["lr"] * group["weight_decay"])
                # This scale gives the size of Adam's steps, so that one rate serves both.
                weight.add_(self._orthogonal(update), alpha=-group["lr"] * 0.2 * max(weight.shape) ** 0.5)

    def _orthogonal(self, update: Tensor) -> Tensor:
        x = (update / (update.norm() + 1e-7)).to(self.dtype)
        tall = x.shape[0] > x.shape[1]
        x = x.T.contiguous() if tall else x
        for _ in range(5):  # Newton-Schulz
            gram = x @ x.T
            x = torch.addmm(x, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
        return x.T if tall else x


def build_optimizers(model: Network, stage: Stage, dtype: torch.dtype) -> list[torch.optim.Optimizer]:
    """Muon for the matrices that the stage gives it, AdamW for the rest. Frozen parameters are left out."""
    pretrained, matrices = model.pretrained_weights(), model.matrices()
    by_adam, by_muon = [], []
    for old, rate, optimizer in (
        (True, stage.encoder_rate, stage.encoder_optimizer),
        (False, stage.rate, stage.optimizer),
    ):
        own = [p for p in model.parameters() if p.requires_grad and (p in pretrained) == old]
        taken = matrices if optimizer == "muon" else set()
        by_adam.append({"params": [p for p in own if p not in taken], "lr": rate})
        if orthogonal := [p for p in own if p in taken]:
            by_muon.append({"params": orthogonal, "lr": rate})
    adam = torch.optim.AdamW(by_adam, betas=(0.9, 0.98), weight_decay=stage.weight_decay, fused=True)
    return [adam, Muon(by_muon, stage.weight_decay, dtype)] if by_muon else [adam]


def rate_factor(stage: Stage, step: int) -> float:
    """The share of the full rate for the step after `step` are done."""
    if step < stage.warmup:
        return (step + 1) / stage.warmup
    if stage.schedule == "inverse-square-root":
        return (max(stage.warmup, 1) / (step + 1)) ** 0.5
    return min(1.0, (stage.steps - step) / max(stage.decay * stage.steps, 1))
