"""Compiles a rule's `pattern` or `states` into an automata-lib NFA whose symbols are token tests."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from posdep.policy.schema import Move, Rule, Step
from posdep.policy.yaml_file import Keys

if TYPE_CHECKING:
    from automata.fa.nfa import NFA

_NOT_CONDITIONS = {"gap", "optional", "repeat", "either", "to"}
_ANY = Move.model_construct()


@dataclass(frozen=True, slots=True)
class Arrow:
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
                transitions[state][describe(arrow.move)].add(arrow.to)
        return NFA(
            states=set(self.arrows),
            input_symbols={symbol for moves in transitions.values() for symbol in moves},
            transitions={state: dict(moves) for state, moves in transitions.items()},
            initial_state=self.start,
            final_states=set(self.accept),
        )

    def reachable(self, without: Move | None = None) -> set[str]:
        """The states that a run can reach, if it may not use the move `without`."""
        seen, waiting = {self.start}, [self.start]
        while waiting:
            for arrow in self.arrows[waiting.pop()]:
                if arrow.move is not without and arrow.to not in seen:
                    seen.add(arrow.to)
                    waiting.append(arrow.to)
        return seen


def compile_rule(rule: Rule) -> Automaton:
    arrows: dict[str, list[Arrow]] = defaultdict(list)
    if rule.pattern:
        start, accept = "S0", _PatternCompiler(arrows).add(rule.pattern, ["S0"])
    else:
        start, accept = next(iter(rule.states)), list(rule.accept)
        for state, transitions in rule.states.items():
            for number, transition in enumerate(transitions):
                gap = _add_gap(arrows, [state], _ANY, transition.gap, state + "'" * number)
                for source in (state, *gap):
                    arrows[source].append(Arrow(transition, transition.to, skips=False))
    states = [start, *arrows, *rule.states, *accept, *(arrow.to for some in arrows.values() for arrow in some)]
    return Automaton(start, frozenset(accept), {state: tuple(arrows.get(state, ())) for state in states})


def _add_gap(arrows: dict[str, list[Arrow]], sources: list[str], move: Move, size: int, stem: str) -> list[str]:
    states = [f"{stem}+{skipped}" for skipped in range(1, size + 1)]
    for state in states:
        for source in sources:
            arrows[source].append(Arrow(move, state, skips=True))
        sources = [state]
    return states


class _PatternCompiler:
    """Gives each step a state of its own, so that no empty transitions are needed."""

    def __init__(self, arrows: dict[str, list[Arrow]]) -> None:
        self.arrows = arrows
        self.steps = 0
        self.stems: set[str] = set()

    def add(self, steps: Sequence[Step], ends: list[str]) -> list[str]:
        """Continue from the states `ends`. Returns the states in which `steps` can end."""
        for step in steps:
            if step.gap:
                stem = f"S{self.steps}"
                while stem in self.stems:
                    stem += "'"
                self.stems.add(stem)
                reached = _add_gap(self.arrows, ends, step, step.gap, stem)
            elif step.either:
                reached = [state for branch in step.either for state in self.add(branch, ends)]
            else:
                reached = self._add_token(step, ends)
            ends = list(dict.fromkeys(ends + reached if step.gap or step.optional else reached))
        return ends

    def _add_token(self, step: Step, sources: list[str]) -> list[str]:
        self.steps += 1
        states = [f"S{self.steps}" + f".{count}" * (count > 1) for count in range(1, step.repeat + 1)]
        for state in states:
            for source in sources:
                self.arrows[source].append(Arrow(step, state, skips=False))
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


def describe(move: Move) -> str:
    """A move's conditions, much as its YAML has them."""
    return _written(move.model_dump(by_alias=True, exclude_defaults=True, exclude=_NOT_CONDITIONS))[1:-1] or "any token"


def _written(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_written(inner)}" for key, inner in value.items()) + "}"
    if isinstance(value, tuple | list):
        return _written(value[0]) if len(value) == 1 else "[" + ", ".join(map(_written, value)) + "]"
    return str(value).lower() if isinstance(value, bool) else str(value)
