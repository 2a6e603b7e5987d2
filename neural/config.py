"""The shape of a joint model, as stored in a model folder's `model.json`."""

from dataclasses import dataclass
from typing import ClassVar

CATEGORIES = ("hate", "profanity", "threat", "sarcasm")
"""The outputs of the sentence head, in order."""

SLOTS = 16
"""Protected spans that one sentence can carry through the translator."""
STYLES = 8
"""Registers that training corpora can be marked with. Translation asks for style 0."""

PAD, UNKNOWN, BEGIN, END, FIRST_SLOT = range(5)
"""Ids of the Tamil vocabulary's special pieces."""


@dataclass(frozen=True)
class ModelConfig:
    """The defaults are those of the shipped model; its lower encoder has the shape of all-MiniLM-L6-v2."""

    __pydantic_config__: ClassVar = {"extra": "forbid"}

    english_pieces: int = 30522
    positions: int = 512
    lower_width: int = 384
    lower_layers: int = 6
    lower_heads: int = 12
    lower_hidden: int = 1536
    arc_width: int = 256

    tamil_pieces: int = 6000
    width: int = 384
    heads: int = 6
    hidden: int = 1024
    upper_layers: int = 2
    decoder_layers: int = 3
    syntax_embeddings: bool = True
    syntax_attention: bool = True
