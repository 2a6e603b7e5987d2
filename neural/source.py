"""Turns a tagged sentence into the upper encoder's input, the same way in training and in use."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from posdep.neural.config import FIRST_SLOT
from posdep.neural.pieces import Pieces

FEATURES = ("word", "head", "upos", "deprel", "slot", "style")


def source_features(
    pieces: Pieces, tree: Sequence[NDArray], slots: Mapping[int, range], style: int = 0
) -> NDArray[np.int16]:
    """Give each piece the facts of its word. Returns [pieces, FEATURES].

    `tree` holds each word's head (itself for the root), UPOS and relation. `slots` gives each slot's words.
    """
    slot_pieces = np.zeros(len(pieces.firsts), np.int64)
    for slot, words in slots.items():
        slot_pieces[words.start : words.stop] = FIRST_SLOT + slot
    words_of = pieces.words_of_pieces()
    columns = [
        words_of,
        *(column[words_of] for column in (*tree, slot_pieces)),
        np.full_like(words_of, style),
    ]
    features = np.stack(columns, axis=1).astype(np.int16)
    features[[0, -1], FEATURES.index("slot")] = 0
    return features
