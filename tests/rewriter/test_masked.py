import pytest

from posdep.errors import PosdepError
from posdep.neural.rewriter.opening import open_filler
from posdep.tamil.morphology import WORD


@pytest.mark.parametrize(
    ("before", "after"), [("அவன் ஒரு ", ""), ("", " <m> \ue000"), ("ஒரு " * 900, " ஒரு" * 900)], ids=range(3)
)
def test_it_offers_single_tamil_words_of_one_piece_or_several(bases, before, after):
    words = open_filler(bases["tamil"]).fill("He is a student.", before, after)
    assert "மாணவ" in words
    assert any(word.endswith("ர்") for word in words)
    assert all(WORD.fullmatch(word) and word.startswith(("மாணவ", "அவன்", "ஒரு", "முட்டாள்")) for word in words)


@pytest.mark.parametrize(
    ("base", "message"), [("latin", "no Tamil words"), ("t5", "not a masked language model")]
)
def test_an_unfit_model_is_refused(bases, base, message):
    with pytest.raises(PosdepError, match=message):
        open_filler(bases[base])
