"""The joint model on a backbone.

The backbone's encoder runs twice. The heads read its first, plain pass, so they never see tags. The second
pass gets their predictions as embeddings and as an attention bias, and the decoder reads that one.
"""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from posdep.errors import PosdepError
from posdep.neural.backbones.backbone import Backbone, opening, quietly
from posdep.neural.backbones.catalogue import ADDED
from posdep.neural.backbones.search import unshifted
from posdep.neural.backbones.vocabulary import Vocabulary
from posdep.neural.config import ModelConfig
from posdep.neural.model.encoder import Encoding, HeadedEncoder
from posdep.neural.model.layers import MASKED, FeedForward
from posdep.neural.model.network import Network
from posdep.neural.model.translator import SyntaxBias, SyntaxEmbeddings
from posdep.neural.pieces import Pieces, padded
from posdep.neural.source import source_features
from posdep.neural.training.syntax import predict_trees
from posdep.neural.training.task import encode, tensor

_VERSION = "1"


class _Heads(HeadedEncoder):
    def __init__(self, config: ModelConfig, states: Callable[[Tensor], Tensor]) -> None:
        super().__init__()
        self._states = states
        self.norm = nn.LayerNorm(config.lower_width)
        self._add_heads(config.lower_width, config.arc_width)

    def forward(self, ids: Tensor, shapes: Tensor, firsts: Tensor) -> Encoding:
        x = self.norm(self._states(ids))
        return self._read(x, ids, firsts, x)


class GuidedModel(Network):
    """What it adds on the way to the decoder starts at zero, so it first translates as the backbone does."""

    english: Vocabulary

    def __init__(self, backbone: Backbone, config: ModelConfig) -> None:
        super().__init__()
        self.backbone: Any = backbone.load(config.decoder_layers)
        self.english, self.prompt = backbone.vocabulary, backbone.prompt
        stack = self.backbone.get_encoder()
        width = stack.get_input_embeddings().weight.shape[1]
        self.config = replace(config, lower_width=width)
        self.encoder = _Heads(self.config, self._states)
        self.syntax = SyntaxEmbeddings(width) if config.syntax_embeddings else None
        self.syntax_bias = SyntaxBias(stack.config.num_attention_heads) if config.syntax_attention else None
        # With the backbone frozen, this is all that the five losses share.
        self.adapter = FeedForward(width, config.arc_width)
        for weight in self.adapter.contract.parameters():
            nn.init.zeros_(weight)

    def source_states(self, windows: Sequence[Pieces]) -> Tensor:
        """What the decoder attends to, [batch, pieces, width]."""
        ids = tensor(self, padded([window.ids for window in windows]))
        if not self.syntax and not self.syntax_bias:
            return self._states(ids)
        with torch.no_grad():
            trees = [column.cpu().numpy() for column in predict_trees(self, encode(self, windows), windows)]
        torch.clear_autocast_cache()  # Weights that were cast without a gradient would be used again.
        features = [
            tensor(self, source_features(window, [column[row] for column in trees], {}))
            for row, window in enumerate(windows)
        ]
        return self._states(ids, pad_sequence(features, batch_first=True).long())

    def shared_weight(self) -> Tensor:
        return self.adapter.contract.weight

    def pretrained_weights(self) -> set[Tensor]:
        """The decoder that an encoder alone was given has never translated, so it counts as new."""
        is_given = self.backbone.config.model_type == "encoder-decoder"
        return set((self.backbone.get_encoder() if is_given else self.backbone).parameters())

    def set_dropout(self, rate: float) -> None:
        super().set_dropout(rate)
        for module in self.backbone.modules():
            if isinstance(module, nn.Dropout):
                module.p = rate
            elif isinstance(getattr(module, "dropout", None), float):
                module.dropout = rate
            if hasattr(module, "layerdrop"):  # Processes would skip different layers.
                module.layerdrop = 0.0

    def save(self, folder: Path) -> None:
        """A folder that transformers can load too, with the added parts in a file of their own."""
        with quietly():
            self.backbone.save_pretrained(folder)
        self.english.save(folder)
        added = {name: value for name, value in self.state_dict().items() if not name.startswith("backbone.")}
        save_file(added, folder / ADDED, {"version": _VERSION, "config": json.dumps(asdict(self.config))})

    def _states(self, shifted: Tensor, features: Tensor | None = None) -> Tensor:
        stack = self.backbone.get_encoder()
        ids, mask = unshifted(shifted, self.backbone.config.pad_token_id)
        # Marian scales its embeddings outside their module.
        x = stack.get_input_embeddings()(ids) * getattr(stack, "embed_scale", 1)
        if features is not None:
            word, head, upos, deprel, *_ = features.unbind(-1)
            if self.syntax:  # In the backbone's own units: T5's embeddings are 200 times the size of XLM-R's.
                x = x + self.syntax(upos, deprel) * x.detach().std(-1, keepdim=True)
            if self.syntax_bias:  # transformers adds a mask of four dimensions to every layer's scores.
                padding = (mask == 0)[:, None, None, :]
                mask = self.syntax_bias(word, head, upos).masked_fill(padding, MASKED).to(x.dtype)
        states = stack(inputs_embeds=x, attention_mask=mask)[0]
        return states + self.adapter(states)


def load_guided(backbone: Backbone) -> GuidedModel:
    path = backbone.folder / ADDED
    with opening(backbone.place):
        with safe_open(path, "pt") as file:
            facts = file.metadata()
        if facts["version"] != _VERSION:
            raise PosdepError(f"{path} has version {facts['version']} of the model format. Upgrade posdep.")
        model = GuidedModel(backbone, ModelConfig(**json.loads(facts["config"])))
        model.load_state_dict(model.backbone.state_dict(prefix="backbone.") | load_file(path))
    return model.eval()
