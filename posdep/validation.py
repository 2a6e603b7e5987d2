"""Checks a translation against its source, and takes out offence that the source does not account for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import regex

from posdep.policy.schema import Severity
from posdep.rewriting.draft import MASK, Draft, Edit
from posdep.segments import Segment, slot_mark
from posdep.tamil.lookup import TamilHit, TamilLookup
from posdep.tamil.morphology import NEGATION
from posdep.text import english
from posdep.text.lemmas import lemma

_LOOP = regex.compile(r"(\S.{1,40}?)(?: ?\1){2}")


@dataclass(frozen=True)
class Verdict:
    tamil: str
    offence: tuple[TamilHit, ...]
    warnings: tuple[str, ...]

    @property
    def faults(self) -> tuple[int, int]:
        """Fewer is better, and offence weighs most."""
        return len(self.offence), len(self.warnings)


class Validator:
    def __init__(self, lookup: TamilLookup) -> None:
        self._lookup = lookup

    def best(self, candidates: Sequence[str], segment: Segment, kept: Severity | None) -> Verdict:
        """The first candidate with the fewest faults. `kept` is the worst offence left in the source."""
        verdicts = []
        for tamil in candidates:
            verdicts.append(
                Verdict(tamil, self.offence(tamil, segment, kept), tuple(_warnings(tamil, segment)))
            )
            if verdicts[-1].faults == (0, 0):
                break
        return min(verdicts, key=lambda verdict: verdict.faults)

    def offence(self, tamil: str, segment: Segment, kept: Severity | None) -> tuple[TamilHit, ...]:
        return tuple(hit for hit in self._lookup.hits(tamil) if not _accounted_for(hit, segment, kept))

    def cleaned(self, tamil: str, offence: Sequence[TamilHit]) -> Draft:
        """Substitute each offensive word, or mask it."""
        edits = []
        for hit in offence:
            safe = hit.neutral and not any(self._lookup.hits(hit.neutral))
            after, strategy = (str(hit.neutral), "substitute") if safe else (MASK, "mask")
            edits.append(Edit(hit.start, hit.end, after, strategy, (hit.term.category or "profanity",)))
        return Draft(tamil, tuple(edits))


def _accounted_for(hit: TamilHit, segment: Segment, kept: Severity | None) -> bool:
    if kept == "strong" or (kept and hit.term.severity == "mild"):
        return True
    forms = {lemma(word.norm, upos) for word in segment.words for upos in ("X", "NOUN", "VERB", "ADJ")}
    return any(cause.lower() in forms for cause in (*hit.term.innocent, *hit.term.sources))


def _warnings(tamil: str, segment: Segment) -> Iterator[str]:
    for slot, words in enumerate(segment.slots):
        if slot_mark(slot) not in tamil:
            typed = segment.text[segment.words[words.start].start : segment.words[words[-1]].end]
            yield f"The translator left out {typed!r}; it was put at the end of its sentence."
    norms = [word.norm for word in segment.words]
    if _is_negative(norms) and not NEGATION.search(tamil):
        yield f"The Tamil may have lost the negation in {segment.text!r}."
    if _LOOP.search(tamil) and not _LOOP.search(" ".join(norms)):
        yield f"The Tamil for {segment.text!r} repeats itself."


def _is_negative(norms: Sequence[str]) -> bool:
    pairs = pairwise([*norms, ""])
    return any(word in english.NEGATIONS and after not in english.UNDO_NEGATION for word, after in pairs)
