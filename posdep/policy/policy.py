"""A loaded policy."""

from collections.abc import Mapping
from dataclasses import dataclass

from posdep.policy.automaton import Automaton
from posdep.policy.faults import Place
from posdep.policy.lexicon import Lexicon
from posdep.policy.schema import Action, Category, Guard, Notice, Rule, Severity, Test


@dataclass(frozen=True, eq=False)
class CompiledRule:
    rule: Rule
    automaton: Automaton
    place: Place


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

    def action(self, category: str, severity: Severity) -> Action:
        settings = self.categories[category]
        return getattr(settings, severity) or settings.action
