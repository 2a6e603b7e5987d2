"""The joint model's translator in use."""

from collections.abc import Sequence
from functools import partial

import numpy as np
import onnxruntime
import regex
from numpy.typing import NDArray
from sentencepiece import SentencePieceProcessor

from posdep.errors import PosdepError
from posdep.neural.config import END, FIRST_SLOT
from posdep.neural.folder import TAMIL
from posdep.neural.pieces import Pieces, encoder_inputs
from posdep.neural.runtime.parser import EmbeddedParser
from posdep.neural.runtime.search import Limits, beam_search
from posdep.neural.runtime.sessions import in_batches, open_graph
from posdep.neural.source import FEATURES, source_features
from posdep.segments import Segment

_PADDING_STEP, _BATCH_BEAM_PIECES = 8, 2048
_THOROUGH_BEAM = 8


class EmbeddedTranslator:
    def __init__(self, parser: EmbeddedParser, beam: int) -> None:
        self.name, self._parser, self._beam = parser.name, parser, beam
        try:
            self._tamil = SentencePieceProcessor(str(parser.folder / TAMIL))
        except (OSError, RuntimeError) as error:
            raise PosdepError(
                f"{parser.folder} has no trained translator: cannot open its {TAMIL}."
            ) from error
        self._source, self._step = open_graph(parser.folder, "source"), open_graph(parser.folder, "step")
        # Numbers come only through slots, so a digit would be invented; a lone byte is never text.
        pieces = self._tamil.id_to_piece(list(range(len(self._tamil))))
        invented = regex.compile(r"\d|<0x").search
        self._barred = np.ones(parser.manifest.config.tamil_pieces, bool)
        self._barred[FIRST_SLOT : len(pieces)] = [bool(invented(piece)) for piece in pieces[FIRST_SLOT:]]
        self._barred[END] = False
        parser.remember()

    def translate(self, segments: Sequence[Segment]) -> list[list[str]]:
        candidates: dict[Segment, list[str]] = {}
        for thorough in (False, True):
            own = [segment for segment in segments if segment.thorough == thorough]
            items = [(segment, self._parser.english.window([segment.words])) for segment in own]
            lengths = [len(pieces.ids) for _, pieces in items]
            beam = max(self._beam, _THOROUGH_BEAM * thorough)
            found = in_batches(
                items, lengths, _PADDING_STEP, _BATCH_BEAM_PIECES // beam, partial(self._search, beam)
            )
            candidates.update(zip(own, found, strict=True))
        return [candidates[segment] for segment in segments]

    def _search(self, beam: int, batch: list[tuple[Segment, Pieces]], length: int) -> list[list[str]]:
        windows = [pieces for _, pieces in batch]
        context = np.zeros((len(batch), length, 2 * self._parser.manifest.config.lower_width), np.float32)
        features = np.zeros((len(batch), length, len(FEATURES)), np.int64)
        limits = []
        for row, ((segment, pieces), own) in enumerate(zip(batch, self._parser.encode(windows), strict=True)):
            slots = dict(enumerate(segment.slots))
            context[row, : len(pieces.ids)] = own.context
            features[row, : len(pieces.ids)] = source_features(pieces, own.reading[:3], slots)
            banned = [self._tamil.encode(word) for word in segment.banned]
            limits.append(Limits(5 * len(pieces.ids) // 2 + 8, len(slots), banned))
        inputs = encoder_inputs(windows, length)
        feed = {"context": context, "ids": inputs["ids"], "shapes": inputs["shapes"], "features": features}
        decoder = _CachedDecoder(self._step, self._source.run(None, feed))
        return [
            list(map(self._tamil.decode, found)) for found in beam_search(decoder, limits, beam, self._barred)
        ]


class _CachedDecoder:
    def __init__(self, graph: onnxruntime.InferenceSession, source: Sequence[NDArray]) -> None:
        self._graph = graph
        padding, *memory = source
        self._source = {"padding": padding} | {f"memory{n}": part for n, part in enumerate(memory)}
        self._past = [part[:, :, :0] for part in memory]

    def step(self, pieces: NDArray, parents: NDArray, choices: int) -> tuple[NDArray, NDArray]:
        feed = {
            "pieces": np.ascontiguousarray(pieces),
            "parents": parents,
            "choices": np.zeros(choices, np.int64),
        }
        feed |= {f"past{n}": part for n, part in enumerate(self._past)}
        scores, following, *self._past = self._graph.run(None, feed | self._source)
        return scores, following

    def keep(self, sentences: NDArray) -> None:
        self._source = {name: part[sentences] for name, part in self._source.items()}
