"""Takes endings off Tamil nouns and puts them on.

A vowel ending fuses with the letter before it, so all work is done on sounds: கை is held as க் and ஐ.
"""

import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import regex
import yaml

_GRAMMAR = yaml.load(Path(__file__).with_name("grammar.yaml").read_bytes(), yaml.CBaseLoader)
_VOWELS = "அஆஇஈஉஊஎஏஐஒஓஔ"
_SIGNS = ("", *"ாிீுூெேைொோௌ", "்")
_PULLI = "்"
_LETTER = regex.compile(r"([க-ஹ])([ா-்]?)")
_SYLLABLE = regex.compile(rf"([க-ஹ])([{_VOWELS}]?)")
_INVISIBLE = regex.compile(r"\p{Cf}")

WORD = regex.compile(r"\p{Tamil}[\p{Tamil}\p{Cf}]*")
NEGATION = regex.compile("|".join(_GRAMMAR["negation"]))


def sounds(word: str) -> str:
    """One character for each sound: a consonant's letter stands for the consonant alone."""
    word = unicodedata.normalize("NFC", _INVISIBLE.sub("", word))
    vowel_of = dict(zip(_SIGNS, (*_VOWELS, ""), strict=True))
    return _LETTER.sub(lambda letter: letter[1] + vowel_of.get(letter[2], ""), word)


def spelt(spoken: str) -> str:
    """The inverse of `sounds`."""
    return _SYLLABLE.sub(lambda s: s[1] + (_SIGNS[_VOWELS.index(s[2])] if s[2] else _PULLI), spoken)


def _choices(spellings: Iterable[str]) -> str:
    """A regular expression for these endings, with the glide that may come before a vowel."""
    options = sorted(map(sounds, spellings), key=len, reverse=True)
    glided = ("[யவ]?" * (option[0] in _VOWELS) + option + "?" * option.endswith("உ") for option in options)
    return "(?:" + "|".join(glided) + ")"


_CASES = {name: sounds(spellings[0]) for name, spellings in _GRAMMAR["cases"].items()}
_ENDINGS = regex.compile(
    rf"(?P<plural>{_choices(_GRAMMAR['plural'])})?"
    + "(?:" + "|".join(f"(?P<{name}>{_choices(some)})" for name, some in _GRAMMAR["cases"].items()) + ")?"
    + rf"(?P<clitics>{_choices(_GRAMMAR['clitics'])}{{0,2}}?)(?P<sandhi>{_choices(_GRAMMAR['sandhi'])})?"
)  # fmt: skip


@dataclass(frozen=True)
class Endings:
    plural: bool = False
    case: str | None = None
    clitics: str = ""
    sandhi: str = ""


def stems(noun: str) -> Iterator[tuple[str, bool]]:
    """The sounds that a noun's forms begin with, each with whether it can stand without a vowel after it."""
    base = sounds(noun)
    yield base, True
    if base.endswith("உ"):
        yield base[:-1], False
    if (oblique := _oblique(base)) != base:
        yield oblique.removesuffix("உ"), False
    if base.endswith(("ம", "அன")):
        yield _plural(base), True
    if _doubles(base):
        yield base + base[-1], False


def read_endings(rest: str, stands_alone: bool) -> Endings | None:
    """What the sounds after a stem mean, if they are endings at all."""
    found = _ENDINGS.fullmatch(rest)
    if not found or not (stands_alone or (rest and rest[0] in _VOWELS)):
        return None
    case = next((name for name in _CASES if found[name]), None)
    clitics = regex.sub(rf"^[யவ](?=[{_VOWELS}])", "", found["clitics"])
    return Endings(bool(found["plural"]), case, clitics, found["sandhi"] or "")


def inflected(noun: str, endings: Endings) -> str:
    """A noun, or a phrase that ends in one, with these endings."""
    word = sounds(noun)
    if endings.plural and not word.endswith(sounds("கள்")):
        word = _plural(word)
    if endings.case:
        ending = _CASES[endings.case]
        if ending.startswith("உகக") and word[-1] in "இஈஐ":
            ending = ending[1:]
        word = _joined(word if endings.case in _GRAMMAR["direct_cases"] else _oblique(word), ending)
    word = _joined(word, endings.clitics)
    return spelt(word + endings.sandhi * (word[-1] in _VOWELS))


def attached(word: str, ending: str) -> str:
    """A Tamil word with an ending that was written apart from it."""
    spoken = sounds(ending)
    return spelt(_joined(_oblique(sounds(word)) if spoken[0] in "இஐஉ" else sounds(word), spoken))


def standing_alone(ending: str) -> str:
    """An ending that begins with a vowel sign, respelt to follow something that is not Tamil."""
    return (
        _VOWELS[_SIGNS.index(ending[0])] + ending[1:] if ending[0] in _SIGNS[1:-1] else ending.lstrip(_PULLI)
    )


def _plural(base: str) -> str:
    stem = base[:-1] + "ங" if base.endswith("ம") else base[:-1] + "ர" if base.endswith("அன") else base
    return stem + "க" * (stem[-1] in "ஆஊ") + sounds("கள்")


def _oblique(base: str) -> str:
    if base.endswith("ம"):
        return base[:-1] + "தத"
    long_enough = len(base) > 4 or any(vowel in base for vowel in "ஆஈஊஏஓ")
    if base.endswith(("டஉ", "றஉ")) and len(base) > 2 and base[-3] in _VOWELS and long_enough:
        return base[:-1] + base[-2:]
    return base


def _doubles(base: str) -> bool:
    """A short word of one syllable doubles its last consonant before a vowel."""
    return len(base) in (2, 3) and base[-2] in "அஇஉஎஒ" and base[-1] not in _VOWELS


def _joined(word: str, ending: str) -> str:
    if not ending or ending[0] not in _VOWELS:
        return word + ending
    if word[-1] == "உ" and len(word) > 4:
        return word[:-1] + ending
    if word[-1] in _VOWELS:
        return word + ("ய" if word[-1] in "இஈஎஏஐ" else "வ") + ending
    return word + word[-1] * _doubles(word) + ending
