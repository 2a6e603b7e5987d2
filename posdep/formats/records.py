"""A record is one text, with its place and the rest of its row."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from posdep.formats.text_file import is_undecoded, mark_undecoded


@dataclass(frozen=True)
class Record:
    text: str
    line: int
    """Where it starts: a file's line, a sheet's row, or an argument's position. The first is 1."""
    fields: dict[str, Any] = field(default_factory=dict)
    """Its row, by column."""
    error: str | None = None
    """Why it cannot be read, if it cannot."""


@dataclass(frozen=True)
class Records:
    """The records of one source. They can be gone through once."""

    name: str
    stream: Iterator[Record]
    columns: tuple[str, ...] = ()
    """Empty unless the source is a table."""
    column: str | None = None
    """The one that holds the text."""
    notes: tuple[str, ...] = ()
    """What was assumed about the source, for its owner to check."""

    def __iter__(self) -> Iterator[Record]:
        return self.stream


def decoded(text: str, line: int, fields: dict[str, Any], typed: str) -> Record:
    """A record, with an error if some of what was `typed` for it could not be decoded."""
    if not is_undecoded(typed):
        return Record(text, line, fields)
    marked = {name: mark_undecoded(cell) if isinstance(cell, str) else cell for name, cell in fields.items()}
    return Record(
        mark_undecoded(text), line, marked, "Some bytes are not text. Use UTF-8, or name the --encoding."
    )
