"""A masked language model that proposes Tamil words for a gap."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import torch

from posdep.errors import PosdepError
from posdep.neural.backbones.catalogue import locate
from posdep.neural.rewriter.loading import MASKED, load_pretrained
from posdep.tamil.morphology import WORD

_MOST_PIECES, _BEAM = 3, 5
_CONTEXT = 60
"""Pieces of the English, and on each side of the gap."""

_Filling = tuple[float, tuple[int, ...]]
"""A log-probability, and its pieces."""


class MaskedFiller:
    def __init__(self, name: str | Path) -> None:
        self.name = locate(name).name
        self._network, self._tokenizer = load_pretrained(name, MASKED)
        if self._tokenizer.mask_token_id is None:
            raise PosdepError(f"{name} is not a masked language model: it has no mask token.")
        # A piece's text after another piece shows whether it begins a word, whatever the kind of tokenizer.
        anchor = self._pieces("a")[-1:]
        ids = range(min(len(self._tokenizer), self._network.config.vocab_size))
        lead = len(self._tokenizer.decode(anchor))
        texts = [text[lead:] for text in self._tokenizer.batch_decode([[*anchor, piece] for piece in ids])]
        tamil = [piece for piece in ids if WORD.fullmatch(texts[piece].removeprefix(" "))]
        self._first = torch.tensor([p for p in tamil if texts[p][0] == " " and texts[p][1].isalpha()])
        self._later = torch.tensor([p for p in tamil if texts[p][0] != " "])
        if not len(self._first):
            raise PosdepError(f"{name} has no Tamil words. Try FacebookAI/xlm-roberta-base.")

    def fill(self, source: str, before: str, after: str) -> list[str]:
        """Single words, likeliest first. The English goes in front, for a multilingual model to draw on."""
        left = self._pieces(source)[:_CONTEXT] + self._pieces(before.rstrip())[-_CONTEXT:]
        right = self._pieces(after.lstrip())[:_CONTEXT]
        sizes = range(1, _MOST_PIECES + 1 if len(self._later) else 2)
        fillings = [filling for size in sizes for filling in self._search(left, right, size)]
        ranked = sorted(fillings, key=lambda filling: -filling[0] / len(filling[1]))
        return list(dict.fromkeys(self._tokenizer.decode(pieces).strip() for _, pieces in ranked))

    def _pieces(self, text: str) -> list[int]:
        ids = self._tokenizer(
            text, add_special_tokens=False, split_special_tokens=True, verbose=False
        ).input_ids
        return list(ids)

    def _search(self, left: Sequence[int], right: Sequence[int], size: int) -> list[_Filling]:
        """Fill `size` masks from left to right."""
        opening, *closing = self._tokenizer("").input_ids
        beam: list[_Filling] = [(0.0, ())]
        for done in range(size):
            masks = [self._tokenizer.mask_token_id] * (size - done)
            rows = [[opening, *left, *pieces, *masks, *right, *closing] for _, pieces in beam]
            longer = self._extended(beam, rows, 1 + len(left) + done, self._later if done else self._first)
            beam = sorted(longer, reverse=True)[:_BEAM]
        return beam

    @torch.inference_mode()
    def _extended(
        self, beam: Sequence[_Filling], rows: list[list[int]], at: int, allowed: torch.Tensor
    ) -> Iterator[_Filling]:
        # Scoring a large vocabulary at every position would cost more than all the layers below.
        head = self._network.get_output_embeddings()
        with head.register_forward_pre_hook(lambda _, inputs: inputs[0][:, at]):
            logits = self._network(input_ids=torch.tensor(rows)).logits  # [beam, vocabulary]
        best = logits.log_softmax(-1)[:, allowed].topk(min(_BEAM, len(allowed)))
        for (score, pieces), gains, chosen in zip(beam, best.values, allowed[best.indices], strict=True):
            for gain, piece in zip(gains.tolist(), chosen.tolist(), strict=True):
                yield score + gain, (*pieces, piece)
