import pytest

from posdep.rewriting.draft import Draft
from posdep.rewriting.neutralizer import Revision
from posdep.segments import slot_mark
from posdep.translation import ValidatedTranslator
from posdep.validation import Validator

RUDE, POLITE = "அவன் ஒரு முட்டாள்", "அவன் ஒரு மாணவன்"


class Scripted:
    """Gives `first`, and `again` when it is asked to search harder."""

    def __init__(self, first, again):
        self.first, self.again = first, again

    def translate(self, segments):
        return [self.again if segment.thorough else self.first for segment in segments]


class Words:
    def __init__(self, *words):
        self.words, self.gaps = list(words), []

    def fill(self, source, before, after):
        self.gaps.append((before, after))
        return self.words


@pytest.fixture
def translate(pipeline):
    def translate(text, first, again=None, filler=None):
        validator = Validator(pipeline.stages.detector.tamil, filler)
        translator = ValidatedTranslator(Scripted(first, again or first), pipeline.stages.policy, validator)
        return translator.translate([Revision(Draft(text), ())])[0]

    return translate


@pytest.mark.parametrize(
    ("text", "first", "again", "tamil", "strategies"),
    [
        ("He is a student.", [POLITE], None, POLITE, []),
        ("He is a student.", [RUDE, POLITE], None, POLITE, []),
        ("He is a student.", [RUDE], [POLITE], POLITE, ["decode-again"]),
        ("He is a student.", [RUDE], None, "அவன் ஒரு நபர்", ["substitute"]),
        ("Call the student.", ["முட்டாளை அழை"], None, "நபரை அழை", ["substitute"]),
        ("The dog came.", ["நாய் வந்தது"], None, "நாய் வந்தது", []),
        ("He isn't an idiot.", ["அவன் முட்டாள் இல்லை"], None, "அவன் முட்டாள் இல்லை", []),
    ],
)
def test_offence_without_a_cause_is_taken_out(translate, text, first, again, tamil, strategies):
    result = translate(text, first, again)
    assert (result.tamil, [change.strategy for change in result.changes]) == (tamil + ".", strategies)


@pytest.mark.parametrize(
    ("text", "faulty", "sound", "warning"),
    [
        ("I did not come.", "நான் வந்தேன்", "நான் வரவில்லை", "negation"),
        ("Pay 500 now.", "இப்போது கொடு", f"இப்போது {slot_mark(0)} கொடு", "left out '500'"),
        ("Come home.", "வீடு வீடு வீடு வீடு வா", "வீட்டுக்கு வா", "repeats"),
    ],
)
def test_a_fault_is_retried_and_then_warned_of(translate, text, faulty, sound, warning):
    assert translate(text, [faulty], [sound]).warnings == ()
    assert warning in translate(text, [faulty]).warnings[0]


def test_the_filler_comes_after_decoding_again(translate):
    filler = Words("ஆசிரியர்")
    assert translate("He is a student.", [RUDE], [POLITE], filler).tamil == POLITE + "."
    assert filler.gaps == []


@pytest.mark.parametrize(
    "unfit",
    ["மடையன்", "நாய்", "இல்லை", "அவன்", "student", "ாள்", "க", "முட்ட", "நல்ல ஆள்", "ஆசிரியர்கள்", "ஆசிரியரை", ""],
)
def test_the_fillers_words_are_validated(translate, unfit):
    result = translate("He is a student.", [RUDE], filler=Words(unfit, "மாணவன்"))
    assert (result.tamil, result.changes[0].strategy) == (POLITE + ".", "masked-lm")
    assert "மாணவன்" in result.warnings[0]
    result = translate("He is a student.", [RUDE], filler=Words(unfit))
    assert (result.tamil, result.changes[0].strategy, result.warnings) == ("அவன் ஒரு நபர்.", "substitute", ())


def test_the_fillers_word_has_the_case_of_the_one_that_it_replaces(translate):
    filler = Words("மாணவன்", "மாணவனுக்கு", "மாணவனை")
    assert translate("Call the student.", ["முட்டாளை அழை"], filler=filler).tamil == "மாணவனை அழை."


def test_a_later_gap_sees_the_earlier_filling(translate):
    filler = Words("மாணவன்", "ஆசிரியர்")
    result = translate("The student saw the teacher.", ["முட்டாள் பார்த்த மடையன்"], filler=filler)
    assert filler.gaps == [("", " பார்த்த மடையன்"), ("மாணவன் பார்த்த ", "")]
    assert result.tamil == "மாணவன் பார்த்த ஆசிரியர்."
