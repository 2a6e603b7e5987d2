"""The measures of Kostiuk et al., "Automatic Translation of Hate Speech to Non-hate Speech", and chrF++."""

from collections.abc import Sequence
from statistics import mean, median, pvariance

from sacrebleu.metrics import BLEU, CHRF

from posdep.evaluation.filtering import reference_columns

Scores = dict[str, float]


def score_sentences(found: Sequence[str], references: Sequence[Sequence[str]]) -> Scores:
    """Sentence BLEU runs from 0 to 1 and is unsmoothed, like NLTK's, which the paper uses."""
    scores = {}
    for order in (4, 3, 2):
        bleu = BLEU(max_ngram_order=order, smooth_method="none")
        each = [
            bleu.corpus_score([text], reference_columns([own])).score / 100
            for text, own in zip(found, references, strict=True)
        ]
        for name, summary in (("mean", mean), ("median", median), ("variance", pvariance)):
            scores[f"{name} BLEU-{order}"] = summary(each)
    return scores | {"chrF++": CHRF(word_order=2).corpus_score(found, reference_columns(references)).score}


def averaged(folds: Sequence[Scores]) -> Scores:
    return {name: mean(fold[name] for fold in folds) for name in folds[0]}
