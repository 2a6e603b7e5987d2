"""English lemmas and inflections, from LemmInflect."""

from functools import lru_cache

from posdep.text import english
from posdep.text.dictionary import lemminflect

_INFLECTED = frozenset({"NOUN", "PROPN", "VERB", "AUX", "ADJ", "ADV"})
_LONGEST = 30


@lru_cache(maxsize=1 << 16)
def lemma(norm: str, upos: str) -> str:
    """The dictionary form of a folded word."""
    if norm == "'s" and upos in ("AUX", "VERB"):
        return "be"
    if norm == "an" and upos == "DET":
        return "a"
    if upos not in _INFLECTED or upos == "PROPN" or not norm.isalpha() or len(norm) > _LONGEST:
        return norm
    known = lemminflect.getAllLemmas(norm)
    if found := known.get(upos) or (upos == "AUX" and known.get("VERB")):
        return found[0]
    if upos in ("NOUN", "VERB") and norm.endswith(("s", "ed", "ing")):
        return next(iter(lemminflect.getAllLemmasOOV(norm, upos).get(upos, ())), norm)
    return norm


@lru_cache(maxsize=1 << 16)
def is_word(norm: str) -> bool:
    """Whether the dictionary has this noun, verb, adjective or adverb."""
    return bool(lemminflect.getAllLemmas(norm))


def inflect(word: str, tag: str) -> str:
    """The form of a dictionary word for a Penn tag such as `NNS` or `VBG`."""
    if tag == "NNS" and word in english.PLURALS:
        return english.PLURALS[word]
    return next(iter(lemminflect.getInflection(word, tag)), word)
