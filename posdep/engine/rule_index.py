"""Picks the few rules that could match a sentence, in time that hardly grows with the policy."""

from collections import defaultdict
from collections.abc import Iterable

from posdep.engine.conditions import Conditions, Key, either_need, is_common, rarest_first
from posdep.engine.view import View, members
from posdep.policy.policy import CompiledRule
from posdep.policy.schema import Step

_NEEDS = 6
"""Needs of one rule that are indexed."""


class RuleIndex:
    def __init__(self, rules: Iterable[CompiledRule], conditions: Conditions) -> None:
        self._rules = list(rules)
        self._conditions = conditions
        # Bit `layer * len(rules) + n` says that need number `layer` of rule n is met.
        self._meets: dict[Key, int] = defaultdict(int)
        self._met_anyway = 0
        for number, rule in enumerate(self._rules):
            needs = rarest_first(self._needs(rule))[:_NEEDS]
            for layer in range(_NEEDS):
                bit = 1 << (layer * len(self._rules) + number)
                self._met_anyway |= bit if layer >= len(needs) else 0
                for key in needs[layer] if layer < len(needs) else ():
                    self._meets[key] |= bit

    def candidates(self, view: View) -> list[CompiledRule]:
        met = self._met_anyway
        for key in view.index.keys() & self._meets.keys():
            met |= self._meets[key]
        possible = (1 << len(self._rules)) - 1
        for layer in range(_NEEDS):
            possible &= met >> (layer * len(self._rules))
        return [self._rules[number] for number in members(possible)]

    def _needs(self, rule: CompiledRule) -> list[frozenset[Key]]:
        if rule.rule.pattern:
            return self._needs_of_steps(rule.rule.pattern)
        automaton = rule.automaton
        moves = [move for transitions in rule.rule.states.values() for move in transitions]
        rare = [move for move in moves if not all(map(is_common, self._conditions.needs(move)))]
        last = [move for move in moves if move.to in automaton.accept]
        # Every run takes one move of a set without which nothing is accepted.
        return [
            need
            for some in (rare, last, *([move] for move in moves))
            if not automaton.accept & automaton.reachable(without=some)
            for need in either_need([self._conditions.needs(move) for move in some])
        ]

    def _needs_of_steps(self, steps: Iterable[Step]) -> list[frozenset[Key]]:
        needs = []
        for step in steps:
            if not step.optional and not step.gap:
                needs += self._conditions.needs(step)
                needs += either_need([self._needs_of_steps(branch) for branch in step.either])
        return needs
