"""Finds abuse in Tamil, Tanglish and Malayalam that the English detector cannot see."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from posdep.document import Window
from posdep.dravidian.protocols import OFFENSIVE, Classifier, Models
from posdep.dravidian.scripts import romanised
from posdep.dravidian.tanglish import TanglishLookup
from posdep.dravidian.transliteration import Transliterator
from posdep.engine.detection import Detection
from posdep.engine.detector import Detector
from posdep.engine.tamil_findings import sentence_text, tamil_findings
from posdep.engine.view import View
from posdep.results import Finding
from posdep.rewriting.draft import Draft, Edit
from posdep.tamil.lookup import TamilLookup

CATEGORY = "profanity"

_WINDOW_TOKENS = 60
"""The classifiers learnt from whole comments, most of which are shorter than this."""


class DravidianDetector:
    def __init__(self, detector: Detector, models: Models) -> None:
        self._detector, self._policy, self._models = detector, detector.policy, models

    @cached_property
    def transliterator(self) -> Transliterator:
        return Transliterator(self._models.statistics())

    @cached_property
    def _tanglish(self) -> TanglishLookup:
        return TanglishLookup(self._detector.tamil, self._policy.tamil.values(), self.transliterator)

    @cached_property
    def _without_allowed(self) -> TamilLookup:
        return TamilLookup(self._policy.tamil, ())

    @cached_property
    def _allowed(self) -> frozenset[str]:
        return frozenset(word.lower() for word in self._policy.allow)

    def in_tanglish(self, view: View) -> Iterator[Detection]:
        """The lexicons' findings. A replacement is in Latin letters too."""
        if ("kind", "word") not in view.index:
            return
        for found in tamil_findings(view, self._tanglish.hits(sentence_text(view))):
            if view.text.document.text[found.finding.start : found.finding.end].lower() not in self._allowed:
                yield replace(found, neutral=found.neutral and romanised(found.neutral))

    def is_native(self, match: Detection) -> bool:
        """Whether an English rule read only words that are not English here: `kallu` is a stone."""
        tokens = (match.view.tokens[index] for index in match.span)
        return all(self.transliterator.is_tanglish(t.text, t.norm) or t.kind == "punct" for t in tokens)

    def by_classifier(
        self, classifier: Classifier, views: Sequence[View], known: Sequence[Detection]
    ) -> Iterator[tuple[Window, list[Detection]]]:
        """Each window with its findings: none, where a `known` finding already explains its score."""
        explained = {found.view.number for found in known if not found.finding.guard}
        threshold = self._policy.categories[CATEGORY].threshold
        texts = {view: text for view in views if (text := self._readable(view))}
        for window in _windows(list(texts)):
            score = classifier.scores([" ".join(texts[view] for view in window)])[0][OFFENSIVE]
            blamed = []
            if score > threshold and explained.isdisjoint(view.number for view in window):
                own = [scores[OFFENSIVE] for scores in classifier.scores([texts[view] for view in window])]
                blamed = [
                    v for v, part in zip(window, own, strict=True) if part > threshold or part == max(own)
                ]
            sentences = range(window[0].number, window[-1].number + 1)
            yield Window(sentences, {CATEGORY: score}), [_over_sentence(view, score) for view in blamed]

    def _readable(self, view: View) -> str:
        """The sentence less the words that the policy allows. Nothing, if it has no words or is a notice."""
        text = sentence_text(view).replace(self._policy.withheld.en, "")
        if self._allowed:
            found = set(self._without_allowed.hits(text)) - set(self._detector.tamil.hits(text))
            lifted = (
                Edit(hit.start, hit.end, "", "drop") for hit in sorted(found, key=lambda hit: hit.start)
            )
            words = Draft(text, tuple(lifted)).text.split()
            text = " ".join(word for word in words if word.strip(".,!?").lower() not in self._allowed)
        has_words = any(token.kind in ("word", "foreign") for token in view.tokens)
        return text if has_words and any(map(str.isalpha, text)) else ""


def _windows(views: Sequence[View]) -> list[list[View]]:
    windows: list[list[View]] = []
    for view in views:
        if not windows or sum(len(own.tokens) for own in (*windows[-1], view)) > _WINDOW_TOKENS:
            windows.append([])
        windows[-1].append(view)
    return windows


def _over_sentence(view: View, score: float) -> Detection:
    message = f"The model alone scores this sentence as {CATEGORY} ({score:.2f})."
    finding = Finding(
        CATEGORY, "mild", view.tokens[0].start, view.tokens[-1].end, "model", message, score=score
    )
    return Detection(finding, view, range(len(view.tokens)))
