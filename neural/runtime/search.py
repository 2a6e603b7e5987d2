"""Beam search over a cached decoder. No sentence's result depends on the others in its batch."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from posdep.neural.config import BEGIN, END, FIRST_SLOT, SLOTS

_NEVER = -1e9
_SPARE_CHOICES = 3  # Beyond the beam's width, for pieces that turn out to be barred.
_LENGTH_POWER = 1.4  # Chosen on FLORES dev. At 1, translations come out a seventh too short.
_EARLY_END = 2.0  # The model would rather stop than translate the last clause.
_LOST_SLOT = 4.0
_REPEAT, _REPEAT_LENGTH = 3.0, 3


class Decoder(Protocol):
    def step(self, pieces: NDArray, parents: NDArray, choices: int) -> tuple[NDArray, NDArray]:
        """Read pieces [sentences, beams], each after the row `parents` of the last step.

        Returns the log-probabilities and ids of the likeliest next pieces, [sentences * beams, choices].
        """

    def keep(self, sentences: NDArray) -> None:
        """Forget every other sentence."""


@dataclass(frozen=True)
class Limits:
    """What one sentence's translation may hold."""

    longest: int
    slots: int = 0
    banned: Sequence[Sequence[int]] = ()


class _Beams(NamedTuple):
    """The unfinished hypotheses of the sentences still in the batch."""

    sentences: NDArray  # [sentences]
    history: NDArray  # [sentences, beams, steps]
    totals: NDArray  # [sentences, beams]
    owed: NDArray  # [sentences, beams], with a bit for each slot not yet written
    parents: NDArray  # [sentences, beams]


def beam_search(
    decoder: Decoder, limits: Sequence[Limits], width: int, barred: NDArray[np.bool_]
) -> list[list[list[int]]]:
    """Each sentence's finished hypotheses, best first. `barred` marks the pieces that none may use."""
    finished: list[list[tuple[float, list[int]]]] = [[] for _ in limits]
    longest = np.array([limit.longest for limit in limits])
    done = np.zeros(len(limits), bool)
    order = np.arange(len(limits))
    owed = np.array([[(1 << limit.slots) - 1] for limit in limits])
    beams = _Beams(order, np.full((len(limits), 1, 1), BEGIN), np.zeros(owed.shape), owed, order[:, None])
    while len(beams.sentences):
        scores, pieces = _continuations(decoder, beams, limits, width, barred)
        steps = beams.history.shape[2]
        for row, beam, score, cut_short in _endings(scores, pieces, width, steps >= longest[beams.sentences]):
            sentence = beams.sentences[row]
            if done[sentence] or (finished[sentence] and (cut_short or score < _NEVER / 2)):
                continue
            finished[sentence].append((score / steps**_LENGTH_POWER, beams.history[row, beam, 1:].tolist()))
            done[sentence] = len(finished[sentence]) >= width
        done |= steps >= longest
        beams = _advanced(beams, np.where(pieces == END, _NEVER, scores), pieces, width)
        going = np.flatnonzero(~done[beams.sentences])
        if 6 * len(going) <= 5 * len(beams.sentences):  # Dropping each at once would copy more than it saves.
            decoder.keep(going)
            beams = _Beams(*(column[going] for column in beams))
    return [[pieces for _, pieces in sorted(found, reverse=True)] for found in finished]


def _continuations(
    decoder: Decoder, beams: _Beams, limits: Sequence[Limits], width: int, barred: NDArray[np.bool_]
) -> tuple[NDArray, NDArray]:
    """The total score and the id of each beam's next pieces, [sentences, beams, choices]."""
    found = decoder.step(beams.history[:, :, -1], beams.parents, width + _SPARE_CHOICES)
    scores, pieces = (array.reshape(*beams.totals.shape, -1) for array in found)
    owed, ends = beams.owed[:, :, None], pieces == END
    scores = beams.totals[:, :, None] + scores - _REPEAT * _repeats(beams.history, pieces)
    scores -= ends * (_EARLY_END + _LOST_SLOT * (owed > 0))
    scores[barred[pieces] | (_slot_bits(pieces) & ~owed > 0) | (ends & (beams.history.shape[2] == 1))] = (
        _NEVER
    )
    for row, sentence in enumerate(beams.sentences.tolist()):
        for banned in limits[sentence].banned:
            scores[row][_completes(beams.history[row], pieces[row], banned)] = _NEVER
    return scores, pieces


def _endings(
    scores: NDArray, pieces: NDArray, width: int, at_limit: NDArray
) -> Iterator[tuple[int, int, float, bool]]:
    """The best continuations that end: the row, the beam, the score, and whether it was cut short."""
    rows, beams, choices = _best(scores, width)
    ends = pieces[rows, beams, choices] == END
    for row, rank in zip(*np.nonzero(ends | at_limit[:, None]), strict=True):
        yield row, beams[row, rank], scores[row, beams[row, rank], choices[row, rank]], not ends[row, rank]


def _advanced(beams: _Beams, scores: NDArray, pieces: NDArray, width: int) -> _Beams:
    rows, origins, choices = _best(scores, width)
    chosen = pieces[rows, origins, choices]
    return _Beams(
        beams.sentences,
        np.concatenate([beams.history[rows, origins], chosen[:, :, None]], axis=2),
        scores[rows, origins, choices],
        beams.owed[rows, origins] & ~_slot_bits(chosen),
        rows * scores.shape[1] + origins,
    )


def _best(scores: NDArray, width: int) -> tuple[NDArray, NDArray, NDArray]:
    """Indices of each sentence's best continuations."""
    ranked = np.argsort(-scores.reshape(len(scores), -1), axis=1, kind="stable")[:, :width]
    return np.arange(len(scores))[:, None], ranked // scores.shape[2], ranked % scores.shape[2]


def _slot_bits(pieces: NDArray) -> NDArray:
    slots = pieces - FIRST_SLOT
    return np.where((slots >= 0) & (slots < SLOTS), 1 << slots % SLOTS, 0)


def _repeats(history: NDArray, pieces: NDArray) -> NDArray:
    """Whether each choice would end a run of pieces that its beam has already written."""
    places = history.shape[2] - _REPEAT_LENGTH + 1
    if places < 1:
        return np.zeros(pieces.shape, bool)
    same_start = np.ones((*history.shape[:2], places), bool)
    for offset in range(_REPEAT_LENGTH - 1):
        same_start &= history[:, :, offset : offset + places] == history[:, :, places + offset, None]
    followers = np.where(same_start, history[:, :, _REPEAT_LENGTH - 1 :], -1)
    return (followers[:, :, None, :] == pieces[:, :, :, None]).any(3)


def _completes(history: NDArray, pieces: NDArray, banned: Sequence[int]) -> NDArray:
    if len(banned) > history.shape[1]:
        return np.zeros(pieces.shape, bool)
    begun = (history[:, history.shape[1] - len(banned) + 1 :] == np.array(banned[:-1], int)).all(1)
    return begun[:, None] & (pieces == banned[-1])
