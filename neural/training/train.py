"""Runs a recipe's stages in order, going on from whatever an earlier run left."""

import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from threading import Event, current_thread, main_thread

import torch
from tokenizers import Tokenizer

from posdep.errors import PosdepError, suggest
from posdep.neural.model.joint import JointModel, bert_file
from posdep.neural.training.checkpoint import load_checkpoint
from posdep.neural.training.corpora import Folders
from posdep.neural.training.loop import StageRun
from posdep.neural.training.offence import OffenceTask
from posdep.neural.training.recipe import Dev, Part, Recipe, Stage, load_recipe
from posdep.neural.training.syntax import SyntaxTask, read_treebank
from posdep.neural.training.task import Task
from posdep.neural.training.translation import TranslationTask
from posdep.neural.training.vocabularies import learn_english


@dataclass(frozen=True)
class Training:
    recipe: Recipe
    folders: Folders
    out: Path
    start: Path | None
    report: Callable[[str], None]

    def checkpoint(self, stage: str) -> Path:
        return self.out / "checkpoints" / f"{stage}.pt"

    def run_stage(self, stage: Stage, earlier: Sequence[Stage], stop: Callable[[], bool]) -> JointModel | None:
        """Returns the model, or nothing if `stop` came first."""
        torch.manual_seed(self.recipe.seed)
        if self.checkpoint(stage.name).exists():
            model, progress = load_checkpoint(self.checkpoint(stage.name))
            if progress["step"] >= stage.steps:
                return model
        else:
            model, progress = self._first_model(stage, earlier), {"seed": self.recipe.seed}
        self.report(f"{stage.name}: reading the data")
        model.to("cuda" if torch.cuda.is_available() else "cpu")
        model.encoder.requires_grad_(not stage.frozen)
        model.translator.requires_grad_("translation" in stage.batches)
        if self.recipe.pretrained:  # Most of its words are in no training set: they must stay among the rest.
            model.encoder.pieces.requires_grad_(False)
        tasks = self._tasks(model, stage, self.recipe)
        dev = list(self._tasks(model, stage, self.recipe.dev).values())
        run = StageRun(model, stage, tasks, dev, self.checkpoint(stage.name), progress, self.report)
        return model if run.run(stop) else None

    def _tasks(self, model: JointModel, stage: Stage, data: Recipe | Dev) -> dict[str, Task]:
        tasks: dict[str, Task] = {}
        if "translation" in stage.batches and data.parallel:
            tasks["translation"] = TranslationTask(model, data.parallel, self.folders, stage.frozen)
        if "syntax" in stage.batches and data.syntax:
            tasks["syntax"] = SyntaxTask(model, data.syntax, self.folders)
        if "offence" in stage.batches and data.offence:
            tasks["offence"] = OffenceTask(model, data.offence, self.folders)
        return tasks

    def _first_model(self, stage: Stage, earlier: Sequence[Stage]) -> JointModel:
        model, other = self._part_from(stage, "encoder", earlier), self._part_from(stage, "translator", earlier)
        model.translator, model.tamil = other.translator, other.tamil
        return model

    def _part_from(self, stage: Stage, part: Part, earlier: Sequence[Stage]) -> JointModel:
        if name := stage.start.get(part) or (earlier and earlier[-1].name):
            if not self.checkpoint(name).exists():
                raise PosdepError(f"Stage {stage.name} starts from stage {name}, which has not been run.")
            return load_checkpoint(self.checkpoint(name))[0]
        recipe = self.recipe
        if recipe.pretrained:
            english = Tokenizer.from_file(bert_file(recipe.pretrained, "tokenizer.json"))
            model = JointModel(recipe.model, english, None)
            model.load_bert(recipe.pretrained)
            return model
        texts = [t.norm for corpus in recipe.syntax for s in read_treebank(self.folders, corpus) for t in s]
        texts += [row[c.source] for c in recipe.parallel for row in self.folders.rows(c, c.source)]
        return JointModel(recipe.model, learn_english(texts, recipe.model.english_pieces), None)
