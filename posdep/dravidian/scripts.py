"""Moves text between the Tamil, Malayalam and Latin scripts by fixed tables."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

import regex
import yaml

_TABLES = yaml.load(Path(__file__).with_name("scripts.yaml").read_bytes(), yaml.CBaseLoader)


def pairs(row: str) -> dict[str, str]:
    """A table written as a row of `key=value`."""
    return {pair.partition("=")[0]: pair.partition("=")[2] for pair in row.split()}


def _any_of(keys: Iterable[str]) -> str:
    return "|".join(sorted(keys, key=len, reverse=True))


_CONSONANTS, _SIGNS, _OTHERS, _CLUSTERS, _OUTLINE = (
    pairs(_TABLES[name]) for name in ("consonants", "signs", "others", "clusters", "outline")
)
_LETTER = regex.compile(f"([{''.join(_CONSONANTS)}])([{''.join(_SIGNS)}]?)|[{''.join(_OTHERS)}]")
_CLUSTER, _OUTLINED = regex.compile(_any_of(_CLUSTERS)), regex.compile(_any_of(_OUTLINE))
_REPEATED, _STRETCHED = regex.compile(r"(.)\1+"), regex.compile(r"(.)\1{2,}")

_ML_CONSONANTS, _ML_VOWELS, _ML_FINALS = (
    pairs(_TABLES["malayalam"][name]) for name in ("consonants", "vowels", "finals")
)
_ML_SYLLABLE = regex.compile(f"({_any_of(_ML_CONSONANTS)})?({_any_of(_ML_VOWELS)})?")


def romanised(word: str) -> str:
    """A Tamil or Malayalam word as people commonly type it. Anything else stays."""
    latin, letters = _LETTER.subn(
        lambda letter: (
            _CONSONANTS[letter[1]] + _SIGNS.get(letter[2], "a") if letter[1] else _OTHERS[letter[0]]
        ),
        unicodedata.normalize("NFC", word),
    )
    return _CLUSTER.sub(lambda cluster: _CLUSTERS[cluster[0]], latin) if letters else latin


def unstretched(text: str) -> str:
    """With no character more than twice in a row."""
    return _STRETCHED.sub(r"\1\1", text)


@lru_cache(maxsize=1 << 17)
def outline(word: str) -> str:
    """What a word's spellings have in common, in any of the three scripts: `muttaal` is `mutal`."""
    merged = _OUTLINED.sub(lambda found: _OUTLINE[found[0]], unstretched(romanised(word.lower())))
    return _REPEATED.sub(r"\1", merged)


def in_malayalam(word: str) -> str:
    """A Latin word in Malayalam script, each letter with its commonest value."""
    return _ML_SYLLABLE.sub(_malayalam_syllable, unstretched(word.lower()))


def _malayalam_syllable(found: regex.Match[str]) -> str:
    consonant, vowel = found.groups()
    if not consonant:
        return _ML_VOWELS[vowel][0] if vowel else ""
    if vowel:
        return _ML_CONSONANTS[consonant] + _ML_VOWELS[vowel][1:]
    final = _ML_FINALS.get(consonant) if found.end() == len(found.string) else None
    return final or _ML_CONSONANTS[consonant] + _TABLES["malayalam"]["bare"]
