"""Faults in a policy, each with its place."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import regex

from posdep.errors import PosdepError

MOST_FAULTS = 200
"""Of one kind in one file. Finding each one's suggestion is slow, and nobody reads more."""

_LONGEST_MESSAGE = 400
_BREAKS = regex.compile(r"[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]+")


@dataclass(frozen=True, order=True, slots=True)
class Place:
    file: str
    line: int
    column: int = 1
    excerpt: str = field(default="", compare=False)

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass(frozen=True, order=True)
class Fault:
    place: Place
    message: str

    def __str__(self) -> str:
        """One line, whatever the policy's text put into the message."""
        message, half = self.message, _LONGEST_MESSAGE // 2
        if len(message) > _LONGEST_MESSAGE:
            message = f"{message[:half]}…{message[-half:]}"
        return _BREAKS.sub(" ", f"{self.place}: {message}").rstrip()


class PolicyError(PosdepError):
    """Every fault of a policy, a line each."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        self.faults = sorted(set(faults))
        super().__init__("\n".join(map(str, self.faults)))
