"""Compiles a rule's `pattern` or `states` into an automata-lib NFA whose symbols are token tests."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from posdep.policy.schema import Move, Rule, Step, Test
from posdep.policy.yaml_file import Keys

if TYPE_CHECKING:
    from automata.fa.nfa import NFA

MOST_ARROWS = 10_000
"""Of one rule, with its gaps and repeats written out."""

_NOT_CONDITIONS = {"gap", "optional", "repeat", "either", "to"}
_ANY = Move.model_construct()


class AutomatonError(Exception):
    """A rule has no automaton that can be run."""


class Arrow(NamedTuple):
    move: Move
    to: str
    skips: bool
    """It passes over a token of a gap."""


@dataclass(frozen=True)
class Automaton:
    start: str
    accept: frozenset[str]
    arrows: Mapping[str, Sequence[Arrow]]

    @cached_property
    def nfa(self) -> "NFA":
        """A symbol is a test written out, so that two rules' automata can be compared."""
        from automata.fa.nfa import NFA  # It takes a sixth of a second to import.

        transitions: dict[str, dict[str, set[str]]] = {state: defaultdict(set) for state in self.arrows}
        for state, arrows in self.arrows.items():
            for arrow in arrows:
                transitions[state][self.symbols[id(arrow.move)]].add(arrow.to)
        return NFA(
            states=set(self.arrows),
            input_symbols={symbol for moves in transitions.values() for symbol in moves},
            transitions={state: dict(moves) for state, moves in transitions.items()},
            initial_state=self.start,
            final_states=set(self.accept),
        )

    @cached_property
    def moves(self) -> list[Move]:
        return list({id(arrow.move): arrow.move for some in self.arrows.values() for arrow in some}.values())

    @cached_property
    def symbols(self) -> dict[int, str]:
        """Each move's symbol in the `nfa`, by the move's id."""
        return {id(move): describe(move) for move in self.moves}

    @cached_property
    def linked(self) -> frozenset[int]:
        """The ids of the moves at either end of a link."""
        targets = {name for move in self.moves for name in (move.head, move.under, move.sibling) if name}
        return frozenset(id(m) for m in self.moves if m.name in targets or m.head or m.under or m.sibling)

    def validate(self) -> None:
        from automata.base.exceptions import AutomatonException

        try:
            _ = self.nfa  # automata-lib validates an automaton as it builds it.
        except AutomatonException as error:
            raise AutomatonError(f"This is not a finite automaton: {error}.") from error

    def reachable(self, without: Iterable[Move] = ()) -> set[str]:
        """The states that a run can reach, if it may not use the moves `without`."""
        barred = set(map(id, without))
        seen, waiting = {self.start}, [self.start]
        while waiting:
            for arrow in self.arrows[waiting.pop()]:
                if id(arrow.move) not in barred and arrow.to not in seen:
                    seen.add(arrow.to)
                    waiting.append(arrow.to)
        return seen


def compile_rule(rule: Rule) -> Automaton:
    compiler = _Compiler()
    if rule.pattern:
        start, accept = "S0", compiler.add_steps(rule.pattern, ["S0"])
    else:
        start, accept = next(iter(rule.states)), list(rule.accept)
        for state, transitions in rule.states.items():
            for transition in transitions:
                gap = compiler.add_gap([state], _ANY, transition.gap, state)
                compiler.add_arrow([state, *gap], Arrow(transition, transition.to, skips=False))
    if start in accept:
        raise AutomatonError("This rule would match without reading a token. Make one step required.")
    arrows = compiler.arrows
    states = [
        start,
        *arrows,
        *rule.states,
        *accept,
        *(arrow.to for some in arrows.values() for arrow in some),
    ]
    return Automaton(start, frozenset(accept), {state: tuple(arrows.get(state, ())) for state in states})


class _Compiler:
    """Gives each step a state of its own, so that no empty transitions are needed."""

    def __init__(self) -> None:
        self.arrows: dict[str, list[Arrow]] = defaultdict(list)
        self.steps = self.size = 0
        self.gaps: Counter[str] = Counter()

    def add_steps(self, steps: Sequence[Step], ends: list[str]) -> list[str]:
        """Continue from the states `ends`. Returns the states in which `steps` can end."""
        for step in steps:
            if step.gap:
                reached = self.add_gap(ends, step, step.gap, f"S{self.steps}")
            elif step.either:
                reached = [state for branch in step.either for state in self.add_steps(branch, ends)]
            else:
                self.steps += 1
                states = [f"S{self.steps}" + f".{count}" * (count > 1) for count in range(1, step.repeat + 1)]
                reached = self._add_chain(ends, step, states, skips=False)
            ends = list(dict.fromkeys(ends + reached if step.gap or step.optional else reached))
        return ends

    def add_gap(self, sources: list[str], move: Move, size: int, after: str) -> list[str]:
        stem = after + "'" * self.gaps[after]
        self.gaps[after] += bool(size)
        return self._add_chain(sources, move, [f"{stem}+{count}" for count in range(1, size + 1)], skips=True)

    def add_arrow(self, sources: list[str], arrow: Arrow) -> None:
        self.size += len(sources)
        if self.size > MOST_ARROWS:
            raise AutomatonError(
                f"This rule comes to over {MOST_ARROWS:,} arrows. Split it, or shorten its gaps."
            )
        for source in sources:
            self.arrows[source].append(arrow)

    def _add_chain(self, sources: list[str], move: Move, states: list[str], skips: bool) -> list[str]:
        for state in states:
            self.add_arrow(sources, Arrow(move, state, skips))
            sources = [state]
        return states


def moves_of(rule: Rule) -> Iterator[tuple[Keys, Move]]:
    """Every step or transition of a rule, with its keys within the rule."""
    yield from _steps(rule.pattern, ("pattern",))
    for state, transitions in rule.states.items():
        yield from ((("states", state, index), move) for index, move in enumerate(transitions))


def _steps(steps: Sequence[Step], keys: Keys) -> Iterator[tuple[Keys, Move]]:
    for index, step in enumerate(steps):
        yield (*keys, index), step
        for number, branch in enumerate(step.either):
            yield from _steps(branch, (*keys, index, "either", number))


def describe(test: Test, only: Collection[str] | None = None) -> str:
    """A test's conditions, or `only` some of its keys, much as its YAML has them."""
    given = test.model_dump(by_alias=True, exclude_defaults=True, exclude=_NOT_CONDITIONS)
    keys = sorted((key for key in given if only is None or key in only), key=lambda key: key != "name")
    return _written({key: given[key] for key in keys})[1:-1] or "any token"


def _written(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_written(inner)}" for key, inner in value.items()) + "}"
    if isinstance(value, tuple | list):
        return _written(value[0]) if len(value) == 1 else "[" + ", ".join(map(_written, value)) + "]"
    return str(value).lower() if isinstance(value, bool) else str(value)
