"""Reads and writes xlsx a row at a time."""

import io
import warnings
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from datetime import date, time, timedelta
from pathlib import Path
from typing import IO, Any

from openpyxl import Workbook, load_workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from openpyxl.utils.escape import unescape

from posdep.errors import PosdepError
from posdep.formats.escaping import printable
from posdep.formats.text_file import mark_undecoded, open_bytes, reading

_LONGEST_CELL, _MOST_ROWS = 32_767, 1_048_576
_CUT = " … [cut: a cell holds no more]"


def read_sheets(path: Path) -> Iterator[tuple[str, Iterator[Sequence[Any]]]]:
    """The title and the rows of each visible sheet. A formula gives the value that it was saved with."""
    with reading(str(path)), ExitStack() as stack:
        # The zipped bytes are small, and with them in memory no file stays open behind the rows.
        data = io.BytesIO(open_bytes(path, stack).read())
    with _parsing(path), warnings.catch_warnings(action="ignore"):
        book = load_workbook(data, read_only=True, data_only=True)
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            yield sheet.title, _rows(sheet, path)


def _rows(sheet: Any, path: Path) -> Iterator[Sequence[Any]]:
    # Some programs state a sheet's size wrongly, and rows beyond it would be lost.
    sheet.reset_dimensions()
    with _parsing(path):
        for row in sheet.iter_rows(values_only=True):
            yield [mark_undecoded(unescape(cell)) if isinstance(cell, str) else cell for cell in row]


@contextmanager
def _parsing(path: Path) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise.
        raise PosdepError(
            f"{path} is not an xlsx workbook, or is damaged. Save it again as xlsx or CSV."
        ) from error


class Sheet:
    """A workbook of one sheet. Its rows wait in a temporary file until it is saved."""

    def __init__(self, header: Sequence[str], wide: Sequence[str]) -> None:
        self._book = Workbook(write_only=True)
        self._sheet = self._book.create_sheet("posdep")
        self._sheet.freeze_panes = "A2"
        for number, name in enumerate(header, 1):
            self._sheet.column_dimensions[get_column_letter(number)].width = 60 if name in wide else 16
        titles = [self._cell(name) for name in header]
        for title in titles:
            title.font = Font(bold=True)
        self._sheet.append(titles)
        self._rows, self._width = 1, len(header)

    def append(self, row: Sequence[Any]) -> None:
        if self._rows == _MOST_ROWS:
            raise PosdepError(f"A sheet holds {_MOST_ROWS:,} rows at most. Write to a .csv file.")
        self._sheet.append([self._cell(value) for value in row])
        self._rows += 1

    def save(self, file: IO[bytes]) -> None:
        self._sheet.auto_filter.ref = f"A1:{get_column_letter(self._width)}{self._rows}"
        self._book.save(file)

    def _cell(self, value: Any) -> Any:
        if isinstance(value, int) and abs(value) >= 10**15:
            value = str(value)  # A spreadsheet would round a long id.
        if value is None or isinstance(value, int | float | date | time | timedelta):
            return value
        cell = WriteOnlyCell(self._sheet, as_stored(value))
        cell.data_type = "s"  # openpyxl takes a leading = for a formula.
        return cell


def as_stored(text: str) -> str:
    text = printable(text)
    return text if len(text) <= _LONGEST_CELL else text[: _LONGEST_CELL - len(_CUT)] + _CUT
