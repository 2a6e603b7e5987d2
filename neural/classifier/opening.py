"""Opens a classifier of any kind. torch is imported only for those that need it."""

from pathlib import Path

from posdep.dravidian.protocols import Classifier
from posdep.extras import require
from posdep.neural.classifier.folder import reading
from posdep.neural.classifier.linear import LinearClassifier
from posdep.neural.classifier.recipe import DrolicRecipe, FineTuningRecipe


def open_classifier(folder: Path) -> Classifier:
    with reading(folder) as manifest:
        if manifest.kind == "linear":
            return LinearClassifier.read(folder, manifest.labels)
        require("pretrained", f"A {manifest.kind} classifier")
        from posdep.neural.classifier.drolic import DrolicClassifier
        from posdep.neural.classifier.finetuning import FineTunedClassifier

        if manifest.kind == "drolic":
            return DrolicClassifier.read(folder, manifest.labels, DrolicRecipe(**manifest.recipe))
        return FineTunedClassifier.read(folder, manifest.labels, FineTuningRecipe(**manifest.recipe))
