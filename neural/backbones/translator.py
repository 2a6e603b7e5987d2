"""A pretrained model behind the `Translator` protocol."""

import os
from collections import defaultdict
from collections.abc import Sequence
from importlib.util import find_spec
from typing import NamedTuple

import torch

from posdep.document import Word
from posdep.errors import PosdepError
from posdep.neural.backbones.backbone import ENCODER_ONLY, Backbone, open_backbone
from posdep.neural.backbones.catalogue import Place
from posdep.neural.backbones.guided import load_guided
from posdep.neural.backbones.languages import INTO_TAMIL, Direction
from posdep.neural.backbones.search import Request, Search, TorchSearch, on_best_device
from posdep.neural.backbones.stand_ins import stand_ins
from posdep.neural.pieces import Pieces
from posdep.segments import Segment
from posdep.text.sentences import split_sentences

_THOROUGH_BEAM, _UNREPEATED = 8, 4
_LENGTH_STEP = 8
_BATCH_BEAMS = 128


class _Job(NamedTuple):
    words: Sequence[Word]
    banned: Sequence[str] = ()
    thorough: bool = False


class PretrainedTranslator:
    def __init__(self, place: Place, beam: int, direction: Direction = INTO_TAMIL) -> None:
        self.name, self._beam = place.name, beam
        if place.known and place.known.use == "fine-tuning":
            raise _untrained(place)
        self._backbone = open_backbone(place, direction)
        if self._backbone.family == ENCODER_ONLY:
            raise _untrained(place)
        self._search = _fastest_search(self._backbone)

    def translate(self, segments: Sequence[Segment]) -> list[list[str]]:
        # A model may spell a small number out, so the second attempt has made-up ones only.
        sources = [
            stand_ins(s.words, dict(enumerate(s.slots)), real_numbers=not s.thorough) for s in segments
        ]
        jobs = [_Job(own.words, s.banned, s.thorough) for own, s in zip(sources, segments, strict=True)]
        return [
            list(map(source.marked, candidates))
            for source, candidates in zip(sources, self._candidates(jobs), strict=True)
        ]

    def translate_plainly(self, texts: Sequence[str]) -> list[str]:
        """Each text's best translation, with nothing protected or checked."""
        sentences = [split_sentences(text) for text in texts]
        found = iter(self._candidates([_Job(words) for own in sentences for words in own]))
        return [" ".join(next(found)[0] for _ in own) for own in sentences]

    def _candidates(self, jobs: Sequence[_Job]) -> list[list[str]]:
        vocabulary = self._backbone.vocabulary
        parts = [[vocabulary.window([words]) for words in vocabulary.fitting(job.words)] for job in jobs]
        groups: dict[Request, list[Pieces]] = defaultdict(list)
        for job, sources in zip(jobs, parts, strict=True):
            for source in sources:
                groups[self._request(job, source)].append(source)
        found: dict[int, list[str]] = {}
        for request, sources in groups.items():
            size = max(_BATCH_BEAMS // request.beam, 1)
            for batch in (sources[start : start + size] for start in range(0, len(sources), size)):
                for source, translations in zip(batch, self._search(batch, request), strict=True):
                    found[id(source)] = list(map(vocabulary.text, translations))
        return [
            [" ".join(texts) for texts in zip(*(found[id(source)] for source in sources), strict=False)]
            for sources in parts
        ]

    def _request(self, job: _Job, source: Pieces) -> Request:
        """It depends on the sentence alone, so that no batch changes what a sentence may become."""
        backbone, vocabulary = self._backbone, self._backbone.vocabulary
        length = -(-len(source.ids) // _LENGTH_STEP) * _LENGTH_STEP
        words = [ids for word in job.banned if (ids := tuple(vocabulary.target_ids(word)))]
        return Request(
            tuple(backbone.prompt),
            max(self._beam, _THOROUGH_BEAM * job.thorough),
            min(3 * length + 8, vocabulary.positions - len(backbone.prompt)),
            ((vocabulary.unknown,), (backbone.config.pad_token_id,), *words),
            _UNREPEATED * job.thorough,
        )


def _fastest_search(backbone: Backbone) -> Search:
    if backbone.is_guided:
        guided = load_guided(backbone)
        on_best_device(guided)
        return TorchSearch(guided.backbone, guided.source_states)
    if not torch.cuda.is_available() and os.environ.get("POSDEP_INT8") != "0" and find_spec("ctranslate2"):
        from posdep.neural.backbones import int8

        if int8.converts(backbone):
            return int8.Int8Search(backbone)
    model = backbone.load()
    on_best_device(model)
    return TorchSearch(model)


def _untrained(place: Place) -> PosdepError:
    return PosdepError(
        f"{place.name} cannot translate until it is fine-tuned. Name it as a recipe's `backbone` and run "
        "`posdep train`, or take a translator from `posdep models`."
    )
