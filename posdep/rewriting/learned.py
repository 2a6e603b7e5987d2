"""Lets a learned model rewrite offensive sentences, and keeps only the rewrites that pass every check."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

from posdep.document import Token, Word
from posdep.engine.detector import Detection
from posdep.engine.view import View
from posdep.results import Finding
from posdep.rewriting.draft import Edit
from posdep.rewriting.neutralizer import Revision
from posdep.text import english
from posdep.text.lemmas import lemma
from posdep.text.words import PROTECTED, split_words

Detect = Callable[[list[str]], list[list[Detection]]]

_NEVER_OFFENCE = frozenset({"number", "link", "field"})
_CONTENT = frozenset({"NOUN", "VERB", "ADJ"})


class Rewriter(Protocol):
    name: str

    def rewrite(self, sentences: Sequence[str]) -> list[list[str]]:
        """Each sentence's candidate rewrites, best first. None, if the model cannot take it."""


@dataclass(frozen=True)
class _Sentence:
    record: int
    view: View
    findings: tuple[Detection, ...]
    excused: tuple[Detection, ...]

    @property
    def text(self) -> str:
        return self.view.text.document.text[self.view.tokens[0].start : self.view.tokens[-1].end]

    def edit(self, after: str) -> Edit:
        categories = tuple(dict.fromkeys(detection.finding.category for detection in self.findings))
        return Edit(self.view.tokens[0].start, self.view.tokens[-1].end, after, "learned", categories)


class LearnedPass:
    """Comes before the rules, which then meet only the sentences that it left."""

    def __init__(self, rewriter: Rewriter, action: Callable[[Finding], str]) -> None:
        self._rewriter, self._action = rewriter, action

    def revise(self, firsts: Sequence[Revision], detect: Detect) -> list[Revision]:
        sentences = [s for record, first in enumerate(firsts) for s in self._sentences(record, first)]
        edits: dict[int, list[Edit]] = {}
        for sentence, after in self._accepted(sentences, detect):
            edits.setdefault(sentence.record, []).append(sentence.edit(after))
        revisions = list(firsts)
        # A sentence that is clean alone may offend among its neighbours: "I hate them."
        while edits:
            drafts = {record: firsts[record].draft.edited(own) for record, own in edits.items()}
            found = detect([draft.text for draft in drafts.values()])
            for (record, draft), detections in zip(drafts.items(), found, strict=True):
                tried = edits.pop(record)
                clean = [e for e, at in zip(tried, draft.placed, strict=True) if _is_clean(at, detections)]
                if clean == tried:
                    revisions[record] = Revision(draft, detections)
                elif clean:
                    edits[record] = clean
        return revisions

    def _sentences(self, record: int, first: Revision) -> Iterator[_Sentence]:
        by_view: dict[View, list[Detection]] = {}
        for detection in first.detections:
            by_view.setdefault(detection.view, []).append(detection)
        for view, detections in by_view.items():
            findings = tuple(d for d in detections if not d.finding.guard)
            if {self._action(d.finding) for d in findings} == {"neutralize"}:
                yield _Sentence(record, view, findings, tuple(d for d in detections if d.finding.guard))

    def _accepted(self, sentences: Sequence[_Sentence], detect: Detect) -> Iterator[tuple[_Sentence, str]]:
        """Each sentence that has a faithful candidate with no finding, and the first such."""
        texts = list(dict.fromkeys(sentence.text for sentence in sentences))
        offered = dict(zip(texts, self._rewriter.rewrite(texts) if texts else [], strict=True))
        faithful = [[c for c in offered[s.text] if _is_faithful(s, c)] for s in sentences]
        distinct = list(dict.fromkeys(candidate for own in faithful for candidate in own))
        found = dict(zip(distinct, detect(distinct) if distinct else [], strict=True))
        for sentence, own in zip(sentences, faithful, strict=True):
            if clean := [candidate for candidate in own if all(d.finding.guard for d in found[candidate])]:
                yield sentence, clean[0]


def _is_clean(placed: Edit, detections: Sequence[Detection]) -> bool:
    findings = (detection.finding for detection in detections)
    return not any(not f.guard and f.start < placed.end and placed.start < f.end for f in findings)


def _is_faithful(sentence: _Sentence, candidate: str) -> bool:
    words, tokens = split_words(candidate), sentence.view.tokens
    said, source = Counter(map(_identity, words)), Counter(map(_identity, tokens))
    return (
        any(word.kind == "word" for word in words)
        and len(candidate.splitlines()) == 1
        and len(words) <= 3 * len(tokens) // 2 + 4
        and _negations(words) == _negations(tokens)
        and Counter(map(_identity, _facts(sentence))) <= said
        and Counter(_identity(word) for word in words if word.kind in PROTECTED) <= source
        # A full stop more or less can slip a sentence under the model's threshold.
        and not any(all(said[_identity(tokens[index])] for index in d.span) for d in sentence.findings)
        and _keeps_content(sentence, words)
    )


def _identity(word: Word | Token) -> str:
    return word.text if word.kind in PROTECTED else word.norm


def _negations(words: Sequence[Word | Token]) -> int:
    return sum(word.norm in english.NEGATIONS for word in words)


def _facts(sentence: _Sentence) -> Iterator[Token]:
    """Names, identity words, protected spans, and what a guard excused, unless they are the offence."""
    view = sentence.view
    found = {index for detection in sentence.findings for index in detection.span}
    excused = {index for detection in sentence.excused for index in detection.span} - found
    for index, token in enumerate(view.tokens):
        # The tagger misses some names.
        capital = index > 0 and index not in found and token.text.istitle() and len(token.text) > 1
        named = capital or token.upos == "PROPN" or token.kind == "handle" or view.preserved >> index & 1
        if (
            index in excused
            or token.kind in _NEVER_OFFENCE
            or (token.kind in PROTECTED and index not in found)
            or (named and not view.offensive >> index & 1)
        ):
            yield token


def _keeps_content(sentence: _Sentence, words: Sequence[Word]) -> bool:
    """Whether at least half of the innocent nouns, verbs and adjectives are left, in any form."""
    found = {index for detection in sentence.findings for index in detection.span}
    content = [t for index, t in enumerate(sentence.view.tokens) if t.upos in _CONTENT and index not in found]
    forms = {form for word in words for form in (word.norm, *(lemma(word.norm, upos) for upos in _CONTENT))}
    return 2 * sum(token.norm in forms or token.lemma in forms for token in content) >= len(content)
