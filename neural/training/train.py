"""Runs a recipe's stages in order, going on from whatever an earlier run left."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, TypeVar

import torch
from tokenizers import Tokenizer

from posdep.errors import PosdepError, suggest
from posdep.extras import require
from posdep.neural.export.storage import load_model
from posdep.neural.model.joint import JointModel, bert_file
from posdep.neural.model.network import Network
from posdep.neural.training import processes
from posdep.neural.training.checkpoint import load_checkpoint
from posdep.neural.training.contrast import ContrastTask
from posdep.neural.training.corpora import Folders
from posdep.neural.training.finish import finish
from posdep.neural.training.loop import StageRun
from posdep.neural.training.offence import OffenceTask
from posdep.neural.training.pairs import read_pairs
from posdep.neural.training.recipe import Data, Part, Recipe, Stage, find_recipe, load_recipe
from posdep.neural.training.supervision import Teacher
from posdep.neural.training.syntax import SyntaxTask, read_treebank
from posdep.neural.training.task import Task
from posdep.neural.training.translation import TranslationTask
from posdep.neural.training.vocabularies import learn_english, learn_tamil

N = TypeVar("N", bound=Network)


def train(
    recipe: str | Path,
    out: Path,
    *,
    data: Path | None = None,
    stages: Sequence[str] = (),
    start: Path | None = None,
    report: Callable[[str], None] = print,
    stop: Callable[[], bool] = lambda: False,
) -> bool:
    """Train a recipe, or only the named `stages`, and leave a model folder at `out`.

    `start` is a model folder that stands in for the stages before the first. Returns False if `stop` ended
    the training early; the same call then goes on from there.
    """
    path = find_recipe(str(recipe))
    loaded = load_recipe(path)
    names = [stage.name for stage in loaded.stages]
    for name in stages:
        if name not in names:
            raise PosdepError(f"{path} has no stage {name}. {suggest(name, names)}")
    with processes.joined():
        first = processes.rank() == 0
        training = _kind_of(loaded)(
            loaded, Folders(data or Path(), path.parent), out, start, report if first else lambda _: None
        )
        for index, stage in enumerate(loaded.stages):
            if stages and stage.name not in stages:
                continue
            model = training.run_stage(stage, loaded.stages[:index], stop)
            if model is None:
                return False
    if first and model:
        report("exporting")
        training.save(model, path.stem)
        (out / "recipe.yaml").write_bytes(path.read_bytes())
    return True


def _kind_of(recipe: Recipe) -> type["BaseTraining"]:
    if not recipe.backbone:
        return Training
    require("pretrained", "A recipe with a `backbone`")
    from posdep.neural.backbones.finetuning import FineTuning

    return FineTuning


@dataclass(frozen=True)
class BaseTraining(ABC, Generic[N]):
    recipe: Recipe
    folders: Folders
    out: Path
    start: Path | None
    report: Callable[[str], None]
    teacher: Teacher = field(default_factory=Teacher)

    def checkpoint(self, stage: str) -> Path:
        return self.out / "checkpoints" / f"{stage}.pt"

    def run_stage(self, stage: Stage, earlier: Sequence[Stage], stop: Callable[[], bool]) -> N | None:
        """Returns the model, or nothing if `stop` came first."""
        torch.manual_seed(self.recipe.seed)
        if self.checkpoint(stage.name).exists():
            model, progress = self._load(self.checkpoint(stage.name))
            if progress["step"] >= stage.steps:
                return model
        else:
            model, progress = self._first_model(stage, earlier), {"seed": self.recipe.seed}
        self.report(f"{stage.name}: reading the data")
        self._prepare(model, stage)
        model.to("cuda" if torch.cuda.is_available() else "cpu")
        teacher = self.teacher if stage.by_policy else None
        tasks = self._tasks(model, self.recipe, list(stage.batches), stage.frozen, teacher)
        if stage.tutor and isinstance(offence := tasks.get("offence"), OffenceTask):
            offence.tutor = self._model_after(stage.tutor, stage).to(model.encoder.norm.weight.device).eval()
        dev = list(self._tasks(model, self.recipe.dev, list(stage.batches), stage.frozen).values())
        run = StageRun(model, stage, tasks, dev, self.checkpoint(stage.name), progress, self.report)
        return model if run.run(stop) else None

    def _tasks(
        self,
        model: N,
        data: Data,
        names: Sequence[str],
        frozen: bool = False,
        teacher: Teacher | None = None,
    ) -> dict[str, Task]:
        tasks: dict[str, Task] = {}
        if "translation" in names and data.parallel:
            tasks["translation"] = self._translation(model, data, frozen, teacher)
        if "syntax" in names and data.syntax:
            tasks["syntax"] = SyntaxTask(model, data.syntax, self.folders)
        if "contrast" in names and data.syntax:
            tasks["contrast"] = ContrastTask(model, data.syntax, self.folders)
        if "offence" in names and data.offence:
            tasks["offence"] = OffenceTask(model, data.offence, self.folders, teacher)
        return tasks

    @abstractmethod
    def save(self, model: N, name: str) -> None:
        """Write the model folder."""

    @abstractmethod
    def _load(self, checkpoint: Path) -> tuple[N, dict[str, Any]]: ...

    @abstractmethod
    def _first_model(self, stage: Stage, earlier: Sequence[Stage]) -> N: ...

    @abstractmethod
    def _model_after(self, name: str | None, stage: Stage) -> N:
        """What the stage `name` left for `stage`. With no name, the model before any training."""

    @abstractmethod
    def _prepare(self, model: N, stage: Stage) -> None:
        """Give the model what the stage needs, and choose which of its weights learn."""

    @abstractmethod
    def _translation(self, model: N, data: Data, frozen: bool, teacher: Teacher | None) -> Task: ...

    def _missing(self, stage: Stage, earlier: str) -> PosdepError:
        return PosdepError(
            f"Stage {stage.name} goes on from stage {earlier}. Run that first, or give --start."
        )


class Training(BaseTraining[JointModel]):
    """Of a model in the embedded one's form."""

    def save(self, model: JointModel, name: str) -> None:
        finish(model, self.calibration_tasks(model), self.out, name)

    def calibration_tasks(self, model: JointModel) -> dict[str, Task]:
        """The dev data of each task, or else its training data."""
        names = ["syntax", "offence", *["translation"] * (model.tamil is not None)]
        dev = self._tasks(model, self.recipe.dev, names)
        return dev | self._tasks(model, self.recipe, [name for name in names if name not in dev])

    def _load(self, checkpoint: Path) -> tuple[JointModel, dict[str, Any]]:
        return load_checkpoint(checkpoint)

    def _prepare(self, model: JointModel, stage: Stage) -> None:
        if "translation" in stage.batches and model.tamil is None:
            targets = [
                pair.target for corpus in self.recipe.parallel for pair in read_pairs(self.folders, corpus)
            ]
            model.tamil = learn_tamil(targets, model.config.tamil_pieces)
        model.encoder.requires_grad_(not stage.frozen)
        if stage.frozen_layers:
            model.encoder.freeze_bottom(stage.frozen_layers)
        model.translator.requires_grad_("translation" in stage.batches)
        if self.recipe.pretrained:  # Most of its words are in no training set: they must stay among the rest.
            model.encoder.pieces.requires_grad_(False)

    def _translation(self, model: JointModel, data: Data, frozen: bool, teacher: Teacher | None) -> Task:
        return TranslationTask(model, data.parallel, self.folders, frozen, teacher)

    def _first_model(self, stage: Stage, earlier: Sequence[Stage]) -> JointModel:
        previous = earlier[-1].name if earlier else None
        sources: dict[Part, str | None] = {"encoder": previous, "translator": previous, **stage.start}
        models = {name: self._model_after(name, stage) for name in set(sources.values())}
        model, other = models[sources["encoder"]], models[sources["translator"]]
        model.translator, model.tamil = other.translator, other.tamil
        return model

    def _model_after(self, name: str | None, stage: Stage) -> JointModel:
        if name and self.checkpoint(name).exists():
            return load_checkpoint(self.checkpoint(name))[0]
        if self.start:
            return load_model(self.start)
        if name:
            raise self._missing(stage, name)
        recipe = self.recipe
        if recipe.pretrained:
            model = JointModel(
                recipe.model, Tokenizer.from_file(bert_file(recipe.pretrained, "tokenizer.json")), None
            )
            model.load_bert(recipe.pretrained)
            return model
        texts = [t.norm for corpus in recipe.syntax for s in read_treebank(self.folders, corpus) for t in s]
        texts += [row[c.source] for c in recipe.parallel for row in self.folders.rows(c, c.source)]
        texts += [row[c.column] for c in recipe.offence for row in self.folders.rows(c, c.column)]
        # The trainer breaks ties at random, so every process takes the first one's vocabulary.
        english = processes.from_first(learn_english(texts, recipe.model.english_pieces).to_str())
        return JointModel(recipe.model, Tokenizer.from_str(english), None)
