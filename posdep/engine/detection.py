"""A finding, with what a rewrite needs to know of it."""

from dataclasses import dataclass

from posdep.engine.runs import Match
from posdep.engine.view import View
from posdep.results import Finding


@dataclass(frozen=True)
class Detection:
    finding: Finding
    view: View
    span: range
    match: Match | None = None
    neutral: str | None = None
    """The replacement of a Tamil word."""
