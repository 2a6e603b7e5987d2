"""Checks that every name a policy file uses stands for something."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property

from posdep.errors import suggest
from posdep.policy.automaton import moves_of
from posdep.policy.faults import Fault
from posdep.policy.schema import PolicyFile, Rule, Test
from posdep.policy.templates import FIELD, FORMS, VERBS
from posdep.policy.yaml_file import Keys, YamlFile

LINKS = ("head", "under", "sibling")
DEEPEST_TEST = 60
"""Tests within tests, counting those that `is` brings in. The engine evaluates them by recursion."""

_SCORED = ("hate", "profanity", "threat")
_NESTING = frozenset(name for name, field in Test.model_fields.items() if "Test" in str(field.annotation))

_Found = Iterator[tuple[Keys, str]]


@dataclass(frozen=True)
class Names:
    lexicons: Collection[str]
    tests: Mapping[str, Test]
    guards: Collection[str]
    categories: Collection[str]
    used_categories: Collection[str | None]
    doubtful: Collection[str]
    """Names that may be defined in a part of the policy that could not be read."""

    @cached_property
    def endless(self) -> dict[str, str]:
        """The named tests that the engine could not evaluate, each with the reason."""
        reasons: dict[str, str] = {}
        depths: dict[str, int] = {}

        def measure(name: str, path: tuple[str, ...]) -> int:
            if name in path:
                way = " uses ".join((*path[path.index(name) :], name))
                reasons[name] = f"The test {name} uses itself: {way}. Take out one `is`."
                return 0
            if len(path) > DEEPEST_TEST:
                return 0  # The test that began this path is now too deep, and is blamed.
            if name not in depths:
                depth = 1
                for keys, inner in inner_tests(self.tests[name]):
                    below = [measure(used, (*path, name)) for used in inner.is_ if used in self.tests]
                    depth = max(depth, 1 + len(keys) // 2 + max(below, default=0))
                if depth > DEEPEST_TEST:
                    reasons[name], depth = f"Tests may stand {DEEPEST_TEST} deep. Make {name} flatter.", 0
                depths[name] = depth
            return depths[name]

        for name in self.tests:
            measure(name, ())
        return reasons

    def unknown(self, what: str, used: Sequence[str], known: Collection[str], *keys: str | int) -> _Found:
        for index, name in enumerate(used):
            if name not in known and name not in self.doubtful:
                yield (*keys, index), _no_such(what, name, known)


def check_references(content: PolicyFile, file: YamlFile, names: Names) -> Iterator[Fault]:
    return (Fault(file.place(*keys), message) for keys, message in _in_file(content, names))


def tests_of(content: PolicyFile) -> Iterator[tuple[Keys, Test]]:
    """Every outermost test of a file, with its keys."""
    yield from ((("tests", name), test) for name, test in content.tests.items())
    if content.preserve:
        yield ("preserve",), content.preserve
    yield from ((("guards", index, "when"), guard.when) for index, guard in enumerate(content.guards))
    for index, rule in enumerate(content.rules):
        yield from ((("rules", index, *keys), move) for keys, move in moves_of(rule))


def inner_tests(test: Test, keys: Keys = ()) -> Iterator[tuple[Keys, Test]]:
    """A test and all those nested in it, with their keys."""
    yield keys, test
    for name in sorted(test.model_fields_set & _NESTING):
        for index, inner in enumerate(getattr(test, name)):
            yield from inner_tests(inner, (*keys, name.rstrip("_"), index))


def _in_file(content: PolicyFile, names: Names) -> _Found:
    for name, category in content.categories.items():
        yield from names.unknown("guard", category.unless, names.guards, "categories", name, "unless")
        others = [other for other in names.categories if other != name and other in names.used_categories]
        if name not in names.used_categories and (close := get_close_matches(name.lower(), others, 1, 0.75)):
            yield ("categories", name), f"No rule has the category {name}. Did you mean {close[0]}?"
        elif category.threshold < 1 and name not in _SCORED:
            yield (
                ("categories", name, "threshold"),
                f"The model finds only {', '.join(_SCORED)}. Remove this.",
            )
    yield from ((("tests", name), names.endless[name]) for name in content.tests if name in names.endless)
    for outer_keys, outer in tests_of(content):
        for keys, test in inner_tests(outer, outer_keys):
            yield from _in_test(test, names, keys)
    for index, rule in enumerate(content.rules):
        yield from ((("rules", index, *keys), message) for keys, message in _in_rule(rule, names))


def _in_test(test: Test, names: Names, keys: Keys) -> _Found:
    if test.lexicon:
        yield from names.unknown("lexicon", test.lexicon, names.lexicons, *keys, "lexicon")
    if test.is_:
        yield from names.unknown("test", test.is_, names.tests, *keys, "is")
    for key, words in (("word", test.word), ("lemma", test.lemma)):
        for index, word in enumerate(words):
            if " " in word:
                yield (*keys, key, index), f"{word!r} is not one word. Use a step for each, or a lexicon."


def _in_rule(rule: Rule, names: Names) -> _Found:
    for keys, message in names.unknown("category", [rule.category], names.categories, "category"):
        yield keys, f"{message} A new one goes under `categories`."
    yield from names.unknown("guard", rule.unless, names.guards, "unless")
    moves = list(moves_of(rule))
    tokens = {move.name for _, move in moves if move.name}
    for keys, move in moves:
        for link in move.model_fields_set.intersection(LINKS):
            yield from _unknown("named token", [getattr(move, link)], tokens, *keys, link)
    states = {*rule.states, *rule.accept}
    for state, transitions in rule.states.items():
        for index, transition in enumerate(transitions):
            yield from _unknown("state", [transition.to], states, "states", state, index, "to")
    yield from _unknown("named token", rule.span, tokens, "span")
    yield from _unknown("named token", [rule.key], tokens, "key")
    yield from _in_template(rule.message, tokens, "message")
    for index, rewrite in enumerate(rule.rewrite):
        yield from _in_template(rewrite.clause or "", {*tokens, *VERBS}, "rewrite", index, "clause")


def _in_template(template: str, tokens: Collection[str], *keys: str | int) -> _Found:
    for field in FIELD.finditer(template):
        yield from _unknown("named token", [field["name"]], tokens, *keys)
        yield from _unknown("form", [field["form"]], FORMS, *keys)


def _unknown(what: str, used: Sequence[str | None], known: Collection[str], *keys: str | int) -> _Found:
    """For names that mean something only within one rule."""
    for index, name in enumerate(used):
        if name is not None and name not in known:
            yield (*keys, index), _no_such(what, name, known)


def _no_such(what: str, name: str, known: Collection[str]) -> str:
    last_resort = (
        f"Give a step `name: {name}`." if what == "named token" else "List them with: posdep rules show"
    )
    return f"There is no {what} {name}. {suggest(name, sorted(known)) or last_resort}"
