"""Lays a result out beside the row that it came from, as a JSON object or as a table's cells."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, Generic, TypeVar

from posdep.formats.columns import folded
from posdep.formats.escaping import json_line
from posdep.formats.records import Record, Records
from posdep.results import Change, Checked, Finding, Neutralized, Translated

R = TypeVar("R")

_PROSE = ("translation", "neutral", "findings", "changes", "warnings")
_COLUMNS = ("translation", "neutral", "status", "offensive", "categories", "findings", "changes", "warnings")


@dataclass(frozen=True)
class Outcome(Generic[R]):
    record: Record
    result: R | None
    """None if the record has an error."""


class Layout:
    """An input column that has a result's name is kept as `input_NAME`."""

    def __init__(self, records: Records, kind: type[Checked], categories: Sequence[str]) -> None:
        self._keys = {field.name for field in fields(kind)}
        self._columns, self._column = records.columns or ("text",), records.column or "text"
        self._results = [name for name in _COLUMNS if name in self._keys]
        self._categories = categories

    @cached_property
    def header(self) -> list[str]:
        own = [*self._results, *(f"{name}_score" for name in self._categories), "error"]
        return [*(_renamed(name, own, self._columns) for name in self._columns), *own]

    @property
    def text_column(self) -> str:
        return self.header[self._columns.index(self._column)]

    @property
    def prose_columns(self) -> list[str]:
        return [self.text_column, *_PROSE]

    def fits(self, record: dict[str, Any]) -> bool:
        """Whether this layout could have written a JSON object."""
        return "error" in record or self._keys <= record.keys()

    def as_object(self, outcome: Outcome[Checked]) -> dict[str, Any]:
        record = outcome.record
        own = error_object(record) if outcome.result is None else outcome.result.to_dict()
        taken = {*self._keys, *own, "error"}
        kept = {
            _renamed(name, taken, record.fields): value
            for name, value in record.fields.items()
            if name != self._column or folded(name) != "text"
        }
        return own | kept

    def as_cells(self, outcome: Outcome[Checked]) -> list[Any]:
        record, result = outcome.record, outcome.result
        cells = [
            record.text if name == self._column else _cell(record.fields.get(name)) for name in self._columns
        ]
        if result is None:
            return [*cells, *[None] * (len(self.header) - len(cells) - 1), error_object(record)["error"]]
        scores = [result.scores.get(name) for name in self._categories]
        return [*cells, *(_summary(result, name) for name in self._results), *scores, None]


def error_object(record: Record) -> dict[str, Any]:
    return {"text": record.text, "error": f"Line {record.line}: {record.error}", "line": record.line}


def final_text(result: Neutralized) -> str:
    return result.translation if isinstance(result, Translated) else result.neutral


def _renamed(name: str, taken: Any, others: Any) -> str:
    new = name
    while new in taken or (new != name and new in others):
        new = f"input_{new}"
    return new


def _cell(value: Any) -> Any:
    return json_line(value) if isinstance(value, list | dict) else value


def _summary(result: Checked, name: str) -> Any:
    value = getattr(result, name)
    if not isinstance(value, tuple):
        return value
    return (", " if name == "categories" else " | ").join(_item(item, result.text) for item in value)


def _item(item: str | Finding | Change, text: str) -> str:
    if isinstance(item, Finding):
        return f"{item.category} ({item.severity}, {item.rule or item.by}): {text[item.start : item.end]}"
    if isinstance(item, Change):
        return f"{item.strategy}: {item.before.strip()} → {item.after.strip() or '(nothing)'}"
    return item
