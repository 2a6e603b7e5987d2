"""Beam search over a cached decoder. No sentence's result depends on the others in its batch."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from posdep.neural.config import BEGIN, END, FIRST_SLOT, SLOTS

_NEVER = -1e9
_SPARE_CHOICES = 3  # Beyond the beam's width, for pieces that turn out to be barred.
_LENGTH_POWER = 1.0
_LOST_SLOT, _CUT_SHORT = 4.0, 10.0
_REPEAT, _REPEAT_LENGTH = 1.5, 3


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


def beam_search(
    decoder: Decoder, limits: Sequence[Limits], width: int, barred: NDArray[np.bool_]
) -> list[list[list[int]]]:
    """Each sentence's finished hypotheses, best first. `barred` marks the pieces that none may use."""
    finished: list[list[tuple[float, list[int]]]] = [[] for _ in limits]
    ended = np.zeros(len(limits), int)
    longest = np.array([limit.longest for limit in limits])
    live = np.arange(len(limits))  # The sentences still in the batch.
    done = np.zeros(len(limits), bool)
    history = np.full((len(limits), 1, 1), BEGIN)  # [sentences, beams, steps]
    totals = np.zeros((len(limits), 1))
    owed = np.array([[(1 << limit.slots) - 1] for limit in limits])  # A bit for each slot not yet written.
    parents = live[:, None]
    while len(live):
        count, beams, steps = history.shape
        scores, pieces = (
            a.reshape(count, beams, -1)
            for a in decoder.step(history[:, :, -1], parents, width + _SPARE_CHOICES)
        )
        slot_bits = np.where(
            (pieces >= FIRST_SLOT) & (pieces < FIRST_SLOT + SLOTS), 1 << (pieces - FIRST_SLOT) % SLOTS, 0
        )
        scores = totals[:, :, None] + scores - _REPEAT * _repeats(history, pieces)
        scores -= _LOST_SLOT * ((pieces == END) & (owed[:, :, None] > 0))
        scores[barred[pieces] | (slot_bits & ~owed[:, :, None] > 0) | ((pieces == END) & (steps == 1))] = (
            _NEVER
        )
        for row, sentence in enumerate(live):
            for banned in limits[sentence].banned:
                scores[row][_completes(history[row], pieces[row], banned)] = _NEVER

        scores, pieces, slot_bits = (a.reshape(count, -1) for a in (scores, pieces, slot_bits))
        choices, rows = scores.shape[1] // beams, np.arange(count)[:, None]
        ranked = np.argsort(-scores, axis=1, kind="stable")[:, :width]
        at_limit = steps >= longest[live]
        for row, rank in zip(
            *np.nonzero(((pieces[rows, ranked] == END) | at_limit[:, None]) & ~done[:, None]), strict=True
        ):
            choice, sentence = ranked[row, rank], live[row]
            cut_short = pieces[row, choice] != END
            if not finished[sentence] or not (cut_short or scores[row, choice] < _NEVER / 2):
                score = scores[row, choice] / steps**_LENGTH_POWER - _CUT_SHORT * cut_short
                finished[sentence].append((score, history[row, choice // choices, 1:].tolist()))
                ended[sentence] += 1

        scores[pieces == END] = _NEVER
        chosen = np.argsort(-scores, axis=1, kind="stable")[:, :width]
        origins = chosen // choices
        totals, owed = scores[rows, chosen], owed[rows, origins] & ~slot_bits[rows, chosen]
        history = np.concatenate([history[rows, origins], pieces[rows, chosen][:, :, None]], axis=2)
        parents = rows * beams + origins
        done |= at_limit | (ended[live] >= width)
        if 6 * done.sum() >= count:  # Copying the memory at every ending would cost more than it saves.
            going = np.flatnonzero(~done)
            decoder.keep(going)
            live, history, totals, owed, parents, done = (
                a[going] for a in (live, history, totals, owed, parents, done)
            )
    return [[pieces for _, pieces in sorted(found, reverse=True)] for found in finished]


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
