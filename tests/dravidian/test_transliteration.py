import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from posdep.dravidian.transliteration import Transliterator
from posdep.neural.classifier.shipped import ShippedModels


@pytest.fixture(scope="module")
def transliterate():
    transliterator = Transliterator(ShippedModels().statistics())
    return lambda text: transliterator(text).transliteration


@pytest.mark.parametrize(
    ("text", "tamil"),
    [
        ("vanakkam nanba", "வணக்கம் நண்பா"),
        ("VANAKKAM", "வணக்கம்"),
        ("thamizh", "தமிழ்"),
        ("enna da ithu?", "என்ன டா இது?"),
        ("trailer romba super, BGM mass", "trailer ரொம்ப super, BGM mass"),
        ("@ravi_k nandri 🙏 https://example.org/padam 10", "@ravi_k நன்றி 🙏 https://example.org/padam 10"),
        ("நான் veetukku\n\nsolren", "நான் வீட்டுக்கு\n\nசொல்றேன்"),
        ("I dont think that Ravi is at home.", "I dont think that Ravi is at home."),
        ("", ""),
    ],
)
def test_transliteration(transliterate, text, tamil):
    assert transliterate(text) == tamil


@settings(max_examples=40)
@given(st.text("abcdehiklmnortuxyz ", max_size=20))
def test_no_word_is_lost(transliterate, text):
    assert len(transliterate(text).split()) == len(text.split())
