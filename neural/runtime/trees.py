"""Decodes arc scores into a well-formed tree."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from posdep.document import DEPRELS

_SECOND_ROOT = 1e5
_IOBJ, _OBJ = DEPRELS.index("iobj"), DEPRELS.index("obj")


def best_tree(scores: NDArray) -> list[int]:
    """The heads of the best tree with one root, for scores [dependent, head]. The root heads itself."""
    heads = scores.argmax(1).tolist()
    if sum(head == word for word, head in enumerate(heads)) == 1 and not _cycle(heads):
        return heads
    # Node 0 stands above the root. Attaching to it costs so much that only one word does.
    full = np.full((len(heads) + 1,) * 2, -np.inf)
    full[1:, 1:] = scores
    full[1:, 0] = scores.diagonal() - _SECOND_ROOT
    np.fill_diagonal(full, -np.inf)
    return [head - 1 if head else word for word, head in enumerate(_arborescence(full)[1:].tolist())]


def with_one_iobj(heads: NDArray, relations: NDArray) -> NDArray:
    """Each relation is named alone, so a verb can get two indirect objects. The later is its object."""
    indirect = np.flatnonzero(relations == _IOBJ).tolist()
    mended = relations.copy()
    for earlier, later in pairwise(indirect):
        if heads[earlier] == heads[later]:
            mended[later] = _OBJ
    return mended


def _arborescence(scores: NDArray) -> NDArray:
    """Chu-Liu-Edmonds: shrink each cycle to one node until none is left, then open them in reverse."""
    shrunk = []
    while len(cycle := np.array(_cycle((heads := scores.argmax(1)).tolist()), int)):
        rest = np.setdiff1d(np.arange(len(heads)), cycle, assume_unique=True)
        from_outside = scores[np.ix_(cycle, rest)] - scores[cycle, heads[cycle]][:, None]
        to_outside = scores[np.ix_(rest, cycle)]
        shrunk.append((heads, cycle, rest, from_outside.argmax(0), to_outside.argmax(1)))
        smaller = np.full((len(rest) + 1,) * 2, -np.inf)
        smaller[:-1, :-1] = scores[np.ix_(rest, rest)]
        smaller[-1, :-1], smaller[:-1, -1] = from_outside.max(0), to_outside.max(1)
        scores = smaller
    for outer, members, rest, entered_at, left_from in reversed(shrunk):
        in_cycle = heads[:-1] == len(rest)
        outer[rest] = np.where(in_cycle, members[left_from], rest[np.where(in_cycle, 0, heads[:-1])])
        outer[members[entered_at[heads[-1]]]] = rest[heads[-1]]
        heads = outer
    return heads


def _cycle(heads: Sequence[int]) -> list[int]:
    """Some cycle of two or more nodes, or nothing."""
    visited_from = [-1] * len(heads)
    for start in range(len(heads)):
        node, path = start, []
        while visited_from[node] < 0:
            visited_from[node] = start
            path.append(node)
            node = heads[node]
        if visited_from[node] == start and heads[node] != node:
            return path[path.index(node) :]
    return []
