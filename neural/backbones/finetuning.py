"""Runs a recipe on a backbone, with the tasks and the loop of the embedded model."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from transformers.modeling_outputs import BaseModelOutput

from posdep.errors import PosdepError
from posdep.neural.backbones.backbone import open_backbone
from posdep.neural.backbones.catalogue import is_pretrained, locate
from posdep.neural.backbones.guided import GuidedModel, load_guided
from posdep.neural.backbones.languages import INTO_TAMIL
from posdep.neural.backbones.stand_ins import stand_ins
from posdep.neural.pieces import padded
from posdep.neural.training.corpora import Folders
from posdep.neural.training.pairs import Pair
from posdep.neural.training.recipe import Data, ParallelCorpus, Stage
from posdep.neural.training.supervision import Teacher
from posdep.neural.training.task import IGNORED, Task, tensor
from posdep.neural.training.train import BaseTraining
from posdep.neural.training.translation import PairTask, Translation


class BackboneTask(PairTask):
    def __init__(
        self, model: GuidedModel, corpora: Sequence[ParallelCorpus], folders: Folders, teacher: Teacher | None
    ) -> None:
        self.model = model
        super().__init__(corpora, folders, teacher)

    def _example(self, pair: Pair) -> Translation:
        vocabulary, source = self.model.english, stand_ins(pair.words, pair.slots)
        target = vocabulary.target_ids(source.numbered(pair.target))
        return Translation(vocabulary.window([source.words]), {}, pair.style, target)

    def _predict(self, batch: Sequence[Translation]) -> tuple[Tensor, Tensor]:
        model, windows = self.model, [example.pieces for example in batch]
        read = [[*model.prompt, *example.target] for example in batch]
        given = [IGNORED] * (len(model.prompt) - 1)
        gold = tensor(model, padded([[*given, *e.target, model.english.end] for e in batch], IGNORED))
        logits = model.backbone(
            encoder_outputs=BaseModelOutput(model.source_states(windows)),
            attention_mask=tensor(model, padded([[1] * len(window.ids) for window in windows])),
            decoder_input_ids=tensor(model, padded(read, model.backbone.config.pad_token_id)),
            use_cache=False,
        ).logits
        return logits[gold != IGNORED], gold[gold != IGNORED]


class FineTuning(BaseTraining[GuidedModel]):
    def save(self, model: GuidedModel, name: str) -> None:
        model.cpu().save(self.out)

    def _load(self, checkpoint: Path) -> tuple[GuidedModel, dict[str, Any]]:
        content = torch.load(checkpoint, map_location="cpu", weights_only=True)
        model = self._untrained()
        try:
            model.load_state_dict(content["weights"])
        except RuntimeError as error:
            raise PosdepError(f"{checkpoint} is of another model. Give a new folder as --out.") from error
        return model, content["progress"]

    def _first_model(self, stage: Stage, earlier: Sequence[Stage]) -> GuidedModel:
        return self._model_after(earlier[-1].name if earlier else None, stage)

    def _model_after(self, name: str | None, stage: Stage) -> GuidedModel:
        if name and self.checkpoint(name).exists():
            return self._load(self.checkpoint(name))[0]
        if name and not self.start:
            raise self._missing(stage, name)
        return self._untrained()

    def _prepare(self, model: GuidedModel, stage: Stage) -> None:
        pretrained = model.pretrained_weights()
        for name, weight in model.named_parameters():
            # Most backbones' positions are sinusoids, though some classes store them as weights.
            is_fixed = "embed_positions" in name or (stage.freeze_backbone and weight in pretrained)
            weight.requires_grad_(not is_fixed)

    def _translation(self, model: GuidedModel, data: Data, frozen: bool, teacher: Teacher | None) -> Task:
        return BackboneTask(model, data.parallel, self.folders, teacher)

    def _untrained(self) -> GuidedModel:
        name = self.recipe.backbone or ""
        source = self.start or (self.folders.recipe / name if name.startswith(".") else name)
        if not is_pretrained(source):
            raise PosdepError(f"{source} is not a pretrained model: it has no config.json.")
        backbone = open_backbone(locate(source), INTO_TAMIL)
        return load_guided(backbone) if backbone.is_guided else GuidedModel(backbone, self.recipe.model)
