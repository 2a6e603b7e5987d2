import pytest

from posdep.text.dictionary import lemminflect
from posdep.text.lemmas import inflect, lemma


@pytest.mark.parametrize(
    ("word", "upos", "expected"),
    [("saw", "VERB", "see"), ("saw", "NOUN", "saw"), ("are", "AUX", "be"), ("zorbs", "NOUN", "zorb")],
)
def test_lemmas(word, upos, expected):
    assert lemma(word, upos) == expected


@pytest.mark.parametrize(
    ("word", "tag", "expected"), [("person", "NNS", "people"), ("go", "VBD", "went"), ("be", "VBZ", "is")]
)
def test_inflections(word, tag, expected):
    assert inflect(word, tag) == expected


def test_the_lazy_tables_hold_what_the_librarys_own_do():
    codecs, config = lemminflect.codecs, lemminflect.config
    for ours, theirs in [
        (lemminflect.Lemmatizer().lemma_dict, codecs.LemmaLUCodec.LemmaLUCodec.load(config.lemma_lu_fn)),
        (
            lemminflect.Inflections().infl_dict,
            codecs.InflectionLUCodec.InflectionLUCodec.load(config.inflection_lu_fn),
        ),
    ]:
        assert {word: ours.get(word, None) for word in theirs} == theirs
        assert ours.get("zorb", "absent") == "absent"
