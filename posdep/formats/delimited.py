"""Splits CSV and TSV into rows, so that a stray quotation mark never swallows one."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from posdep.formats.columns import HEAD_ROWS, ColumnChoice, extent
from posdep.formats.text_file import LONGEST_LINE

_SEPARATORS = ",;\t|"
_EXCEL_HINT = re.compile(r'"?sep=(.)"?\s*', re.IGNORECASE)
_CELL = r'(?:"(?:[^"]++|"")*+"|[^"\t]*+)'
_QUOTED_ROW = re.compile(rf"{_CELL}(?:\t{_CELL})*+[\r\n]*")
_MAYBE_CUT = 30_000
"""A sample of more characters may end in the middle of a row, so only its first half is judged."""
_LONGEST_SPAN = 4_000_000
"""How far, in characters, a closing quotation mark is looked for."""


class Row(NamedTuple):
    line: int
    cells: list[str]
    typed: str


@dataclass(frozen=True)
class Dialect:
    separator: str
    header_line: int = 0
    width: int = 0
    """The number of cells in the header, or 0 while that is unknown."""
    quoted: bool = True
    """Whether quotation marks round a cell of one line are the file's, and not the text's."""
    spaced: bool = False
    """Whether a space follows each separator."""

    def rows(self, lines: Iterable[str]) -> Iterator[Row]:
        csv.field_size_limit(max(csv.field_size_limit(), LONGEST_LINE))
        source, ahead = iter(lines), deque[str]()
        number = 1
        while line := (ahead.popleft() if ahead else next(source, "")):
            span = [line]
            cells = self._unquoted(span, ahead, source) if '"' in line else None
            if cells is None:
                ahead.extendleft(reversed(span[1:]))
                span, cells = [line], self._split(line)
            yield Row(number, cells, "".join(span))
            number += len(span)

    def _split(self, line: str) -> list[str]:
        line = line.rstrip("\r\n")
        whole = self.width == 1 and line.strip(f"{self.separator} ")
        if whole:
            return [line]
        return [cell.lstrip(" ") if self.spaced else cell for cell in line.split(self.separator)]

    def _unquoted(self, span: list[str], ahead: deque[str], source: Iterator[str]) -> list[str] | None:
        """The row as a spreadsheet reads it, unless its quotation marks are text. Adds to `span`."""

        def lines() -> Iterator[str]:
            yield span[0]
            size = 0
            while size < _LONGEST_SPAN and (line := ahead.popleft() if ahead else next(source, "")):
                span.append(line)
                size += len(line)
                yield line

        spaced = self.spaced or (
            self.separator != "\t" and self.width != 1 and f'{self.separator} "' in span[0]
        )
        try:
            cells = next(csv.reader(lines(), delimiter=self.separator, strict=True, skipinitialspace=spaced))
        except csv.Error:
            return None
        return None if self.width and self._is_text(span, cells) else cells

    def _is_text(self, span: Sequence[str], cells: Sequence[str]) -> bool:
        """Whether quotation marks only happen to pair up."""
        widths = [line.count(self.separator) + 1 for line in span if line.strip()]
        if self.width == 1 and extent(cells) > 1:
            return True
        fits_only_unquoted = len(cells) != self.width and set(widths) == {self.width}
        if self.separator != "\t":
            return fits_only_unquoted and len(span) > 1
        if len(span) == 1:
            return fits_only_unquoted or (not self.quoted and widths[0] <= self.width)
        if self.width == 1:
            # Only a spreadsheet's habits tell one cell of two lines from two rows.
            ends_differ = span[0].endswith("\r\n") != span[-1].endswith("\r\n") and span[-1].endswith("\n")
            return not (ends_differ or self.quoted)
        return widths.count(self.width) > 1 or extent(cells) > self.width


def find_dialect(sample: Sequence[str], usual: str, choice: ColumnChoice) -> Dialect:
    """The dialect under which the first lines look most like a table with the wanted column."""
    hint = _EXCEL_HINT.fullmatch(sample[0]) if sample else None
    lines = ["\n", *sample[1:]] if hint else sample
    separators = hint[1] if hint else dict.fromkeys(usual + _SEPARATORS)
    dialect = max(
        (_tried(Dialect(separator), lines, choice) for separator in separators), key=lambda t: t[0]
    )[1]
    return replace(dialect, quoted=_is_quoted(dialect, lines)) if dialect.separator == "\t" else dialect


def _tried(dialect: Dialect, lines: Sequence[str], choice: ColumnChoice) -> tuple[tuple[bool, ...], Dialect]:
    rows = list(
        islice(
            (row for row in dialect.rows(lines) if extent(row.cells) or row.line < HEAD_ROWS), HEAD_ROWS * 2
        )
    )
    at = choice.header_row([row.cells for row in rows])
    if at is None:
        return (), dialect
    header = rows[at].cells
    fits = [len(row.cells) == len(header) for row in rows[at:] if extent(row.cells)]
    named, wide = bool(choice.matches(header)), len(header) > 1
    score = (named, wide and (named or sum(fits) > 0.7 * len(fits)))
    spaced = wide and rows[at].typed.count(f"{dialect.separator} ") == len(header) - 1
    return score, replace(dialect, header_line=rows[at].line, width=len(header), spaced=spaced)


def _is_quoted(dialect: Dialect, lines: Sequence[str]) -> bool:
    """A spreadsheet writes no quotation mark outside a quoted cell, and quotes only for a reason."""
    rows = [row for row in dialect.rows(lines) if '"' in row.typed and row.line >= dialect.header_line]
    if sum(map(len, lines)) > _MAYBE_CUT:
        rows = [row for row in rows if row.line <= len(lines) // 2]
    if any(
        not _QUOTED_ROW.fullmatch(row.typed) or row.cells == row.typed.rstrip("\r\n").split("\t")
        for row in rows
    ):
        return False

    def needs_quotes(cell: str) -> bool:
        if "\n" in cell and dialect.width == 1:
            return '"' in cell
        return any(character in cell for character in '"\t\r\n,;')

    return not rows or any(
        row.line == dialect.header_line or any(map(needs_quotes, row.cells)) for row in rows
    )
