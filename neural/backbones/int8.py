"""Beam search with CTranslate2 in int8, which is faster on a CPU. A model is converted once and kept."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import ctranslate2
import torch
from ctranslate2.converters import transformers as loaders
from huggingface_hub import cached_assets_path

from posdep.errors import PosdepError
from posdep.neural.backbones.backbone import Backbone
from posdep.neural.backbones.hub import fetch_weights
from posdep.neural.backbones.search import Request
from posdep.neural.backbones.vocabulary import SHIFT
from posdep.neural.pieces import Pieces

# The library's loader for Marian takes the first input for zero, which fine-tuning makes untrue.
_LOADERS = {
    "m2m_100": loaders.M2M100Loader,
    "mbart": loaders.MBartLoader,
    "marian": loaders.BartLoader,
    "t5": loaders.T5Loader,
    "mt5": loaders.MT5Loader,
}

_PATIENCE = 4
"""The search ends once this many beams' worth have finished. With 1, short and poor ones can end it early."""


def converts(backbone: Backbone) -> bool:
    return backbone.config.model_type in _LOADERS


class Int8Search:
    """A piece's name here is its id, so that the converted model needs no tokenizer of its own."""

    def __init__(self, backbone: Backbone) -> None:
        folder = _kept(backbone)
        if not folder.exists():
            _convert(backbone, folder)
        try:
            self._model = ctranslate2.Translator(str(folder), intra_threads=torch.get_num_threads())
        except (RuntimeError, ValueError) as error:
            raise PosdepError(
                f"The int8 copy of {backbone.place.name} is damaged. Delete {folder}."
            ) from error

    def __call__(self, sources: Sequence[Pieces], request: Request) -> list[list[list[int]]]:
        forced = [str(id_) for id_ in request.prompt[1:]]
        results = self._model.translate_batch(
            [[str(id_ - SHIFT) for id_ in source.ids] for source in sources],
            [forced] * len(sources) if forced else None,
            beam_size=request.beam,
            num_hypotheses=request.beam,
            patience=_PATIENCE,
            min_decoding_length=len(forced) + 1,
            max_decoding_length=len(forced) + request.longest,
            suppress_sequences=[list(map(str, pieces)) for pieces in request.banned],
            no_repeat_ngram_size=request.unrepeated,
        )
        return [[list(map(int, found[len(forced) :])) for found in result.hypotheses] for result in results]


def _kept(backbone: Backbone) -> Path:
    """A place of its own for every state of the weights."""
    files = [
        (str(file), file.stat().st_size, file.stat().st_mtime_ns) for file in fetch_weights(backbone.place)
    ]
    facts = repr((files, backbone.config.to_json_string(), ctranslate2.__version__))
    return (
        cached_assets_path("posdep", "int8", backbone.place.name)
        / hashlib.sha256(facts.encode()).hexdigest()[:16]
    )


@torch.no_grad()
def _convert(backbone: Backbone, folder: Path) -> None:
    model = backbone.load()
    family = model.config.model_type
    model.config.normalize_before, model.config.normalize_embedding = family != "marian", family == "mbart"
    spec = _LOADERS[family]().get_model_spec(model)
    spec.register_source_vocabulary(list(map(str, range(len(model.get_encoder().embed_tokens.weight)))))
    spec.register_target_vocabulary(list(map(str, range(len(model.lm_head.weight)))))
    spec.config.bos_token = spec.config.decoder_start_token = str(backbone.prompt[0])
    spec.config.eos_token, spec.config.unk_token = (
        str(backbone.vocabulary.end),
        str(backbone.vocabulary.unknown),
    )
    spec.validate()
    spec.optimize(quantization="int8")
    with TemporaryDirectory(dir=folder.parent) as temporary:
        (whole := Path(temporary, "model")).mkdir()
        spec.save(str(whole))
        with suppress(OSError):  # Another process was quicker.
            whole.rename(folder)
