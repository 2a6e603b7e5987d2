from collections import Counter
from math import exp

import pytest

from posdep.neural.classifier.augmentation import oversampled, with_round_trips, with_tamil_words
from posdep.neural.classifier.counting import alignment, kneser_ney
from posdep.neural.classifier.opening import open_classifier
from posdep.neural.classifier.recipe import load_recipe
from posdep.neural.classifier.report import Report, accuracy, macro_f1, weighted_f1
from posdep.neural.classifier.rows import Rows
from posdep.neural.classifier.shipped import MODELS
from posdep.neural.classifier.training import train_classifier
from posdep.tamil.morphology import sounds


def test_figures():
    report = Report.of(["a", "a", "a", "b"], ["a", "a", "b", "b"])
    assert report.matrix.tolist() == [[2, 1], [0, 1]]
    figures = [measure(report.matrix) for measure in (macro_f1, weighted_f1, accuracy)]
    assert figures == pytest.approx([(0.8 + 2 / 3) / 2, (3 * 0.8 + 2 / 3) / 4, 0.75])
    low, high = report.interval(accuracy)
    assert low < 0.75 < high


def test_a_text_scores_the_same_alone_and_in_a_batch(rows, tmp_path):
    train_classifier(load_recipe("linear"), rows, rows, tmp_path, print)
    model, texts = open_classifier(tmp_path), ["படம்", "", "🎉", "x" * 500]
    assert model.scores(texts) == [model.scores([text])[0] for text in texts]


def test_dev_rows_are_not_augmented_and_an_unknown_label_counts_as_wrong(rows, tmp_path):
    dev = rows.extended([("மழை", "weather")])
    report = train_classifier(load_recipe("linear", augment=["oversample"]), rows, dev, tmp_path, print)
    assert report.matrix.sum(1).tolist() == [16, 16, 1]
    assert report.matrix.trace() == 32


def test_oversampling():
    rows = Rows((*[("a", "common")] * 30, *[("b", "fewer")] * 7, ("c", "rare")))
    assert Counter(oversampled(rows).labels) == {"common": 30, "fewer": 30, "rare": 10}


def test_english_words_are_replaced_in_a_copy():
    rows = Rows((("இந்த Film is mokka @film", "x"), ("நல்லது", "y")))
    more = with_tamil_words(rows, lambda words: [{"film": "படம்"}[word] for word in words])
    assert more.pairs == (*rows.pairs, ("இந்த படம் is mokka @film", "x"))


def test_a_round_trip_adds_only_what_differs():
    rows = Rows((("நல்லது", "x"), ("சரி", "y"), ("hello", "z")))
    more = with_round_trips(rows, lambda texts: ["fine"] * len(texts), lambda texts: ["சரி"] * len(texts))
    assert more.pairs == (*rows.pairs, ("சரி", "x"))


@pytest.mark.parametrize(
    ("latin", "tamil", "letters"), [("thamizh", "தமிழ்", ["th", "a", "m", "i", "zh"]), ("cat", "பூனை", [])]
)
def test_alignment(latin, tamil, letters):
    assert [rule.partition("=")[0] for rule in alignment(latin, sounds(tamil))] == letters


@pytest.mark.parametrize("before", ["|", "|ab", "ba", "zz"])
def test_ngram_probabilities_sum_to_one(before):
    model = kneser_ney(["abab", "abba", "baa", "abab", "b"], 4, 2)
    assert sum(exp(-model.cost(before, last) / 10) for last in "ab|?") == pytest.approx(1, abs=0.08)


def test_the_shipped_classifiers_are_small():
    assert 0 < sum(path.stat().st_size for path in MODELS.glob("*/*")) <= 5_000_000
