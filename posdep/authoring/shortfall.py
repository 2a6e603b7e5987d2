"""Says which parts of a test a token fails, going down into named tests and alternatives."""

from collections.abc import Iterator
from textwrap import shorten
from typing import NamedTuple

from posdep.engine.detector import Detector
from posdep.engine.lookup import ALLOWED
from posdep.engine.view import View
from posdep.policy.automaton import describe
from posdep.policy.schema import Test

_WORDING = ("word", "lemma", "lexicon")
"""The keys that say which token the author meant. The others say how it must stand."""
_LONGEST = 160


class Shortfall(NamedTuple):
    """Less is nearer to passing."""

    unlike: bool
    """The token is not even the word that the test is about."""
    failures: int
    reasons: tuple[str, ...]


class Shortfalls:
    def __init__(self, detector: Detector, view: View) -> None:
        self._conditions, self._policy, self._view = detector.conditions, detector.policy, view
        self._known: dict[tuple[int, int], Shortfall] = {}

    def of(self, test: Test, position: int) -> Shortfall:
        if (id(test), position) not in self._known:
            keys = self._conditions.failed_keys(test, self._view, position)
            parts = [self._of_key(test, key, position) for key in keys]
            self._known[id(test), position] = Shortfall(
                any(part.unlike for part in parts),
                sum(part.failures for part in parts),
                tuple(reason for part in parts for reason in part.reasons),
            )
        return self._known[id(test), position]

    def _of_key(self, test: Test, key: str, position: int) -> Shortfall:
        if key == "is":
            inner, name = min((self.of(self._policy.tests[name], position), name) for name in test.is_)
            return _under(f"It fails is: {name}, because:", inner)
        if key == "any":
            nearest = min(self.of(inner, position) for inner in test.any)
            return _under("It fails every test of `any`. In the nearest:", nearest)
        if key == "all":
            return max(self.of(inner, position) for inner in test.all)
        if key == "not":
            passed = next(inner for inner in test.not_ if not self.of(inner, position).failures)
            return Shortfall(False, 1, (f"It is ruled out by not: {{{_short(passed)}}}.",))
        token, failure = self._view.tokens[position], f"It fails {_short(test, key)}."
        if key == "lexicon":
            note = next(self._entry_notes(test, position), None)
            return Shortfall(note is None, 1, (f"{failure} {note or 'It is not listed there.'}",))
        if key in ("word", "lemma", "upos", "deprel", "kind"):
            failure += f" Its {key} is {token.norm if key == 'word' else getattr(token, key)}."
        return Shortfall(key in _WORDING, 1, (failure,))

    def _entry_notes(self, test: Test, position: int) -> Iterator[str]:
        """Why an entry that looks like the token does not count."""
        token, hits = self._view.tokens[position], self._view.hits
        if any(hit.term.lexicon == ALLOWED and hit.first <= position <= hit.last for hit in hits):
            yield "The policy allows it."
        for term in (term for name in test.lexicon for term in self._policy.english[name].terms.values()):
            if term.key not in ((token.norm,), (token.lemma,)):
                continue
            if term.pos and token.upos not in term.pos:
                yield f"{term.place} lists it as {' or '.join(term.pos)}, but here it is {token.upos}."
            elif term.exact and term.key != (token.norm,):
                yield f"{term.place} lists only the exact form {term.word}."
            else:
                yield f"{term.place} lists it, but here it is within a phrase under `except`."


def _under(heading: str, inner: Shortfall) -> Shortfall:
    if inner.reasons[0] == heading and inner.failures == 1:
        return inner
    return inner._replace(reasons=(heading, *(f"  {reason}" for reason in inner.reasons)))


def _short(test: Test, key: str | None = None) -> str:
    return shorten(describe(test, only=[key] if key else None), _LONGEST, placeholder=" …")
