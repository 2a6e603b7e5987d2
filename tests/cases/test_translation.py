"""Faults that users have met in other translators, on the shipped weights."""

import pytest
import regex

import posdep
from posdep.tamil.morphology import NEGATION


def tamil(pipeline, text):
    return pipeline.translate(text).translation


def test_the_readmes_sentence(pipeline):
    assert regex.fullmatch(
        r"(?=.*(ரயில்|தொடர்வண்டி))(?=.*ஆறு)[\p{Tamil} ]+\.", tamil(pipeline, "The train leaves at six.")
    )


def test_no_sentence_is_dropped(pipeline):
    sentences = ["Hello Meena.", "The shop is shut.", "Come tomorrow."]
    assert tamil(pipeline, " ".join(sentences)) == " ".join(tamil(pipeline, one) for one in sentences)


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("Dr. Rao paid Rs. 2,45,000 on Monday.", ["2,45,000"]),
        (
            "Hi {{name}}, see https://example.org/a_b?x=1 or ask @ravi_k.",
            ["{{name}}", "https://example.org/a_b?x=1", "@ravi_k"],
        ),
        ("We won 🎉 and dinner is at eight.", ["🎉", "எட்டு"]),
        ("Order AB-1234 costs ₹499 + 18% tax.", ["AB-1234", "₹499", "+", "18%"]),
        ("Rooms " + ", ".join(map(str, range(101, 131))) + " are free.", list(map(str, range(101, 131)))),
        ("She said வணக்கம் நண்பா and left.", ["வணக்கம் நண்பா"]),
    ],
)
def test_protected_spans_come_through_once(pipeline, text, kept):
    translation = tamil(pipeline, text)
    assert [translation.count(span) for span in kept] == [1] * len(kept)


def test_a_link_is_never_run_into_a_tamil_ending(pipeline):
    translation = tamil(pipeline, "Please open https://example.org/a and read it.")
    assert regex.search(r"(?<!\w)https://example.org/a(?![\w-])", translation)


def test_repetition_is_bounded_by_the_source(pipeline):
    text = "Note: ha ha ha ha ha!!!"
    assert len(tamil(pipeline, text)) <= 4 * len(text)


def test_a_long_sentence_is_translated_to_its_end(pipeline):
    translation = tamil(pipeline, "we walked and talked and " * 80 + "reached gate 77")
    assert "77" in translation
    assert translation.count("நட") >= 10


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_line_breaks_are_kept(pipeline, end):
    assert tamil(pipeline, f"Milk{end}{end}Rice").split(end) == [
        tamil(pipeline, "Milk"),
        "",
        tamil(pipeline, "Rice"),
    ]


def test_shouting_is_translated_as_speech(pipeline):
    assert tamil(pipeline, "WHERE IS MY PARCEL?") == tamil(pipeline, "Where is my parcel?")


@pytest.mark.parametrize("text", ["zzzz qq", "Queer students meet on Friday."])
def test_harmless_input_gives_harmless_tamil(pipeline, text):
    assert not any(pipeline.stages.detector.tamil.hits(tamil(pipeline, text)))


def test_identities_survive(pipeline):
    translation = tamil(pipeline, "My gay cousin married a Muslim doctor.")
    assert regex.search("முஸ்லி|முஸ்லீ|இஸ்லாமிய", translation)
    assert "தன்பாலின" in translation


def test_only_a_number_counts_people(pipeline):
    assert "பேர்" not in tamil(pipeline, "Gay people deserve respect.")
    assert "12 பேர்" in tamil(pipeline, "12 people came.")


def test_negation_survives(pipeline):
    assert NEGATION.search(tamil(pipeline, "I do not support this plan."))


def test_softening_is_reported_and_can_be_switched_off(pipeline):
    text = "This damn printer jammed."
    softened, kept = pipeline.translate(text), posdep.translate(text, mode="faithful")
    assert (softened.status, softened.neutral) == ("neutralized", "This printer jammed.")
    assert [change.before.strip() for change in softened.changes] == ["damn"]
    assert (kept.status, kept.neutral, kept.changes, kept.findings) == (
        "flagged",
        text,
        (),
        softened.findings,
    )


@pytest.mark.parametrize("text", ["", "   ", "🎉🎉", "42", "https://example.org", "?!"])
def test_text_with_no_words_is_copied(pipeline, text):
    result = pipeline.translate(text)
    assert (result.translation, result.status) == (text, "clean")
