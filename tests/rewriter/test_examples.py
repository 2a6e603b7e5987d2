import pytest
from hypothesis import given
from hypothesis import strategies as st

from posdep.errors import PosdepError
from posdep.neural.rewriter.examples import Example, read_examples, split_folds
from posdep.neural.rewriter.scoring import score_sentences
from posdep.neural.rewriter.spelling import restored, spelt_out


@pytest.mark.parametrize(
    ("references", "first"), [((), ("x", "y", "z")), (("rewrite2",), ("y",)), (("other",), ("o",))]
)
def test_a_texts_rewrites_are_gathered_from_columns_and_rows(tmp_path, references, first):
    rows = ["text\trewrite\trewrite2\tother", "a b\tx\ty\to", "A  b\tz\ty\t", "none\t\t\t", "\tx\ty\to"]
    (tmp_path / "pairs.tsv").write_text("\n".join(rows))
    assert read_examples(tmp_path / "pairs.tsv", None, references) == [Example("a b", first)]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("text\trewrite\n", "no rows"),
        ("text\trewrite\na\t\n", "no row with both"),
        ("text\tx\na\tb\n", "rewrite"),
    ],
)
def test_a_file_without_pairs_is_refused(tmp_path, content, message):
    (tmp_path / "pairs.tsv").write_text(content)
    with pytest.raises(PosdepError, match=message):
        read_examples(tmp_path / "pairs.tsv", None, ())


def test_each_text_is_in_one_fold():
    examples = [Example(str(number), ("a", "b")) for number in range(10)]
    folds = split_folds(examples, 4, seed=0)
    assert [len(fold) for fold in folds] == [3, 3, 2, 2]
    assert {example for fold in folds for example in fold} == set(examples)
    assert folds == split_folds(examples, 4, seed=0) != split_folds(examples, 4, seed=1)
    with pytest.raises(PosdepError, match="11 folds"):
        split_folds(examples, 11, seed=0)


def test_sentence_bleu_is_unsmoothed_and_takes_every_reference():
    scores = score_sentences(["a b c d", "a b c x", ""], [["q", "a b c d"], ["a b c d"], ["a"]])
    assert scores["mean BLEU-4"] == pytest.approx(1 / 3)
    assert scores["variance BLEU-4"] == pytest.approx(2 / 9)
    assert scores["median BLEU-2"] == pytest.approx((3 / 4 * 2 / 3) ** 0.5)


@given(st.lists(st.sampled_from([*"añ¿😀&#; 1", "&#241;", "& # 38 ;"])).map("".join))
def test_unknown_characters_survive(text):
    spelt = spelt_out(text, str.isascii)
    assert spelt.isascii()
    assert restored(spelt) == text


def test_an_invented_number_gives_no_character():
    assert restored("a&#55296;&#9999999;&#10;b") == "ab"
