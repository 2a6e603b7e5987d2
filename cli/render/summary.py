"""What a run says on standard error: rows that went wrong, and the sum of its results."""

import sys
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from posdep.formats.escaping import one_line
from posdep.formats.layout import Outcome
from posdep.formats.records import Records
from posdep.results import STATUSES, Checked, Neutralized

_MOST_NOTICES = 20


def say(message: str) -> None:
    print(f"posdep: {one_line(message)}", file=sys.stderr)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def status_of(result: Checked | None) -> str:
    if isinstance(result, Neutralized):
        return result.status
    return "unreadable" if result is None else "flagged" if result.offensive else "clean"


@dataclass
class Tally:
    rewrites: bool
    statuses: Counter[str] = field(default_factory=Counter)
    categories: Counter[str] = field(default_factory=Counter)
    """Records with a finding of each."""
    changes: Counter[str] = field(default_factory=Counter)
    """By strategy."""
    resumed: int = 0
    complete: bool = False

    def add(self, outcomes: Sequence[Outcome[Checked]]) -> None:
        for result in (outcome.result for outcome in outcomes):
            self.statuses[status_of(result)] += 1
            if result:
                self.categories.update(result.categories)
            if isinstance(result, Neutralized):
                self.changes.update(change.strategy for change in result.changes)

    def add_finished(self, row: Mapping[str, Any]) -> None:
        """Count a row of an earlier run, as JSON or a table holds it."""
        self.resumed += 1
        if row:
            checked = "flagged" if str(row.get("offensive")).lower() == "true" else "clean"
            status = str(row.get("status")) if self.rewrites else checked
            self.statuses["unreadable" if row.get("error") else status] += 1
        else:
            self.statuses["earlier"] += 1

    @property
    def records(self) -> int:
        return self.statuses.total()

    @property
    def offensive(self) -> int:
        return sum(self.statuses[status] for status in STATUSES[1:])

    @property
    def exit_code(self) -> int:
        if self.statuses["unreadable"]:
            return 2
        return int(bool(self.statuses["blocked"] if self.rewrites else self.offensive))

    def summary(self) -> str:
        statuses = [f"{self.statuses[s]:,} {s}" for s in (*STATUSES, "unreadable") if self.statuses[s]]
        parts = [counted(self.records, "record") + f" ({self.resumed:,} done before)" * bool(self.resumed)]
        parts[0] += f": {', '.join(statuses)}" * bool(statuses)
        scope = " in the rest" * bool(self.resumed)
        if self.categories:
            parts.append(f"Found{scope}: {_listed(self.categories)}")
        if self.changes:
            parts.append(f"{counted(self.changes.total(), 'change')}{scope}: {_listed(self.changes)}")
        return ". ".join(parts) + "."


class Notices:
    """Names the first rows that have an error or a warning, and counts the others."""

    def __init__(self, records: Records, *, errors: bool, warnings: bool) -> None:
        self._name, self._errors, self._warnings = records.name, errors, warnings
        self._seen: Counter[str] = Counter()
        for note in records.notes:
            say(note)

    def show(self, outcomes: Sequence[Outcome[Any]]) -> None:
        for outcome in outcomes:
            if self._errors and outcome.record.error:
                self._show("error", outcome.record.line, outcome.record.error)
            if self._warnings and isinstance(outcome.result, Neutralized):
                for warning in outcome.result.warnings:
                    self._show("warning", outcome.record.line, warning)

    def close(self) -> None:
        for kind, seen in self._seen.items():
            if seen > _MOST_NOTICES:
                say(f"{counted(seen - _MOST_NOTICES, f'more {kind}')} not shown.")

    def _show(self, kind: str, line: int, message: str) -> None:
        self._seen[kind] += 1
        if self._seen[kind] <= _MOST_NOTICES:
            say(f"{self._name}:{line}: {kind}: {message}")


def _listed(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {number:,}" for name, number in counts.most_common())
