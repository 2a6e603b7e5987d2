"""Pretrained encoders and translators from the hub or a folder, and the batches that they read."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import torch
from transformers import AutoTokenizer

from posdep.neural.backbones.backbone import opening
from posdep.neural.backbones.catalogue import locate
from posdep.neural.backbones.hub import fetch_weights
from posdep.neural.classifier.recipe import EncoderRecipe
from posdep.neural.rewriter.loading import SEQ2SEQ, load_pretrained

_LONGEST_TRANSLATED = 128


def load_encoder(name: str | Path, family: Any, **settings: Any) -> tuple[Any, Any]:
    """The network, as one of transformers' `Auto` classes makes it, and its tokenizer."""
    place = locate(name)
    folder = fetch_weights(place)[0].parent
    with opening(place):
        network = family.from_pretrained(folder, dtype=torch.float32, trust_remote_code=False, **settings)
        # By name, since BERT's vocabulary is not among the files that a translator needs.
        return network.eval(), AutoTokenizer.from_pretrained(
            place.folder or place.name, trust_remote_code=False
        )


def encoded(tokenizer: Any, texts: Sequence[str], length: int) -> Any:
    return tokenizer(list(texts), padding=True, truncation=True, max_length=length, return_tensors="pt")


def precision(recipe: EncoderRecipe) -> torch.autocast:
    return torch.autocast("cpu", torch.bfloat16, enabled=recipe.bfloat16)


def in_batches(texts: Sequence[str], size: int, run: Callable[[list[str]], torch.Tensor]) -> torch.Tensor:
    """A row for each text, in order. Texts of like length go together, which saves padding."""
    order = torch.tensor([len(text) for text in texts]).argsort(stable=True)
    with torch.no_grad():
        rows = [run([texts[n] for n in batch]).float() for batch in order.split(size)]
    return torch.cat(rows)[order.argsort()]


def hub_translator(name: str) -> Callable[[Sequence[str]], list[str]]:
    """Any sequence-to-sequence model that needs no prompt."""
    network, tokenizer = load_pretrained(name, SEQ2SEQ)

    def translate(texts: Sequence[str], batch: int = 16) -> list[str]:
        translated = []
        for start in range(0, len(texts), batch):
            inputs = encoded(tokenizer, texts[start : start + batch], _LONGEST_TRANSLATED)
            outputs = network.generate(
                inputs["input_ids"],
                attention_mask=inputs["attention_mask"],
                max_length=min(2 * inputs["input_ids"].shape[1] + 8, _LONGEST_TRANSLATED),
                num_beams=1,
                do_sample=False,
            )
            translated += tokenizer.batch_decode(outputs, skip_special_tokens=True)
        return translated

    return translate
