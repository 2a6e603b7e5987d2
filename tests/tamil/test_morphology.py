import pytest

from posdep.tamil.morphology import NEGATION, WORD, Endings, attached, inflected, sounds, spelt


@pytest.mark.parametrize("word", ["வணக்கம்", "கௌரவம்", "அஃது", "ஸ்ரீ", "ஐயா", "கொடு"])
def test_sounds_spell_the_word_again(word):
    assert spelt(sounds(word)) == word


def test_a_word_is_not_broken_at_the_pulli():
    assert WORD.findall("வணக்கம் நண்பா") == ["வணக்கம்", "நண்பா"]


@pytest.mark.parametrize(
    ("noun", "endings", "expected"),
    [
        ("நபர்", Endings(case="accusative"), "நபரை"),
        ("நபர்", Endings(True, "dative"), "நபர்களுக்கு"),
        ("நபர்", Endings(case="dative", clitics=sounds("உம்")), "நபருக்கும்"),
        ("நபர்", Endings(case="accusative", clitics=sounds("தான்")), "நபரைத்தான்"),
        ("நபர்", Endings(sandhi=sounds("ப்")), "நபர்"),
        ("பெண்", Endings(case="accusative"), "பெண்ணை"),
        ("நல்ல பெண்", Endings(case="dative"), "நல்ல பெண்ணுக்கு"),
        ("மரம்", Endings(case="locative"), "மரத்தில்"),
        ("மரம்", Endings(True), "மரங்கள்"),
        ("மரம்", Endings(case="adjectival"), "மரமான"),
        ("மனிதன்", Endings(True, "genitive"), "மனிதர்களின்"),
        ("வீடு", Endings(case="locative"), "வீட்டில்"),
        ("வீடு", Endings(clitics=sounds("உம்")), "வீடும்"),
        ("பசு", Endings(case="accusative"), "பசுவை"),
        ("பூ", Endings(True), "பூக்கள்"),
        ("வாய்", Endings(case="dative"), "வாய்க்கு"),
        ("திருநங்கை", Endings(case="dative"), "திருநங்கைக்கு"),
        ("திருநங்கை", Endings(case="sociative"), "திருநங்கையுடன்"),
    ],
)
def test_inflection(noun, endings, expected):
    assert inflected(noun, endings) == expected


@pytest.mark.parametrize(
    ("word", "ending", "expected"),
    [("கணக்கு", "இல்", "கணக்கில்"), ("பணம்", "ஐ", "பணத்தை"), ("செயலி", "இன்", "செயலியின்")],
)
def test_an_ending_written_apart_is_attached(word, ending, expected):
    assert attached(word, ending) == expected


@pytest.mark.parametrize(
    ("tamil", "negative"),
    [
        ("நான் வரவில்லை.", True),
        ("அவர் மருத்துவர் அல்ல.", True),
        ("போகாதே!", True),
        ("அதைச் செய்ய மாட்டேன்.", True),
        ("எனக்குத் தெரியாது.", True),
        ("காபி வேண்டாம்.", True),
        ("இது பயனற்றது.", True),
        ("நான் வருகிறேன்.", False),
        ("மற்ற நாடுகள் பாதுகாப்பு பெற்றன.", False),
        ("காதல் எல்லாமே மாற்ற முடியும்.", False),
        ("இன்றிரவு கிராமம் செல்வோம்.", False),
    ],
)
def test_negation(tamil, negative):
    assert bool(NEGATION.search(tamil)) == negative
