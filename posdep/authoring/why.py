"""Works out why a rule did or did not make a finding in a text."""

from collections.abc import Sequence
from dataclasses import dataclass

from posdep.authoring.edges import Edge, edges_from
from posdep.authoring.shortfall import Shortfalls
from posdep.document import ROOT, Document
from posdep.engine.detector import Detector
from posdep.engine.runs import Read, Run, all_runs, broken_links, progress, read_at
from posdep.engine.view import View
from posdep.policy.policy import CompiledRule
from posdep.results import Finding

_MOST_RUNS = 20
_LINKS = {"head": "a dependent of", "under": "below", "sibling": "a sibling of"}


@dataclass(frozen=True)
class Matched:
    finding: Finding
    """With a `guard`, if one stopped it."""
    within: Finding | None
    """The wider finding that is reported in its place."""


@dataclass(frozen=True)
class Miss:
    """A step that could have come next, and the token that came nearest to passing it."""

    edge: Edge
    position: int | None
    """Nothing, if the sentence has ended."""
    reasons: tuple[str, ...]
    distance: tuple[int, ...]
    """Less is nearer."""


@dataclass(frozen=True)
class Stopped:
    view: View
    run: Run
    misses: tuple[Miss, ...]
    """The nearest first."""


def matched(detector: Detector, rule: CompiledRule, document: Document) -> list[Matched]:
    reported = [detection.finding for detection in detector.detect(document)]
    found = (detection.finding for view in detector.views(document) for detection in detector.by_rules(view))
    return [
        Matched(own, None if own in reported or own.guard else _holder(own, reported))
        for own in found
        if own.rule == rule.rule.id
    ]


def furthest(detector: Detector, rule: CompiledRule, document: Document) -> Stopped | None:
    """Of the runs that read the most, the one that came nearest to going on. Nothing without words."""
    runs: list[tuple[View, Run]] = []
    for view in detector.views(document):
        begun = all_runs(rule, view, detector.conditions)
        runs += [(view, run) for run in ((), *begun) if not (run and run[-1].arrow.skips)]
    most = max((progress(run)[0] for _, run in runs), default=0)
    stops = []
    for view, run in [(view, run) for view, run in runs if progress(run)[0] == most][:_MOST_RUNS]:
        state = run[-1].arrow.to if run else rule.automaton.start
        shortfalls = Shortfalls(detector, view)
        misses = (
            _nearest(detector, view, shortfalls, run, edge) for edge in edges_from(rule.automaton, state)
        )
        stops.append(Stopped(view, run, tuple(sorted(misses, key=lambda miss: miss.distance))))
    return min(stops, key=lambda stop: stop.misses[0].distance if stop.misses else (3,), default=None)


def _holder(inner: Finding, reported: Sequence[Finding]) -> Finding | None:
    alike = (finding for finding in reported if finding.category == inner.category and not finding.guard)
    return next(
        (finding for finding in alike if finding.start <= inner.start and inner.end <= finding.end), None
    )


def _nearest(detector: Detector, view: View, shortfalls: Shortfalls, run: Run, edge: Edge) -> Miss:
    start = run[-1].last + 1 if run else 0
    misses = [Miss(edge, None, ("The sentence ends here.",), (2,))]
    for position in range(start, len(view.tokens)):
        unlike, failures, failed = shortfalls.of(edge.arrow.move, position)
        read = _phrase(detector, view, edge, start, position)
        misplaced = [_broken(view, *link) for link in broken_links(run, read, view)]
        if run and (far := read.first - start) > edge.reach:
            if unlike:
                continue
            misplaced.append(f"The gap before it is {far} long, and the rule allows {edge.reach}.")
        elif not failed and not misplaced:
            misplaced.append(_in_the_way(detector, view, edge, range(start, read.first) if run else range(0)))
        likely = view.tokens[position].upos in ("NOUN", "VERB", "ADJ", "PROPN")
        misses.append(
            Miss(edge, position, (*failed, *misplaced), (unlike, failures + len(misplaced), not likely))
        )
    return min(misses, key=lambda miss: miss.distance)


def _phrase(detector: Detector, view: View, edge: Edge, start: int, head: int) -> Read:
    """The token, or the listed phrase that it heads."""
    firsts = (hit.first for hit in view.hits if hit.head == head and hit.first >= start)
    reads = (read_at(edge.arrow, first, view, detector.conditions) for first in firsts)
    return next(
        (read for read in reads if read and read.head == head), Read(edge.arrow, head, head, head, None)
    )


def _in_the_way(detector: Detector, view: View, edge: Edge, between: range) -> str:
    for position in between:
        if all(detector.conditions.failed_keys(gap, view, position) for gap in edge.gaps):
            return f"The gap before it may not pass over {view.tokens[position].text!r}."
    return "It passes, but the words before it do not fit the rule's gaps and phrases."


def _broken(view: View, link: str, low: Read, high: Read) -> str:
    token, other = view.tokens[low.head], view.tokens[high.head]
    head = "it is the root" if token.head == ROOT else f"its head is {view.tokens[token.head].text!r}"
    wanted = f"{token.text!r} to be {_LINKS[link]} {other.text!r}"
    return f"`{link}: {high.arrow.move.name}` needs {wanted}, but {head}."
