"""Normalises and filters sentence pairs, for `posdep corpus` and for training alike."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import regex

from posdep.document import Word
from posdep.text import english
from posdep.text.lemmas import is_word
from posdep.text.words import split_words

Fault = Literal["empty", "too short", "too long", "unequal lengths", "not English", "not Tamil"]

_INVISIBLE = regex.compile(r"[\p{Cf}\p{Co}]")
_CONTROL = regex.compile(r"[\p{Cc}\p{Cs}]")
_PUNCTUATION = str.maketrans(
    {"‘": "'", "’": "'", "“": '"', "”": '"', "„": '"', "…": "...", "‐": "-", "‑": "-"}
)
_NOT_OF_A_WORD = regex.compile(r"[^\p{L}\p{M}\p{N}]+")
_TAMIL = regex.compile(r"\p{Tamil}")
_SLACK = 10
"""Characters added to both lengths, since the ratio of two short texts means little."""


@dataclass(frozen=True)
class Limits:
    """Words are counted in the English, and the ratio of the two sides in characters."""

    shortest: int = 1
    longest: int = 100
    ratio: float = 2.5


def normalized(text: str) -> str:
    """One encoding for each vowel sign, and no invisible characters."""
    return _INVISIBLE.sub("", unicodedata.normalize("NFC", text))


def tidied(text: str) -> str:
    """Normalised, on one line, with plain quotation marks and single spaces."""
    # An invisible character can stand between the two halves of a vowel sign, hence the second time.
    return " ".join(_CONTROL.sub(" ", normalized(normalized(text))).translate(_PUNCTUATION).split())


def gist(text: str) -> str:
    """What two copies of a sentence share, whatever their case, spacing and punctuation."""
    return _NOT_OF_A_WORD.sub("", text.casefold())


def fault(words: Sequence[Word], tamil: str, limits: Limits | None) -> Fault | None:
    """Why a pair is of no use, if it is not. Without `limits`, only an empty side is a fault."""
    if not words or not tamil.strip():
        return "empty"
    if limits is None:
        return None
    count = sum(word.kind != "punct" for word in words)
    if not limits.shortest <= count <= limits.longest:
        return "too short" if count < limits.shortest else "too long"
    if not is_english(words):
        return "not English"
    if not is_tamil(tamil):
        return "not Tamil"
    shorter, longer = sorted((words[-1].end + _SLACK, len(tamil) + _SLACK))
    return "unequal lengths" if longer > limits.ratio * shorter else None


def is_english(words: Sequence[Word]) -> bool:
    """Most words must be in the dictionary. An unknown one with a capital may be a name, and has no vote."""
    votes = [
        known
        for word in words
        if word.kind in ("word", "foreign")
        and ((known := word.norm in english.FUNCTION_WORDS or is_word(word.norm)) or not word.text.istitle())
    ]
    return any(word.kind == "word" for word in words) and 2 * sum(votes) >= len(votes)


def is_tamil(text: str) -> bool:
    """Most letters must be Tamil ones. Links, codes and the like have no vote."""
    letters = "".join(word.text for word in split_words(text) if word.kind in ("word", "foreign"))
    return 2 * len(_TAMIL.findall(letters)) > len(letters)
