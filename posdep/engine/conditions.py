"""Evaluates token tests, for all the tokens of a sentence at once."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, partial, reduce
from operator import or_

from posdep.engine.view import View
from posdep.policy.lexicon import toneless
from posdep.policy.schema import Test
from posdep.text import english
from posdep.text.spelling import fold

Key = tuple[str, str]
_Condition = Callable[[View], int]

_INDEXED = ("lexicon", "word", "lemma", "upos", "deprel", "kind")
_SELECTIVE = _INDEXED[:3]
_COMMON = frozenset((key, word) for key in ("word", "lemma") for word in (*english.FUNCTION_WORDS, *",.:-"))
_IN_SAME_SENTENCE = (
    "all",
    "has",
    "parent",
    "ancestor",
    "descendant",
    "preceded_by",
    "followed_by",
    "in_sentence",
)


class Conditions:
    def __init__(self, named: Mapping[str, Test]) -> None:
        self._named = named
        self._compiled: dict[int, list[tuple[str, _Condition]]] = {}
        self._lexicons: dict[int, frozenset[str]] = {}
        self._needs: dict[int, list[frozenset[Key]]] = {}

    def passing(self, test: Test, view: View) -> int:
        """The tokens that pass a test."""
        tokens = view.passed.get(id(test))
        if tokens is None:
            tokens = view.everything
            for _, condition in self._conditions(test):
                if not (tokens := tokens & condition(view)):
                    break
            view.passed[id(test)] = tokens
        return tokens

    def failed_keys(self, test: Test, view: View, position: int) -> list[str]:
        """The keys of a test that one token fails."""
        return list(
            dict.fromkeys(key for key, holds in self._conditions(test) if not holds(view) >> position & 1)
        )

    def lexicons(self, test: Test) -> frozenset[str]:
        """The lexicons through which the tested token itself can pass."""
        if id(test) not in self._lexicons:
            inner = (*self._alternatives(test.is_), *test.any, *test.all)
            self._lexicons[id(test)] = frozenset(test.lexicon).union(*map(self.lexicons, inner))
        return self._lexicons[id(test)]

    def needs(self, test: Test) -> list[frozenset[Key]]:
        """Sets of words and lexicons: unless a sentence has one from each, none of its tokens passes."""
        if id(test) not in self._needs:
            given = test.model_fields_set
            needs = [frozenset(_keys(test, key)) for key in _SELECTIVE if key in given and getattr(test, key)]
            for alternatives in (test.any, self._alternatives(test.is_)):
                needs += either_need([self.needs(inner) for inner in alternatives])
            for key in _IN_SAME_SENTENCE:
                for inner in getattr(test, key) if key in given else ():
                    needs += self.needs(inner)
            self._needs[id(test)] = list(dict.fromkeys(needs))
        return self._needs[id(test)]

    def _alternatives(self, names: Iterable[str]) -> tuple[Test, ...]:
        return tuple(self._named[name] for name in names)

    def _conditions(self, test: Test) -> list[tuple[str, _Condition]]:
        if id(test) not in self._compiled:
            self._compiled[id(test)] = list(self._compile(test))
        return self._compiled[id(test)]

    def _compile(self, test: Test) -> Iterator[tuple[str, _Condition]]:
        for key in _INDEXED:
            if getattr(test, key):
                yield key, partial(_indexed, _keys(test, key))
        if position := test.position:
            yield "position", lambda view: view.edge(position)
        if test.quoted is not None:
            yield (
                "quoted",
                lambda view: view.text.quoted[view.number] ^ (0 if test.quoted else view.everything),
            )
        for key, alternatives in (("is", self._alternatives(test.is_)), ("any", test.any)):
            if alternatives:
                yield key, partial(self._any, alternatives)
        for key in (*_IN_SAME_SENTENCE, "not_", "lacks", "in_earlier_sentence", "in_later_sentence"):
            for inner in getattr(test, key):
                yield key.rstrip("_"), partial(self._related, key, inner)

    def _any(self, tests: Iterable[Test], view: View) -> int:
        return reduce(or_, (self.passing(test, view) for test in tests))

    def _related(self, key: str, inner: Test, view: View) -> int:
        if key in ("in_earlier_sentence", "in_later_sentence"):
            others = view.neighbours(1 if key == "in_later_sentence" else -1)
            return -1 if any(self.passing(inner, other) for other in others) else 0
        tokens = self.passing(inner, view)
        match key:
            case "not_":
                return ~tokens
            case "has":
                return view.heads_of(tokens)
            case "lacks":
                return ~view.heads_of(tokens)
            case "parent":
                return view.children_of(tokens)
            case "ancestor":
                return view.below(tokens)
            case "descendant":
                return view.above(tokens)
            case "preceded_by":
                return reduce(or_, (tokens << distance for distance in range(1, inner.within + 1)))
            case "followed_by":
                return reduce(or_, (tokens >> distance for distance in range(1, inner.within + 1)))
            case "in_sentence":
                return -1 if tokens else 0
        return tokens


def either_need(alternatives: Sequence[list[frozenset[Key]]]) -> list[frozenset[Key]]:
    """What is needed whichever of the alternatives holds."""
    if len(alternatives) == 1:
        return alternatives[0]
    if not alternatives or not all(alternatives):
        return []
    ordered = [rarest_first(needs) for needs in alternatives]
    return [frozenset().union(*(needs[end] for needs in ordered)) for end in (0, -1)]


def rarest_first(needs: Iterable[frozenset[Key]]) -> list[frozenset[Key]]:
    return sorted(dict.fromkeys(needs), key=is_common)


def is_common(need: frozenset[Key]) -> bool:
    """Whether most sentences meet it."""
    return not _COMMON.isdisjoint(need)


@lru_cache(maxsize=1 << 14)
def tested_form(word: str) -> str:
    """A value of `word` or `lemma`, as a token would have it."""
    norm = fold(word)
    return english.CLITICS.get(norm) or english.SHORTHAND.get(norm) or toneless(norm)


def _keys(test: Test, key: str) -> list[Key]:
    return [(key, tested_form(value) if key in ("word", "lemma") else value) for value in getattr(test, key)]


def _indexed(keys: list[Key], view: View) -> int:
    tokens = 0
    for key in keys:
        tokens |= view.index.get(key, 0)
    return tokens
