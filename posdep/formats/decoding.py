"""Turns a file's bytes into text."""

from collections.abc import Sequence

from charset_normalizer import from_bytes

from posdep.errors import PosdepError

UNICODE = ("utf_8", "utf_16", "utf_32")
ENCODINGS = (*UNICODE, "cp1252")
"""In order of preference: nearly any bytes are valid in the last."""


def guess_encoding(data: bytes, choices: Sequence[str] = ENCODINGS) -> str | None:
    # The high threshold keeps comments full of symbols and emoji from being dismissed as noise.
    matches = from_bytes(data, cp_isolation=list(choices), threshold=10, preemptive_behaviour=False)
    fitting = {name for match in matches for name in match.could_be_from_charset}
    return next((name for name in choices if name in fitting), None)


def decode(data: bytes, name: str) -> str:
    encoding = guess_encoding(data)
    if encoding is None:
        raise PosdepError(f"{name} is not text. Save it as UTF-8.")
    return data.decode(encoding).removeprefix("\ufeff")
