"""Prepares sentence pairs: spans that both sides hold become slots, which the translator learns to carry."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

import regex

from posdep.corpus.cleaning import Limits, fault, normalized, tidied
from posdep.document import Word
from posdep.neural.config import SLOTS, STYLES
from posdep.neural.training.corpora import Folders
from posdep.neural.training.recipe import ParallelCorpus
from posdep.segments import slot_mark
from posdep.text.protected import protected_runs
from posdep.text.words import split_words

# Tamil that says the familiar "you" is a style of its own, so that the default one stays polite.
_FAMILIAR = regex.compile(r"\b(?:நீ|நீயே|நீதான்|உன்|உன்னை|உன்னைப்|உன்னிடம்|உன்னுடைய|உன்னுடன்|உன்னால்|உனக்கு\w{0,2}|உனது)\b")
_STAND_INS = ("@user", "{{name}}", "https://example.org", "#Tag", "XR-200", "`run`")


@dataclass(frozen=True, slots=True)
class Pair:
    words: list[Word]
    slots: dict[int, range]
    target: str
    style: int


def read_pairs(folders: Folders, corpus: ParallelCorpus) -> Iterator[Pair]:
    random = Random(corpus.files)
    for row in folders.rows(corpus, corpus.source, corpus.target):
        source, target = row[corpus.source], normalized(row[corpus.target])
        if corpus.clean:
            source, target = tidied(source), tidied(target)
        if not fault(words := split_words(source), target, Limits() if corpus.clean else None):
            style = STYLES - 1 if _FAMILIAR.search(target) else corpus.style
            yield _slotted(Pair(words, {}, target, style), source, random)


def _slotted(pair: Pair, source: str, random: Random) -> Pair:
    words, target = list(pair.words), pair.target
    runs = protected_runs(words)
    # Acronyms that Tamil keeps in Latin letters show where a name goes: make some of them protected spans.
    for index, word in enumerate(words):
        if word.kind == "word" and len(word.text) > 1 and word.text in target and random.random() < 0.4:
            runs.append(range(index, index + 1))
    slots: dict[int, range] = {}
    for run in sorted(runs, key=lambda run: run.start):
        for span in (run, *(range(index, index + 1) for index in run if len(run) > 1)):
            typed = source[words[span.start].start : words[span.stop - 1].end]
            at = _find(typed, target)
            if at < 0 or len(slots) == SLOTS:
                continue
            target = target[:at] + slot_mark(len(slots)) + target[at + len(typed) :]
            slots[len(slots)] = span
            if words[span.start].kind == "word":
                stand_in = split_words(random.choice(_STAND_INS))[0]
                words[span.start] = stand_in._replace(
                    start=words[span.start].start, end=words[span.start].end
                )
            if span is run:
                break
    return Pair(words, slots, target, pair.style)


def _find(typed: str, target: str) -> int:
    """Where `typed` stands in the target, and not inside a longer number or Latin word."""
    at = target.find(typed)
    while at >= 0:
        edges = ((target[at - 1 : at], typed[0]), (target[at + len(typed) : at + len(typed) + 1], typed[-1]))
        if not any(outer.isascii() and outer.isalnum() and inner.isalnum() for outer, inner in edges):
            return at
        at = target.find(typed, at + 1)
    return -1
