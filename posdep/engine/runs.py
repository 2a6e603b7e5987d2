"""Runs a rule's automaton over a sentence, following every enabled transition."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from posdep.engine.conditions import Conditions
from posdep.engine.lookup import Hit
from posdep.engine.view import View, members
from posdep.policy.automaton import Arrow
from posdep.policy.policy import CompiledRule
from posdep.policy.references import LINKS

_REMEMBERED = 3
"""Tokens that tell runs apart. A bound keeps a sentence of one repeated word from having millions of runs."""


class Read(NamedTuple):
    """A token or a listed phrase that a run read."""

    arrow: Arrow
    first: int
    last: int
    head: int
    hit: Hit | None


Run = tuple[Read, ...]


@dataclass(frozen=True)
class Match:
    rule: CompiledRule
    view: View
    run: Run

    @cached_property
    def named(self) -> dict[str, Read]:
        return {read.arrow.move.name: read for read in self.run if read.arrow.move.name}

    @cached_property
    def spanned(self) -> list[Read]:
        named = [read for read in self.run if read.arrow.move.name in self.rule.rule.span]
        return named or [read for read in self.run if not read.arrow.skips] or list(self.run)

    @property
    def key(self) -> Read:
        return self.named.get(self.rule.rule.key or "", self.spanned[-1])

    @property
    def span(self) -> range:
        return range(self.spanned[0].first, self.spanned[-1].last + 1)


def matches(rule: CompiledRule, view: View, conditions: Conditions) -> list[Match]:
    """For each key token, the run that reads the most tokens outside gaps, and then skips the fewest."""
    best: dict[int, tuple[tuple[int, int], Match]] = {}
    for run in all_runs(rule, view, conditions):
        if run[-1].arrow.to in rule.automaton.accept:
            match = Match(rule, view, run)
            rank = progress(run)
            if match.key.head not in best or rank > best[match.key.head][0]:
                best[match.key.head] = rank, match
    return [match for _, match in best.values()]


def progress(run: Run) -> tuple[int, int]:
    skipped = sum(read.arrow.skips for read in run)
    return len(run) - skipped, -skipped


def all_runs(rule: CompiledRule, view: View, conditions: Conditions) -> Iterator[Run]:
    """Every run, finished or not. Of runs that agree in state, position and latest tokens, only the first."""
    automaton = rule.automaton
    starts = 0
    for arrow in automaton.arrows[automaton.start]:
        starts |= conditions.passing(arrow.move, view)
    starts |= sum({1 << hit.first for hit in view.hits if starts >> hit.head & 1})
    seen = set()
    waiting: list[tuple[str, int, Run, tuple]] = [(automaton.start, at, (), ()) for at in members(starts)][::-1]
    while waiting:
        state, position, run, named = waiting.pop()
        for arrow in automaton.arrows[state]:
            for read in _reads(arrow, position, view, conditions):
                if not arrow.skips and not links_hold(run, read, view):
                    continue
                longer = (*run, read)
                bound = named if arrow.skips else (*named, read.head)[-_REMEMBERED:]
                if (arrow.to, read.last, bound) not in seen:
                    seen.add((arrow.to, read.last, bound))
                    yield longer
                    waiting.append((arrow.to, read.last + 1, longer, bound))


def _reads(arrow: Arrow, position: int, view: View, conditions: Conditions) -> Iterator[Read]:
    passing = conditions.passing(arrow.move, view)
    lexicons = conditions.lexicons(arrow.move) if passing >> position else None
    hits = [hit for hit in view.hits if hit.term.lexicon in lexicons and passing >> hit.head & 1] if lexicons else []
    if here := [hit for hit in hits if hit.first == position]:
        hit = max(here, key=lambda hit: hit.last)
        yield Read(arrow, hit.first, hit.last, hit.head, hit)
    elif passing >> position & 1 and not any(hit.head == position for hit in hits):
        yield Read(arrow, position, position, position, None)


def links_hold(run: Run, new: Read, view: View) -> bool:
    """Whether the tree agrees with each link between `new` and a token that the run has named."""
    for old in run:
        for low, high in ((old, new), (new, old)):
            name = high.arrow.move.name
            if name and not all(_linked(link, low, high, view) for link in LINKS if getattr(low.arrow.move, link) == name):
                return False
    return True


def _linked(link: str, low: Read, high: Read, view: View) -> bool:
    head = view.tokens[low.head].head
    if link == "head":
        return high.first <= head <= high.last
    if link == "sibling":
        return head == view.tokens[high.head].head
    return bool(view.above(1 << low.head) >> high.head & 1)
