import pytest

from posdep.engine.detector import Detector

from ..policy.small_policies import load
from .parses import parsed, spans


@pytest.fixture(scope="module")
def detector():
    return Detector(load({}))


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("IDIOT", ["IDIOT"]),
        ("moron \n", ["moron"]),
        ("two idiots", ["idiots"]),
        ("wastes of space", ["wastes of space"]),
        ("a waste-of-space", ["waste-of-space"]),
        ("a waste of time", []),
        ("nuts and a nut", ["nuts"]),
        ("They pig out .", []),
        ("a pig and a guinea pig", ["pig"]),
        ("two guinea pigs", []),
        # Letters within a word, or across a space, are no match.
        ("The assessor parked by the cockpit in Scunthorpe", []),
        ("Push it over, as Hancock said", []),
        ("shiitake and moronic oxymorons", []),
        ("dipshit and shithead", ["dipshit", "shithead"]),
        ("You id!ot, this is sh1t!", ["id!ot", "sh1t"]),
        ("you idiooot", ["idiooot"]),
        ("you idiоt", ["idiоt"]),
        ("you ｉｄｉｏｔ", ["ｉｄｉｏｔ"]),
        ("you id\u200biot", ["id\u200biot"]),
        ("you ídíot", ["ídíot"]),
        ("you i d i o t", ["i d i o t"]),
        ("you m.o.r.o.n", ["m.o.r.o.n"]),
        ("a m o r o n", ["m o r o n"]),
        ("you idoit", ["idoit"]),
        ("you id*ot", ["id*ot"]),
        ("oh s**t", ["s**t"]),
        ("you 1d10ts", ["1d10ts"]),
        ("you a$$", ["a$$"]),
        ("w@ste of space", ["w@ste of space"]),
        ("Get lost, asshole2", ["asshole2"]),
        ("the Galaxy A55 costs 455", []),
        ("an idiom in a shirt", []),
        ("#YouIdiot", ["#YouIdiot"]),
        ("#whatamoron", ["#whatamoron"]),
        ("#WasteOfSpace", ["#WasteOfSpace"]),
        ("#classic #cocktail #GuineaPig", []),
        ("@big_idiot", ["@big_idiot"]),
        ("see https://example.org/idiot", []),
        ("Thanks boss 🖕🏽", ["🖕🏽"]),
        ("🖕🖕", ["🖕", "🖕"]),
        ("நீ முட்டாளே", ["முட்டாளே"]),
    ],
)
def test_words_that_are_found(detector, text, found):
    assert [text[d.finding.start : d.finding.end] for d in detector.detect(parsed(text))] == found


@pytest.mark.parametrize(
    ("text", "lexicons"),
    [
        ("k1ll", ["violence"]),
        ("Muslims", ["group"]),
        ("refug33", []),
        ("#refugee", []),
        ("#kill", ["violence"]),
    ],
)
def test_only_some_lexicons_see_through_disguises(detector, text, lexicons):
    assert [hit.term.lexicon for hit in detector.views(parsed(text))[0].hits] == lexicons


@pytest.mark.parametrize(
    ("lexicon", "text", "found"),
    [
        ("words: nincompoop", "nincompoops idiot n1ncompoop", ["nincompoops", "idiot", "n1ncompoop"]),
        ("- nincompoop", "nincompoop", ["nincompoop"]),
        ("remove: Idiot", "idiot moron", ["moron"]),
        ("except: idiot box", "an idiot box", []),
        ("words: {word: idiot, exact: true}", "idiot idiots", ["idiot"]),
        ("{pos: VERB, words: twit}", "twit", []),
        ("words: shouldnt exist", "you shouldn't exist", ["shouldn't exist"]),
        ("words: [no, on, 007]", "no on 007 7", ["no", "on", "007"]),
        ("words: 🤡", "🤡", ["🤡"]),
    ],
)
def test_a_users_lexicon_adds_to_the_default(lexicon, text, found):
    assert spans({"lexicons/en/insult.yaml": lexicon}, text) == found


def test_an_allowed_word_is_allowed_in_disguise_and_in_hashtags():
    assert spans("allow: idiot", "id!ot #idiot moron") == ["moron"]
