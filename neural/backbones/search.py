"""Beam search with torch, on the GPU if there is one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import torch
from torch import Tensor
from transformers.modeling_outputs import BaseModelOutput

from posdep.neural.backbones.vocabulary import SHIFT
from posdep.neural.pieces import Pieces, padded


@dataclass(frozen=True)
class Request:
    """What the sentences of a batch share."""

    prompt: tuple[int, ...]
    beam: int
    longest: int
    banned: tuple[tuple[int, ...], ...]
    unrepeated: int
    """No run of this many pieces may come twice. With 0, any may."""


class Search(Protocol):
    def __call__(self, sources: Sequence[Pieces], request: Request) -> list[list[list[int]]]:
        """Each source's translations, best first, without the prompt."""


class TorchSearch:
    def __init__(self, model: Any, encode: Callable[[Sequence[Pieces]], Tensor] | None = None) -> None:
        """`encode` takes the place of the model's own encoder."""
        self._model, self._encode = model, encode

    @torch.no_grad()
    def __call__(self, sources: Sequence[Pieces], request: Request) -> list[list[list[int]]]:
        model = self._model
        shifted = torch.from_numpy(padded([source.ids for source in sources])).to(model.device)
        ids, real = unshifted(shifted, model.config.pad_token_id)
        states = self._encode(sources) if self._encode else model.get_encoder()(ids, attention_mask=real)[0]
        found = model.generate(
            encoder_outputs=BaseModelOutput(states),
            attention_mask=real,
            decoder_input_ids=torch.tensor([request.prompt] * len(sources), device=model.device),
            num_beams=request.beam,
            num_return_sequences=request.beam,
            min_new_tokens=1,
            max_new_tokens=request.longest,
            bad_words_ids=[list(pieces) for pieces in request.banned],
            no_repeat_ngram_size=request.unrepeated,
        )
        return found[:, len(request.prompt) :].unflatten(0, (len(sources), -1)).tolist()


def unshifted(ids: Tensor, pad: int) -> tuple[Tensor, Tensor]:
    """The backbone's own ids for a batch of `Pieces`, and which of them are not padding."""
    return torch.where(ids != 0, ids - SHIFT, pad), (ids != 0).long()


def on_best_device(model: torch.nn.Module) -> None:
    """Never float16, in which T5 models overflow."""
    if torch.cuda.is_available():
        model.to("cuda", torch.bfloat16 if torch.cuda.is_bf16_supported(False) else torch.float32)
