"""Checks a translation against its source, and takes out offence that the source does not account for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Protocol

import regex

from posdep.document import Word
from posdep.policy.schema import Severity
from posdep.rewriting.draft import MASK, Draft, Edit
from posdep.segments import Segment, slot_mark
from posdep.tamil.lookup import TamilHit, TamilLookup
from posdep.tamil.morphology import NEGATION, WORD, Endings, Stem, read_endings, sounds
from posdep.text import english
from posdep.text.lemmas import lemma

_LOOP = regex.compile(r"(\S.{1,40}?)(?: ?\1){2}")
_SHORTEST_WORD = 3
"""In sounds."""


class Filler(Protocol):
    name: str

    def fill(self, source: str, before: str, after: str) -> list[str]:
        """Tamil words that could stand between two stretches of the source's translation, best first."""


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
    def __init__(self, lookup: TamilLookup, filler: Filler | None = None) -> None:
        self.lookup, self.filler = lookup, filler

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
        return tuple(hit for hit in self.lookup.hits(tamil) if not _accounted_for(hit, segment, kept))

    def cleaned(self, tamil: str, offence: Sequence[TamilHit], source: str = "") -> Draft:
        """Give each offensive word's place to the filler's word, the lexicon's substitute or the mask."""
        edits: list[Edit] = []
        for hit in offence:
            before = Draft(tamil[: hit.start], tuple(edits)).text
            after, strategy = next(self._replacements(hit, source, before, tamil), (MASK, "mask"))
            edits.append(Edit(hit.start, hit.end, after, strategy, (hit.term.category or "profanity",)))
        return Draft(tamil, tuple(edits))

    def _replacements(self, hit: TamilHit, source: str, before: str, tamil: str) -> Iterator[tuple[str, str]]:
        old, after = tamil[hit.start : hit.end], tamil[hit.end :]
        for word in self.filler.fill(source, before, after) if self.filler else ():
            fits = _may_replace(old, word, before + " " + after) and _has_endings(word, hit.endings)
            if fits and self._is_harmless(before, word, after):
                yield word, "masked-lm"
        if hit.neutral and self._is_harmless(before, hit.neutral, after):
            yield hit.neutral, "substitute"

    def _is_harmless(self, before: str, words: str, after: str) -> bool:
        """Whether the words are in no listed word or phrase, once they stand in their sentence."""
        hits = self.lookup.hits(before + words + after)
        return not any(hit.start < len(before + words) and len(before) < hit.end for hit in hits)


def has_cause(causes: Sequence[str], words: Sequence[Word]) -> bool:
    """Whether one of the English words is a form of one of the causes."""
    forms = {lemma(word.norm, upos) for word in words for upos in ("X", "NOUN", "VERB", "ADJ")}
    return any(cause.lower() in forms for cause in causes)


def _may_replace(old: str, word: str, rest: str) -> bool:
    """A language model likes to repeat the sentence's words, to give part of one, and to negate."""
    return (
        WORD.fullmatch(word) is not None
        and word[0].isalpha()
        and len(sounds(word)) >= _SHORTEST_WORD
        and word not in WORD.findall(rest)
        and word not in old
        and bool(NEGATION.search(word)) == bool(NEGATION.search(old))
    )


def _has_endings(word: str, wanted: Endings) -> bool:
    """Whether a word can take another's place in the grammar, going by its longest ending."""
    spoken = sounds(word)
    readings = (read_endings(Stem(spoken[:cut]), spoken[cut:]) for cut in range(_SHORTEST_WORD, len(spoken)))
    own = next(filter(None, readings), Endings())
    return (own.plural, own.case, own.clitics) == (wanted.plural, wanted.case, wanted.clitics)


def _accounted_for(hit: TamilHit, segment: Segment, kept: Severity | None) -> bool:
    if kept == "strong" or (kept and hit.term.severity == "mild"):
        return True
    return has_cause((*hit.term.innocent, *hit.term.sources), segment.words)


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
