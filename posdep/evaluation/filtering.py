"""Compares the whole pipeline with no filter, and with filtering only before or only after translation."""

from collections.abc import Sequence

from sacrebleu.metrics import CHRF

from posdep.evaluation.rewriting import Judge
from posdep.policy.schema import Severity
from posdep.rewriting.draft import MASK, Draft
from posdep.rewriting.neutralizer import Revision
from posdep.segments import Segment
from posdep.stages import Stages
from posdep.tamil.lookup import TamilHit
from posdep.text.words import split_words
from posdep.validation import Validator, has_cause

IN_TAMIL = "offensive Tamil (own lexicon)"
IN_ENGLISH = "offensive English sent (outside judge)"
CAVEAT = (
    "The first figure rests on posdep's own Tamil lexicon, which is also what filters after translation: "
    "there it is near 0 by construction, and misses whatever the lexicon misses. The second shares nothing "
    "with posdep. chrF++ is against the same translator's unfiltered Tamil for people's rewrites."
)


class _NoFilter(Validator):
    """Still looks for loops and lost numbers, so that the systems differ in their filters alone."""

    def offence(self, tamil: str, segment: Segment, kept: Severity | None) -> tuple[TamilHit, ...]:
        return ()


class _OnlyFilter(Validator):
    """Nothing has looked at the source, so an insult in it excuses nothing. A harmless cause still does."""

    def offence(self, tamil: str, segment: Segment, kept: Severity | None) -> tuple[TamilHit, ...]:
        return tuple(
            hit for hit in self.lookup.hits(tamil) if not has_cause(hit.term.innocent, segment.words)
        )


def score_filtering(
    stages: Stages, texts: Sequence[str], references: Sequence[Sequence[str]], judge: Judge
) -> dict[str, dict[str, float]]:
    """`references` holds each row's human rewrites. Figures are percentages of rows, but for chrF++."""
    whole = stages.translate(texts)
    neutral = [result.neutral for result in whole]
    unfiltered = _NoFilter(stages.detector.tamil)
    strict = _OnlyFilter(stages.detector.tamil, stages.translator.validator.filler)

    def translated(english: Sequence[str], validator: Validator) -> list[str]:
        revisions = [Revision(Draft(text), ()) for text in english]
        return [translation.tamil for translation in stages.translator.using(validator).translate(revisions)]

    columns = reference_columns(references)
    rewrites = list(dict.fromkeys(text for column in columns for text in column))
    in_tamil = dict(zip(rewrites, translated(rewrites, unfiltered), strict=True))
    targets = [[in_tamil[text] for text in column] for column in columns]
    notices = [settings.notice for settings in stages.policy.categories.values() if settings.notice]
    systems = {
        "no filter": (texts, translated(texts, unfiltered)),
        "only before": (neutral, translated(neutral, unfiltered)),
        "only after": (texts, translated(texts, strict)),
        "whole pipeline": (neutral, [_without(notices, result.translation) for result in whole]),
    }

    def offence(english: Sequence[str], tamil: Sequence[str]) -> dict[str, float]:
        sources = (Segment(text, tuple(split_words(text))) for text in english)
        left = [bool(strict.offence(own, source, None)) for own, source in zip(tamil, sources, strict=True)]
        return {IN_TAMIL: _percentage(left), IN_ENGLISH: _percentage(judge(english))}

    withheld = stages.policy.withheld.ta
    return {
        name: offence(english, tamil)
        | {
            "chrF++": CHRF(word_order=2).corpus_score(tamil, targets).score,
            "masked or withheld": _percentage(
                [
                    own.count(MASK) > text.count(MASK) or withheld in own
                    for text, own in zip(texts, tamil, strict=True)
                ]
            ),
        }
        for name, (english, tamil) in systems.items()
    } | {"people's rewrites": offence(columns[0], targets[0])}


def reference_columns(references: Sequence[Sequence[str]]) -> list[list[str]]:
    """sacreBLEU wants as many references for every row; repeating one changes no score."""
    return [[own[n % len(own)] for own in references] for n in range(max(map(len, references)))]


def _percentage(flags: Sequence[bool]) -> float:
    return 100 * sum(flags) / len(flags)


def _without(notices: Sequence[str], tamil: str) -> str:
    """A notice is no part of the translation, and no reference has one."""
    for notice in notices:
        tamil = tamil.replace(" " + notice, "")
    return tamil
