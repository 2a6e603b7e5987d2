"""Colours, and text with spans underlined. Plain strings keep a large file quick to show."""

import os
import shutil
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TextIO

import regex
from rich.cells import cell_len

from posdep.cli.render.explaining import character_kinds, stretches
from posdep.formats.escaping import one_line
from posdep.results import Finding

KIND_COLOURS = {"mild": "yellow", "strong": "red", "suppressed": "cyan"}

_CODES = {"bold": 1, "dim": 2, "underline": 4, "red": 31, "green": 32, "yellow": 33, "cyan": 36}
_PIPED_WIDTH = 110
_WHOLE_ROWS = 8
"""A text of more rows shows only those that are marked."""
_SPACING_MARK = regex.compile(r"\p{Mc}")
# A word and its spaces, or part of an overlong one, or a line break.
_PIECE = regex.compile(r"\r?\n|(?:(?!\s)\X){1,20} {0,8}|\X")


@dataclass(frozen=True)
class Screen:
    width: int
    colours: bool

    @staticmethod
    def of(out: TextIO) -> "Screen":
        if not out.isatty():
            return Screen(_PIPED_WIDTH, colours=False)
        plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
        return Screen(max(shutil.get_terminal_size().columns, 40), colours=not plain)

    def paint(self, text: str, *styles: str) -> str:
        """Escape a text, and colour it."""
        text = one_line(text)
        if not (self.colours and styles and text):
            return text
        return f"\x1b[{';'.join(str(_CODES[style]) for style in styles)}m{text}\x1b[0m"

    def underlined(self, text: str, findings: Sequence[Finding], indent: str) -> Iterator[str]:
        """The text's rows, with `^` under findings and `~` under suppressed matches."""
        kinds = character_kinds(text, findings)
        rows = list(self._rows(text, self.width - len(indent) - 1))
        skipping = False
        for number, (start, end) in enumerate(rows):
            marked = any(kinds[start:end])
            if marked or len(rows) <= _WHOLE_ROWS or (number == 0 and not findings):
                shown, signs = self._row(text[start:end], kinds[start:end])
                yield (indent + shown).rstrip(" ")
                if marked:
                    yield (indent + signs).rstrip(" ")
                skipping = False
            elif not skipping:
                yield indent + self.paint("…", "dim")
                skipping = True

    def _rows(self, text: str, width: int) -> Iterator[tuple[int, int]]:
        start = used = 0
        for piece in _PIECE.finditer(text):
            if piece[0].endswith("\n"):
                yield start, piece.start()
                start, used = piece.end(), 0
                continue
            size = cells(_visible(piece[0]))
            if used and used + size > width:
                yield start, piece.start()
                start, used = piece.start(), 0
            used += size
        yield start, len(text)

    def _row(self, text: str, kinds: Sequence[str | None]) -> tuple[str, str]:
        shown = signs = ""
        for stretch, kind in stretches(text, kinds):
            piece = _visible(stretch)
            if kind is None:
                shown, signs = shown + piece, signs + " " * cells(piece)
            else:
                sign = "~" if kind == "suppressed" else "^"
                shown += self.paint(piece, KIND_COLOURS[kind], "bold", "underline")
                signs += self.paint(sign * max(cells(piece), 1), KIND_COLOURS[kind])
        return shown, signs


def cells(text: str) -> int:
    """How wide a text is. Most terminals give a cell to a Tamil vowel sign; Rich does not."""
    return cell_len(_SPACING_MARK.sub(" ", text))


def _visible(text: str) -> str:
    return one_line(text.replace("\t", " "))
