"""The whole network, with its vocabularies."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from sentencepiece import SentencePieceProcessor
from tokenizers import Tokenizer
from torch import Tensor, cat, nn

from posdep.errors import PosdepError
from posdep.neural.config import ModelConfig
from posdep.neural.model.encoder import LowerEncoder
from posdep.neural.model.network import Network
from posdep.neural.model.translator import Translator, spelling_table
from posdep.neural.pieces import EnglishVocabulary

_BERT_NAMES = {
    "attention.output": "attention.output.dense",
    "attention_norm": "attention.output.LayerNorm",
    "feed.expand": "intermediate.dense",
    "feed.contract": "output.dense",
    "feed_norm": "output.LayerNorm",
}


class JointModel(Network):
    english: EnglishVocabulary
    encoder: LowerEncoder

    def __init__(self, config: ModelConfig, english: Tokenizer, tamil: SentencePieceProcessor | None) -> None:
        super().__init__()
        self.config = config
        self.english = EnglishVocabulary(english)
        self.tamil = tamil
        self.encoder = LowerEncoder(config)
        self.translator = Translator(config)
        self.translator.spellings = spelling_table(english.get_vocab(), config.english_pieces)

    def shared_weight(self) -> Tensor:
        return self.encoder.get_parameter(f"layers.{self.config.lower_layers - 1}.feed.contract.weight")

    def pretrained_weights(self) -> set[Tensor]:
        parts = (self.encoder.pieces, self.encoder.positions, self.encoder.norm, self.encoder.layers)
        return {weight for part in parts for weight in part.parameters()}

    def matrices(self) -> set[Tensor]:
        parts = (self.encoder.layers, self.translator)
        linears = (m for part in parts for m in part.modules() if isinstance(m, nn.Linear))
        return {linear.weight for linear in linears if linear is not self.translator.output}

    def description(self) -> dict[str, Any]:
        return {
            "config": asdict(self.config),
            "english": self.english.tokenizer.to_str(),
            "tamil": None if self.tamil is None else self.tamil.serialized_model_proto(),
        }

    def load_bert(self, name: str) -> None:
        """Start the lower encoder from a BERT-style model of the same shape."""
        bert = {
            key.removeprefix("bert."): value
            for key, value in load_file(bert_file(name, "model.safetensors")).items()
        }
        state = {
            "pieces.weight": bert["embeddings.word_embeddings.weight"],
            "positions.weight": bert["embeddings.position_embeddings.weight"]
            + bert["embeddings.token_type_embeddings.weight"][0],
        }
        for part in ("weight", "bias"):
            state[f"norm.{part}"] = bert[f"embeddings.LayerNorm.{part}"]
            for index in range(self.config.lower_layers):
                ours, theirs = f"layers.{index}", f"encoder.layer.{index}"
                projections = [
                    bert[f"{theirs}.attention.self.{kind}.{part}"] for kind in ("query", "key", "value")
                ]
                state[f"{ours}.attention.inputs.{part}"] = cat(projections)
                state |= {f"{ours}.{a}.{part}": bert[f"{theirs}.{b}.{part}"] for a, b in _BERT_NAMES.items()}
        self.encoder.load_state_dict(state, strict=False)


def bert_file(name: str, file: str) -> str:
    """A file of a model in a folder or on the hub."""
    if Path(name).is_dir():
        return str(Path(name, file))
    try:
        return hf_hub_download(name, file)
    except (OSError, ValueError) as error:
        raise PosdepError(f"Cannot download {file} of {name}: {str(error).splitlines()[0]}") from error
