"""Reads a user's sentence pairs, and keeps those that are clean and new."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from posdep.corpus.cleaning import Limits, fault, gist, is_tamil, tidied
from posdep.formats.columns import ColumnChoice, cell_text
from posdep.formats.reading import read_records
from posdep.formats.records import Record
from posdep.formats.text_file import suffix
from posdep.text.words import split_words

_BATCH = 512


@dataclass(frozen=True, slots=True)
class Row:
    en: str
    ta: str
    stratum: str
    origin: str
    """Its `file:line`."""


@dataclass(frozen=True)
class Columns:
    source: str = "en"
    target: str = "ta"
    stratum: str | None = None
    """Without one, each file is a stratum."""


@dataclass
class Sieve:
    """Lets a sentence through once, so that none can be in two parts of a split."""

    limits: Limits
    on_drop: Callable[[Row, str], None]
    read: int = 0
    dropped: Counter[str] = field(default_factory=Counter)
    _seen: dict[str, str] = field(default_factory=dict)
    """The gist of each sentence met, and what to call a row that repeats it."""

    def exclude(self, path: Path, columns: Columns) -> None:
        """A test set is a table like the others, or a text file in either language."""
        for record in read_records(path, None if _is_plain(path) else columns.source):
            for cell in (record.text, *record.fields.values()):
                self._seen[gist(tidied(cell_text(cell)))] = "in a test set"

    def pairs(self, path: Path, columns: Columns) -> Iterator[Row]:
        for record in read_records(path, columns.source):
            if record.error:
                self._drop(Row("", "", path.name, f"{path}:{record.line}"), "unreadable")
                continue
            stratum = _cell(record, columns.stratum, path) if columns.stratum else path.name
            row = Row(
                tidied(record.text), _cell(record, columns.target, path), stratum, f"{path}:{record.line}"
            )
            if self._passes(row):
                yield row

    def back_translated(
        self, path: Path, columns: Columns, translate: Callable[[Sequence[str]], list[str]]
    ) -> Iterator[Row]:
        """Pairs made from Tamil alone."""
        rows = self._tamil(path, columns)
        while batch := list(islice(rows, _BATCH)):
            for row, english in zip(batch, translate([row.ta for row in batch]), strict=True):
                if self._passes(pair := Row(tidied(english), row.ta, row.stratum, row.origin)):
                    yield pair

    def _tamil(self, path: Path, columns: Columns) -> Iterator[Row]:
        """Leaves out what would be dropped whatever its translation."""
        for record in read_records(path, None if _is_plain(path) else columns.target, lang="ta"):
            row = Row(
                "", "" if record.error else tidied(record.text), "back-translated", f"{path}:{record.line}"
            )
            if record.error or not row.ta:
                self._drop(row, "unreadable" if record.error else "empty")
            elif len(row.ta.split()) > self.limits.longest:
                self._drop(row, "too long")
            elif cause := self._seen.get(gist(row.ta)) if is_tamil(row.ta) else "not Tamil":
                self._drop(row, cause)
            else:
                yield row

    def _passes(self, row: Row) -> bool:
        gists = gist(row.en), gist(row.ta)
        if cause := fault(split_words(row.en), row.ta, self.limits) or _first(map(self._seen.get, gists)):
            self._drop(row, cause)
            return False
        self.read += 1
        self._seen |= dict.fromkeys(gists, "duplicate")
        return True

    def _drop(self, row: Row, cause: str) -> None:
        self.read += 1
        self.dropped[cause] += 1
        self.on_drop(row, cause)


def _is_plain(path: Path) -> bool:
    return suffix(path) not in ("csv", "tsv", "tab", "jsonl", "ndjson", "json", "xlsx", "xlsm")


def _cell(record: Record, name: str, path: Path) -> str:
    header = list(record.fields)
    column = name if name in record.fields else header[ColumnChoice(name).index(header, str(path))]
    return tidied(cell_text(record.fields[column]))


def _first(causes: Iterable[str | None]) -> str | None:
    return next(filter(None, causes), None)
