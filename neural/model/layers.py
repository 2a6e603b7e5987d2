"""The Transformer parts that both encoders and the decoder share."""

import math
from functools import cache

import torch
from torch import Tensor, nn
from torch.nn import functional as F

MASKED = -1e4


class Dropout(nn.Module):
    """Dropout that cuts its masks from one pool: on a CPU, drawing random numbers costs a fifth of a step."""

    def __init__(self) -> None:
        super().__init__()
        self.rate = 0.0

    def forward(self, x: Tensor) -> Tensor:
        if not self.training or not self.rate:
            return x
        pool = _mask_pool(self.rate, x.dtype, x.device)
        spare = len(pool) - x.numel()
        if spare < len(pool) // 4:
            return F.dropout(x, self.rate)
        start = int(torch.randint(spare, ()))
        return x * pool[start : start + x.numel()].view(x.shape)


@cache
def _mask_pool(rate: float, dtype: torch.dtype, device: torch.device) -> Tensor:
    draws = torch.rand(1 << 22, generator=torch.Generator().manual_seed(0))
    return ((draws >= rate) / (1 - rate)).to(device, dtype)


def split_heads(x: Tensor, heads: int) -> Tensor:
    return x.unflatten(-1, (heads, -1)).transpose(1, 2)  # [batch, heads, length, width / heads]


def attend(query: Tensor, key: Tensor, value: Tensor, bias: Tensor | None) -> Tensor:
    """Attention over split heads. Returns [batch, length, width]."""
    scores = query @ key.transpose(-1, -2) * query.shape[-1] ** -0.5
    if bias is not None:
        scores = scores + bias.to(scores.dtype)
    return (scores.softmax(-1) @ value).transpose(1, 2).flatten(2)


def padding_bias(ids: Tensor) -> Tensor:
    return ((ids == 0) * MASKED)[:, None, None, :]  # [batch, 1, 1, length]


def sinusoids(positions: Tensor, width: int) -> Tensor:
    rates = torch.exp(torch.arange(width // 2, device=positions.device) * (-2 * math.log(10000) / width))
    angles = positions[..., None] * rates
    return torch.cat([angles.sin(), angles.cos()], -1)


class SelfAttention(nn.Module):
    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.heads = heads
        self.inputs = nn.Linear(width, 3 * width)
        self.output = nn.Linear(width, width)

    def project(self, x: Tensor) -> list[Tensor]:
        """Queries, keys and values."""
        return [split_heads(part, self.heads) for part in self.inputs(x).chunk(3, -1)]

    def forward(self, x: Tensor, bias: Tensor) -> Tensor:
        query, key, value = self.project(x)
        return self.output(attend(query, key, value, bias))


class FeedForward(nn.Module):
    def __init__(self, width: int, hidden: int, outputs: int | None = None) -> None:
        super().__init__()
        self.expand = nn.Linear(width, hidden)
        self.contract = nn.Linear(hidden, outputs or width)

    def forward(self, x: Tensor) -> Tensor:
        return self.contract(F.gelu(self.expand(x)))


class EncoderLayer(nn.Module):
    """BERT normalises after each part; layers trained from nothing learn faster normalising first."""

    def __init__(self, width: int, heads: int, hidden: int, norm_first: bool) -> None:
        super().__init__()
        self.norm_first = norm_first
        self.attention = SelfAttention(width, heads)
        self.attention_norm = nn.LayerNorm(width, eps=1e-12)
        self.feed = FeedForward(width, hidden)
        self.feed_norm = nn.LayerNorm(width, eps=1e-12)
        self.dropout = Dropout()

    def forward(self, x: Tensor, bias: Tensor) -> Tensor:
        if self.norm_first:
            x = x + self.dropout(self.attention(self.attention_norm(x), bias))
            return x + self.dropout(self.feed(self.feed_norm(x)))
        x = self.attention_norm(x + self.dropout(self.attention(x, bias)))
        return self.feed_norm(x + self.dropout(self.feed(x)))
