"""Reads a labelled file whole."""

from itertools import islice
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from posdep.errors import PosdepError
from posdep.formats.columns import ColumnChoice, cell_text
from posdep.formats.reading import read_records

_SPANS = TypeAdapter(list[tuple[int, int]])


def read_columns(path: Path, text: str | None, *others: str, rows: int | None = None) -> list[list[str]]:
    """The text column, then the others. An unreadable row is an error, as it would bend the figures."""
    records = list(islice(read_records(path, text), rows))
    if not records:
        raise PosdepError(f"{path} has no rows.")
    for record in records:
        if record.error:
            raise PosdepError(f"{path}:{record.line}: {record.error}")
    header = list(records[0].fields)
    names = [header[ColumnChoice(name).index(header, str(path))] for name in others]
    return [
        [record.text for record in records],
        *([cell_text(r.fields.get(name)) for r in records] for name in names),
    ]


def read_spans(cell: str, path: Path) -> list[tuple[int, int]]:
    try:
        return _SPANS.validate_json(cell or "[]")
    except ValidationError as error:
        raise PosdepError(f"{path}: {cell[:40]!r} is not a JSON list of [start, end] pairs.") from error
