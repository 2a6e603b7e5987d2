"""Finds the texts of which two policies give different verdicts."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from posdep.document import Document
from posdep.engine.detector import Detector


@dataclass(frozen=True)
class Ruling:
    """A finding as it matters to the text. Which rule made it is no difference."""

    start: int
    end: int
    category: str
    severity: str
    action: str
    rule: str = field(compare=False)
    """Its id, or `model`."""


@dataclass(frozen=True)
class Difference:
    text: str
    before: Sequence[Ruling]
    after: Sequence[Ruling]

    @property
    def kind(self) -> str:
        return "changed" if self.before and self.after else "cleared" if self.before else "caught"

    @property
    def lost(self) -> list[Ruling]:
        return [ruling for ruling in self.before if ruling not in self.after]

    @property
    def gained(self) -> list[Ruling]:
        return [ruling for ruling in self.after if ruling not in self.before]


def compare(old: Detector, new: Detector, document: Document) -> Difference | None:
    """A parse does not depend on the policy, so one serves both."""
    before, after = _verdict(old, document), _verdict(new, document)
    return None if set(before) == set(after) else Difference(document.text, before, after)


def _verdict(detector: Detector, document: Document) -> list[Ruling]:
    findings = (detection.finding for detection in detector.detect(document) if not detection.finding.guard)
    return [
        Ruling(
            f.start,
            f.end,
            f.category,
            f.severity,
            detector.policy.action(f.category, f.severity),
            f.rule or f.by,
        )
        for f in findings
    ]
