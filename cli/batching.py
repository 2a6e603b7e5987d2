"""Runs records through the pipeline: in big batches when they are there, at once when they trickle in."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from threading import Condition, Thread
from typing import TypeVar

from posdep.api import record_fault
from posdep.errors import PosdepError
from posdep.formats.layout import Outcome
from posdep.formats.records import Record

R = TypeVar("R")

_AHEAD_RECORDS, _AHEAD_CHARACTERS = 2048, 1_000_000
_SHOWN_OF_REFUSED = 1000
_MOST_UNWRITTEN = 1024
"""For an operation that reads far ahead, as Ray does."""


def accepted(record: Record) -> Record:
    """The record, or if the pipeline would refuse it, its beginning with an error."""
    fault = record_fault(record.text)
    if fault is None:
        return record
    start = record.text[:_SHOWN_OF_REFUSED]
    fields = {name: start if cell == record.text else cell for name, cell in record.fields.items()}
    return replace(record, text=start, fields=fields, error=fault)


def batches(
    bursts: Iterable[Iterable[Record]], operation: Callable[[Iterable[str]], Iterator[R]]
) -> Iterator[list[Outcome[R]]]:
    """The outcomes, in order. A burst is the records that can be had without waiting."""
    pending: deque[Record] = deque()
    faults: list[PosdepError] = []

    def texts(burst: Iterable[Record]) -> Iterator[str]:
        try:
            for record in burst:
                pending.append(record)
                yield "" if record.error else record.text
        except PosdepError as fault:
            faults.append(fault)  # What was read before a file broke off still gets its results.

    for burst in bursts:
        batch: list[Outcome[R]] = []
        for result in operation(texts(burst)):
            record = pending.popleft()
            batch.append(Outcome(record, None if record.error else result))
            if not pending or len(batch) == _MOST_UNWRITTEN:
                yield batch
                batch = []
        if faults:
            raise faults[0]


class Bursts:
    """Reads a pipe ahead in a thread, to learn which records have arrived."""

    def __init__(self, records: Iterable[Record]) -> None:
        self._waiting: deque[Record] = deque()
        self._characters = 0
        self._ended = False
        self._fault: Exception | None = None
        self._changed = Condition()
        Thread(target=self._read, args=(records,), daemon=True).start()

    def __iter__(self) -> Iterator[Iterator[Record]]:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._waiting or self._ended)
            if not self._waiting:
                break
            yield iter(self._take, None)
        if self._fault:
            raise self._fault

    def _take(self) -> Record | None:
        with self._changed:
            if not self._waiting:
                return None
            record = self._waiting.popleft()
            self._characters -= len(record.text)
            self._changed.notify()
            return record

    def _has_room(self) -> bool:
        return len(self._waiting) < _AHEAD_RECORDS and self._characters < _AHEAD_CHARACTERS

    def _read(self, records: Iterable[Record]) -> None:
        try:
            for record in records:
                with self._changed:
                    self._changed.wait_for(self._has_room)
                    self._waiting.append(record)
                    self._characters += len(record.text)
                    self._changed.notify()
        except Exception as fault:
            self._fault = fault
        with self._changed:
            self._ended = True
            self._changed.notify()
