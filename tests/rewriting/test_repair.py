import pytest

from posdep.document import Token
from posdep.rewriting.repair import replacement
from posdep.text.words import split_words


@pytest.mark.parametrize(
    ("marked", "deprel", "words", "expected"),
    [
        ("You are an [idiot].", "root", "rude person", "You are a rude person."),
        ("You are a [moron].", "root", "unwise person", "You are an unwise person."),
        ("It is a [lousy] idea.", "amod", "useless", "It is a useless idea."),
        ("It took a [damn] hour.", "amod", "", "It took an hour."),
        ("[Idiots] run it.", "nsubj", "unwise people", "Unwise people run it."),
        ("WHAT AN [IDIOT]", "root", "rude person", "WHAT A RUDE PERSON"),
        ("[Damn], it broke.", "discourse", "", "It broke."),
        ("Come here, [you idiot]!", "vocative", "", "Come here!"),
        ("Look, [moron], it works.", "vocative", "", "Look, it works."),
        ("A [stupid], slow app.", "amod", "", "A slow app."),
        ("It broke ([damn]) today.", "discourse", "", "It broke today."),
        ("Thanks[🖕]", "discourse", "", "Thanks"),
    ],
)
def test_the_sentence_is_mended(marked, deprel, words, expected):
    text, start, end = marked.replace("[", "").replace("]", ""), marked.index("["), marked.index("]") - 1
    inside = [index for index, word in enumerate(split_words(text)) if start <= word.start < end]
    tokens = tuple(
        Token(*word, word.norm, "X", -1, deprel if index in inside else "dep")
        for index, word in enumerate(split_words(text))
    )
    start, end, after = replacement(text, tokens, range(inside[0], inside[-1] + 1), words)
    assert text[:start] + after + text[end:] == expected
