"""Int8 twins of linear layers and embeddings.

Activations have fixed scales, measured once: scales taken from each batch would let one record change
another's result. Each input channel is first evened out against its weights (SmoothQuant, Xiao et al. 2023),
because a few of BERT's channels are far larger than the rest.
"""

import copy
from collections.abc import Callable, Mapping

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from posdep.neural.model.joint import JointModel

_SMALLEST = 1e-4
_UNSEEN_RANGE = 8.0


def _rounded(weight: Tensor) -> tuple[Tensor, Tensor]:
    """Int8 rows, and the scale of each."""
    scale = weight.abs().amax(1).clamp(min=_SMALLEST) / 127
    return (weight / scale[:, None]).round().to(torch.int8), scale


class Int8Embedding(nn.Module):
    codes: Tensor
    scale: Tensor

    def __init__(self, table: nn.Embedding) -> None:
        super().__init__()
        codes, scale = _rounded(table.weight.detach())
        self.register_buffer("codes", codes)
        self.register_buffer("scale", scale[:, None].clone())

    def forward(self, ids: Tensor) -> Tensor:
        return F.embedding(ids, self.codes).float() * F.embedding(ids, self.scale)


class Int8Linear(nn.Module):
    """It only describes itself to the ONNX exporter; it computes nothing in torch."""

    codes: Tensor
    scale: Tensor
    bias: Tensor
    evener: Tensor
    step: Tensor
    zero: Tensor

    def __init__(self, linear: nn.Linear, low: Tensor, high: Tensor) -> None:
        """`low` and `high` are the extremes seen in each input channel."""
        super().__init__()
        weight = linear.weight.detach()
        largest = torch.maximum(-low, high)
        largest = largest.clamp(
            min=max(float(largest.median()) / 2, _SMALLEST)
        )  # A quiet channel may yet speak.
        evener = (weight.abs().amax(0).clamp(min=_SMALLEST) / largest).sqrt()
        bottom, top = (low * evener).min().clamp(max=0), (high * evener).max().clamp(min=_SMALLEST)
        codes, scale = _rounded(weight / evener)
        step = (top - bottom) / 255
        zero = (-bottom / step).round().to(torch.uint8)
        buffers = {
            "codes": codes.T,
            "scale": scale,
            "bias": linear.bias,
            "evener": evener,
            "step": step,
            "zero": zero,
        }
        for name, value in buffers.items():
            self.register_buffer(name, value.detach().contiguous())

    def forward(self, x: Tensor) -> Tensor:
        symbolic = torch.onnx.ops.symbolic
        rounded = symbolic(
            "QuantizeLinear", (x * self.evener, self.step, self.zero), dtype=torch.uint8, shape=x.shape
        )
        inputs = (rounded, self.codes, self.step, self.scale, self.zero, None, self.bias)
        shape = (*x.shape[:-1], self.codes.shape[1])
        return symbolic(
            "com.microsoft::MatMulIntegerToFloat", inputs, dtype=torch.float32, shape=shape, version=1
        )


def quantized(model: JointModel, exercise: Callable[[], object]) -> nn.Module:
    """An int8 copy of the model's two parts. `exercise` runs the model on typical text."""
    ranges: dict[nn.Module, tuple[Tensor, Tensor]] = {}

    def watch(linear: nn.Module, inputs: tuple[Tensor, ...]) -> None:
        low, high = inputs[0].flatten(0, -2).float().aminmax(dim=0)
        old_low, old_high = ranges.get(linear, (low, high))
        ranges[linear] = torch.minimum(low, old_low), torch.maximum(high, old_high)

    hooks = [m.register_forward_pre_hook(watch) for m in model.modules() if isinstance(m, nn.Linear)]
    with torch.no_grad():
        exercise()
    for hook in hooks:
        hook.remove()

    twin = nn.ModuleDict(
        {"encoder": copy.deepcopy(model.encoder), "translator": copy.deepcopy(model.translator)}
    )
    for name, module in model.named_modules():
        if isinstance(module, nn.Linear):
            unseen = torch.full((module.in_features,), _UNSEEN_RANGE)
            twin.set_submodule(name, Int8Linear(module, *ranges.get(module, (-unseen, unseen))))
        elif isinstance(module, nn.Embedding) and module.num_embeddings > model.config.positions - 1:
            twin.set_submodule(name, Int8Embedding(module))
    return twin.eval()


def dequantized(stored: Mapping[str, Tensor]) -> dict[str, Tensor]:
    """The float weights that an int8 state stands for, under the torch model's names."""
    state = {}
    for name, value in stored.items():
        module, _, kind = name.rpartition(".")
        if kind == "codes" and f"{module}.evener" in stored:
            state[f"{module}.weight"] = (value * stored[f"{module}.scale"]).T * stored[f"{module}.evener"]
        elif kind == "codes":
            state[f"{module}.weight"] = value * stored[f"{module}.scale"]
        elif kind not in ("scale", "evener", "step", "zero"):
            state[name] = value
    return state
