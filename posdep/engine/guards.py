"""Asks whether a guard, or the policy's allowed words, stop a finding."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from posdep.engine.conditions import Conditions
from posdep.engine.lookup import ALLOWED
from posdep.engine.view import View
from posdep.policy.schema import Guard


@dataclass(frozen=True)
class Guards:
    guards: Mapping[str, Guard]
    conditions: Conditions

    def stopping(self, names: Sequence[str], view: View, key: int, span: range) -> str | None:
        """The first of these guards that the key token passes, or `allowed` for an allowed phrase."""
        for name in names:
            if name in self.guards and self.conditions.passing(self.guards[name].when, view) >> key & 1:
                return name
        allowed = (hit for hit in view.hits if hit.term.lexicon == ALLOWED)
        return "allowed" if any(hit.first <= span[0] and span[-1] <= hit.last for hit in allowed) else None
