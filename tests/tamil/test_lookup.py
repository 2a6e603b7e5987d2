import pytest

from posdep.policy.loading import load_policy
from posdep.tamil.lookup import TamilLookup

LEXICONS = load_policy().tamil
LOOKUP = TamilLookup(LEXICONS, ())
TERMS = [term for lexicon in LEXICONS.values() for term in lexicon.terms.values()]


@pytest.mark.parametrize(
    ("typed", "entry", "neutral"),
    [
        ("முட்டாள்", "முட்டாள்", "நபர்"),
        ("முட்டாளே", "முட்டாள்", "நபரே"),
        ("முட்டாளேஏஏ", "முட்டாள்", "நபரே"),
        ("முட்டாளுக்கும்", "முட்டாள்", "நபருக்கும்"),
        ("முட்டாள்களைப்", "முட்டாள்", "நபர்களைப்"),
        ("முட்டாளுங்க", "முட்டாள்", "நபர்கள்"),
        ("முட்டாள்தான்", "முட்டாள்", "நபர்தான்"),
        ("முட்\u200dடா\u200bள்", "முட்டாள்", "நபர்"),
        ("முட்டாள்தனமான", "முட்டாள்தனம்", "தவறான"),
        ("மடையா", "மடையன்", "நபரே"),
        ("மடையர்களிடம்", "மடையன்", "நபர்களிடம்"),
        ("மடையனுங்களுக்கு", "மடையன்", "நபர்களுக்கு"),
        ("ப\u0bcaறம்போக்கை", "பொறம்போக்கு", "நபரை"),
        ("ப\u0bc6\u0bbeறம்போக்கை", "பொறம்போக்கு", "நபரை"),
        ("சோமாறியுடன்", "சோமாறி", "நபருடன்"),
        ("சோமாறித்தான்", "சோமாறி", "நபர்தான்"),
        ("பொட்டச்சிக்கு", "பொட்டச்சி", "பெண்ணுக்கு"),
        ("பொட்டை", "பொட்டை", "நபர்"),
        ("நாய்க்கு", "நாய்", "நபருக்கு"),
        ("நாயே", "நாயே", "நபரே"),
        ("நாய்களா", "நாய்களா", "நபர்களே"),
        ("திருட்டுப் பயலே", "திருட்டு பயல்", "நபரே"),
        ("சொறி நாய்களை", "சொறி நாய்", "நபர்களை"),
        ("உன்னை கொல்வேன்", "உன்னை கொல்வேன்", None),
        ("கேனப்புண்டைக்கு", "புண்டை", None),
    ],
)
def test_a_form_is_found_and_its_replacement_takes_its_endings(typed, entry, neutral):
    text = f"அந்த {typed}, பார்"
    (hit,) = LOOKUP.hits(text)
    assert (text[hit.start : hit.end], hit.term.word, hit.neutral) == (typed, entry, neutral)


@pytest.mark.parametrize(
    "text",
    [
        "மக்கள் நாயகனைப் பாராட்டினர்",
        "பூம்புகாரின் கதை",
        "பன்னிரண்டு முட்டைகள்",
        "முட்டாள்கள் தினம்",
        "புண்டரீகன் வந்தார்",
        "நெற்றியில் பொட்டு",
        "கதவை மூட வேண்டும்",
        "பறையர்கள் சங்கம்",
        "உன்னை. கொல்வேன்",
    ],
)
def test_harmless_text(text):
    assert not list(LOOKUP.hits(text))


def test_an_allowed_word_is_allowed_in_every_form():
    assert not list(TamilLookup(LEXICONS, ["முட்டாள்"]).hits("முட்டாள் முட்டாளுக்கு"))


def test_every_entry_is_found_and_no_replacement_is():
    assert [term.word for term in TERMS if not any(LOOKUP.hits(term.word))] == []
    assert [term.neutral for term in TERMS if any(LOOKUP.hits(term.neutral or ""))] == []
