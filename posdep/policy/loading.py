"""Reads the default policy and a user's folder into one `Policy`, reporting every fault at once."""

import gc
import hashlib
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Generic, TypeVar

import regex

from posdep.errors import suggest
from posdep.policy.automaton import AutomatonError, compile_rule
from posdep.policy.faults import MOST_FAULTS, Fault, Place, PolicyError
from posdep.policy.lexicon import Lexicon, phrase_key
from posdep.policy.policy import CompiledRule, Policy, no_such_rule
from posdep.policy.references import Names, check_references
from posdep.policy.schema import Category, LexiconFile, Notice, PolicyFile, Test
from posdep.policy.sources import LANGUAGES, Source, default_sources, user_sources
from posdep.policy.validation import validated
from posdep.policy.yaml_file import YamlFile, read_yaml

C = TypeVar("C")

_DEFINITION = regex.compile(r"""\bid: *["']?([\w.-]++)|(?<![\w.-])([\w.-]++):""")


@dataclass(frozen=True)
class Part(Generic[C]):
    """One file of a policy, and what is valid in it."""

    source: Source
    file: YamlFile
    content: C


@dataclass(frozen=True)
class Reading:
    """A policy as far as it could be read. With faults it is fit to be linted, but not to be run."""

    policy: Policy
    faults: Sequence[Fault]
    parts: Sequence[Part[PolicyFile]]
    word_lists: Sequence[Part[LexiconFile]]

    def place_in(self, rule: CompiledRule, *keys: str | int) -> Place:
        """Where one of a rule's keys is."""
        file, index = self._homes[rule.place]
        return file.place("rules", index, *keys)

    def is_sound(self, rule: CompiledRule) -> bool:
        """Whether no fault lies between its first line and the next rule's."""
        later = (place for place in self._homes if place.file == rule.place.file and place > rule.place)
        end = min(later, default=Place(rule.place.file, sys.maxsize)) if self.faults else rule.place
        return not any(rule.place <= fault.place < end for fault in self.faults)

    @cached_property
    def _homes(self) -> dict[Place, tuple[YamlFile, int]]:
        homes = ((part.file, index) for part in self.parts for index in range(len(part.content.rules)))
        return {file.place("rules", index): (file, index) for file, index in homes}


def load_policy(folder: str | Path | None = None) -> Policy:
    """The default policy, extended by the YAML files under `folder`."""
    reading = read_policy(folder)
    if reading.faults:
        raise PolicyError(reading.faults)
    return reading.policy


def read_policy(folder: str | Path | None) -> Reading:
    faults: list[Fault] = []
    own = user_sources(Path(folder).expanduser(), faults) if folder is not None else []
    return read_sources([*default_sources(), *own], faults)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Loading makes many objects and no cycles, so collecting would add half to its time and free nothing."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_collector_paused()
def read_sources(sources: Iterable[Source], faults: Iterable[Fault] = ()) -> Reading:
    """Lay each file over those before it."""
    loader = _Loader(list(faults))
    for source in sources:
        loader.add(source, read_yaml(source.path, source.name))
    return Reading(loader.policy(), loader.faults, loader.parts, loader.word_lists)


class _Loader:
    def __init__(self, faults: list[Fault]) -> None:
        self.faults = faults
        self.lexicons: dict[str, dict[str, Lexicon]] = {language: {} for language in LANGUAGES}
        self.parts: list[Part[PolicyFile]] = []
        self.word_lists: list[Part[LexiconFile]] = []
        self.defined: dict[tuple[bool, str, str], YamlFile] = {}
        self.doubtful = {Path(fault.place.file).stem for fault in faults}
        """Names that a faulty file seems to define. Their uses are not blamed for its fault."""
        self.digest = hashlib.sha256()

    def add(self, source: Source, file: YamlFile) -> None:
        self.digest.update(
            f"{source.language} {source.language and source.lexicon}\0{file.text}\0".encode(errors="replace")
        )
        if source.language:
            self._add_lexicon(source, self.lexicons[source.language], file)
            return
        known = len(self.faults)
        content, file = validated(file, PolicyFile, self.faults)
        if len(self.faults) > known:
            self.doubtful.update(map("".join, _DEFINITION.findall(file.text)), [source.lexicon])
        self.parts.append(Part(source, file, content))
        # A user's rule replaces the default one of its id; two of one author are a mistake.
        ids: list[tuple[str, str | int, str]] = [
            (kind, n, item.id)
            for kind in ("rules", "guards")
            for n, item in enumerate(getattr(content, kind))
        ]
        ids += [("tests", name, name) for name in content.tests]
        for kind, key, name in ids:
            if other := self.defined.get((source.default, kind, name)):
                self.faults.append(
                    Fault(file.place(kind, key), f"{name} is also in {other.name}. Rename one.")
                )
            self.defined[source.default, kind, name] = file

    def _add_lexicon(self, source: Source, lexicons: dict[str, Lexicon], file: YamlFile) -> None:
        content, file = validated(
            file.under("words") if isinstance(file.data, list) else file, LexiconFile, self.faults
        )
        self.word_lists.append(Part(source, file, content))
        base = lexicons.get(source.lexicon, Lexicon(source.lexicon))
        listed = {term.key: term.word for term in base.terms.values()} if content.remove else {}
        self._note(
            Fault(
                file.place("remove", n), f"{base.name} does not list {word}. {suggest(word, listed.values())}"
            )
            for n, word in enumerate(content.remove)
            if phrase_key(word) not in listed
        )
        lexicons[base.name] = base.extended(content, file)

    def policy(self) -> Policy:
        contents = [part.content for part in self.parts]
        categories = _categories(contents)
        rules = {rule.rule.id: rule for part in self.parts for rule in self._compiled(part)}
        guards = {guard.id: guard for content in contents for guard in content.guards}
        tests = {name: test for content in contents for name, test in content.tests.items()}
        tamil = [term for lexicon in self.lexicons["ta"].values() for term in lexicon.terms.values()]
        used = {rule.category for content in contents for rule in content.rules} | {t.category for t in tamil}
        names = Names(self.lexicons["en"], tests, guards, categories, used, self.doubtful)
        for part in self.parts:
            self._note(check_references(part.content, part.file, names))
        self._note(
            Fault(term.place, f"There is no category {term.category}. {suggest(term.category, categories)}")
            for term in tamil
            if term.category and term.category not in categories and term.category not in self.doubtful
        )
        self._regrade(rules)
        disabled = self._disabled([*rules, *guards])
        # Only a fault in the default policy can leave it without these two.
        withheld = [Notice(en="?", ta="?"), *(content.withheld for content in contents if content.withheld)]
        preserve = [Test.model_construct(), *(content.preserve for content in contents if content.preserve)]
        return Policy(
            rules={name: rule for name, rule in rules.items() if name not in disabled},
            guards={name: guard for name, guard in guards.items() if name not in disabled},
            tests=tests,
            english=self.lexicons["en"],
            tamil=self.lexicons["ta"],
            categories=categories,
            withheld=withheld[-1],
            preserve=preserve[-1],
            allow=tuple(word for content in contents for word in content.allow),
            glossary={k: v for c in contents for k, v in (dict.fromkeys(c.keep) | c.glossary).items()},
            hash=self.digest.hexdigest()[:12],
            disabled=frozenset(disabled),
        )

    def _compiled(self, part: Part[PolicyFile]) -> Iterator[CompiledRule]:
        for index, rule in enumerate(part.content.rules):
            place = part.file.place("rules", index)
            try:
                automaton = compile_rule(rule)
                # A pattern's automaton is sound as built, and lint validates the default rules.
                if rule.states and not part.source.default:
                    automaton.validate()
            except AutomatonError as error:
                self.faults.append(Fault(place, str(error)))
                self.doubtful.add(rule.id)
            else:
                yield CompiledRule(rule, automaton, place, part.source.default)

    def _regrade(self, rules: dict[str, CompiledRule]) -> None:
        for part in self.parts:
            for pattern, severity in part.content.regrade.items():
                for name in self._matching(pattern, list(rules), part.file, "regrade", pattern):
                    old = rules[name]
                    rules[name] = replace(old, rule=old.rule.model_copy(update={"severity": severity}))

    def _disabled(self, names: list[str]) -> set[str]:
        return {
            name
            for part in self.parts
            for index, pattern in enumerate(part.content.disable)
            for name in self._matching(pattern, names, part.file, "disable", index)
        }

    def _matching(self, pattern: str, names: list[str], file: YamlFile, *keys: str | int) -> list[str]:
        found = [name for name in names if fnmatchcase(name, pattern)]
        if not found and pattern not in self.doubtful and len(self.faults) < 10 * MOST_FAULTS:
            self.faults.append(Fault(file.place(*keys), no_such_rule(pattern, names)))
        return found

    def _note(self, faults: Iterable[Fault]) -> None:
        self.faults += islice(faults, MOST_FAULTS)


def _categories(contents: Iterable[PolicyFile]) -> dict[str, Category]:
    categories: dict[str, Category] = {}
    for content in contents:
        for name, given in content.categories.items():
            # A new `action` stands for both severities, whatever the default policy said of each.
            update = dict.fromkeys(("mild", "strong")) if "action" in given.model_fields_set else {}
            update |= {key: getattr(given, key) for key in given.model_fields_set}
            categories[name] = categories.get(name, given).model_copy(update=update)
    return categories
