"""Reads back what an interrupted run finished."""

import csv
import gzip
import json
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from posdep.errors import PosdepError
from posdep.formats.columns import cell_text
from posdep.formats.escaping import printable
from posdep.formats.layout import Layout
from posdep.formats.records import Record
from posdep.formats.text_file import LONGEST_LINE
from posdep.formats.writing import SEPARATORS, replacing

RESUMABLE = ("jsonl", "csv", "tsv", "xlsx", "plain")


class EarlierOutput:
    """An output file, less the row that its run was stopped in."""

    def __init__(self, path: Path, kind: str, layout: Layout) -> None:
        self._path, self._kind, self._layout = path, kind, layout
        self._whole_lines = 0

    def skip(self, records: Iterator[Record]) -> Iterator[dict[str, Any]]:
        """Take the finished records out of `records`, and give their rows. Plain text has empty rows."""
        key = "text" if self._kind == "jsonl" else self._layout.text_column
        for number, row in enumerate(self._rows(), 1):
            record = next(records, None)
            if record is None:
                raise self._foreign("it has more results than the input has records")
            if self._kind != "plain" and _gist(row.get(key)) != _gist(record.text):
                raise self._foreign(f"its result {number} is for another text")
            yield row

    def trim(self) -> None:
        """Leave in a text file only what `skip` read."""
        with replacing(self._path) as file:
            file.writelines(line.encode() for line in islice(self._lines(), self._whole_lines))

    def sheet_rows(self) -> Iterator[Sequence[Any]]:
        """A workbook's rows, below the header."""
        from posdep.formats.workbook import read_sheets

        for _, rows in islice(read_sheets(self._path), 1):
            self._require_header(next(rows, []))
            yield from rows

    def _rows(self) -> Iterator[dict[str, Any]]:
        if self._kind in ("jsonl", "plain"):
            for self._whole_lines, line in enumerate(self._lines(), 1):  # noqa: B020
                yield self._object(line) if self._kind == "jsonl" else {}
        else:
            rows = self.sheet_rows() if self._kind == "xlsx" else self._delimited_rows()
            yield from (dict(zip(self._layout.header, row, strict=False)) for row in rows)

    def _object(self, line: str) -> dict[str, Any]:
        with suppress(ValueError, RecursionError):
            if isinstance(row := json.loads(line), dict) and self._layout.fits(row):
                return row
        raise self._foreign(f"line {self._whole_lines} is not a result of this command")

    def _delimited_rows(self) -> Iterator[Sequence[Any]]:
        csv.field_size_limit(max(csv.field_size_limit(), LONGEST_LINE))
        lines = (line.removeprefix("\ufeff") for line in self._lines())
        reader = csv.reader(lines, delimiter=SEPARATORS[self._kind], strict=True)
        # A cut inside a quoted cell ends the rows.
        with suppress(csv.Error):
            self._require_header(next(reader, []))
            self._whole_lines = reader.line_num
            for row in reader:
                self._whole_lines = reader.line_num
                yield row
        if not self._whole_lines:
            raise self._foreign("it has other columns")

    def _lines(self) -> Iterator[str]:
        opener: Any = gzip.open if self._path.suffix.lower() == ".gz" else open
        try:
            with opener(self._path, "rb") as file:
                yield from (line.decode() for line in file if line.endswith(b"\n"))
        except EOFError:
            return  # A gzip file that was never closed lacks its end.
        except (UnicodeDecodeError, zlib.error, gzip.BadGzipFile):
            raise self._foreign("it is damaged, or not posdep's") from None

    def _require_header(self, header: Sequence[Any]) -> None:
        if list(map(_gist, header)) != list(map(_gist, self._layout.header)):
            raise self._foreign("it has other columns")

    def _foreign(self, cause: str) -> PosdepError:
        return PosdepError(f"Cannot resume {self._path}: {cause}. Leave out --resume to start afresh.")


def _gist(cell: Any) -> str:
    """What survives of a text in every format."""
    return "".join(printable(cell_text(cell)).split()).lstrip("'")[:1000]
