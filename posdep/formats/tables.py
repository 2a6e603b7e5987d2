"""Reads the records of CSV, TSV and xlsx files."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any

from posdep.errors import PosdepError
from posdep.formats.columns import HEAD_ROWS, ColumnChoice, cell_text, extent
from posdep.formats.delimited import find_dialect
from posdep.formats.records import Record, Records, decoded
from posdep.formats.text_file import TextFile, mark_undecoded

_Row = tuple[int, Sequence[Any], str]
"""A row's line, its cells, and how it was typed."""


def read_delimited(file: TextFile, usual_separator: str, choice: ColumnChoice) -> Records:
    dialect = find_dialect(file.sample, usual_separator, choice)
    rows = (row for row in dialect.rows(file.lines) if row.line >= dialect.header_line)
    return _table(file.name, rows, choice)


def read_workbook(path: Path, choice: ColumnChoice) -> Records:
    """The first visible sheet that has the wanted column, or else the first with anything in it."""
    from posdep.formats.workbook import read_sheets

    tables = []
    for title, rows in read_sheets(path):
        head = list(islice(rows, HEAD_ROWS * 2))
        if (at := choice.header_row(head)) is not None:
            tables.append((title, at, head, rows))
    if not tables:
        return Records(str(path), iter(()))
    title, at, head, rows = max(tables, key=lambda table: bool(choice.matches(table[2][table[1]])))
    # A sheet's columns need no name, and its rows stop at their last value.
    width = max(map(extent, head[at:]))
    padded = (
        [*row, *[None] * (width - len(row))][: max(width, extent(row))] for row in chain(head[at:], rows)
    )
    notes = (f"{path} has {len(tables)} sheets. Only {title} is read.",) if len(tables) > 1 else ()
    return _table(str(path), ((line, row, "") for line, row in enumerate(padded, at + 1)), choice, notes)


def _table(name: str, rows: Iterator[_Row], choice: ColumnChoice, notes: tuple[str, ...] = ()) -> Records:
    filled = (row for row in rows if extent(row[1]))
    first = next(filled, None)
    if first is None:
        return Records(name, iter(()))
    header = [mark_undecoded(cell_text(cell)).strip() for cell in first[1]]
    if len(header) > 16_384:
        raise PosdepError(f"{name} has {len(header):,} columns, more than a spreadsheet holds.")
    index = choice.index(header, name)
    columns = _distinct(header)
    if first[0] > 1 or not choice.matches(header):
        notes += (f"Line {first[0]} of {name} is taken as its header, and “{header[index][:60]}” is read.",)
    return Records(name, (_record(row, columns, index) for row in filled), columns, columns[index], notes)


def _distinct(header: Sequence[str]) -> tuple[str, ...]:
    names: dict[str, None] = {}
    for number, cell in enumerate(header, 1):
        name = cell or f"column_{number}"
        while name in names:
            name += f"_{number}"
        names[name] = None
    return tuple(names)


def _record(row: _Row, columns: tuple[str, ...], index: int) -> Record:
    line, cells, typed = row
    fields = dict(zip(columns, cells, strict=False))
    record = decoded(cell_text(cells[index]) if index < len(cells) else "", line, fields, typed)
    if record.error or (index < len(cells) and extent(cells) <= len(columns)):
        return record
    error = f"The row has {len(cells)} cell{'s' * (len(cells) > 1)}, but the header has {len(columns)}."
    return Record(record.text, line, fields, f"{error} Check its separators and quotation marks.")
