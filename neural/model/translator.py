"""The syntax-guided upper encoder and the Tamil decoder."""

from collections.abc import Mapping, Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from posdep.document import DEPRELS, UPOS
from posdep.neural.config import STYLES, ModelConfig
from posdep.neural.model.layers import (
    MASKED,
    Dropout,
    EncoderLayer,
    FeedForward,
    SelfAttention,
    attend,
    padding_bias,
    sinusoids,
    split_heads,
)
from posdep.neural.pieces import SHAPES

_ALPHABET = "abcdefghijklmnopqrstuvwxyz"
_SPELT = 10
_TREE_RELATIONS = 5  # None, sibling, head, dependent, same word.


def spelling_table(vocabulary: Mapping[str, int], size: int) -> Tensor:
    """For each English piece, the id of each letter in its place: what spelling a name in Tamil needs."""
    rows = [[0] * _SPELT for _ in range(size)]
    for piece, index in vocabulary.items():
        for place, letter in enumerate(piece.removeprefix("##")[:_SPELT]):
            if letter in _ALPHABET:
                rows[index][place] = 1 + place * len(_ALPHABET) + _ALPHABET.index(letter)
    return torch.tensor(rows, dtype=torch.int16)


class SyntaxEmbeddings(nn.Module):
    """Embeddings of a piece's UPOS and relation. They start at zero."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.upos = nn.Embedding.from_pretrained(torch.zeros(len(UPOS), width), freeze=False)
        self.deprel = nn.Embedding.from_pretrained(torch.zeros(len(DEPRELS), width), freeze=False)

    def forward(self, upos: Tensor, deprel: Tensor) -> Tensor:
        return self.upos(upos) + self.deprel(deprel)


class SyntaxBias(nn.Module):
    """An attention bias per head, for each pair of tags and each tree relation. It starts at zero."""

    def __init__(self, heads: int) -> None:
        super().__init__()
        self.pairs = nn.Embedding.from_pretrained(torch.zeros(len(UPOS) ** 2, heads), freeze=False)
        self.relations = nn.Embedding.from_pretrained(torch.zeros(_TREE_RELATIONS, heads), freeze=False)

    def forward(self, word: Tensor, head: Tensor, upos: Tensor) -> Tensor:
        relation = (head[:, :, None] == head[:, None, :]).long()
        relation = torch.where(head[:, :, None] == word[:, None, :], 2, relation)
        relation = torch.where(word[:, :, None] == head[:, None, :], 3, relation)
        relation = torch.where(word[:, :, None] == word[:, None, :], 4, relation)
        pair = upos[:, :, None] * len(UPOS) + upos[:, None, :]
        # Small steps would never move a bias far enough to matter, hence the factor.
        return 4 * (self.pairs(pair) + self.relations(relation)).permute(0, 3, 1, 2)


class DecoderLayer(nn.Module):
    def __init__(self, width: int, heads: int, hidden: int) -> None:
        super().__init__()
        self.heads = heads
        self.attention_norm, self.source_norm, self.feed_norm = (nn.LayerNorm(width) for _ in range(3))
        self.attention = SelfAttention(width, heads)
        self.source_query = nn.Linear(width, width)
        self.source_inputs = nn.Linear(width, 2 * width)
        self.source_output = nn.Linear(width, width)
        self.feed = FeedForward(width, hidden)
        self.dropout = Dropout()

    def remember(self, source: Tensor) -> list[Tensor]:
        """The keys and values of the source."""
        return [split_heads(part, self.heads) for part in self.source_inputs(source).chunk(2, -1)]

    def forward(
        self,
        x: Tensor,
        bias: Tensor | None,
        memory: Sequence[Tensor],
        padding: Tensor,
        past: Sequence[Tensor],
    ) -> tuple[Tensor, list[Tensor]]:
        query, key, value = self.attention.project(self.attention_norm(x))
        if past:
            key, value = torch.cat([past[0], key], 2), torch.cat([past[1], value], 2)
        x = x + self.dropout(self.attention.output(attend(query, key, value, bias)))
        # The beams of a sentence share its memory: they go in as that sentence's positions.
        query = self.source_query(self.source_norm(x)).reshape(padding.shape[0], -1, x.shape[-1])
        seen = attend(split_heads(query, self.heads), memory[0], memory[1], padding)
        x = x + self.dropout(self.source_output(seen).reshape(x.shape))
        return x + self.dropout(self.feed(self.feed_norm(x))), [key, value]


class Translator(nn.Module):
    spellings: Tensor

    def __init__(self, config: ModelConfig) -> None:
        super().__init__()
        self.width = width = config.width
        self.bridge = nn.Linear(2 * config.lower_width, width)
        self.register_buffer("spellings", torch.zeros(config.english_pieces, _SPELT, dtype=torch.int16))
        self.letters = nn.Embedding(1 + _SPELT * len(_ALPHABET), width)
        self.shapes = nn.Embedding(SHAPES, width)
        self.styles = nn.Embedding(STYLES, width)
        self.syntax = SyntaxEmbeddings(width) if config.syntax_embeddings else None
        self.syntax_bias = SyntaxBias(config.heads) if config.syntax_attention else None
        self.upper = nn.ModuleList(
            EncoderLayer(width, config.heads, config.hidden, norm_first=True)
            for _ in range(config.upper_layers)
        )
        self.upper_norm = nn.LayerNorm(width)
        self.tamil = nn.Embedding(config.tamil_pieces, width)
        self.decoder = nn.ModuleList(
            DecoderLayer(width, config.heads, config.hidden) for _ in range(config.decoder_layers)
        )
        self.decoder_norm = nn.LayerNorm(width)
        self.output = nn.Linear(width, config.tamil_pieces)
        self.output.weight = self.tamil.weight
        self.dropout = Dropout()
        for table in (self.letters, self.shapes, self.styles, self.tamil):
            nn.init.normal_(table.weight, std=0.5 * width**-0.5)

    def encode(self, context: Tensor, ids: Tensor, shapes: Tensor, features: Tensor) -> Tensor:
        """`features` is from `source_features`. Returns [batch, pieces, width]."""
        word, head, upos, deprel, slot, style = features.unbind(-1)
        halves = context.unflatten(-1, (2, -1))
        x = self.bridge(F.layer_norm(halves, halves.shape[-1:]).flatten(2))
        letters = F.embedding(ids, self.spellings).long()
        marks = self.letters(letters).sum(-2) + self.shapes(shapes) + self.styles(style)
        if self.syntax:
            marks = marks + self.syntax(upos, deprel)
        x = x + 4 * marks + self._embed(slot) * (slot != 0)[..., None]
        x = self.dropout(x + sinusoids(torch.arange(ids.shape[1], device=ids.device), self.width))
        bias = padding_bias(ids)
        if self.syntax_bias:
            bias = bias + self.syntax_bias(word, head, upos)
        for layer in self.upper:
            x = layer(x, bias)
        return self.upper_norm(x)

    def remember(self, source: Tensor) -> list[Tensor]:
        """A key and a value for each decoder layer."""
        return [part for layer in self._decoder_layers() for part in layer.remember(source)]

    def decode(
        self, target: Tensor, memory: Sequence[Tensor], padding: Tensor, past: Sequence[Tensor] = ()
    ) -> tuple[Tensor, list[Tensor]]:
        """Read a whole target, or one piece after `past`. Returns states for `output`, and the new past."""
        positions = torch.arange(target.shape[1], device=target.device)
        causal = None if past else (positions[None, :] > positions[:, None]) * MASKED
        start = past[0].shape[2] if past else 0
        x = self.dropout(self._embed(target) + sinusoids(positions + start, self.width))
        present: list[Tensor] = []
        for index, layer in enumerate(self.decoder):
            own = slice(2 * index, 2 * index + 2)
            x, keys_and_values = layer(x, causal, memory[own], padding, past[own])
            present += keys_and_values
        return self.decoder_norm(x), present

    def _embed(self, pieces: Tensor) -> Tensor:
        return self.tamil(pieces) * self.width**0.5

    def _decoder_layers(self) -> list[DecoderLayer]:
        return [layer for layer in self.decoder if isinstance(layer, DecoderLayer)]
