"""Reads YAML so that words stay strings (`no`, `007`) and every value remembers its line."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from posdep.formats.decoding import decode
from posdep.policy.faults import Fault, Place, PolicyError

MOST_BYTES = 5_000_000
MOST_VALUES = 500_000
"""Counting what aliases repeat."""
DEEPEST = 40

Keys = tuple[str | int, ...]


@dataclass
class YamlFile:
    name: str
    text: str
    data: Any = None
    marks: dict[Keys, tuple[int, int]] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)
    """Those that did not stop the reading."""

    def __post_init__(self) -> None:
        self._lines = self.text.split("\n")

    def place(self, *keys: str | int) -> Place:
        """Where the value at `keys` is, passing over any key that the file does not have."""
        known: Keys = ()
        for key in keys:
            if (*known, key) in self.marks:
                known = (*known, key)
        return self.at(*self.marks.get(known, (0, 0)))

    def keep_items(self, key: str, indices: list[int]) -> None:
        """Renumber the marks of the list at `key`, of which only these items remain."""
        new: dict[str | int, int] = {old: index for index, old in enumerate(indices)}
        self.marks = {
            (key, new[keys[1]], *keys[2:]) if inside else keys: mark
            for keys, mark in self.marks.items()
            if not (inside := len(keys) > 1 and keys[0] == key) or keys[1] in new
        }

    def at(self, line: int, column: int) -> Place:
        return Place(self.name, line + 1, column + 1, self._lines[line] if line < len(self._lines) else "")


def read_yaml(path: Path, name: str) -> YamlFile:
    """`name` is what messages and findings call the file."""
    try:
        if path.stat().st_size > MOST_BYTES:
            raise PolicyError([Fault(Place(name, 1), f"The file is over {MOST_BYTES:,} bytes. Split it.")])
        file = YamlFile(name, decode(path.read_bytes(), name).replace("\r\n", "\n").replace("\r", "\n"))
    except OSError as error:
        raise PolicyError([Fault(Place(name, 1), f"Cannot read the file: {error.strerror}.")]) from error
    try:
        _Builder(file).build()
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        place = file.at(mark.line, mark.column) if mark else file.at(0, 0)
        hint = "Indent with spaces, not tabs." if "\t" in place.excerpt else "Check the indents, brackets and quotes."
        raise PolicyError([Fault(place, f"This is not valid YAML: {error.problem}. {hint}")]) from error
    except yaml.YAMLError as error:
        raise PolicyError([Fault(file.at(0, 0), f"This is not valid YAML: {str(error).splitlines()[0]}.")]) from error
    return file


class _Builder:
    """Builds from the parser's events, which is what lets it refuse a huge document before expanding it."""

    def __init__(self, file: YamlFile) -> None:
        self.file = file
        self.events: Iterator[Any] = yaml.parse(file.text, yaml.CBaseLoader)
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.values = self.deepest = 0

    def build(self) -> None:
        starts = (event for event in self.events if isinstance(event, yaml.DocumentStartEvent))
        for start in starts:
            value = self._value(next(self.events), ())
            if value is not None and self.file.data is not None:
                raise self._stop(start, "A file holds one YAML document: remove this `---`.")
            self.file.data = self.file.data if value is None else value

    def _value(self, event: Any, keys: Keys) -> Any:
        self.file.marks.setdefault(keys, (event.start_mark.line, event.start_mark.column))
        before, outer_deepest = self.values, self.deepest
        self.values, self.deepest = before + 1, len(keys)
        value: Any
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self._stop(event, f"No anchor &{event.anchor} comes before. Put quotes round a word with a *.")
            value, size, depth = self.anchors[str(event.anchor)]
            self.values, self.deepest = self.values + size, self.deepest + depth
        if self.values > MOST_VALUES or self.deepest > DEEPEST:
            raise self._stop(event, f"A file may hold {MOST_VALUES:,} values, nested {DEEPEST} deep, aliases included.")
        if isinstance(event, yaml.ScalarEvent):
            value = event.value if event.value or event.style else None
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(item, (*keys, index)) for index, item in enumerate(self._until_end())]
        elif isinstance(event, yaml.MappingStartEvent):
            value = self._mapping(keys)
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self.anchors[event.anchor] = (value, self.values - before, self.deepest - len(keys))
        self.deepest = max(self.deepest, outer_deepest)
        return value

    def _mapping(self, keys: Keys) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for key in self._until_end():
            if not isinstance(key, yaml.ScalarEvent):
                raise self._stop(key, "A key must be a word. Put quotes round text that starts with { or [.")
            if key.value in mapping:
                self.file.faults += self._stop(key, f"The key {key.value} is given twice. Keep one.").faults
            self.file.marks[*keys, key.value] = (key.start_mark.line, key.start_mark.column)
            mapping[key.value] = self._value(next(self.events), (*keys, key.value))
        return mapping

    def _until_end(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def _stop(self, event: Any, message: str) -> PolicyError:
        return PolicyError([Fault(self.file.at(event.start_mark.line, event.start_mark.column), message)])
