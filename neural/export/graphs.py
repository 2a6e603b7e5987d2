"""The four ONNX graphs, traced from the model's own code."""

import logging
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import onnx
import torch
from torch import Tensor, nn
from torch.export import Dim

from posdep.neural.config import ModelConfig
from posdep.neural.model.encoder import Encoding
from posdep.neural.model.layers import padding_bias
from posdep.neural.source import FEATURES

_Input = tuple[torch.dtype, tuple[int | str, ...]]
"""A type and a shape, with names for the sizes that vary."""
_TRACED_SIZES = {"batch": 3, "length": 7, "words": 5, "beams": 2, "past_rows": 9, "steps": 4, "choices": 6}


class _Graph(nn.Module):
    def __init__(self, parts: Any, function: Callable[..., Any]) -> None:
        super().__init__()
        self.encoder, self.translator, self.function = parts.encoder, parts.translator, function

    def forward(self, *inputs: Tensor) -> Any:
        return self.function(self, *inputs)


def _encoder(model: Any, *inputs: Tensor) -> tuple[Tensor, ...]:
    return tuple(model.encoder(*inputs))


def _labeller(model: Any, dependent: Tensor, head: Tensor) -> Tensor:
    return model.encoder.labeller(dependent, head)


def _source(model: Any, context: Tensor, ids: Tensor, shapes: Tensor, features: Tensor) -> list[Tensor]:
    source = model.translator.encode(context, ids, shapes, features)
    return [padding_bias(ids), *model.translator.remember(source)]


def _step(
    model: Any, pieces: Tensor, parents: Tensor, choices: Tensor, padding: Tensor, *caches: Tensor
) -> list[Tensor]:
    """One piece for every beam. `parents` are their rows in the past; `choices` only gives its length."""
    memory, past = caches[: len(caches) // 2], caches[len(caches) // 2 :]
    past = tuple(cache.index_select(0, parents.flatten()) for cache in past)
    states, present = model.translator.decode(pieces.reshape(-1, 1), memory, padding, past)
    return [*model.translator.output(states[:, 0]).log_softmax(-1).topk(choices.shape[0]), *present]


def export_graphs(parts: nn.Module, config: ModelConfig) -> Iterator[tuple[str, onnx.ModelProto]]:
    """Each graph with its name. `parts` has an `encoder` and a `translator`."""
    pieces: _Input = (torch.long, ("batch", "length"))
    role: _Input = (torch.float, ("words", config.arc_width))
    beams: _Input = (torch.long, ("batch", "beams"))
    caches = range(2 * config.decoder_layers)
    size = config.width // config.heads
    memory: dict[str, _Input] = {
        f"memory{n}": (torch.float, ("batch", config.heads, "length", size)) for n in caches
    }
    past: dict[str, _Input] = {
        f"past{n}": (torch.float, ("past_rows", config.heads, "steps", size)) for n in caches
    }

    inputs = {"ids": pieces, "shapes": pieces, "firsts": (torch.long, ("batch", "words"))}
    yield "encoder", _traced(_Graph(parts, _encoder), inputs, Encoding._fields)
    yield "labeller", _traced(_Graph(parts, _labeller), {"dependent": role, "head": role}, ["deprels"])
    inputs = {
        "context": (torch.float, ("batch", "length", 2 * config.lower_width)),
        "ids": pieces,
        "shapes": pieces,
        "features": (torch.long, ("batch", "length", len(FEATURES))),
    }
    yield "source", _traced(_Graph(parts, _source), inputs, ["padding", *memory])
    inputs = {
        "pieces": beams,
        "parents": beams,
        "choices": (torch.long, ("choices",)),
        "padding": (torch.float, ("batch", 1, 1, "length")),
    }
    outputs = ["scores", "next", *(f"present{n}" for n in caches)]
    yield "step", _traced(_Graph(parts, _step), inputs | memory | past, outputs)


def _traced(graph: _Graph, inputs: Mapping[str, _Input], outputs: Sequence[str]) -> onnx.ModelProto:
    examples = tuple(
        torch.zeros([_TRACED_SIZES[size] if isinstance(size, str) else size for size in shape], dtype=dtype)
        for dtype, shape in inputs.values()
    )
    varying = tuple(
        {axis: Dim.DYNAMIC for axis, size in enumerate(shape) if isinstance(size, str)}
        for _, shape in inputs.values()
    )
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"), torch.no_grad():
        program = torch.onnx.export(
            graph.eval(),
            examples,
            input_names=list(inputs),
            output_names=list(outputs),
            dynamic_shapes=(varying,),
            opset_version=20,
            verbose=False,
        )
    assert program is not None
    proto = program.model_proto
    # The exporter notes stack traces, with this machine's paths.
    body = proto.graph
    values = (*body.initializer, *body.input, *body.output, *body.value_info)
    noted: list[Any] = [proto, body, *body.node, *values]
    for item in noted:
        item.ClearField("metadata_props")
    return proto
