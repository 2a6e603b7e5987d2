import numpy as np
import pytest

from posdep.document import Document, Token, Window
from posdep.evaluation.detection import score_spans
from posdep.evaluation.measures import macro_f1, precision_recall_f1, roc_auc
from posdep.evaluation.translation import Aligner, score_translation
from posdep.text.words import split_words

GOLD = np.array([True, True, True, False, False])


def test_decisions():
    found = np.array([True, True, False, True, False])
    assert precision_recall_f1(GOLD, found) == pytest.approx((2 / 3, 2 / 3, 2 / 3))
    assert macro_f1(GOLD, found) == pytest.approx((2 / 3 + 1 / 2) / 2)


def test_a_tie_counts_half_in_the_auc():
    assert roc_auc(GOLD, np.array([0.9, 0.5, 0.1, 0.5, 0.2])) == pytest.approx(3.5 / 6)


@pytest.mark.parametrize(
    ("scores", "spans", "expected"),
    [
        ([0, 1, 1], [[2, 7]], 100),
        ([0, 0, 0], [], 100),
        ([1, 0, 0], [], 0),
        ([0, 1, 0], [[2, 7]], 100 * 4 / 7),
    ],
)
def test_spans(scores, spans, expected):
    words = split_words("a bb cc")
    sentence = tuple(
        Token(*word, "", "X", -1, "dep", score) for word, score in zip(words, scores, strict=True)
    )
    document = Document("a bb cc", (sentence,), (Window(range(1), {}),))
    assert score_spans([document], [spans]) == pytest.approx(expected)


def test_translation_scores_carry_their_signatures():
    scores = score_translation(["இது ஒரு நல்ல புதிய வீடு"], ["இது ஒரு நல்ல புதிய வீடு"])
    assert [round(score) for score, _ in scores.values()] == [100, 100, 0]
    assert "nw:2" in scores["chrF++"][1]


def test_a_word_that_nothing_translates_to_is_a_hallucination():
    aligner = Aligner([("big house", "பெரிய வீடு"), ("big tree", "பெரிய மரம்"), ("dog", "நாய்")])
    assert aligner.unaligned_share(["big house", "big house"], ["பெரிய வீடு", "பெரிய நாய்"]) == 25
