"""Writes a result per record as JSON Lines, CSV, TSV, xlsx or plain text."""

import csv
import gzip
import os
import stat
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any, TextIO

from posdep.errors import PosdepError
from posdep.formats.escaping import json_line, no_formula, one_line, printable
from posdep.formats.layout import Layout, Outcome, final_text

SEPARATORS = {"csv": ",", "tsv": "\t"}


class Writer:
    def write(self, outcomes: Sequence[Outcome[Any]]) -> None:
        raise NotImplementedError

    def close(self) -> None:
        """Called after an interruption too, to keep what is finished."""


class PlainWriter(Writer):
    """Only the resulting text. A record with an error leaves an empty line, so that the rest stay in step."""

    def __init__(self, out: TextIO) -> None:
        self._out = out

    def write(self, outcomes: Sequence[Outcome[Any]]) -> None:
        self._out.write("".join(f"{one_line(final_text(o.result)) if o.result else ''}\n" for o in outcomes))


class JsonLinesWriter(Writer):
    def __init__(self, out: TextIO, layout: Layout) -> None:
        self._out, self._layout = out, layout

    def write(self, outcomes: Sequence[Outcome[Any]]) -> None:
        self._out.write("".join(f"{json_line(self._layout.as_object(outcome))}\n" for outcome in outcomes))


class DelimitedWriter(Writer):
    def __init__(self, out: TextIO, layout: Layout, kind: str, *, header: bool) -> None:
        self._layout, self._is_csv = layout, kind == "csv"
        self._rows = csv.writer(
            out, delimiter=SEPARATORS[kind], lineterminator="\r\n" if self._is_csv else "\n"
        )
        if header:
            self._rows.writerow(map(self._cell, layout.header))

    def write(self, outcomes: Sequence[Outcome[Any]]) -> None:
        self._rows.writerows(map(self._cell, self._layout.as_cells(outcome)) for outcome in outcomes)

    def _cell(self, value: Any) -> Any:
        if isinstance(value, bool):
            return str(value).lower()
        if not isinstance(value, str):
            return value
        text = no_formula(printable(value))
        # The csv module quotes only the line breaks of its own terminator.
        return text if self._is_csv else text.replace("\r\n", "\n").replace("\r", "\n")


class WorkbookWriter(Writer):
    def __init__(self, path: Path, layout: Layout, finished: Iterable[Sequence[Any]] = ()) -> None:
        from posdep.formats.workbook import Sheet

        with _writing(path):
            path.open("ab").close()  # A path that cannot be written must not cost a whole run.
        self._path, self._layout = path, layout
        self._sheet = Sheet(layout.header, layout.prose_columns)
        for row in finished:
            self._sheet.append(row)

    def write(self, outcomes: Sequence[Outcome[Any]]) -> None:
        for outcome in outcomes:
            self._sheet.append(self._layout.as_cells(outcome))

    def close(self) -> None:
        with replacing(self._path) as file:
            self._sheet.save(file)


def create_text(path: Path, *, append: bool = False) -> TextIO:
    """Open a file for UTF-8 text, gzipped if its name says so."""
    opener: Any = gzip.open if _is_gzipped(path) else open
    with _writing(path):
        return opener(path, "at" if append else "wt", encoding="utf-8", newline="")


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """A file that takes the place of `path` only once it is whole."""
    target = path.resolve()
    partial = target.with_name(f".{target.name}.{os.getpid()}")
    opener: Any = gzip.open if _is_gzipped(path) else open
    try:
        with _writing(path):
            with opener(partial, "wb") as file:
                yield file
            partial.chmod(target.stat().st_mode)
            partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def refuse_overwriting(source: Path | None, output: Path | None) -> None:
    """Stop a run that would write to the file it reads. None stands for the standard stream."""
    read, written = _identity(source, sys.stdin), _identity(output, sys.stdout)
    if read is not None and read == written:
        raise PosdepError(
            f"{output or source or 'This file'} is the input too. Write the results to another file."
        )


def _identity(path: Path | None, stream: IO[str] | None) -> tuple[int, int] | None:
    with suppress(OSError, ValueError, AttributeError):
        status = path.stat() if path else os.fstat(stream.fileno())  # type: ignore[union-attr]
        return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None
    return None


def _is_gzipped(path: Path) -> bool:
    return path.suffix.lower() == ".gz"


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise PosdepError(f"Cannot write {path}: {error.strerror or error}.") from error
