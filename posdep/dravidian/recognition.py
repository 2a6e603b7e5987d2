"""Says which language a text is in. Scripts and word lists settle most texts without a model."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import regex
import yaml

from posdep.document import Word
from posdep.dravidian.protocols import Models
from posdep.text import english
from posdep.text.lemmas import is_word

_FILE = yaml.load(Path(__file__).with_name("languages.yaml").read_bytes(), yaml.CBaseLoader)
_MARKERS, HOMOGRAPHS = frozenset(_FILE["markers"].split()), frozenset(_FILE["homographs"].split())
_ENGLISH = english.FUNCTION_WORDS | frozenset(_FILE["english"].split())
_OTHERS = {name: frozenset(row.split()) for name, row in _FILE["others"].items()}
_SCRIPT = regex.compile(r"(?P<ta>\p{Tamil})|(?P<ml>\p{Malayalam})|(?P<other>\p{L}[\p{L}\p{M}])")

_PLAIN_SHARE = 0.3
"""A text is plainly English if at most this share of its words is not in the dictionary."""
_SHORTEST_TELLING = 4
_TAMIL_ODDS = 4
"""The two languages share many words, and Tamil is the likelier here."""
_LIKELY, _SURE = 0.7, 0.98
"""Probabilities that a text in Latin letters is not English."""


@dataclass(frozen=True)
class Language:
    code: str
    """`en`, `ta`, `ml` or `other`."""
    name: str
    doubtful: bool = False
    """It may be English after all."""

    @property
    def translatable(self) -> bool:
        return self.code in ("en", "ta") or (self.code == "ml" and self.doubtful)


ENGLISH = Language("en", "English")
KNOWN = {"en": ENGLISH, "ta": Language("ta", "Tamil"), "ml": Language("ml", "Malayalam")}


def is_english(norm: str) -> bool:
    return norm in _ENGLISH or norm.startswith("'") or is_word(norm)


def english_grammar(words: Sequence[Word]) -> int:
    """How many grammar words there are. Tanglish borrows English nouns and verbs, but seldom these."""
    return sum(word.norm in _ENGLISH for word in words)


def is_mostly_native(native: int, latin: Sequence[Word]) -> bool:
    """Whether this many words in an Indian script carry a text that also has these Latin ones."""
    return native > english_grammar(latin) and 3 * native >= len(latin)


def is_plainly_english(latin: Sequence[Word]) -> bool:
    strange = [word for word in latin if not is_english(word.norm)]
    if any(word.norm in _MARKERS for word in strange):
        return False
    if english_grammar(latin) >= max(2, len(strange) / 2):
        strange = [word for word in strange if not word.text.istitle()]  # Names.
    return len(strange) <= _PLAIN_SHARE * len(latin)


def latin_text(latin: Sequence[Word]) -> str:
    """What the language model reads."""
    return " ".join(word.norm for word in latin)


def recognise(words: Sequence[Word], models: Models) -> Language:
    latin = [word for word in words if word.kind == "word"]
    scripts = Counter(
        found.lastgroup for word in words if word.kind == "foreign" and (found := _SCRIPT.search(word.text))
    )
    code = max(("ta", "ml"), key=scripts.__getitem__)
    if scripts["other"] > len(latin) + scripts[code]:
        return Language("other", "a language in another script")
    grammar = english_grammar(latin)
    if is_mostly_native(scripts[code], latin):
        return Language(code, KNOWN[code].name, doubtful=code == "ta" and grammar > 1)
    if is_plainly_english(latin):
        return ENGLISH
    if other := _other_language(latin, grammar):
        return Language("other", other)
    if all(len(word.norm) < _SHORTEST_TELLING and word.norm not in _MARKERS for word in latin):
        return ENGLISH
    (scores,) = models.language().scores([latin_text(latin)])
    code, belief = "ml" if scores["ml"] > _TAMIL_ODDS * scores["ta"] else "ta", 1 - scores["en"]
    return ENGLISH if belief < _LIKELY else Language(code, KNOWN[code].name, doubtful=belief < _SURE)


def _other_language(latin: Sequence[Word], grammar: int) -> str | None:
    typed = {word.text.lower() for word in latin}
    name = max(_OTHERS, key=lambda name: len(typed & _OTHERS[name]))
    signs = len(typed & _OTHERS[name])
    enough = signs >= 2 and signs > grammar and 6 * signs >= min(len(typed), 30)
    return name if enough and typed.isdisjoint(_MARKERS) else None
