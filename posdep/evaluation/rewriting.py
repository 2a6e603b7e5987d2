"""Scores rewrites against people's, and with a judge that shares nothing with posdep."""

from collections.abc import Callable, Sequence

import numpy as np
from sacrebleu.metrics import CHRF

from posdep.errors import PosdepError
from posdep.results import Neutralized
from posdep.stages import Stages
from posdep.text.words import split_words

Judge = Callable[[Sequence[str]], Sequence[bool]]
"""Says of each text whether it is offensive."""


def outside_judge() -> Judge:
    try:
        from profanity_check import predict
    except ImportError as error:
        raise PosdepError(
            "This needs the `eval` extra. In posdep's folder, run: pip install '.[eval]'"
        ) from error
    return lambda texts: [bool(verdict) for verdict in predict(list(texts))]


def score_rewriting(
    stages: Stages, results: Sequence[Neutralized], references: Sequence[Sequence[str]], judge: Judge
) -> dict[str, float]:
    """`references` holds each row's human rewrites. Figures are percentages, but for chrF++."""
    texts, neutral = [result.text for result in results], [result.neutral for result in results]
    # sacreBLEU wants as many references for every row; repeating one changes no score.
    columns = [[own[n % len(own)] for own in references] for n in range(max(map(len, references)))]
    chrf = CHRF(word_order=2)
    again = stages.neutralize(neutral)
    return {
        "passed by the judge": 100 - _share(judge(neutral)),
        "input passed by the judge": 100 - _share(judge(texts)),
        "people's rewrites passed by the judge": 100 - _share(judge(columns[0])),
        "chrF++": chrf.corpus_score(neutral, columns).score,
        "chrF++ of the input": chrf.corpus_score(texts, columns).score,
        "changed": _share([bool(result.changes) for result in results]),
        "masked or withheld": _share([result.status in ("masked", "blocked") for result in results]),
        "changed again by a second pass": _share([bool(result.changes) for result in again]),
        "OTNA": otna(results),
    }


def otna(results: Sequence[Neutralized]) -> float:
    """The paper's measure: of the offensive words that were detected, the percentage that were replaced.

    The words of a finding count as replaced if the edits over it no longer hold them all. The measure
    flatters a system that detects little.
    """
    replaced = []
    for result in results:
        for finding in result.findings:
            words = [word.norm for word in split_words(result.text[finding.start : finding.end])]
            over = [
                change
                for change in result.changes
                if change.start < finding.end and finding.start < change.end
            ]
            left = {word.norm for change in over for word in split_words(change.after)}
            replaced += [bool(over) and not left.issuperset(words)] * len(words)
    return _share(replaced)


def _share(flags: Sequence[bool]) -> float:
    return 100 * float(np.mean(flags)) if len(flags) else 100.0
