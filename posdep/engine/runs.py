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

_MOST_RIVALS = 32
"""Runs kept in one state at one position. Without a bound, one word repeated would give millions."""


class Read(NamedTuple):
    """A token or a listed phrase that a run read."""

    arrow: Arrow
    first: int
    last: int
    head: int
    hit: Hit | None


Run = tuple[Read, ...]
_Traits = tuple[tuple[tuple[int, int], ...], tuple[int, int]]
"""What tells runs apart: the moves and tokens that links concern, and the key token with its precedence."""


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
    """Every run, finished or not. Of those that have the same future and key token, only the best."""
    automaton, span, key_name = rule.automaton, rule.rule.span, rule.rule.key
    starts = 0
    for arrow in automaton.arrows[automaton.start]:
        starts |= conditions.passing(arrow.move, view)
    starts |= sum({1 << hit.first for hit in view.hits if starts >> hit.head & 1})
    waiting: dict[int, dict[str, dict[_Traits, Run]]] = {
        position: {automaton.start: {((), (0, -1)): ()}} for position in members(starts)
    }
    while waiting:
        position = min(waiting)
        for state, rivals in waiting.pop(position).items():
            yield from filter(None, rivals.values())
            for arrow in automaton.arrows[state]:
                if not (read := read_at(arrow, position, view, conditions)):
                    continue
                name, is_linked = arrow.move.name, not arrow.skips and id(arrow.move) in automaton.linked
                claim = (2 if name and name == key_name else int(name in span), read.head)
                kept = waiting.setdefault(read.last + 1, {}).setdefault(arrow.to, {})
                for (linked, key), run in rivals.items():
                    if is_linked and next(broken_links(run, read, view), None):
                        continue
                    traits = (
                        (*linked, (id(arrow.move), read.head)) if is_linked else linked,
                        key if arrow.skips else max(key, claim),
                    )
                    longer, rival = (*run, read), kept.get(traits)
                    if progress(longer) > progress(rival) if rival else len(kept) < _MOST_RIVALS:
                        kept[traits] = longer


def read_at(arrow: Arrow, position: int, view: View, conditions: Conditions) -> Read | None:
    """What an arrow reads from this position on, links aside: the longest listed phrase, or one token."""
    passing = conditions.passing(arrow.move, view)
    if not passing >> position:
        return None
    if lexicons := conditions.lexicons(arrow.move):
        hits = [hit for hit in view.hits if hit.term.lexicon in lexicons and passing >> hit.head & 1]
        if here := [hit for hit in hits if hit.first == position]:
            hit = max(here, key=lambda hit: hit.last)
            return Read(arrow, hit.first, hit.last, hit.head, hit)
        if any(hit.head == position for hit in hits):
            return None
    return Read(arrow, position, position, position, None) if passing >> position & 1 else None


def broken_links(run: Run, new: Read, view: View) -> Iterator[tuple[str, Read, Read]]:
    """Each link between `new` and the run that the tree lacks, the read that asks for it, and the other."""
    for old in (read for read in run if not read.arrow.skips):
        for low, high in ((old, new), (new, old)):
            if name := high.arrow.move.name:
                for link in LINKS:
                    if getattr(low.arrow.move, link) == name and not _linked(link, low, high, view):
                        yield link, low, high


def _linked(link: str, low: Read, high: Read, view: View) -> bool:
    head = view.tokens[low.head].head
    if link == "head":
        return high.first <= head <= high.last
    if link == "sibling":
        return head == view.tokens[high.head].head
    return bool(view.above(1 << low.head) >> high.head & 1)
