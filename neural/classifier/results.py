"""What a classifier says of a text."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from posdep.dravidian.protocols import Classifier


@dataclass(frozen=True)
class Classified:
    text: str
    label: str
    """Empty for an empty text."""
    scores: dict[str, float]

    def to_dict(self) -> dict[str, Any]:
        return dict(vars(self))

    def __str__(self) -> str:
        return f"{self.label} ({self.scores[self.label]:.2f})  {self.text}" if self.label else ""


def classified(classifier: Classifier, texts: Sequence[str]) -> list[Classified]:
    return [
        Classified(text, max(scores, key=scores.__getitem__), scores)
        if text.strip()
        else Classified(text, "", {})
        for text, scores in zip(texts, classifier.scores(texts), strict=True)
    ]
