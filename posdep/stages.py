"""The way of a batch of texts: findings, then the English rewrite, then Tamil."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from posdep import __version__
from posdep.document import Document, Parser
from posdep.engine.detector import Detection, Detector
from posdep.policy.policy import Policy
from posdep.policy.schema import Action
from posdep.results import STATUSES, Change, Checked, Neutralized, Signature, Status, Translated
from posdep.rewriting.draft import Draft
from posdep.rewriting.learned import LearnedPass, Rewriter
from posdep.rewriting.neutralizer import Neutralizer, Revision
from posdep.segments import Translator
from posdep.text.sentences import split_sentences
from posdep.translation import ValidatedTranslator
from posdep.validation import Filler, Validator

_FALLBACKS: dict[str, Status] = {"mask": "masked", "withhold": "blocked"}


class Stages:
    def __init__(
        self,
        policy: Policy,
        parser: Parser,
        translator: Callable[[], Translator],
        action: Action | None,
        model: str | None = None,
        *,
        rewriter: Rewriter | None = None,
        filler: Filler | None = None,
    ) -> None:
        """`translator` is called when one is first needed. `action` overrides the policy's.

        `model` is the translator's name, where it is not the parser's model.
        """
        self.policy, self.parser = policy, parser
        self.detector = Detector(policy)
        self._neutralizer = Neutralizer(policy, action)
        self._learned = rewriter and LearnedPass(
            rewriter, lambda finding: action or policy.action(finding.category, finding.severity)
        )
        self._open_translator, self._filler = translator, filler
        names = [parser.name, model, *(part.name for part in (rewriter, filler) if part)]
        self._signature = Signature(__version__, policy.hash, "+".join(filter(None, names)))

    @cached_property
    def translator(self) -> ValidatedTranslator:
        validator = Validator(self.detector.tamil, self._filler)
        return ValidatedTranslator(self._open_translator(), self.policy, validator)

    def parse(self, texts: Sequence[str]) -> list[Document]:
        return self.parser.parse(texts, [split_sentences(text) for text in texts])

    def check(self, texts: Sequence[str]) -> list[Checked]:
        return [self._checked(document, self.detector.detect(document)) for document in self.parse(texts)]

    def neutralize(self, texts: Sequence[str]) -> list[Neutralized]:
        return self._neutralized(texts)[0]

    def translate(self, texts: Sequence[str]) -> list[Translated]:
        results, revisions = self._neutralized(texts)
        translated = []
        for result, translation in zip(results, self.translator.translate(revisions), strict=True):
            changes = result.changes + translation.changes
            new: dict[str, Any] = {
                "changes": changes,
                "status": _status(result, changes),
                "warnings": translation.warnings,
            }
            translated.append(Translated(**vars(result) | new, translation=translation.tamil))
        return translated

    def _neutralized(self, texts: Sequence[str]) -> tuple[list[Neutralized], list[Revision]]:
        documents = self.parse(texts)
        firsts = [Revision(Draft(document.text), self.detector.detect(document)) for document in documents]
        begun = self._learned.revise(firsts, self._detect) if self._learned else firsts
        revisions = self._neutralizer.revise(begun, self._detect)
        results = []
        for document, first, last in zip(documents, firsts, revisions, strict=True):
            checked = self._checked(document, first.detections)
            changes = tuple(
                Change(
                    "en", e.start, e.end, document.text[e.start : e.end], e.after, e.strategy, e.categories
                )
                for e in last.draft.edits
            )
            status = _status(checked, changes)
            results.append(
                Neutralized(
                    **vars(checked), neutral=last.draft.text, status=status, changes=changes, warnings=()
                )
            )
        return results, revisions

    def _detect(self, texts: Sequence[str]) -> list[list[Detection]]:
        return [self.detector.detect(document) for document in self.parse(texts)]

    def _checked(self, document: Document, detections: Sequence[Detection]) -> Checked:
        findings = tuple(detection.finding for detection in detections if not detection.finding.guard)
        suppressed = tuple(detection.finding for detection in detections if detection.finding.guard)
        categories = tuple(sorted({finding.category for finding in findings}))
        # The model scores its own categories. A user's has no score but a rule's yes or no.
        scores = {
            name: max((w.scores.get(name, float(name in categories)) for w in document.windows), default=0.0)
            for name in self.policy.categories
        }
        return Checked(
            document.text, bool(findings), categories, scores, findings, suppressed, self._signature
        )


def _status(checked: Checked, changes: Sequence[Change]) -> Status:
    outcomes = [_FALLBACKS.get(change.strategy, "neutralized") for change in changes]
    return max(outcomes, key=STATUSES.index, default="flagged" if checked.offensive else "clean")
