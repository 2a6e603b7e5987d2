"""A word list, with the entries of a user's file laid over those of the default one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import regex

from posdep.policy.faults import Place
from posdep.policy.schema import EntrySettings, LexiconFile, Severity
from posdep.policy.yaml_file import YamlFile
from posdep.text import english
from posdep.text.words import split_words

_SETTINGS = frozenset(EntrySettings.model_fields)
_PLAIN = regex.compile(r"[A-Za-z]{2,}+(?: (?:a )?[A-Za-z]{2,}+)*+")
_SPELT_OUT = frozenset({*english.CONTRACTIONS, *english.SHORTHAND})
_TONES = regex.compile(r"[\p{Emoji_Modifier}\ufe0f]|\u200d[♀♂]")


class Term(NamedTuple):
    """An entry, with its file's defaults filled in. `schema.EntrySettings` explains the fields."""

    lexicon: str
    word: str
    key: tuple[str, ...]
    place: Place
    pos: tuple[str, ...] = ()
    severity: Severity | None = None
    neutral: str | None = None
    exact: bool = False
    compounds: bool = False
    category: str | None = None
    innocent: tuple[str, ...] = ()
    sources: tuple[str, ...] = ()


@dataclass(frozen=True)
class Lexicon:
    name: str
    description: str = ""
    offensive: bool = False
    disguises: bool = False
    terms: Mapping[tuple[tuple[str, ...], tuple[str, ...]], Term] = field(default_factory=dict)
    """By key and parts of speech: a word can be listed once as a noun and once as a verb."""
    exceptions: tuple[tuple[str, ...], ...] = ()
    defaults: Mapping[str, object] = field(default_factory=dict)

    def extended(self, content: LexiconFile, file: YamlFile) -> "Lexicon":
        defaults = {**self.defaults, **_settings(content)}
        replaced = {
            phrase_key(word) for word in (*content.remove, *(e.word for e in content.words if self.terms))
        }
        terms = {key: term for key, term in self.terms.items() if term.key not in replaced}
        for index, entry in enumerate(content.words):
            settings: dict = defaults | _settings(entry)
            term = Term(self.name, entry.word, phrase_key(entry.word), file.place("words", index), **settings)
            terms[term.key, term.pos] = term
        offensive = self.offensive or content.offensive
        return Lexicon(
            self.name,
            content.description or self.description,
            offensive,
            offensive or self.disguises or content.disguises,
            {key: term for key, term in terms.items() if term.key},
            (*self.exceptions, *map(phrase_key, content.except_)),
            defaults,
        )


def phrase_key(phrase: str) -> tuple[str, ...]:
    """The words of a phrase as a text's tokens would have them. Hyphens count as spaces."""
    words = phrase.lower().split()
    # The tokeniser would leave these words as they are, and is slow for a whole lexicon.
    if _PLAIN.fullmatch(phrase) and _SPELT_OUT.isdisjoint(words):
        return tuple(words)
    return tuple(toneless(word.norm) for word in split_words(phrase) if word.text != "-" or phrase == "-")


def toneless(norm: str) -> str:
    """An emoji is the same in every skin tone."""
    return norm if norm.isascii() else _TONES.sub("", norm)


def _settings(given: EntrySettings) -> dict[str, object]:
    return {name: getattr(given, name) for name in given.model_fields_set & _SETTINGS}
