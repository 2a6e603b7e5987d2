"""A text under revision, which remembers every edit in terms of the original."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

MASK = "***"


@dataclass(frozen=True)
class Edit:
    start: int
    end: int
    after: str
    strategy: str
    categories: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()
    """The rule behind each attempt at this stretch."""


@dataclass(frozen=True)
class Draft:
    original: str
    edits: tuple[Edit, ...] = ()
    """In order, apart from one another, with offsets into `original`."""

    @cached_property
    def text(self) -> str:
        return _applied(self.original, self.edits, 0, len(self.original))

    @cached_property
    def placed(self) -> tuple[Edit, ...]:
        """The edits, with the offsets of their results in `text`."""
        placed, shift = [], 0
        for edit in self.edits:
            placed.append(replace(edit, start=edit.start + shift, end=edit.start + shift + len(edit.after)))
            shift = placed[-1].end - edit.end
        return tuple(placed)

    def edited(self, new: Iterable[Edit]) -> "Draft":
        """Apply edits that are apart, with offsets into `text`. Each absorbs earlier edits that it meets."""
        merged, shift = [], 0  # `shift` turns an offset into `text` into one into `original`.
        marked = [(edit, old) for edit, old in zip(self.placed, self.edits, strict=True)] + [
            (e, None) for e in new
        ]
        for group in _overlapping(sorted(marked, key=lambda pair: (pair[0].start, pair[0].end))):
            start, end = group[0][0].start, max(edit.end for edit, _ in group)
            fresh = [edit for edit, old in group if old is None]
            history = [edit for edit, old in group if old] + fresh
            first = start + shift
            shift += sum(old.end - old.start - len(old.after) for _, old in group if old)
            merged.append(
                Edit(
                    first,
                    end + shift,
                    _applied(self.text, fresh, start, end),
                    _strongest(history, _applied(self.text, fresh, start, end)),
                    tuple(dict.fromkeys(category for edit in history for category in edit.categories)),
                    tuple(rule for edit in history for rule in edit.rules),
                )
            )
        return Draft(self.original, tuple(merged))

    def in_original(self, start: int, end: int) -> tuple[int, int]:
        """The stretch of `original` that a stretch of `text` came from."""
        first, last = start, end
        for placed, edit in zip(self.placed, self.edits, strict=True):
            if placed.start <= start:
                first = edit.start if start < placed.end else edit.end + start - placed.end
            if placed.start < end:
                last = edit.end + max(end - placed.end, 0)
        return first, last


def _applied(text: str, edits: Iterable[Edit], start: int, end: int) -> str:
    parts: list[str] = []
    for edit in edits:
        parts += text[start : edit.start], edit.after
        start = edit.end
    return "".join(parts) + text[start:end]


def _overlapping(marked: list[tuple[Edit, Edit | None]]) -> Iterator[list[tuple[Edit, Edit | None]]]:
    group: list[tuple[Edit, Edit | None]] = []
    end = 0
    for pair in marked:
        if group and pair[0].start >= end:
            yield group
            group = []
        group.append(pair)
        end = max(end, pair[0].end)
    if group:
        yield group


def _strongest(history: list[Edit], after: str) -> str:
    """The strategy that names a merged edit: a fallback if it still shows, else the widest edit's."""
    strategies = {edit.strategy for edit in history}
    if "withhold" in strategies or ("mask" in strategies and MASK in after):
        return "withhold" if "withhold" in strategies else "mask"
    return max(history, key=lambda edit: (edit.strategy != "mask", edit.end - edit.start)).strategy
