"""Working checkpoints, from which a killed training goes on."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch
from sentencepiece import SentencePieceProcessor
from tokenizers import Tokenizer

from posdep.neural.config import ModelConfig
from posdep.neural.model.joint import JointModel


def save_checkpoint(path: Path, model: JointModel, progress: dict[str, Any]) -> None:
    """Write whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    content = {
        "version": 1,
        "config": asdict(model.config),
        "english": model.english.tokenizer.to_str(),
        "tamil": None if model.tamil is None else model.tamil.serialized_model_proto(),
        "weights": model.state_dict(),
        "progress": progress,
    }
    torch.save(content, path.with_suffix(".part"))
    path.with_suffix(".part").replace(path)


def load_checkpoint(path: Path) -> tuple[JointModel, dict[str, Any]]:
    content = torch.load(path, map_location="cpu", weights_only=True)
    tamil = content["tamil"] and SentencePieceProcessor(model_proto=content["tamil"])
    model = JointModel(ModelConfig(**content["config"]), Tokenizer.from_str(content["english"]), tamil)
    model.load_state_dict(content["weights"])
    return model, content["progress"]
