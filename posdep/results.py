"""What posdep returns. Offsets count code points of `text` as it was given; `end` is exclusive."""

from dataclasses import dataclass, fields, is_dataclass
from typing import Any, Literal

Status = Literal["clean", "flagged", "neutralized", "masked", "blocked"]
STATUSES: tuple[Status, ...] = ("clean", "flagged", "neutralized", "masked", "blocked")
"""From the least severe to the most."""


@dataclass(frozen=True)
class TraceStep:
    """A token that an automaton read, and the state that it led to."""

    token: str
    start: int
    end: int
    state: str
    name: str | None = None
    lexicon: str | None = None
    entry: str | None = None
    entry_source: str | None = None


@dataclass(frozen=True)
class Finding:
    category: str
    severity: Literal["mild", "strong"]
    start: int
    end: int
    by: Literal["rule", "model"]
    message: str
    rule: str | None = None
    source: str | None = None
    """The rule's `file:line`."""
    trace: tuple[TraceStep, ...] | None = None
    score: float | None = None
    """The model's score, for a finding that it made."""
    guard: str | None = None
    """What stopped a suppressed match."""


@dataclass(frozen=True)
class Change:
    """One edit. In English, `text[start:end]` is `before`. For Tamil, they mark the source sentence."""

    language: Literal["en", "ta"]
    start: int
    end: int
    before: str
    after: str
    strategy: str
    categories: tuple[str, ...]


@dataclass(frozen=True)
class Signature:
    version: str
    policy: str
    model: str


@dataclass(frozen=True)
class Checked:
    text: str
    offensive: bool
    categories: tuple[str, ...]
    scores: dict[str, float]
    findings: tuple[Finding, ...]
    suppressed: tuple[Finding, ...]
    signature: Signature
    language: str
    """`en`, `ta`, `ml` or `other`, as given or recognised."""

    def to_dict(self) -> dict[str, Any]:
        """The record that `--format jsonl` prints."""
        return _plain(self)


@dataclass(frozen=True)
class Neutralized(Checked):
    neutral: str
    status: Status
    changes: tuple[Change, ...]
    warnings: tuple[str, ...]


@dataclass(frozen=True)
class Translated(Neutralized):
    translation: str


def _plain(value: Any) -> Any:
    if is_dataclass(value):
        items = ((field.name, getattr(value, field.name)) for field in fields(value))
        return {name: _plain(item) for name, item in items if item is not None}
    return [_plain(item) for item in value] if isinstance(value, tuple) else value
