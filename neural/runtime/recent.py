"""Keeps the latest values of a slow function, up to a total size."""

from collections.abc import Hashable
from threading import Lock
from typing import Generic, TypeVar

V = TypeVar("V")


class Recent(Generic[V]):
    def __init__(self, room: int) -> None:
        self._room = room
        self._values: dict[Hashable, tuple[V, int]] = {}
        self._lock = Lock()

    def put(self, key: Hashable, value: V, size: int) -> None:
        with self._lock:
            self._remove(key)
            self._values[key] = value, size
            self._room -= size
            while self._room < 0:
                self._remove(next(iter(self._values)))

    def take(self, key: Hashable) -> V | None:
        with self._lock:
            return self._remove(key)

    def _remove(self, key: Hashable) -> V | None:
        value, size = self._values.pop(key, (None, 0))
        self._room += size
        return value
