"""The lower encoder and its heads: tags, tree and offence. `check` runs only this part."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from posdep.document import DEPRELS, UPOS
from posdep.neural.config import CATEGORIES, ModelConfig
from posdep.neural.model.layers import Dropout, EncoderLayer, FeedForward, padding_bias
from posdep.neural.pieces import SHAPES

_FARTHEST = 16


class Encoding(NamedTuple):
    upos: Tensor  # [batch, words, UPOS]
    arcs: Tensor  # [batch, dependent, head]; a word that heads itself is the root
    as_dependent: Tensor  # [batch, words, arc_width], for `Labeller`
    as_head: Tensor  # [batch, words, arc_width], for `Labeller`
    word_offence: Tensor  # [batch, words]
    offence: Tensor  # [batch, CATEGORIES]
    context: Tensor  # [batch, pieces, 2 * lower_width], for the translator


class Labeller(nn.Module):
    """Names the relation of a dependent to its head, with a diagonal biaffine form."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.output = nn.Linear(3 * width, len(DEPRELS))

    def forward(self, dependent: Tensor, head: Tensor) -> Tensor:
        return self.output(torch.cat([dependent, head, dependent * head], -1))


def pick(states: Tensor, positions: Tensor) -> Tensor:
    """states [batch, length, width] at positions [batch, n]."""
    offsets = torch.arange(states.shape[0], device=states.device)[:, None] * states.shape[1]
    return F.embedding(positions + offsets, states.flatten(0, 1))


class HeadedEncoder(nn.Module):
    """The heads, for any encoder. A subclass is called with `encoder_inputs` and returns an `Encoding`."""

    norm: nn.LayerNorm

    def _add_heads(self, width: int, arc: int) -> None:
        self.dropout = Dropout()
        self.tagger = nn.Linear(width, len(UPOS))
        self.roles = nn.Linear(width, 4 * arc)
        self.arc = nn.Linear(arc, arc)
        self.root = nn.Linear(arc, 1)
        self.distances = nn.Embedding(2 * _FARTHEST + 1, 1)
        self.labeller = Labeller(arc)
        self.word_offence = FeedForward(width, arc // 2, 1)
        self.offence = FeedForward(2 * width, arc, len(CATEGORIES))
        nn.init.zeros_(self.distances.weight)

    def _read(self, x: Tensor, ids: Tensor, firsts: Tensor, context: Tensor) -> Encoding:
        x = self.dropout(x)
        words = pick(x, firsts)
        dependent, head, as_dependent, as_head = self.dropout(F.gelu(self.roles(words))).chunk(4, -1)
        real = (ids != 0).to(x.dtype)[:, None, :]
        pooled = torch.cat([x[:, 0], (real @ x)[:, 0] / real.sum(-1)], -1)
        return Encoding(
            self.tagger(words),
            self._arcs(dependent, head),
            as_dependent,
            as_head,
            self.word_offence(words)[..., 0],
            self.offence(pooled),
            context,
        )

    def _arcs(self, dependent: Tensor, head: Tensor) -> Tensor:
        order = torch.arange(head.shape[1], device=head.device)
        distance = order[None, :] - order[:, None]
        scores = torch.where(distance == 0, self.root(dependent), self.arc(dependent) @ head.transpose(1, 2))
        return scores + self.distances(distance.clamp(-_FARTHEST, _FARTHEST) + _FARTHEST)[..., 0]


class LowerEncoder(HeadedEncoder):
    def __init__(self, config: ModelConfig) -> None:
        super().__init__()
        width = config.lower_width
        self.last_position = config.positions - 1
        self.pieces = nn.Embedding(config.english_pieces, width)
        self.positions = nn.Embedding(config.positions, width)
        self.shapes = nn.Embedding(SHAPES, width)
        self.norm = nn.LayerNorm(width, eps=1e-12)
        self.layers = nn.ModuleList(
            EncoderLayer(width, config.lower_heads, config.lower_hidden, norm_first=False)
            for _ in range(config.lower_layers)
        )
        nn.init.zeros_(self.shapes.weight)
        self._add_heads(width, config.arc_width)

    def freeze_bottom(self, layers: int) -> None:
        for part in (self.pieces, self.positions, self.shapes, self.norm, *list(self.layers)[:layers]):
            part.requires_grad_(False)

    def forward(self, ids: Tensor, shapes: Tensor, firsts: Tensor) -> Encoding:
        positions = torch.arange(ids.shape[1], device=ids.device).clamp(max=self.last_position)
        embedded = self.pieces(ids)
        x = self.dropout(self.norm(embedded + self.positions(positions) + self.shapes(shapes)))
        bias = padding_bias(ids)
        total = torch.zeros_like(x)
        for layer in self.layers:
            x = layer(x, bias)
            total = total + x
        # The top layer forgets much that translation needs, so it gets all layers and the bare pieces.
        context = torch.cat([total / len(self.layers), embedded], -1)
        return self._read(x, ids, firsts, context)
