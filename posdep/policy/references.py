"""Checks that every name a policy file uses stands for something."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from posdep.errors import suggest
from posdep.policy.automaton import compile_rule, moves_of
from posdep.policy.faults import Fault
from posdep.policy.schema import PolicyFile, Rule, Test
from posdep.policy.templates import FIELD, FORMS, VERBS
from posdep.policy.yaml_file import Keys, YamlFile

LINKS = ("head", "under", "sibling")
_SCORED = ("hate", "profanity", "threat")

_Found = Iterator[tuple[Keys, str]]


@dataclass(frozen=True)
class Names:
    lexicons: Collection[str]
    tests: Mapping[str, Test]
    guards: Collection[str]
    categories: Collection[str]


def check_references(content: PolicyFile, file: YamlFile, names: Names) -> list[Fault]:
    return [Fault(file.place(*keys), message) for keys, message in _in_file(content, names)]


def inner_tests(test: Test) -> Iterator[tuple[Keys, Test]]:
    """A test and all those nested in it, with their keys."""
    yield (), test
    for name in test.model_fields_set:
        value = getattr(test, name)
        if name != "either" and isinstance(value, tuple) and value and isinstance(value[0], Test):
            for index, inner in enumerate(value):
                yield from (((name.rstrip("_"), index, *keys), found) for keys, found in inner_tests(inner))


def _in_file(content: PolicyFile, names: Names) -> _Found:
    for name, category in content.categories.items():
        yield from _unknown("guard", category.unless, names.guards, "categories", name, "unless")
        if category.threshold < 1 and name not in _SCORED:
            yield ("categories", name, "threshold"), f"The model finds only {', '.join(_SCORED)}. Remove this."
    for name, test in content.tests.items():
        yield from _in_test(test, names, "tests", name)
        if name in _used_by(test, names.tests):
            yield ("tests", name), f"The test {name} uses itself. Take it out of its own `is`."
    if content.preserve:
        yield from _in_test(content.preserve, names, "preserve")
    for index, guard in enumerate(content.guards):
        yield from _in_test(guard.when, names, "guards", index, "when")
    for index, rule in enumerate(content.rules):
        yield from ((("rules", index, *keys), message) for keys, message in _in_rule(rule, names))


def _in_rule(rule: Rule, names: Names) -> _Found:
    if rule.category not in names.categories:
        hint = suggest(rule.category, names.categories)
        yield ("category",), f"There is no category {rule.category}. {hint} A new one goes under `categories`."
    yield from _unknown("guard", rule.unless, names.guards, "unless")
    moves = list(moves_of(rule))
    tokens = {move.name for _, move in moves if move.name}
    for keys, move in moves:
        yield from _in_test(move, names, *keys)
        for link in LINKS:
            yield from _unknown("named token", [getattr(move, link)], tokens, *keys, link)
    for state, transitions in rule.states.items():
        for index, transition in enumerate(transitions):
            yield from _unknown("state", [transition.to], [*rule.states, *rule.accept], "states", state, index, "to")
    yield from _unknown("named token", rule.span, tokens, "span")
    yield from _unknown("named token", [rule.key], tokens, "key")
    yield from _in_template(rule.message, tokens, "message")
    for index, rewrite in enumerate(rule.rewrite):
        yield from _in_template(rewrite.clause or "", {*tokens, *VERBS}, "rewrite", index, "clause")
    automaton = compile_rule(rule)
    if automaton.start in automaton.accept:
        yield (), "This rule would match without reading a token. Make one step required."


def _in_template(template: str, tokens: Collection[str], *keys: str | int) -> _Found:
    for field in FIELD.finditer(template):
        yield from _unknown("named token", [field["name"]], tokens, *keys)
        yield from _unknown("form", [field["form"]], FORMS, *keys)


def _in_test(test: Test, names: Names, *keys: str | int) -> _Found:
    for inner_keys, inner in inner_tests(test):
        yield from _unknown("lexicon", inner.lexicon, names.lexicons, *keys, *inner_keys, "lexicon")
        yield from _unknown("test", inner.is_, names.tests, *keys, *inner_keys, "is")
        for key in ("word", "lemma"):
            for word in getattr(inner, key):
                if len(word.split()) > 1:
                    yield (*keys, *inner_keys, key), f"{word!r} is not one word. Use a step for each, or a lexicon."


def _used_by(test: Test, tests: Mapping[str, Test]) -> set[str]:
    used: set[str] = set()
    waiting = [test]
    while waiting:
        new = {name for _, inner in inner_tests(waiting.pop()) for name in inner.is_ if name in tests} - used
        used |= new
        waiting += [tests[name] for name in new]
    return used


def _unknown(what: str, used: Collection[str | None], known: Collection[str], *keys: str | int) -> _Found:
    for index, name in enumerate(used):
        if name is not None and name not in known:
            yield (*keys, index), f"There is no {what} {name}. {suggest(name, sorted(known))}"
