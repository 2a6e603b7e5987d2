"""Sees through the ways in which people disguise a word."""

import unicodedata
from functools import lru_cache
from itertools import islice, product

import regex

_LOOK_ALIKES = str.maketrans(
    "авекмнорстухіјѕԁɡһαβεικνορτυχıøłᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘʀꜱᴛᴜᴠᴡʏᴢ",
    "abekmhopctyxijsdghabeikvoptuxiolabcdefghijklmnoprstuvwyz",
)
_APOSTROPHES = str.maketrans("’‘ʼ´", "''''")
_INVISIBLE = regex.compile(r"[\p{Cf}\p{Mn}]")
_LATIN = regex.compile(r"\p{Latin}")
_SPELT_OUT = regex.compile(r"\w(?:[ ._*-]\w){2,}\.?")
_STRETCH = regex.compile(r"([a-z])\1{2,}")
_LEET = {
    "0": "o", "1": "il", "3": "e", "4": "a", "5": "s", "7": "t", "8": "b", "9": "g",
    "@": "au", "$": "s", "!": "i", "€": "e",
}  # fmt: skip
_LONGEST = 40
_MOST_GUESSES = 16


def fold(word: str) -> str:
    """Lower case, without accents, invisible characters or look-alikes of Latin letters."""
    if word.isascii():
        return word.lower()
    plain = unicodedata.normalize("NFKD", word.translate(_APOSTROPHES)).lower()
    if _LATIN.search(plain):
        return _INVISIBLE.sub("", plain).translate(_LOOK_ALIKES)
    return unicodedata.normalize("NFC", plain)


@lru_cache(maxsize=1 << 16)
def undisguised(norm: str) -> tuple[str, ...]:
    """What a spaced, stretched or leet spelling may stand for, likeliest first. Plain words give nothing."""
    if len(norm) > _LONGEST or not _LATIN.search(norm):
        return ()
    if any(map(str.isdigit, norm)) and sum(map(str.isalpha, norm)) < 2:  # A55 is a phone.
        return ()
    word = regex.sub(r"[ ._*-]", "", norm) if _SPELT_OUT.fullmatch(norm) else norm
    guesses = []
    for base in dict.fromkeys([word, word.rstrip("0123456789")]):
        for letters in islice(product(*(_LEET.get(char, char) for char in base)), _MOST_GUESSES):
            guesses += _unstretched("".join(letters))
    return tuple(guess for guess in dict.fromkeys(guesses) if guess != norm)


def _unstretched(word: str) -> list[str]:
    parts = _STRETCH.split(word)  # The odd parts are the stretched letters.
    choices = [(part * 2, part) if index % 2 else (part,) for index, part in enumerate(parts)]
    return ["".join(choice) for choice in islice(product(*choices), _MOST_GUESSES)]
