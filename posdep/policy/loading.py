"""Reads the default policy and a user's folder into one `Policy`, reporting every fault at once."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from importlib.resources import files
from pathlib import Path

from posdep.errors import PosdepError, suggest
from posdep.policy.automaton import compile_rule
from posdep.policy.faults import Fault, PolicyError
from posdep.policy.lexicon import Lexicon
from posdep.policy.policy import CompiledRule, Policy
from posdep.policy.references import Names, check_references
from posdep.policy.schema import Category, LexiconFile, PolicyFile
from posdep.policy.validation import validated
from posdep.policy.yaml_file import YamlFile, read_yaml

_LANGUAGES = ("en", "ta")


@dataclass(frozen=True)
class _Source:
    path: Path
    name: str
    language: str | None
    """That of a lexicon; nothing for other files."""
    default: bool


def load_policy(folder: str | Path | None = None) -> Policy:
    """The default policy, extended by the YAML files under `folder`."""
    policy, faults = load_leniently(folder)
    if faults:
        raise PolicyError(faults)
    return policy


def load_leniently(folder: str | Path | None) -> tuple[Policy, list[Fault]]:
    """The sound part of a policy, and the faults of the rest."""
    loader = _Loader()
    for source in (*_default_sources(), *(_user_sources(Path(folder)) if folder is not None else ())):
        try:
            loader.add(source, read_yaml(source.path, source.name))
        except PolicyError as error:
            loader.faults += error.faults
    return loader.policy(), loader.faults


def _default_sources() -> Iterator[_Source]:
    for package in ("rules", "lexicons"):
        root = Path(str(files(f"posdep.{package}")))
        for path in _yaml_files(root):
            language = path.parent.name if package == "lexicons" else None
            yield _Source(path, f"{package}/{path.relative_to(root).as_posix()}", language, default=True)


def _user_sources(folder: Path) -> Iterator[_Source]:
    if not folder.is_dir():
        raise PosdepError(f"There is no policy folder {folder}. Make one with: posdep rules init DIR")
    paths = _yaml_files(folder)
    if not paths:
        raise PosdepError(f"The policy folder {folder} has no .yaml file. Make one with: posdep rules init DIR")
    for path in paths:
        parts = [part.lower() for part in path.relative_to(folder).parts]
        language = parts[1] if parts[0] == "lexicons" else None
        if language and language not in _LANGUAGES:
            raise PosdepError(f"{path}: a lexicon belongs in lexicons/en or lexicons/ta.")
        yield _Source(path, str(path), language, default=False)


def _yaml_files(root: Path) -> list[Path]:
    paths = (path for path in root.rglob("*") if path.suffix.lower() in (".yaml", ".yml"))
    return sorted(path for path in paths if not any(part[0] == "." for part in path.relative_to(root).parts))


class _Loader:
    def __init__(self) -> None:
        self.faults: list[Fault] = []
        self.lexicons: dict[str, dict[str, Lexicon]] = {language: {} for language in _LANGUAGES}
        self.files: list[tuple[PolicyFile, YamlFile]] = []
        self.defined: dict[tuple[bool, str, str], YamlFile] = {}
        self.digest = hashlib.sha256()

    def add(self, source: _Source, file: YamlFile) -> None:
        self.digest.update(f"{source.path.stem}\0{file.text}\0".encode())
        if source.language:
            lexicons, name = self.lexicons[source.language], source.path.stem.lower()
            if isinstance(file.data, list):  # A bare list of words.
                file.data, file.marks = {"words": file.data}, {("words", *k): mark for k, mark in file.marks.items()}
            words = validated(file, LexiconFile, self.faults)
            lexicons[name] = lexicons.get(name, Lexicon(name)).extended(words, file)
            return
        content = validated(file, PolicyFile, self.faults)
        self.files.append((content, file))
        # A user's rule replaces the default one of its id; two of one author are a mistake.
        names = [(kind, i, item.id) for kind in ("rules", "guards") for i, item in enumerate(getattr(content, kind))]
        for kind, key, name in (*names, *(("tests", name, name) for name in content.tests)):
            if other := self.defined.get((source.default, kind, name)):
                self.faults.append(Fault(file.place(kind, key), f"{name} is also in {other.name}. Rename one."))
            self.defined[source.default, kind, name] = file

    def policy(self) -> Policy:
        contents = [content for content, _ in self.files]
        categories: dict[str, Category] = {}
        for content in contents:
            for name, given in content.categories.items():
                # A new `action` stands for both severities, whatever the default policy said of each.
                update = dict.fromkeys(("mild", "strong")) if "action" in given.model_fields_set else {}
                update |= {key: getattr(given, key) for key in given.model_fields_set}
                categories[name] = categories.get(name, given).model_copy(update=update)
        rules = {
            rule.id: CompiledRule(rule, compile_rule(rule), file.place("rules", index))
            for content, file in self.files
            for index, rule in enumerate(content.rules)
        }
        guards = {guard.id: guard for content in contents for guard in content.guards}
        tests = {name: test for content in contents for name, test in content.tests.items()}
        names = Names(self.lexicons["en"], tests, guards, categories)
        for content, file in self.files:
            self.faults += check_references(content, file, names)
        self.faults += [
            Fault(term.place, f"There is no category {term.category}. {suggest(term.category, categories)}")
            for lexicon in self.lexicons["ta"].values()
            for term in lexicon.terms.values()
            if term.category and term.category not in categories
        ]
        self._regrade(rules)
        disabled = self._disabled([*rules, *guards])
        return Policy(
            rules={name: rule for name, rule in rules.items() if name not in disabled},
            guards={name: guard for name, guard in guards.items() if name not in disabled},
            tests=tests,
            english=self.lexicons["en"],
            tamil=self.lexicons["ta"],
            categories=categories,
            withheld=[content.withheld for content in contents if content.withheld][-1],
            preserve=[content.preserve for content in contents if content.preserve][-1],
            allow=tuple(word for content in contents for word in content.allow),
            glossary={k: v for c in contents for k, v in (dict.fromkeys(c.keep) | c.glossary).items()},
            hash=self.digest.hexdigest()[:12],
        )

    def _regrade(self, rules: dict[str, CompiledRule]) -> None:
        for content, file in self.files:
            for pattern, severity in content.regrade.items():
                for name in self._matching(pattern, list(rules), file, "regrade", pattern):
                    old = rules[name]
                    rules[name] = CompiledRule(old.rule.model_copy(update={"severity": severity}), old.automaton, old.place)

    def _disabled(self, names: list[str]) -> set[str]:
        return {
            name
            for content, file in self.files
            for index, pattern in enumerate(content.disable)
            for name in self._matching(pattern, names, file, "disable", index)
        }

    def _matching(self, pattern: str, names: list[str], file: YamlFile, *keys: str | int) -> list[str]:
        found = [name for name in names if fnmatchcase(name, pattern)]
        if not found:
            self.faults.append(Fault(file.place(*keys), f"There is no rule {pattern}. {suggest(pattern, names)}"))
        return found
