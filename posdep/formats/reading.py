"""Reads records from any source, choosing the format by the file's name."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from posdep.errors import PosdepError
from posdep.formats.columns import ColumnChoice
from posdep.formats.json_lines import read_json_lines
from posdep.formats.parsed_text import SUFFIXES, read_parsed
from posdep.formats.records import Record, Records, decoded
from posdep.formats.tables import read_delimited, read_workbook
from posdep.formats.text_file import TextFile, open_text, suffix

ARGUMENTS = "<argument>"

_WORKBOOKS = ("xlsx", "xlsm")
_UNREADABLE = ("xls", "xlsb", "ods", "numbers", "doc", "docx", "pdf", "zip", "parquet")
_KINDS = {"csv": ",", "tsv": "\t", "tab": "\t", "jsonl": "json", "ndjson": "json", "json": "json"}


def read_records(
    path: Path | None, column: str | None = None, encoding: str | None = None, lang: str = "en"
) -> Records:
    """The records of a file, or of standard input if `path` is None.

    A fault in the whole source raises `PosdepError`; a fault in one row gives a record with an `error`.
    `lang` helps to choose the column when none is named.
    """
    ending, choice = suffix(path) if path else "", ColumnChoice(column, lang)
    if ending in _UNREADABLE:
        raise PosdepError(f"Cannot read .{ending} files. Save {path} as xlsx, CSV or text.")
    if path and ending in _WORKBOOKS:
        return read_workbook(path, choice)
    file = open_text(path, encoding)
    records = read_parsed(file) if ending in SUFFIXES else _read_text(file, _KINDS.get(ending), choice)
    if encoding is None and file.encoding == "cp1252":
        note = (
            f"{file.name} is not UTF-8, and is read as Windows-1252. If that is wrong, name its --encoding."
        )
        return replace(records, notes=(note, *records.notes))
    return records


def read_arguments(texts: Sequence[str]) -> Records:
    return Records(ARGUMENTS, (typed_record(text, number) for number, text in enumerate(texts, 1)))


def typed_record(text: str, number: int) -> Record:
    """A record from an argument or a prompt. What the locale could not decode is taken for UTF-8."""
    try:
        text.encode()
    except UnicodeEncodeError:
        text = os.fsencode(text).decode(errors="surrogateescape")
    return decoded(text, number, {}, text)


def count_lines(path: Path, encoding: str | None = None) -> int | None:
    """The `line` that a file's records will reach, where that is quick to tell."""
    return None if suffix(path) in _WORKBOOKS else sum(1 for _ in open_text(path, encoding).lines)


def _read_text(file: TextFile, kind: str | None, choice: ColumnChoice) -> Records:
    if kind is None and choice.name is not None:
        # Asking for a column says that this is a table, as Excel's "Unicode Text" is.
        kind = "json" if "".join(file.sample[:5]).lstrip().startswith("{") else "\t"
    if kind is None:
        lines = (line.rstrip("\r\n") for line in file.lines)
        return Records(file.name, (decoded(line, number, {}, line) for number, line in enumerate(lines, 1)))
    return read_json_lines(file, choice) if kind == "json" else read_delimited(file, kind, choice)
