import pytest

from posdep.dravidian.scripts import in_malayalam, outline, romanised


@pytest.mark.parametrize(
    ("word", "latin"),
    [("நபரே", "nabare"), ("வாங்க", "vaanga"), ("முட்டாள்", "muttaal"), ("മലയാളം", "malayaalam"), ("ok", "ok")],
)
def test_romanised(word, latin):
    assert romanised(word) == latin


@pytest.mark.parametrize(
    "spellings",
    [
        ("முட்டாள்", "muttal", "MUTTAAAAL"),
        ("படம்", "padam", "patam", "പടം"),
        ("இந்த", "intha", "indha"),
        ("தமிழ்", "tamil", "thamizh"),
    ],
)
def test_spellings_of_one_word_share_an_outline(spellings):
    assert len(set(map(outline, spellings))) == 1


@pytest.mark.parametrize(("word", "malayalam"), [("padam", "പടം"), ("oru", "ഒരു"), ("Avan", "അവൻ")])
def test_in_malayalam(word, malayalam):
    assert in_malayalam(word) == malayalam
