"""What the work on Tamil and Malayalam needs from trained models."""

from collections.abc import Sequence
from typing import Protocol

from posdep.dravidian.statistics import Statistics

OFFENSIVE = "offensive"


class Classifier(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def labels(self) -> Sequence[str]: ...

    def scores(self, texts: Sequence[str]) -> list[dict[str, float]]:
        """Each text's probability of each label."""


class Models(Protocol):
    """Each model is loaded when it is first asked for."""

    def language(self) -> Classifier:
        """Labels text in Latin letters as `en`, `ta` or `ml`."""

    def abuse(self, language: str) -> Classifier:
        """One of its labels is `OFFENSIVE`."""

    def statistics(self) -> Statistics: ...
