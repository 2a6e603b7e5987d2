import pytest
from hypothesis import given
from hypothesis import strategies as st

from posdep.text.sentences import LONGEST, split_sentences
from posdep.text.spelling import fold, undisguised
from posdep.text.words import PROTECTED, split_words


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("I can't go, she's late.", "I|ca|n't|go|,|she|'s|late|."),
        ("You aren’t gonna win", "You|are|n’t|gon|na|win"),
        ("dont do it!!!", "do|nt|do|it|!!!"),
        ("a well-known e-mail", "a|well|-|known|e-mail"),
        ("You id!ot, this is sh1t!", "You|id!ot|,|this|is|sh1t|!"),
        ("f*** that a$$hole", "f***|that|a$$hole"),
        ("you are a f o o l", "you|are|a|f o o l"),
        ("Hello!How are you", "Hello|!|How|are|you"),
        ("at 6:30pm on the 2nd", "at|6:30|pm|on|the|2|nd"),
        ("(see www.example.org/a).", "(|see|www.example.org/a|)|."),
        ("வணக்கம் நண்பா", "வணக்கம்|நண்பா"),
    ],
)
def test_words(text, words):
    assert "|".join(word.text for word in split_words(text)) == words


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("https://example.org/a_b?x=1&y=(2)", "link"),
        ("example.co.in/path", "link"),
        ("meena.k+shop@example.com", "link"),
        ("@ravi_k", "handle"),
        ("#Chennai2027", "hashtag"),
        ("{{ user.name }}", "field"),
        ("{0}", "field"),
        ("${HOME}", "field"),
        ("%(count)d", "field"),
        ('<a href="x y">', "field"),
        ("2,45,000", "number"),
        ("12/03/2027", "number"),
        ("+91 98765 43210", "number"),
        ("AB-1234-X", "code"),
        ("3.5mm", "code"),
        ("v2.1.0", "code"),
        ("max_retries", "code"),
        ("report.pdf", "code"),
        ("/usr/local/bin", "code"),
        ("`git push --force`", "code"),
        ("₹", "symbol"),
        ("👨‍👩‍👧", "emoji"),
        ("🖕🏽", "emoji"),
        ("🇮🇳", "emoji"),
        (":-)", "emoji"),
        ("你好", "foreign"),
    ],
)
def test_protected_words_stay_whole(text, kind):
    word = split_words(f"Please see {text} today.")[2]
    assert (word.text, word.kind) == (text, kind)
    assert kind in PROTECTED


@pytest.mark.parametrize(
    "sentences",
    [
        ["Hello Meena.", "The shop is shut.", "Come tomorrow."],
        ["Dr. Rao paid Rs. 2,45,000 on Monday."],
        ["A. P. J. Kalam met the U.S. envoy."],
        ["We sell rice, oil etc.", "The rest is extra."],
        ["it broke.", "send another"],
        ["Well... maybe not."],
        ['"Who is it?" she asked.'],
        ["We won! 🎉", "Dinner is at eight."],
    ],
)
def test_sentences(sentences):
    text = " ".join(sentences)
    assert [text[words[0].start : words[-1].end] for words in split_sentences(text)] == sentences


def test_a_line_break_ends_a_sentence():
    assert [[word.text for word in words] for words in split_sentences("Milk\r\n\r\nRice")] == [
        ["Milk"],
        ["Rice"],
    ]


def test_an_endless_sentence_is_cut_at_its_clauses():
    sentences = split_sentences("we walked and talked and " * 80)
    assert sum(map(len, sentences)) == 400
    assert max(map(len, sentences)) <= LONGEST
    assert {words[0].text for words in sentences[1:]} == {"and"}


@pytest.mark.parametrize(
    "typed", ["idiоt", "ÍDIOT", "id\u200biot", "ｉｄｉｏｔ", "id!ot", "1d10t", "idiooot", "i.d.i.o.t"]
)
def test_disguises(typed):
    assert "idiot" in (fold(typed), *undisguised(fold(typed)))


@given(st.text() | st.text("ab I'n.t!$*@#{}<>1 \n’\u200b🖕🏽க்İß"))
def test_words_cover_every_letter_once_at_its_offset(text):
    words = [word for sentence in split_sentences(text) for word in sentence]
    end = 0
    for word in words:
        assert word.text == text[word.start : word.end] != ""
        assert word.start >= end
        assert not any(map(str.isalnum, text[end : word.start]))
        end = word.end
    assert not any(map(str.isalnum, text[end:]))
