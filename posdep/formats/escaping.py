"""Keeps users' text from acting on the terminal or the spreadsheet that shows it."""

import json
import re
from typing import Any

# C1 controls act as ESC does, direction overrides reorder a line, and surrogates cannot be encoded.
_ACTIVE = r"\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff"
_IN_LINE = re.compile(rf"[\x00-\x08\x0a-\x1f{_ACTIVE}]")
_IN_CELL = re.compile(rf"[\x00-\x08\x0b\x0c\x0e-\x1f{_ACTIVE}]")
_IN_JSON = re.compile(f"[{_ACTIVE}]")
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")
_NUMBER = re.compile(r"[+-]?\d[\d.,]*")


def one_line(text: str) -> str:
    """The text with its line breaks and control characters spelt out, as `\\n` and `\\x1b`."""
    return _IN_LINE.sub(_spelt, text)


def printable(text: str) -> str:
    """The text with its control characters spelt out, and its line breaks kept."""
    return _IN_CELL.sub(_spelt, text)


def no_formula(text: str) -> str:
    """A CSV cell that a spreadsheet shows rather than computes."""
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text


def json_line(value: Any) -> str:
    """JSON in which Tamil is readable, and nothing is taken for a line break or a terminal's command."""
    line = json.dumps(value, ensure_ascii=False, default=str)
    return _IN_JSON.sub(lambda match: f"\\u{ord(match[0]):04x}", line)


def _spelt(match: re.Match[str]) -> str:
    return match[0].encode("unicode_escape").decode()
