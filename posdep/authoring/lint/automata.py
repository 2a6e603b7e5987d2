"""Faults of a rule's automaton: states of no use, nothing to accept, or nothing that another rule misses."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from automata.fa.dfa import DFA
from automata.fa.nfa import NFA

from posdep.errors import suggest
from posdep.policy.automaton import Arrow, Automaton
from posdep.policy.faults import Fault
from posdep.policy.loading import Reading
from posdep.policy.policy import CompiledRule, Policy
from posdep.policy.references import LINKS
from posdep.policy.schema import Move, Test

_CHOICES = ("word", "lemma", "lexicon", "upos", "deprel", "kind", "is_")
"""Keys of which one value is enough."""
_CONDITIONS = frozenset({*Test.model_fields, *LINKS})


def automaton_faults(rule: CompiledRule, reading: Reading) -> Iterator[Fault]:
    automaton, states = rule.automaton, rule.rule.states
    automaton.validate()
    reachable = automaton.reachable()
    for state in states:
        place = reading.place_in(rule, "states", state)
        if state not in reachable:
            yield Fault(place, f"No arrow leads to {state} from the start. Add one, or remove the state.")
        elif not automaton.accept & Automaton(state, automaton.accept, automaton.arrows).reachable():
            yield Fault(
                place, f"No way leads from {state} to an accepting state. Add an arrow, or accept it."
            )
    for index, state in enumerate(rule.rule.accept):
        if state not in reachable and state not in states:
            hint = suggest(state, sorted(reachable & states.keys() - {automaton.start}))
            yield Fault(reading.place_in(rule, "accept", index), f"No arrow leads to {state}. {hint}")
    reasons = {
        automaton.symbols[id(m)]: why for m in automaton.moves if (why := _impossible(m, reading.policy))
    }
    if not automaton.accept & reachable or (reasons and _is_empty(automaton.nfa, reasons)):
        cause = next(
            iter(reasons.values()), "it never gets to an accepting state. Check each `to` and `accept`"
        )
        yield Fault(rule.place, f"{rule.rule.id} accepts nothing: {cause}.")


def _impossible(move: Move, policy: Policy) -> str | None:
    if move.lexicon and not any(
        name not in policy.english or policy.english[name].terms for name in move.lexicon
    ):
        return f"the lexicon {move.lexicon[0]} is empty. Give it words"
    if move.deprel == ("root",) and (move.parent or move.ancestor):
        return "the root has no head. Take out `deprel: root`"
    for excluded in move.not_:
        for key in _CHOICES:
            values = set(getattr(move, key))
            if values and excluded.model_fields_set == {key} and values <= set(getattr(excluded, key)):
                return f"a step's `not` rules out its own `{key.rstrip('_')}`. Take out one of them"
    return None


def _is_empty(nfa: NFA, without: Collection[str]) -> bool:
    """Whether it accepts nothing without the arrows that have these symbols."""
    moves = {
        s: {a: to for a, to in arrows.items() if a not in without} for s, arrows in nfa.transitions.items()
    }
    # The DFA needs a name, as its cached methods hold it only weakly.
    dfa = DFA.from_nfa(NFA(**nfa.input_parameters | {"transitions": moves}), minify=False)
    return bool(dfa.isempty())


def shadowed_rules(rules: Sequence[CompiledRule]) -> Iterator[Fault]:
    """Rules whose every match another rule also makes, and is reported for."""
    comparable = [_Comparable(rule) for rule in rules]
    for late, narrow in enumerate(comparable):
        for early, wide in enumerate(comparable):
            if early != late and _prevails(wide.rule, narrow.rule, early < late) and wide.includes(narrow):
                message = (
                    f"{narrow.rule.rule.id} is never reported: {wide.rule.rule.id} ({wide.rule.place}) "
                    "matches all that it does. Remove one, or narrow or disable the other."
                )
                yield Fault(narrow.rule.place, message)
                break


def _prevails(wide: CompiledRule, narrow: CompiledRule, comes_first: bool) -> bool:
    """Whether the finding of `wide` is the one that stands, where both have the same span."""
    first, second = wide.rule, narrow.rule
    if first.category != second.category or not set(first.unless) <= set(second.unless):
        return False
    if (first.severity, second.severity) == ("strong", "mild"):
        return True
    return comes_first and (first.severity in ("strong", second.severity) or second.severity == "mild")


class _Comparable:
    def __init__(self, rule: CompiledRule) -> None:
        self.rule, self.automaton = rule, rule.automaton
        arrows = (arrow for some in self.automaton.arrows.values() for arrow in some)
        self.arrows = {id(arrow.move): arrow for arrow in arrows}
        """One for each move."""

    @cached_property
    def dfa(self) -> DFA:
        return DFA.from_nfa(self.automaton.nfa, minify=False)

    def includes(self, narrow: "_Comparable") -> bool:
        """Rewrites this automaton in the other's symbols, and then compares their languages."""
        takers: dict[str, set[int]] = {}
        for arrow in narrow.arrows.values():
            symbol = narrow.automaton.symbols[id(arrow.move)]
            able = {move for move, own in self.arrows.items() if self._takes(own, arrow, narrow)}
            takers[symbol] = takers.get(symbol, able) & able
            if not takers[symbol]:
                return False
        transitions: dict[str, dict[str, set[str]]] = {
            state: defaultdict(set) for state in self.automaton.arrows
        }
        for state, arrows in self.automaton.arrows.items():
            for arrow in arrows:
                for symbol in (symbol for symbol, moves in takers.items() if id(arrow.move) in moves):
                    transitions[state][symbol].add(arrow.to)
        changes = {"input_symbols": set(takers), "transitions": {s: dict(t) for s, t in transitions.items()}}
        wide = DFA.from_nfa(NFA(**self.automaton.nfa.input_parameters | changes), minify=False)
        return not narrow.dfa.isempty() and narrow.dfa.issubset(wide)

    def _takes(self, own: Arrow, other: Arrow, narrow: "_Comparable") -> bool:
        """Whether `own` reads every token that `other` does, to the same effect."""
        wide, given = own.move, other.move
        if self._role(own) != narrow._role(other) or bool(wide.lexicon) != bool(given.lexicon):
            return False
        if id(wide) in self.automaton.linked and wide.name not in (None, given.name):
            return False
        for key in wide.model_fields_set & _CONDITIONS:
            allowed, wanted = getattr(wide, key), getattr(given, key)
            if not (bool(wanted) and set(wanted) <= set(allowed) if key in _CHOICES else wanted == allowed):
                return False
        # Guards test the key token, so it has to be the same one.
        return not self.rule.rule.unless or self._is_key(own) == narrow._is_key(other)

    def _role(self, arrow: Arrow) -> str:
        span = self.rule.rule.span
        return "gap" if arrow.skips else "span" if not span or arrow.move.name in span else "context"

    def _is_key(self, arrow: Arrow) -> bool:
        return len(self.arrows) > 1 and arrow.move.name is not None and arrow.move.name == self.rule.rule.key
