"""Spells out the characters that a model's vocabulary lacks, such as ñ for T5, so that none is lost.

Adding them to the vocabulary would resize the embeddings, which destroys an untied output layer.
"""

import unicodedata
from collections.abc import Callable

import regex

_REFERENCE = regex.compile(r"& ?# ?(\d{1,7}) ?;")
_NOT_PLAIN = regex.compile(rf"(?={_REFERENCE.pattern})&|[^\sA-Za-z0-9&#;]")


def spelt_out(text: str, is_known: Callable[[str], bool]) -> str:
    """Write each unknown character as HTML does: `ni&#241;o`."""
    return _NOT_PLAIN.sub(lambda c: c[0] if c[0] != "&" and is_known(c[0]) else f"&#{ord(c[0])};", text)


def restored(text: str) -> str:
    """The inverse of `spelt_out`. A number that is no character, which a model may invent, is dropped."""
    return _REFERENCE.sub(lambda reference: _character(int(reference[1])), text)


def _character(code: int) -> str:
    return chr(code) if code <= 0x10FFFF and unicodedata.category(chr(code)) not in ("Cc", "Cs") else ""
