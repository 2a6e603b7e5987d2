"""Turns a file's bytes into text."""

from charset_normalizer import from_bytes

from posdep.errors import PosdepError

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def decode(data: bytes, name: str) -> str:
    best = from_bytes(data, cp_isolation=_ENCODINGS, threshold=10).best()
    if best is None:
        raise PosdepError(f"{name} is not text. Save it as UTF-8.")
    return str(best)
