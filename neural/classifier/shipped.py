"""The models for Tamil and Malayalam that ship with posdep. `shipping.py` makes them."""

from functools import cache
from pathlib import Path

from posdep.dravidian.protocols import Classifier
from posdep.dravidian.statistics import Statistics
from posdep.neural.classifier.folder import reading
from posdep.neural.classifier.linear import LinearClassifier

MODELS = Path(__file__).parent / "models"
LANGUAGE, STATISTICS = "language", "transliteration.json.xz"


class ShippedModels:
    def language(self) -> Classifier:
        return _classifier(LANGUAGE)

    def abuse(self, language: str) -> Classifier:
        return _classifier(f"abuse-{language}")

    def statistics(self) -> Statistics:
        return _statistics()


@cache
def _classifier(name: str) -> Classifier:
    with reading(MODELS / name) as manifest:
        return LinearClassifier.read(MODELS / name, manifest.labels)


@cache
def _statistics() -> Statistics:
    from posdep.neural.classifier.counting import read_statistics

    return read_statistics(MODELS / STATISTICS)
