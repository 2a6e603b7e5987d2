"""Turns a parsed document into findings: the rules' first, then what only the model saw."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import NamedTuple

from posdep.document import Document, Window
from posdep.engine.conditions import Conditions
from posdep.engine.lookup import ALLOWED, Lookup
from posdep.engine.rule_index import RuleIndex
from posdep.engine.runs import Match, Read, matches
from posdep.engine.view import TextView, View
from posdep.policy.policy import Policy
from posdep.policy.templates import FIELD
from posdep.results import Finding, TraceStep
from posdep.tamil.lookup import TamilLookup

_NEAR_PEAK = 0.6
"""A word is part of the model's span if its score is at least this share of the window's highest."""


@dataclass(frozen=True)
class Detection:
    """A finding, with what a rewrite needs to know of it."""

    finding: Finding
    view: View
    span: range
    match: Match | None = None
    neutral: str | None = None
    """The replacement of a Tamil word."""


class _Place(NamedTuple):
    view: View
    position: int


class Detector:
    def __init__(self, policy: Policy) -> None:
        self.policy = policy
        self.lookup = Lookup(policy.english, policy.allow)
        self.conditions = Conditions(policy.tests)
        self._index = RuleIndex(policy.rules.values(), self.conditions)

    @cached_property
    def tamil(self) -> TamilLookup:
        return TamilLookup(self.policy.tamil, self.policy.allow)

    def views(self, document: Document) -> list[View]:
        return TextView(document, self.lookup, partial(self.conditions.passing, self.policy.preserve)).views

    def detect(self, document: Document) -> list[Detection]:
        """Findings and suppressed matches, in the order of the text."""
        views = self.views(document)
        by_rules = [self.by_rules(view) for view in views]
        found = [detection for detections in by_rules for detection in _distinct(detections)]
        found += [
            detection
            for view in views
            if ("kind", "foreign") in view.index
            for detection in self._in_tamil(view)
        ]
        for window in document.windows:
            ruled = [detection for number in window.sentences for detection in by_rules[number]]
            found += self._by_model(window, [views[number] for number in window.sentences], ruled)
        return sorted(found, key=lambda detection: (detection.finding.start, -detection.finding.end))

    def by_rules(self, view: View) -> list[Detection]:
        """Every match of every rule, even where they repeat one another."""
        return [
            Detection(self._finding(match), view, match.span, match)
            for rule in self._index.candidates(view)
            for match in matches(rule, view, self.conditions)
        ]

    def _in_tamil(self, view: View) -> Iterator[Detection]:
        """Tamil in the source is copied to the translation, so it is checked too."""
        text, offset = view.text.document.text, view.tokens[0].start
        for hit in self.tamil.hits(text[offset : view.tokens[-1].end]):
            term, start, end = hit.term, offset + hit.start, offset + hit.end
            if not term.innocent:
                step = TraceStep(
                    text[start:end], start, end, "S1", None, term.lexicon, term.word, str(term.place)
                )
                message = f"The Tamil lexicon lists {term.word}."
                facts = (f"tamil.{term.lexicon}", str(term.place), (step,))
                finding = Finding(
                    term.category or "profanity",
                    term.severity or "strong",
                    start,
                    end,
                    "rule",
                    message,
                    *facts,
                )
                within = [
                    index
                    for index, token in enumerate(view.tokens)
                    if start < token.end and token.start < end
                ]
                yield Detection(finding, view, range(within[0], within[-1] + 1), neutral=hit.neutral)

    def _finding(self, match: Match) -> Finding:
        rule, view, key = match.rule.rule, match.view, match.key
        text = view.text.document.text
        steps = tuple(_trace_step(read, view, text) for read in match.run)
        named = {step.name: step.token for step in steps}
        return Finding(
            rule.category,
            rule.severity or (key.hit and key.hit.term.severity) or "strong",
            view.tokens[match.span[0]].start,
            view.tokens[match.span[-1]].end,
            "rule",
            FIELD.sub(lambda field: named.get(field["name"], field["default"] or "someone"), rule.message),
            rule.id,
            str(match.rule.place),
            steps,
            guard=self._guard(rule.unless, view, key.head) or _allowed(view, match.span),
        )

    def _guard(self, names: Sequence[str], view: View, position: int) -> str | None:
        guards = (self.policy.guards[name] for name in names if name in self.policy.guards)
        return next(
            (guard.id for guard in guards if self.conditions.passing(guard.when, view) >> position & 1), None
        )

    def _by_model(
        self, window: Window, views: Sequence[View], ruled: Sequence[Detection]
    ) -> Iterator[Detection]:
        if not any(("kind", kind) in view.index for view in views for kind in ("word", "emoji", "hashtag")):
            return  # The model reads only English.
        standing = [detection for detection in ruled if not detection.finding.guard]
        for category, score in window.scores.items():
            settings = self.policy.categories.get(category)
            if (
                not settings
                or score <= settings.threshold
                or any(d.finding.category == category for d in standing)
            ):
                continue
            places = _hottest(views)
            # Profanity is the model's word for any rudeness, so a rule of another category explains it too.
            if category == "profanity" and any(_covers(d, place) for d in standing for place in places):
                continue
            guards = [self._model_guard(category, place, ruled) for place in places]
            peak = max(range(len(places)), key=lambda n: places[n].view.tokens[places[n].position].offence)
            overruled = guards[peak] if guards[peak] and 2 * sum(map(bool, guards)) >= len(guards) else None
            kept = [
                place for place, guard in zip(places, guards, strict=True) if bool(guard) == bool(overruled)
            ]
            for view, span in _spans(kept):
                finding = Finding(
                    category,
                    "mild" if category == "profanity" else "strong",
                    view.tokens[span[0]].start,
                    view.tokens[span[-1]].end,
                    "model",
                    f"The model alone scores this as {category} ({score:.2f}).",
                    score=round(score, 4),
                )
                yield Detection(replace(finding, guard=overruled), view, span)

    def _model_guard(self, category: str, place: _Place, ruled: Sequence[Detection]) -> str | None:
        """What overrules the model at one word: a guard that stopped a rule there, or the category's own."""
        stopped = (d.finding for d in ruled if d.finding.guard and _covers(d, place))
        return (
            next((f.guard for f in stopped if category in (f.category, "profanity")), None)
            or self._guard(self.policy.categories[category].unless, *place)
            or _allowed(place.view, range(place.position, place.position + 1))
        )


def _trace_step(read: Read, view: View, text: str) -> TraceStep:
    start, end = view.tokens[read.first].start, view.tokens[read.last].end
    entry = (read.hit.term.lexicon, read.hit.term.word, str(read.hit.term.place)) if read.hit else ()
    return TraceStep(text[start:end], start, end, read.arrow.to, read.arrow.move.name, *entry)


def _allowed(view: View, span: range) -> str | None:
    inside = any(
        hit.term.lexicon == ALLOWED and hit.first <= span[0] and span[-1] <= hit.last for hit in view.hits
    )
    return "allowed" if inside else None


def _distinct(detections: Sequence[Detection]) -> list[Detection]:
    """Leave out a match that lies within another of its category, unless it is the more severe of the two."""
    kept: list[Detection] = []
    for new in sorted(
        detections, key=lambda d: (bool(d.finding.guard), -len(d.span), d.finding.severity == "mild")
    ):
        if not any(
            old.finding.category == new.finding.category
            and old.span[0] <= new.span[0] <= new.span[-1] <= old.span[-1]
            and (old.finding.severity == "strong" or new.finding.severity == "mild" or new.finding.guard)
            for old in kept
        ):
            kept.append(new)
    return kept


def _covers(detection: Detection, place: _Place) -> bool:
    return detection.view is place.view and place.position in detection.span


def _hottest(views: Sequence[View]) -> list[_Place]:
    places = [_Place(view, position) for view in views for position in range(len(view.tokens))]
    places = [place for place in places if place.view.tokens[place.position].kind != "punct"] or places
    scores = [place.view.tokens[place.position].offence for place in places]
    least = min(_NEAR_PEAK * max(scores), 0.5)
    return [place for place, score in zip(places, scores, strict=True) if score >= least]


def _spans(places: Sequence[_Place]) -> list[tuple[View, range]]:
    """Join words that are next to each other, or one word apart."""
    spans: list[tuple[View, range]] = []
    for view, position in places:
        if spans and spans[-1][0] is view and position - spans[-1][1].stop <= 1:
            spans[-1] = view, range(spans[-1][1].start, position + 1)
        else:
            spans.append((view, range(position, position + 1)))
    return spans
