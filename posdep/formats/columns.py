"""Finds a table's header, and in it the column that holds the text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median_high
from typing import Any

from posdep.errors import PosdepError

HEAD_ROWS = 40
"""The header is looked for among this many rows."""

_LANGUAGES = {"en": ("en", "english"), "ta": ("ta", "tamil"), "ml": ("ml", "malayalam")}
_TEXT_NAMES = (
    "text",
    "comment",
    "message",
    "review",
    "tweet",
    "sentence",
    "content",
    "body",
    "post",
    "feedback",
)
_MOST_LISTED = 30


@dataclass(frozen=True)
class ColumnChoice:
    """The column that the user named, or else the one whose name says that it holds text in `lang`."""

    name: str | None = None
    lang: str = "en"

    def matches(self, header: Sequence[Any]) -> list[int]:
        """The columns that fit best."""
        if self.name is not None and self.name in header:
            return [index for index, cell in enumerate(header) if cell == self.name]
        names = [folded(cell) for cell in header]
        if self.name is not None:
            return [index for index, name in enumerate(names) if name and name == folded(self.name)]
        compounds = [
            f"{first}{space}{last}" for first in _TEXT_NAMES for space in ("", " ") for last in _TEXT_NAMES
        ]
        plurals = [f"{name}s" for name in _TEXT_NAMES]
        for tier in (
            ["text"],
            _LANGUAGES.get(self.lang, ()),
            [*_TEXT_NAMES, *plurals, *compounds, "full text"],
        ):
            if found := [index for index, name in enumerate(names) if name in tier]:
                return found
        return []

    def index(self, header: Sequence[str], source: str) -> int:
        named = [index for index, name in enumerate(header) if name]
        found = self.matches(header) or (named if self.name is None else [])
        if len(found) == 1:
            return found[0]
        listed = ", ".join(header[index][:40] for index in named[:_MOST_LISTED])
        listed += ", …" * (len(named) > _MOST_LISTED)
        if self.name is None:
            raise PosdepError(f"Say with --column which column of {source} holds the text: {listed}.")
        if found:
            raise PosdepError(f"{source} has {len(found)} columns called {self.name}. Rename all but one.")
        raise PosdepError(f"{source} has no column {self.name}. Its columns are: {listed}.")

    def header_row(self, rows: Sequence[Sequence[Any]]) -> int | None:
        """Which of a table's first rows is its header, below any title. None if they are all blank."""
        extents = [extent(row) for row in rows]
        if not any(extents):
            return None
        usual = median_high(filter(None, extents))
        full = next(number for number, width in enumerate(extents) if width >= usual)
        naming = [number for number, row in enumerate(rows) if self.matches(row)]
        if self.name is None and usual > 1:
            # A row of data can hold "en" or "comment" too. Below a row of full width, the header is
            # the last row with such a cell, and follows a gap.
            naming = [n for n in naming if n <= full or (n == naming[-1] and extents[n - 1] < extents[n])]
        # A title can be "Comments", but it is one cell.
        wide = [number for number in naming if extents[number] > 1 and usual > 1]
        return (wide or naming or [full])[0]


def folded(name: Any) -> str:
    """A column's name, regardless of case, spacing and underscores."""
    return " ".join(re.split(r"[\s_\-\ufeff\u200b]+", cell_text(name)[:200].casefold())).strip()


def cell_text(cell: Any) -> str:
    return "" if cell is None else str(cell)


def extent(row: Sequence[Any]) -> int:
    """The number of cells up to the last that is not blank."""
    return next((len(row) - back for back, cell in enumerate(reversed(row)) if cell_text(cell).strip()), 0)
