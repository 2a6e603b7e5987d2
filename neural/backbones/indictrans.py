"""IndicTrans2 on stock classes. Its own code does not load under transformers 5, and is never run."""

import json
import shutil
from collections.abc import Mapping, Sequence
from itertools import permutations
from pathlib import Path
from typing import Any

import torch
from sacremoses import MosesDetokenizer, MosesPunctNormalizer, MosesTokenizer
from safetensors.torch import load_file
from sentencepiece import SentencePieceProcessor
from torch import nn
from torch.nn import functional as F
from transformers import AutoConfig, AutoModelForSeq2SeqLM
from transformers.models.m2m_100.modeling_m2m_100 import M2M100SinusoidalPositionalEmbedding

from posdep.errors import PosdepError
from posdep.neural.backbones.devanagari import to_devanagari, to_tamil
from posdep.neural.backbones.languages import TAMIL, Direction, Language
from posdep.neural.backbones.vocabulary import Vocabulary

FILES = ("model.SRC", "model.TGT", "dict.SRC.json", "dict.TGT.json")

_BEGIN, _PAD, _END, _UNKNOWN = range(4)
_SAME_KEYS = [
    f"{side}_{key}" for side in ("encoder", "decoder") for key in ("layers", "ffn_dim", "attention_heads")
]


class IndicVocabulary(Vocabulary):
    def __init__(self, folder: Path, direction: Direction, positions: int, name: str) -> None:
        self._folder, self._direction = folder, direction
        self._source, self._target = (SentencePieceProcessor(str(folder / file)) for file in FILES[:2])
        # The ids are the dictionaries', not SentencePiece's.
        self._source_ids, self._target_ids = (json.loads((folder / file).read_bytes()) for file in FILES[2:])
        self._target_pieces = {id_: piece for piece, id_ in self._target_ids.items() if id_ > _UNKNOWN}
        self._normalizer, self._splitter = MosesPunctNormalizer(), MosesTokenizer("en")
        self._joiner = MosesDetokenizer("en")
        tags = [self._source_ids.get(language.flores) for language in direction]
        # Each model goes one way. Both sides know some letters of every script, but one is mostly Indic.
        writes_indic = _indic_share(self._target_ids) > _indic_share(self._source_ids)
        if None in tags or writes_indic != (direction.target == TAMIL):
            raise PosdepError(
                f"{name} does not translate {direction.source.name} into {direction.target.name}. "
                "`posdep models` lists models that do."
            )
        super().__init__(tags, [], _END, _UNKNOWN, positions)

    def source_pieces(self, text: str) -> list[tuple[str, int]]:
        pieces = self._source.encode(self._prepared(text, self._direction.source), out_type=str)
        return [(piece, self._source_ids.get(piece, _UNKNOWN)) for piece in pieces]

    def target_ids(self, text: str) -> list[int]:
        pieces = self._target.encode(self._prepared(text, self._direction.target), out_type=str)
        return [self._target_ids.get(piece, _UNKNOWN) for piece in pieces]

    def text(self, ids: Sequence[int]) -> str:
        words = "".join(self._target_pieces.get(id_, "") for id_ in ids).replace("▁", " ").split()
        return (
            to_tamil(" ".join(words)) if self._direction.target == TAMIL else self._joiner.detokenize(words)
        )

    def save(self, folder: Path) -> None:
        for file in FILES:
            shutil.copyfile(self._folder / file, folder / file)

    def _prepared(self, text: str, language: Language) -> str:
        text = self._normalizer.normalize(text)
        return (
            to_devanagari(text)
            if language == TAMIL
            else " ".join(self._splitter.tokenize(text, escape=False))
        )


def stock_config(theirs: Mapping[str, Any]) -> Any:
    """mBART has the distilled models' norm after the embeddings; M2M-100, like the large ones, has none."""
    return AutoConfig.for_model(
        "mbart" if theirs["layernorm_embedding"] else "m2m_100",
        vocab_size=theirs["decoder_vocab_size"],
        d_model=theirs["encoder_embed_dim"],
        max_position_embeddings=theirs["max_source_positions"],
        activation_function=theirs.get("activation_function", "gelu"),
        scale_embedding=theirs.get("scale_embedding", True),
        tie_word_embeddings=False,
        encoder_layerdrop=0.0,
        decoder_layerdrop=0.0,
        bos_token_id=_BEGIN,
        pad_token_id=_PAD,
        eos_token_id=_END,
        decoder_start_token_id=_END,
        **{key: theirs[key] for key in _SAME_KEYS},
    )


def stock_model(config: Any, files: Sequence[Path]) -> Any:
    state: dict[str, torch.Tensor] = {}
    for file in files:
        state |= (
            load_file(file) if file.suffix == ".safetensors" else torch.load(file, "cpu", weights_only=True)
        )
    model = AutoModelForSeq2SeqLM.from_config(config)
    # Where the decoder shares its embeddings with the head, a file may hold them under either name.
    for name, twin in permutations(("lm_head.weight", "model.decoder.embed_tokens.weight")):
        if name not in state:
            state[name] = state[twin]
    # The stock classes have one size for both vocabularies.
    source = state["model.encoder.embed_tokens.weight"]
    source = F.pad(source, (0, 0, 0, max(config.vocab_size - len(source), 0)))
    model.model.encoder.embed_tokens.weight = nn.Parameter(source.float())
    state["model.encoder.embed_tokens.weight"] = source
    state["model.shared.weight"] = torch.zeros_like(model.model.shared.weight)
    if config.model_type == "mbart":
        rows = len(model.model.encoder.embed_positions.weight)
        table = M2M100SinusoidalPositionalEmbedding.get_embedding(rows, config.d_model, _PAD)
        state |= {f"model.{side}.embed_positions.weight": table for side in ("encoder", "decoder")}
        state["final_logits_bias"] = model.final_logits_bias
    model.load_state_dict(state)
    return model


def _indic_share(ids: Mapping[str, int]) -> float:
    return sum(not piece.lstrip("▁").isascii() for piece in ids) / len(ids)
