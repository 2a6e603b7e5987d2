"""Loads a model of any family that transformers has, from the hub or a folder."""

from pathlib import Path
from typing import Any

import torch
from transformers import (
    MODEL_FOR_MASKED_LM_MAPPING,
    MODEL_FOR_SEQ_TO_SEQ_CAUSAL_LM_MAPPING,
    AutoConfig,
    AutoTokenizer,
)

from posdep.errors import PosdepError
from posdep.neural.backbones.backbone import opening
from posdep.neural.backbones.catalogue import locate
from posdep.neural.backbones.hub import fetch_description, fetch_weights

SEQ2SEQ, MASKED = "sequence-to-sequence", "masked language"
_CLASSES = {SEQ2SEQ: MODEL_FOR_SEQ_TO_SEQ_CAUSAL_LM_MAPPING, MASKED: MODEL_FOR_MASKED_LM_MAPPING}


def load_pretrained(name: str | Path, kind: str) -> tuple[Any, Any]:
    """The network, in float32, and its tokenizer. Another kind is refused before its weights are fetched."""
    place = locate(name)
    folder = fetch_description(place)
    with opening(place):
        config = AutoConfig.from_pretrained(folder, trust_remote_code=False)
        if type(config) not in _CLASSES[kind]:
            raise PosdepError(f"{name} is of type {config.model_type}, which is not a {kind} model.")
        folder = fetch_weights(place)[0].parent
        network, report = _CLASSES[kind][type(config)].from_pretrained(
            folder, dtype=torch.float32, output_loading_info=True
        )
        if missing := report["missing_keys"]:
            raise PosdepError(f"{name} is not a whole {kind} model: its weights lack {min(missing)}.")
        return network.eval(), AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
