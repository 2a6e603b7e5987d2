"""Working checkpoints, from which a killed training goes on."""

from pathlib import Path
from typing import Any

import torch
from sentencepiece import SentencePieceProcessor
from tokenizers import Tokenizer

from posdep.neural.config import ModelConfig
from posdep.neural.model.joint import JointModel
from posdep.neural.model.network import Network


def save_checkpoint(path: Path, model: Network, progress: dict[str, Any]) -> None:
    """Write whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    content = {"version": 1, **model.description(), "weights": model.state_dict(), "progress": progress}
    torch.save(content, path.with_suffix(".part"))
    path.with_suffix(".part").replace(path)


def load_checkpoint(path: Path) -> tuple[JointModel, dict[str, Any]]:
    content = torch.load(path, map_location="cpu", weights_only=True)
    tamil = content["tamil"] and SentencePieceProcessor(model_proto=content["tamil"])
    model = JointModel(ModelConfig(**content["config"]), Tokenizer.from_str(content["english"]), tamil)
    model.load_state_dict(content["weights"])
    return model, content["progress"]
