"""Scores findings against labels, for the rules alone, the model alone and both."""

from collections.abc import Collection, Iterator, Mapping, Sequence

import numpy as np

from posdep.document import Document
from posdep.engine.hot_words import hot_words
from posdep.evaluation.measures import macro_f1, precision_recall_f1, roc_auc
from posdep.policy.schema import Category
from posdep.results import Checked


def score_detection(
    results: Sequence[Checked],
    labels: Sequence[bool],
    wanted: Collection[str],
    categories: Mapping[str, Category],
) -> dict[str, dict[str, float]]:
    """A row counts as found if it has a finding of a `wanted` category. The model alone has no guards."""
    gold = np.array(labels)
    findings = [[finding for finding in result.findings if finding.category in wanted] for result in results]
    verdicts = {
        "rules": [any(finding.by == "rule" for finding in own) for own in findings],
        "model": [
            any(result.scores[name] > categories[name].threshold for name in wanted) for result in results
        ],
        "both": [bool(own) for own in findings],
    }
    figures = {name: _figures(gold, np.array(found)) for name, found in verdicts.items()}
    if gold.any() and not gold.all():
        scores = np.array([max(result.scores[name] for name in wanted) for result in results])
        figures["model"]["ROC-AUC"] = 100 * roc_auc(gold, scores)
    return figures


def _figures(gold: np.ndarray, found: np.ndarray) -> dict[str, float]:
    figures: dict[str, float] = {}
    if gold.any():
        figures |= dict(zip(("precision", "recall", "F1"), precision_recall_f1(gold, found), strict=True))
        figures |= {"macro-F1": macro_f1(gold, found), "accuracy": (gold == found).mean()}
    if not gold.all():
        figures["false alarms"] = found[~gold].mean()
    return {name: 100 * float(value) for name, value in figures.items()}


def score_spans(documents: Sequence[Document], spans: Sequence[Sequence[Sequence[int]]]) -> float:
    """The token head's character F1, averaged over rows as in SemEval-2021 Task 5.

    Its words are picked as for a finding. Every row of that task is offensive, so the other head has no say.
    """
    scores = []
    for document, own in zip(documents, spans, strict=True):
        gold, found = {at for start, end in own for at in range(start, end)}, set(_blamed(document))
        scores.append(2 * len(gold & found) / (len(gold) + len(found)) if gold or found else 1.0)
    return 100 * float(np.mean(scores))


def _blamed(document: Document) -> Iterator[int]:
    """The characters of hot words, and the spaces between neighbouring ones."""
    for window in document.windows:
        sentences = [document.sentences[number] for number in window.sentences]
        for sentence, hot in zip(sentences, hot_words(sentences), strict=True):
            for at in hot:
                yield from range(
                    sentence[at - 1].end if at - 1 in hot else sentence[at].start, sentence[at].end
                )
