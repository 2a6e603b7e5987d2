"""A sequence-to-sequence model that rewrites sentences, the same in training and in use."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import torch
from torch import Tensor
from transformers import GenerationConfig

from posdep.errors import PosdepError
from posdep.neural.backbones.backbone import quietly
from posdep.neural.backbones.catalogue import locate
from posdep.neural.rewriter.folder import Settings
from posdep.neural.rewriter.loading import SEQ2SEQ, load_pretrained
from posdep.neural.rewriter.spelling import restored, spelt_out

LONGEST = 256
"""In pieces."""
_BEAM = 4
_PADDING_STEP, _BATCH_BEAM_PIECES = 8, 3072
_KEPT_IDS = ("bos_token_id", "eos_token_id", "pad_token_id", "decoder_start_token_id")


class Seq2SeqRewriter:
    def __init__(self, source: str | Path, settings: Settings) -> None:
        self.network, self.tokenizer = load_pretrained(source, SEQ2SEQ)
        self.name, self._prefix = locate(source).name, settings.prefix
        self._is_known = cache(self._knows)
        self.longest = min(LONGEST, getattr(self.network.config, "max_position_embeddings", LONGEST))
        # A summariser's or a translator's settings, such as a least length, do not suit rewriting.
        ids = {name: getattr(self.network.generation_config, name) for name in _KEPT_IDS}
        self.network.generation_config = GenerationConfig(**ids | self._language_ids(settings.language))

    def _language_ids(self, code: str | None) -> dict[str, int]:
        """Set the tokenizer's language, and say how the decoder is told of it."""
        if code is None:
            return {}
        codes = getattr(self.tokenizer, "lang_code_to_id", None) or self.tokenizer.get_added_vocab()
        if not hasattr(self.tokenizer, "src_lang") or code not in codes:
            raise PosdepError(f"The model has no language code {code}. Only some, such as mBART, need one.")
        self.tokenizer.src_lang = self.tokenizer.tgt_lang = code
        first, *_, last = self.target("")
        # The first mBART puts the code last in its labels, and starts decoding from it.
        ends_first = first == self.tokenizer.eos_token_id
        return {"decoder_start_token_id": last} if ends_first else {"forced_bos_token_id": first}

    def _knows(self, character: str) -> bool:
        unknown = self.tokenizer.unk_token_id
        return all(
            unknown not in self.tokenizer(**{side: character}).input_ids for side in ("text", "text_target")
        )

    def source(self, text: str) -> list[int]:
        return self.tokenizer(self._prefix + spelt_out(text, self._is_known), verbose=False).input_ids

    def target(self, text: str) -> list[int]:
        return self.tokenizer(text_target=spelt_out(text, self._is_known), verbose=False).input_ids

    def inputs(self, sources: Sequence[Sequence[int]], length: int) -> dict[str, Tensor]:
        return {
            "input_ids": self.padded(sources, length, self.tokenizer.pad_token_id),
            "attention_mask": self.padded([[1] * len(ids) for ids in sources], length, 0),
        }

    def padded(self, rows: Sequence[Sequence[int]], length: int, filler: int) -> Tensor:
        padded = [[*row, *[filler] * (length - len(row))] for row in rows]
        return torch.tensor(padded, device=self.network.device)

    def rewrite(self, sentences: Sequence[str], beam: int = _BEAM) -> list[list[str]]:
        """Each sentence's candidates, best first. One that is too long for the model has none."""
        sources = [self.source(sentence) for sentence in sentences]
        # Padding and the limit on length depend on the sentence alone, whatever else is in its batch.
        by_length = defaultdict(list)
        for index, ids in enumerate(sources):
            if len(ids) <= self.longest:
                by_length[min(-(-len(ids) // _PADDING_STEP) * _PADDING_STEP, self.longest)].append(index)
        found: dict[int, list[str]] = {}
        for length, indices in by_length.items():
            size = max(_BATCH_BEAM_PIECES // (beam * length), 1)
            for batch in (indices[at : at + size] for at in range(0, len(indices), size)):
                found.update(zip(batch, self._search([sources[i] for i in batch], length, beam), strict=True))
        return [found.get(index, []) for index in range(len(sentences))]

    def _search(self, sources: Sequence[Sequence[int]], length: int, beam: int) -> list[list[str]]:
        rows = self.network.eval().generate(
            **self.inputs(sources, length),
            num_beams=beam,
            num_return_sequences=beam,
            max_length=min(5 * length // 4 + 8, self.longest),
            **({"early_stopping": True} if beam > 1 else {}),
        )
        texts = self.tokenizer.batch_decode(
            rows, skip_special_tokens=True, clean_up_tokenization_spaces=False
        )
        # A row that ran into the limit has lost its end.
        ended = (rows[:, 1:] == self.tokenizer.eos_token_id).any(dim=1).tolist()
        whole = [restored(text).strip() if end else "" for text, end in zip(texts, ended, strict=True)]
        return [list(dict.fromkeys(filter(None, whole[at : at + beam]))) for at in range(0, len(whole), beam)]

    def save(self, folder: Path) -> None:
        with quietly():
            self.network.save_pretrained(folder)
            self.tokenizer.save_pretrained(folder)
