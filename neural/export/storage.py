"""Writes a model folder, and reads one back for more training.

The weights are stored once, in safetensors files. The ONNX graphs point at their bytes.
"""

import hashlib
import json
import shutil
from collections.abc import Callable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

import onnx
from safetensors.torch import load_file, save_file
from sentencepiece import SentencePieceProcessor
from tokenizers import Tokenizer
from torch import Tensor

from posdep.neural.export.graphs import export_graphs
from posdep.neural.export.quantize import dequantized, quantized
from posdep.neural.folder import ENGLISH, TAMIL, WEIGHTS, Manifest, read_manifest
from posdep.neural.model.joint import JointModel

# Parts that are trained apart are stored apart, so that git keeps one copy of what did not change.
_FILES = {"encoder.pieces.": "english", "encoder.": "encoder", "translator.": "translator"}
_INLINE_BYTES = 1024


def save_model(
    model: JointModel, folder: Path, name: str, exercise: Callable[[], object], temperatures: dict[str, float]
) -> None:
    """`exercise` runs the model on typical text, to fix the scales of its activations."""
    parts = quantized(model.cpu().eval(), exercise)
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder) as temporary:
        new = Path(temporary)
        places = _save_weights(parts.state_dict(), new)
        for graph_name, graph in export_graphs(parts, model.config):
            _point_at(graph, places)
            (new / f"{graph_name}.onnx").write_bytes(graph.SerializeToString())
        (new / ENGLISH).write_text(model.english.tokenizer.to_str(), encoding="utf-8")
        if model.tamil is not None:
            (new / TAMIL).write_bytes(model.tamil.serialized_model_proto())
        digest = hashlib.sha256(b"".join(path.read_bytes() for path in sorted(new.glob(WEIGHTS))))
        Manifest(f"{name}-{digest.hexdigest()[:8]}", model.config, temperatures).write(new)
        for path in new.iterdir():
            shutil.copyfile(path, folder / path.name)


def load_model(folder: Path) -> JointModel:
    config = read_manifest(folder).config
    tamil = SentencePieceProcessor(str(folder / TAMIL)) if (folder / TAMIL).exists() else None
    model = JointModel(config, Tokenizer.from_file(str(folder / ENGLISH)), tamil)
    state = dequantized(
        {name: value for path in folder.glob(WEIGHTS) for name, value in load_file(path).items()}
    )
    model.load_state_dict(state | {"translator.output.weight": state["translator.tamil.weight"]})
    return model


def _save_weights(state: Mapping[str, Tensor], folder: Path) -> dict[str, dict[str, str | int]]:
    """Returns where each tensor's bytes are, in ONNX's terms."""
    owners = {
        name: next(file for prefix, file in _FILES.items() if name.startswith(prefix)) for name in state
    }
    places: dict[str, dict[str, str | int]] = {}
    for file in _FILES.values():
        path = folder / WEIGHTS.replace("*", file)
        save_file({name: value.clone() for name, value in state.items() if owners[name] == file}, path)
        with path.open("rb") as stored:
            header = stored.read(int.from_bytes(stored.read(8), "little"))
        for name, entry in json.loads(header).items():
            start, end = entry["data_offsets"]
            places[name] = {"location": path.name, "offset": 8 + len(header) + start, "length": end - start}
    return places


def _point_at(graph: onnx.ModelProto, places: Mapping[str, Mapping[str, str | int]]) -> None:
    for tensor in graph.graph.initializer:
        if tensor.name in places and len(tensor.raw_data) > _INLINE_BYTES:
            tensor.ClearField("raw_data")
            tensor.data_location = onnx.TensorProto.EXTERNAL
            for key, value in places[tensor.name].items():
                tensor.external_data.add(key=key, value=str(value))
