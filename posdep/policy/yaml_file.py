"""Reads YAML so that words stay strings (`no`, `007`) and every value remembers its line."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml
from yaml import AliasEvent, CollectionEndEvent, MappingStartEvent, ScalarEvent

from posdep.errors import PosdepError
from posdep.formats.decoding import decode
from posdep.policy.faults import Fault, Place, PolicyError

MOST_BYTES = 5_000_000
MOST_VALUES = 500_000
"""Counting what aliases repeat."""
DEEPEST = 40

Keys = tuple[str | int, ...]

_SMART_QUOTES = {"“": "”", "‘": "’"}


@dataclass
class YamlFile:
    name: str
    text: str
    data: Any = None
    marks: dict[Keys, tuple[int, int]] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)
    """Those met in reading. If one stopped the reading, there is no `data`."""

    @cached_property
    def _lines(self) -> list[str]:
        return self.text.split("\n")

    def place(self, *keys: str | int) -> Place:
        """Where the value at `keys` is, passing over any key that the file does not have."""
        if keys in self.marks:
            return self.at(*self.marks[keys])
        known: Keys = ()
        for key in keys:
            if (*known, key) in self.marks:
                known = (*known, key)
        return self.at(*self.marks.get(known, (0, 0)))

    def at(self, line: int, column: int) -> Place:
        return Place(self.name, line + 1, column + 1, self._lines[line] if line < len(self._lines) else "")

    def under(self, key: str) -> "YamlFile":
        """The file as if all of it stood under one key."""
        marks = {(key, *keys): mark for keys, mark in self.marks.items()}
        return replace(self, data={key: self.data}, marks=marks)

    def edited(self, edits: Mapping[Keys, str | None]) -> "YamlFile":
        """A copy in which each of these keys is renamed, or else removed. What remains keeps its place."""
        marks = {}

        def copy(value: Any, old: Keys, new: Keys) -> Any:
            if old in self.marks:
                marks[new] = self.marks[old]
            if isinstance(value, list):
                kept = [index for index in range(len(value)) if (*old, index) not in edits]
                return [copy(value[index], (*old, index), (*new, at)) for at, index in enumerate(kept)]
            if isinstance(value, dict):
                names = {key: name for key in value if (name := edits.get((*old, key), key)) is not None}
                return {name: copy(value[key], (*old, key), (*new, name)) for key, name in names.items()}
            return value

        return replace(self, data=None if () in edits else copy(self.data, (), ()), marks=marks)


def read_yaml(path: Path, name: str) -> YamlFile:
    """`name` is what messages and findings call the file."""
    try:
        if path.stat().st_size <= MOST_BYTES:
            return parse_yaml(decode(path.read_bytes(), "This file"), name)
        message = f"The file is over {MOST_BYTES:,} bytes. Split it."
    except OSError as error:
        message = f"Cannot read the file: {error.strerror}."
    except PosdepError as error:
        message = str(error)
    return YamlFile(name, "", faults=[Fault(Place(name, 1), message)])


def parse_yaml(text: str, name: str) -> YamlFile:
    # Text pasted from a web page is indented with no-break spaces.
    file = YamlFile(name, text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " "))
    try:
        file.data = _Builder(file).build()
    except PolicyError as error:
        file.faults += error.faults
    except yaml.MarkedYAMLError as error:
        file.faults.append(_syntax_fault(file, error))
    except yaml.reader.ReaderError as error:
        line = file.text.encode()[: error.position].count(b"\n")
        file.faults.append(
            Fault(file.at(line, 0), "This line has an invisible control character. Retype it.")
        )
    return file


def _syntax_fault(file: YamlFile, error: yaml.MarkedYAMLError) -> Fault:
    mark, opened = error.problem_mark, error.context_mark
    place = file.at(mark.line, mark.column) if mark else file.at(0, 0)
    context = error.context or ""
    if "\t" in place.excerpt[: place.column]:
        hint = "Indent with spaces, not tabs."
    elif opened and ("flow" in context or "quoted" in context):
        place = file.at(opened.line, opened.column)
        hint = (
            "Close the bracket or quote that opens here, and put quotes round text with any of [ ] { } : #."
        )
    elif opened and "simple key" in context:
        place = file.at(opened.line, opened.column)
        hint = "Put a colon and a space after a key, or a dash and a space before an item."
    else:
        hint = (
            "Check the indent. Put quotes round text that has a colon, or starts with a sign such as { or @."
        )
    return Fault(place, f"This is not valid YAML: {error.problem}. {hint}")


class _Builder:
    """Builds from the parser's events, which is what lets it refuse a huge document before expanding it."""

    def __init__(self, file: YamlFile) -> None:
        self.file, self.marks = file, file.marks
        self.events: Iterator[Any] = iter(yaml.CBaseLoader(file.text).get_event, None)
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        """Each anchor's value, size and depth."""
        self.values = self.deepest = 0

    def build(self) -> Any:
        data = None
        for start in (event for event in self.events if isinstance(event, yaml.DocumentStartEvent)):
            value = self._value(next(self.events), (), start)
            if value is not None and data is not None:
                raise self._stop(start, "A file holds one YAML document: remove this `---`.")
            data = data if value is None else value
        return data

    def _value(self, event: Any, keys: Keys, marked: Any) -> Any:
        """`marked` is the event whose place stands for the value: in a mapping, its key's."""
        mark = marked.start_mark if keys else event.start_mark
        self.marks[keys] = mark.line, mark.column
        self.values += 1
        value: Any
        if isinstance(event, AliasEvent):
            if event.anchor not in self.anchors:
                raise self._stop(
                    event, f"There is no anchor &{event.anchor}. Put quotes round a word with a *."
                )
            value, size, depth = self.anchors[str(event.anchor)]
            self.values += size
            self._bound(event, len(keys) + depth)
            return value
        before, outer_deepest, self.deepest = self.values, self.deepest, 0
        self._bound(event, len(keys))
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            self._note(event, "YAML drops a word that starts with a !. Put quotes round the text.")
        if isinstance(event, ScalarEvent):
            value = event.value if event.style else self._plain(event)
        elif isinstance(event, MappingStartEvent):
            value = self._mapping(keys)
        else:
            value = self._list(keys)
        if event.anchor:
            self.anchors[event.anchor] = (value, self.values - before, self.deepest - len(keys))
        if outer_deepest > self.deepest:
            self.deepest = outer_deepest
        return value

    def _bound(self, event: Any, depth: int) -> None:
        if depth > self.deepest:
            self.deepest = depth
        if self.values > MOST_VALUES or depth > DEEPEST:
            limits = f"{MOST_VALUES:,} values, nested {DEEPEST} deep"
            raise self._stop(event, f"A file may hold {limits}, counting what aliases repeat. Split it.")

    def _plain(self, event: Any) -> str | None:
        """A word processor curls the quotes that were meant for YAML."""
        text: str = event.value
        if len(text) < 2 or text[0] not in _SMART_QUOTES:
            return text or None
        closed = text.find(_SMART_QUOTES[text[0]])
        if closed < 0:
            self._note(
                event, 'This curly quote is not closed before a comma or colon. Use straight ones: "…".'
            )
        return text[1:-1] if closed == len(text) - 1 else text

    def _list(self, keys: Keys) -> list[Any]:
        items: list[Any] = []
        last = None
        for event in self.events:
            if isinstance(event, CollectionEndEvent):
                break
            if last and event.start_mark.index == last.end_mark.index + 1 and _one_number(last, event):
                self._note(last, "The comma splits this number into two items. Put quotes round it.")
            items.append(self._value(event, (*keys, len(items)), event))
            last = event
        return items

    def _mapping(self, keys: Keys) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for key in self.events:
            if isinstance(key, CollectionEndEvent):
                break
            if not isinstance(key, ScalarEvent):
                raise self._stop(
                    key, "A key must be a word. Put quotes round text that starts with {, [ or *."
                )
            name = key.value if key.style else self._plain(key) or ""
            if name in mapping:
                first = self.marks[*keys, name][0] + 1
                self._note(key, f"The key {name} is given twice, first on line {first}. Keep one.")
            mapping[name] = self._value(next(self.events), (*keys, name), key)
        return mapping

    def _note(self, event: Any, message: str) -> None:
        self.file.faults.append(Fault(self.file.at(event.start_mark.line, event.start_mark.column), message))

    def _stop(self, event: Any, message: str) -> PolicyError:
        return PolicyError([Fault(self.file.at(event.start_mark.line, event.start_mark.column), message)])


def _one_number(left: Any, right: Any) -> bool:
    """Whether two items with only a comma between them read as `1,000`."""
    plain = all(isinstance(event, ScalarEvent) and not event.style for event in (left, right))
    return plain and left.value[-1:].isdigit() and right.value[:1].isdigit()
