"""Faults in a policy, each with its place."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from posdep.errors import PosdepError


@dataclass(frozen=True, order=True)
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
        return f"{self.place}: {self.message}".rstrip()


class PolicyError(PosdepError):
    """Every fault of a policy, a line each."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        self.faults = sorted(set(faults))
        super().__init__("\n".join(map(str, self.faults)))
