"""Turns a parsed document into findings: the rules' first, then what only the model saw."""

from collections.abc import Sequence
from functools import cached_property, partial

from posdep.document import Document
from posdep.engine.conditions import Conditions
from posdep.engine.detection import Detection
from posdep.engine.guards import Guards
from posdep.engine.lookup import Lookup
from posdep.engine.model_findings import model_findings
from posdep.engine.rule_index import RuleIndex
from posdep.engine.runs import Match, Read, matches
from posdep.engine.tamil_findings import sentence_text, tamil_findings
from posdep.engine.view import TextView, View
from posdep.policy.policy import Policy
from posdep.policy.templates import FIELD
from posdep.results import Finding, TraceStep
from posdep.tamil.lookup import TamilLookup
from posdep.text import english


class Detector:
    def __init__(self, policy: Policy) -> None:
        self.policy = policy
        self.lookup = Lookup(policy.english, policy.allow)
        self.conditions = Conditions(policy.tests)
        self._guards = Guards(policy.guards, self.conditions)
        self._index = RuleIndex(policy.rules.values(), self.conditions)

    @cached_property
    def tamil(self) -> TamilLookup:
        return TamilLookup(self.policy.tamil, self.policy.allow)

    @cached_property
    def _polite(self) -> frozenset[str]:
        """Grammar words, and those that the policy itself puts in place of offensive ones."""
        terms = (term for lexicon in self.policy.english.values() for term in lexicon.terms.values())
        clauses = (rewrite.clause for rule in self.policy.rules.values() for rewrite in rule.rule.rewrite)
        said = filter(None, (*(term.neutral for term in terms), *clauses))
        neutral = {word for words in said for word in words.lower().split()}
        return english.FUNCTION_WORDS | neutral | {word + "s" for word in neutral}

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
            for detection in tamil_findings(view, self.tamil.hits(sentence_text(view)))
        ]
        for window in document.windows:
            ruled = [detection for number in window.sentences for detection in by_rules[number]]
            own = [views[number] for number in window.sentences]
            found += model_findings(
                window.scores, own, ruled, self.policy.categories, self._guards, self._polite
            )
        return sorted(found, key=lambda detection: (detection.finding.start, -detection.finding.end))

    def by_rules(self, view: View) -> list[Detection]:
        """Every match of every rule, even where they repeat one another."""
        return [
            Detection(self._finding(match), view, match.span, match)
            for rule in self._index.candidates(view)
            for match in matches(rule, view, self.conditions)
        ]

    def _finding(self, match: Match) -> Finding:
        rule, view, key = match.rule.rule, match.view, match.key
        text = view.text.document.text
        steps = tuple(_trace_step(read, view, text) for read in match.run)
        named = {s.name: _in_message(s.token, view, read) for s, read in zip(steps, match.run, strict=True)}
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
            guard=self._guards.stopping(rule.unless, view, key.head, match.span),
        )


def _in_message(typed: str, view: View, read: Read) -> str:
    """An owner stands alone in a message: "harm you" for "break your legs"."""
    token = view.tokens[read.head]
    is_owner = token.deprel == "nmod:poss" and token.norm in english.PRONOUNS
    return english.PRONOUNS[token.norm][1] if is_owner else typed


def _trace_step(read: Read, view: View, text: str) -> TraceStep:
    start, end = view.tokens[read.first].start, view.tokens[read.last].end
    entry = (read.hit.term.lexicon, read.hit.term.word, str(read.hit.term.place)) if read.hit else ()
    return TraceStep(text[start:end], start, end, read.arrow.to, read.arrow.move.name, *entry)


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
