"""Takes endings off Tamil nouns and puts them on.

A vowel ending fuses with the letter before it, so all work is done on sounds: கை is held as க் and ஐ.
"""

import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import regex
import yaml

_GRAMMAR = yaml.load(Path(__file__).with_name("grammar.yaml").read_bytes(), yaml.CBaseLoader)
_VOWELS = "அஆஇஈஉஊஎஏஐஒஓஔ"
_SIGNS = ("", *"ாிீுூெேைொோௌ", "்")
_VOWEL_OF = dict(zip(_SIGNS, (*_VOWELS, ""), strict=True))
_PULLI = "்"
_LETTER = regex.compile(r"([க-ஹ])([ா-்]?)")
_SYLLABLE = regex.compile(rf"([க-ஹ])([{_VOWELS}]?)")
_LINK = regex.compile(rf"^(?:[யவ](?=[{_VOWELS}])|([கசதப])(?=\1))")
"""A glide or a doubled consonant, which belongs to the joint and not to the clitic after it."""
_SHORT_U = regex.compile(rf"[^{_VOWELS}]?[அஇஉஎஒ][^{_VOWELS}]உ")
"""Words such as பசு keep their last vowel before another."""
_INVISIBLE = regex.compile(r"\p{Cf}")

WORD = regex.compile(r"\p{Tamil}[\p{Tamil}\p{Cf}]*")
NEGATION = regex.compile("|".join(_GRAMMAR["negation"]))


def sounds(word: str) -> str:
    """One character for each sound: a consonant's letter stands for the consonant alone."""
    word = unicodedata.normalize("NFC", _INVISIBLE.sub("", word))
    return _LETTER.sub(lambda letter: letter[1] + _VOWEL_OF.get(letter[2], ""), word)


def spelt(spoken: str) -> str:
    """The inverse of `sounds`."""
    return _SYLLABLE.sub(lambda s: s[1] + (_SIGNS[_VOWELS.index(s[2])] if s[2] else _PULLI), spoken)


def _choices(spellings: Iterable[str]) -> str:
    """A regular expression for these endings, with the glide that may come before a vowel."""
    options = sorted(map(sounds, spellings), key=len, reverse=True)
    glided = ("[யவ]?" * (option[0] in _VOWELS) + option + "?" * option.endswith("உ") for option in options)
    return "(?:" + "|".join(glided) + ")"


_PLURAL = sounds(_GRAMMAR["plural"][0])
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


class Stem(NamedTuple):
    sounds: str
    stands_alone: bool = True
    """It needs no vowel after it."""
    implied: Endings = Endings()
    """What the stem itself already says."""


def stems(noun: str) -> Iterator[Stem]:
    """The sounds that a noun's forms begin with."""
    base = sounds(noun)
    yield Stem(base, implied=Endings(plural=base.endswith(_PLURAL)))
    if base.endswith("உ"):
        yield Stem(base[:-1], False)
    if (oblique := _oblique(base)) != base:
        yield Stem(oblique.removesuffix("உ"), False)
    if base.endswith(("ம", "அன")):
        yield Stem(_plural(base), implied=Endings(plural=True))
    if base.endswith("அன"):  # மடையன் is called as மடையா, and is மடையங்க in the spoken plural.
        yield Stem(base[:-2] + "ஆ", implied=Endings(clitics="ஏ"))
        yield Stem(base[:-1] + "ஙகஅ", implied=Endings(plural=True))
        yield Stem(base[:-1] + "ஙகஅள", implied=Endings(plural=True))
    if _doubles(base):
        yield Stem(base + base[-1], False)


def read_endings(stem: Stem, rest: str) -> Endings | None:
    """What the sounds after a stem mean, if they are endings at all."""
    found = _ENDINGS.fullmatch(rest)
    if not found or not (stem.stands_alone or (rest and rest[0] in _VOWELS)):
        return None
    case = next((name for name in _CASES if found[name]), None)
    clitics = _LINK.sub("", found["clitics"]) or stem.implied.clitics
    return Endings(bool(found["plural"]) or stem.implied.plural, case, clitics, found["sandhi"] or "")


def vocative(spoken: str) -> Endings | None:
    """The endings of a word that calls to someone, if it has them."""
    plural = spoken[:-1].endswith(_PLURAL)
    return Endings(plural, clitics="ஏ") if spoken[-1] == "ஏ" or (plural and spoken[-1] == "ஆ") else None


def inflected(noun: str, endings: Endings) -> str:
    """A noun, or a phrase that ends in one, with these endings."""
    word = sounds(noun)
    if endings.plural and not word.endswith(_PLURAL):
        word = _plural(word)
    if endings.case:
        ending = _CASES[endings.case]
        if ending.startswith("உகக") and word[-1] in "இஈஐய":
            ending = ending[1:]
        word = _joined(word if endings.case in _GRAMMAR["direct_cases"] else _oblique(word), ending)
    doubled = endings.case in _GRAMMAR["doubling_cases"] and endings.clitics.startswith(("த", "ப", "க"))
    word = _joined(word, endings.clitics[:1] * doubled + endings.clitics)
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
    return stem + "க" * (stem[-1] in "ஆஊ") + _PLURAL


def _oblique(base: str) -> str:
    if base.endswith("ம"):
        return base[:-1] + "தத"
    long_enough = len(base) > 4 or any(vowel in base for vowel in "ஆஈஊஏஓ")
    if base.endswith(("டஉ", "றஉ")) and len(base) > 2 and base[-3] in _VOWELS and long_enough:
        return base[:-1] + base[-2:]
    return base


def _doubles(base: str) -> bool:
    """A short word of one syllable doubles its last consonant before a vowel."""
    return _SHORT_U.fullmatch(base.rpartition(" ")[2] + "உ") is not None


def _joined(word: str, ending: str) -> str:
    if not ending or ending[0] not in _VOWELS:
        return word + ending
    if word[-1] == "உ" and not _SHORT_U.fullmatch(word.rpartition(" ")[2]):
        return word[:-1] + ending
    if word[-1] in _VOWELS:
        return word + ("ய" if word[-1] in "இஈஎஏஐ" else "வ") + ending
    return word + word[-1] * _doubles(word) + ending
