"""Holds a model's trees to those of a tutor that learned only syntax.

The treebank has no abuse, so without this the offence loss bends the parses of just the sentences that the
rules must read.
"""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional as F

from posdep.neural.model.encoder import Encoding, pick
from posdep.neural.model.network import Network
from posdep.neural.pieces import Pieces, padded
from posdep.neural.training.syntax import arc_scores
from posdep.neural.training.task import encode, tensor

_SHARE = 3
"""One row in this many is tutored, since each costs a pass through the tutor."""


def imitation_loss(model: Network, tutor: Network, encoding: Encoding, windows: Sequence[Pieces]) -> Tensor:
    """The divergence of tags, heads and relations from the tutor's, per word."""
    windows = windows[: -(-len(windows) // _SHARE)]
    real = tensor(model, padded([window.sentences for window in windows], -1)) >= 0
    rows, words = real.shape
    with torch.no_grad():
        taught = encode(tutor, windows)
        heads = arc_scores(tutor, taught, windows).argmax(-1)
        wanted = _logits(tutor, taught, windows, heads)
    own = Encoding(*(part[:rows, :words] for part in encoding))
    found = _logits(model, own._replace(arcs=own.arcs[:, :, :words]), windows, heads)
    losses = [
        F.kl_div(ours[real].float().log_softmax(-1), theirs[real].float().softmax(-1), reduction="batchmean")
        for ours, theirs in zip(found, wanted, strict=True)
    ]
    return torch.stack(losses).sum()


def _logits(model: Network, encoding: Encoding, windows: Sequence[Pieces], heads: Tensor) -> list[Tensor]:
    relations = model.encoder.labeller(encoding.as_dependent, pick(encoding.as_head, heads))
    return [encoding.upos, arc_scores(model, encoding, windows), relations]
