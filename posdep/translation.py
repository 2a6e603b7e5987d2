"""Translates revised English, and validates the Tamil."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from posdep.policy.policy import Policy
from posdep.policy.schema import Severity
from posdep.results import Change
from posdep.rewriting.neutralizer import Revision
from posdep.segmenting import Part, Segmenter
from posdep.segments import Segment, Translator
from posdep.validation import Validator, Verdict

_Job = tuple[Segment, Severity | None]
"""A segment, and the worst offence that was kept in it."""
_STRATEGIES = ("decode-again", "masked-lm", "substitute", "mask")
"""In the order that they are tried. A sentence's change is named for the last that it needed."""


@dataclass(frozen=True)
class Translation:
    tamil: str
    changes: tuple[Change, ...]
    warnings: tuple[str, ...]


class ValidatedTranslator:
    def __init__(self, translator: Translator, policy: Policy, validator: Validator) -> None:
        self._translator, self._policy, self.validator = translator, policy, validator
        self._segmenter = Segmenter(policy.glossary, policy.withheld)

    def using(self, validator: Validator) -> "ValidatedTranslator":
        """The same translator under other checks."""
        return ValidatedTranslator(self._translator, self._policy, validator)

    def translate(self, revisions: Sequence[Revision]) -> list[Translation]:
        texts = [list(self._with_jobs(revision)) for revision in revisions]
        jobs = list(
            dict.fromkeys(piece[1] for pieces in texts for piece in pieces if isinstance(piece, tuple))
        )
        first = self._attempt(jobs, [segment for segment, _ in jobs])
        faulty = [job for job in jobs if first[job].faults != (0, 0)]
        second = self._attempt(faulty, [_retry(job[0], first[job]) for job in faulty])
        verdicts = first | {
            job: verdict for job, verdict in second.items() if verdict.faults < first[job].faults
        }
        return [
            self._joined(revision, pieces, first, verdicts)
            for revision, pieces in zip(revisions, texts, strict=True)
        ]

    def _with_jobs(self, revision: Revision) -> Iterator[str | tuple[Part, _Job]]:
        findings = [detection.finding for detection in revision.detections]
        for piece in self._segmenter.split(revision.draft.text):
            if isinstance(piece, str):
                yield piece
                continue
            # What a guard excused may be said in Tamil too, but never more than mildly.
            kept = {
                "mild" if f.guard else f.severity
                for f in findings
                if f.start < piece.end and piece.start < f.end
            }
            yield piece, (piece.segment, "strong" if "strong" in kept else "mild" if kept else None)

    def _attempt(self, jobs: Sequence[_Job], segments: Sequence[Segment]) -> dict[_Job, Verdict]:
        candidates = self._translator.translate(segments) if segments else []
        return {job: self.validator.best(some, *job) for job, some in zip(jobs, candidates, strict=True)}

    def _joined(
        self,
        revision: Revision,
        pieces: Sequence[str | tuple[Part, _Job]],
        first: dict[_Job, Verdict],
        verdicts: dict[_Job, Verdict],
    ) -> Translation:
        tamil: list[str] = []
        changes: list[Change] = []
        warnings: list[str] = []
        for piece in pieces:
            if isinstance(piece, str):
                tamil.append(piece)
                continue
            part, job = piece
            cleaned = self.validator.cleaned(verdicts[job].tamil, verdicts[job].offence, part.segment.text)
            tamil.append(part.restored(cleaned.text))
            warnings += verdicts[job].warnings
            warnings += [
                f"A language model chose {edit.after!r} for an offensive word; check its meaning."
                for edit in cleaned.edits
                if edit.strategy == "masked-lm"
            ]
            if first[job].offence:
                strategy = max(["decode-again", *(e.strategy for e in cleaned.edits)], key=_STRATEGIES.index)
                categories = tuple({hit.term.category or "profanity": None for hit in first[job].offence})
                place = revision.draft.in_original(part.start, part.end)
                changes.append(
                    Change("ta", *place, part.restored(first[job].tamil), tamil[-1], strategy, categories)
                )
        return Translation(
            self._with_notices("".join(tamil), revision), tuple(changes), tuple(dict.fromkeys(warnings))
        )

    def _with_notices(self, tamil: str, revision: Revision) -> str:
        changed = {category for edit in revision.draft.edits for category in edit.categories}
        notices = [settings.notice for name, settings in self._policy.categories.items() if name in changed]
        body = tamil.rstrip()
        return " ".join(filter(None, [body, *dict.fromkeys(notices)])) + tamil[len(body) :]


def _retry(segment: Segment, verdict: Verdict) -> Segment:
    banned = (word for hit in verdict.offence for word in (verdict.tamil[hit.start : hit.end], hit.term.word))
    return replace(segment, banned=tuple(dict.fromkeys(banned)), thorough=True)
