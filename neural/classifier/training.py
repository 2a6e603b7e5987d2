"""Trains a classifier by its recipe, saves it, and measures it on the dev rows."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from posdep.dravidian.protocols import Classifier
from posdep.errors import PosdepError, suggest
from posdep.extras import require
from posdep.neural.classifier.augmentation import augmented
from posdep.neural.classifier.folder import MANIFEST, Manifest
from posdep.neural.classifier.linear_training import train_linear
from posdep.neural.classifier.recipe import DrolicRecipe, LinearRecipe, Recipe
from posdep.neural.classifier.report import Report
from posdep.neural.classifier.rows import Rows

_MOST_LABELS = 200


class _Trained(Classifier, Protocol):
    def write(self, folder: Path) -> None: ...


def train_classifier(recipe: Recipe, train: Rows, dev: Rows, out: Path, say: Callable[[str], None]) -> Report:
    if out.is_dir() and any(out.iterdir()) and not (out / MANIFEST).is_file():
        raise PosdepError(f"{out} holds other files. Give a new folder, or a classifier's to replace it.")
    if not isinstance(recipe, LinearRecipe) or "round-trip" in recipe.augment:
        require("pretrained", "A model from the hub")
    _check_labels(train, dev)
    out.mkdir(parents=True, exist_ok=True)
    train = train.sample(recipe.sample or len(train.pairs), recipe.seed)
    labels = train.label_set
    # A label that the model cannot give has no say in its settings, but counts in the report.
    guide = Rows(tuple(pair for pair in dev.pairs if pair[1] in labels))
    _check_labels(train, guide)
    model = _trained(recipe, augmented(train, recipe, say), guide, say)
    model.write(out)
    Manifest(recipe.kind, labels, recipe.model_dump(mode="json")).write(out)
    return Report.on(model, dev)


def _check_labels(train: Rows, dev: Rows) -> None:
    labels = train.label_set
    if not 2 <= len(labels) <= _MOST_LABELS:
        raise PosdepError(
            f"A classifier needs 2 to {_MOST_LABELS} different labels, and the training rows have "
            f"{len(labels):,}. Is --label the right column?"
        )
    if set(labels).isdisjoint(dev.labels):
        hint = suggest(dev.labels[0], labels) if dev.pairs else ""
        raise PosdepError(f"The dev rows have none of the training rows' labels. {hint}".strip())


def _trained(recipe: Recipe, train: Rows, dev: Rows, say: Callable[[str], None]) -> _Trained:
    if isinstance(recipe, LinearRecipe):
        return train_linear(recipe, train, dev, say)
    from posdep.neural.classifier.drolic import train_drolic
    from posdep.neural.classifier.finetuning import fine_tune

    if isinstance(recipe, DrolicRecipe):
        return train_drolic(recipe, train, dev, say)
    return fine_tune(recipe, train, dev, say)
