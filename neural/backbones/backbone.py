"""A pretrained model: its configuration and vocabulary at once, its weights when they are needed."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from transformers import (
    AutoConfig,
    AutoModelForSeq2SeqLM,
    AutoTokenizer,
    EncoderDecoderModel,
    GenerationConfig,
)
from transformers.utils import logging

from posdep.errors import PosdepError
from posdep.neural.backbones import indictrans
from posdep.neural.backbones.catalogue import ADDED, CONFIG, Place
from posdep.neural.backbones.hub import fetch_description, fetch_weights
from posdep.neural.backbones.languages import Direction
from posdep.neural.backbones.vocabulary import StockVocabulary, Vocabulary

ENCODER_ONLY = "xlm-roberta"

_INDICTRANS = "IndicTrans"
_FAMILIES = (_INDICTRANS, "m2m_100", "mbart", "marian", "t5", "mt5", "encoder-decoder", ENCODER_ONLY)
_MOST_POSITIONS = 500


@dataclass(frozen=True)
class Backbone:
    place: Place
    folder: Path
    family: str
    """The `model_type` of its configuration file."""
    config: Any
    vocabulary: Vocabulary

    @property
    def is_guided(self) -> bool:
        return (self.folder / ADDED).is_file()

    @property
    def prompt(self) -> list[int]:
        """What the decoder reads before it writes."""
        start = getattr(self.config, "decoder_start_token_id", None)
        if start is None:
            start = self.config.bos_token_id if self.family == ENCODER_ONLY else self.config.pad_token_id
        return [start, *self.vocabulary.forced]

    def load(self, decoder_layers: int = 0) -> Any:
        """The model, in float32. An encoder alone gets a decoder, copied from its first layers."""
        files = fetch_weights(self.place)
        with opening(self.place):
            if self.family == _INDICTRANS:
                model = indictrans.stock_model(self.config, files)
            elif self.family == ENCODER_ONLY:
                model = EncoderDecoderModel.from_encoder_decoder_pretrained(
                    *[str(files[0].parent)] * 2, decoder_num_hidden_layers=decoder_layers
                ).float()
                model.config.pad_token_id = self.config.pad_token_id
                model.config.decoder_start_token_id = self.prompt[0]
            else:
                model, report = AutoModelForSeq2SeqLM.from_pretrained(
                    files[0].parent, dtype=torch.float32, trust_remote_code=False, output_loading_info=True
                )
                if missing := report["missing_keys"]:
                    raise ValueError(f"its weights lack {min(missing)}")
        # A checkpoint's own settings could force another language or length.
        model.generation_config = GenerationConfig(
            decoder_start_token_id=self.prompt[0],
            eos_token_id=self.vocabulary.end,
            pad_token_id=self.config.pad_token_id,
        )
        return model.eval()


def open_backbone(place: Place, direction: Direction) -> Backbone:
    """An unsuitable model is refused here, before its weights are downloaded."""
    folder = fetch_description(place)
    with opening(place):
        theirs = json.loads((folder / CONFIG).read_bytes())
        family = theirs.get("model_type")
        if family not in _FAMILIES:
            raise PosdepError(
                f"{place.name} is a model of type {family}. posdep runs IndicTrans2, NLLB, mBART-50, Marian "
                "and T5 models: see `posdep models`."
            )
        if family == _INDICTRANS:
            config = indictrans.stock_config(theirs)
        else:
            config = AutoConfig.from_pretrained(folder, trust_remote_code=False)
        positions = _positions(config)
        vocabulary: Vocabulary
        if family == _INDICTRANS or (folder / indictrans.FILES[0]).exists():
            vocabulary = indictrans.IndicVocabulary(folder, direction, positions, place.name)
        else:
            tokenizer = AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
            vocabulary = StockVocabulary(tokenizer, family, direction, positions, place.name)
        vocabulary.require(direction, place.name)
    return Backbone(place, folder, family, config, vocabulary)


@contextmanager
def opening(place: Place) -> Iterator[None]:
    """Report a damaged model in one line."""
    try:
        with quietly():
            yield
    except PosdepError:
        raise
    except Exception as error:  # Each file has a library of its own, and their errors share no narrower base.
        cause = " ".join(str(error).split())[:300]
        raise PosdepError(f"Cannot open {place.folder or place.name}: {cause}") from error


@contextmanager
def quietly() -> Iterator[None]:
    """Without the tables and progress bars of transformers."""
    level, bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        yield
    finally:
        logging.set_verbosity(level)
        if bars:
            logging.enable_progress_bar()


def _positions(config: Any) -> int:
    """T5 has no limit, and RoBERTa counts from 2."""
    table = getattr(getattr(config, "encoder", config), "max_position_embeddings", _MOST_POSITIONS)
    return min(table - 2, _MOST_POSITIONS)
