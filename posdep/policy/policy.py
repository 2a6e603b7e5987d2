"""A loaded policy."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from posdep.errors import PosdepError, suggest
from posdep.policy.automaton import Automaton
from posdep.policy.faults import Place
from posdep.policy.lexicon import Lexicon
from posdep.policy.schema import Action, Category, Guard, Notice, Rule, Severity, Test


@dataclass(frozen=True, eq=False)
class CompiledRule:
    rule: Rule
    automaton: Automaton
    place: Place
    default: bool = True
    """It comes with posdep."""


@dataclass(frozen=True, eq=False)
class Policy:
    """The default policy with a user's differences laid over it."""

    rules: Mapping[str, CompiledRule]
    guards: Mapping[str, Guard]
    tests: Mapping[str, Test]
    english: Mapping[str, Lexicon]
    tamil: Mapping[str, Lexicon]
    categories: Mapping[str, Category]
    withheld: Notice
    preserve: Test
    allow: tuple[str, ...]
    glossary: Mapping[str, str | None]
    """A term's Tamil, or nothing for a term to keep."""
    hash: str
    disabled: frozenset[str] = frozenset()

    def action(self, category: str, severity: Severity) -> Action:
        settings = self.categories[category]
        return getattr(settings, severity) or settings.action

    def rule(self, name: str) -> CompiledRule:
        if name not in self.rules:
            raise PosdepError(self._missing(name))
        return self.rules[name]

    def select(self, patterns: Sequence[str]) -> list[CompiledRule]:
        """The rules whose ids fit one of these patterns; with no pattern, all."""
        for pattern in patterns:
            if not any(fnmatchcase(name, pattern) for name in self.rules):
                raise PosdepError(self._missing(pattern))
        return [
            rule for name, rule in self.rules.items() if any(fnmatchcase(name, p) for p in patterns or "*")
        ]

    def _missing(self, name: str) -> str:
        return f"The policy disables {name}." if name in self.disabled else no_such_rule(name, self.rules)


def no_such_rule(pattern: str, names: Collection[str]) -> str:
    if any(name.startswith(f"{pattern}.") for name in names):
        return f"There is no rule {pattern}. Did you mean {pattern}.*?"
    return f"There is no rule {pattern}. {suggest(pattern, names) or 'List them with: posdep rules show'}"
