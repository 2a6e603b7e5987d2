"""IndicTrans2 reads and writes Tamil in Devanagari, with its punctuation set apart."""

import unicodedata

import regex

_DEVANAGARI, _TAMIL, _SHARED = 0x900, 0xB80, range(0x70)
"""The two blocks have the same sounds at the same offsets."""
_PLAIN = {
    0x15: (0x16, 0x17, 0x18), 0x1A: (0x1B, 0x1D), 0x1F: (0x20, 0x21, 0x22), 0x24: (0x25, 0x26, 0x27),
    0x2A: (0x2B, 0x2C, 0x2D), 0x37: (0x36,),
}  # fmt: skip
"""The letter that Tamil writes for voiced and aspirated sounds."""
_DANDAS = "।॥"

_PUNCTUATION = regex.compile(r"(?!(?<=\d)[.,:/]\d)[\p{P}\p{S}]")
_LOOSE = regex.compile(r" (?=[.,;:!?%)\]}/-])|(?<=[(\[{/-]) ")
_QUOTED = regex.compile(r"""(["']) (.*?) \1""")


def _tamil_letter(offset: int) -> str:
    letter = chr(_TAMIL + next((plain for plain, others in _PLAIN.items() if offset in others), offset))
    return "" if unicodedata.category(letter) == "Cn" else letter


_TO_DEVANAGARI = {_TAMIL + offset: _DEVANAGARI + offset for offset in _SHARED}
_TO_TAMIL = {_DEVANAGARI + offset: _tamil_letter(offset) for offset in _SHARED} | {
    ord(danda): "." for danda in _DANDAS
}


def to_devanagari(tamil: str) -> str:
    spaced = _PUNCTUATION.sub(r" \g<0> ", unicodedata.normalize("NFC", tamil))
    return " ".join(spaced.split()).translate(_TO_DEVANAGARI)


def to_tamil(devanagari: str) -> str:
    return _QUOTED.sub(r"\1\2\1", _LOOSE.sub("", devanagari.translate(_TO_TAMIL)))
