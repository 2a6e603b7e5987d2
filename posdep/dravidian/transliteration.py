"""Turns the Tanglish words of a text into Tamil script, and leaves the rest as it is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from posdep.document import Word
from posdep.dravidian.recognition import HOMOGRAPHS, english_grammar, is_english, is_plainly_english
from posdep.dravidian.spelling import Speller
from posdep.dravidian.statistics import Statistics
from posdep.rewriting.draft import Draft, Edit
from posdep.text.sentences import split_sentences

STRATEGY = "transliterate"

_LONGEST = 40
_LONGEST_ACRONYM = 4


@dataclass(frozen=True)
class Transliterated:
    text: str
    transliteration: str

    def to_dict(self) -> dict[str, Any]:
        return dict(vars(self))

    def __str__(self) -> str:
        return self.transliteration


class Transliterator:
    def __init__(self, statistics: Statistics) -> None:
        self.speller, self._english = Speller(statistics), statistics.english

    def __call__(self, text: str) -> Transliterated:
        return Transliterated(text, Draft(text, tuple(self.edits(text))).text)

    def edits(self, text: str) -> Iterator[Edit]:
        for sentence in split_sentences(text):
            for word in self.tanglish_words(text, sentence):
                yield Edit(word.start, word.end, self.speller.spellings(word.text.lower())[0][1], STRATEGY)

    def tanglish_words(self, text: str, sentence: Sequence[Word]) -> list[Word]:
        """None in a sentence of plain English, whose strange words are names or slips."""
        latin = [word for word in sentence if word.kind == "word"]
        if english_grammar(latin) > 1 and is_plainly_english(latin):
            return []
        shouted = all(word.text.isupper() for word in latin)
        # The tokeniser splits contractions such as `dont`, and these are English.
        return [
            word
            for word in latin
            if not any(text[at : at + 1].isalpha() for at in (word.start - 1, word.end))
            and (shouted or not (word.text.isupper() and len(word.text) <= _LONGEST_ACRONYM))
            and self.is_tanglish(word.text, word.norm)
        ]

    def is_tanglish(self, typed: str, norm: str) -> bool:
        typed = typed.lower()
        if not (typed.isascii() and typed.isalpha() and 1 < len(typed) <= _LONGEST):
            return False
        if typed in HOMOGRAPHS:
            return True
        return not (is_english(norm) or typed in self._english or set(typed).isdisjoint("aeiou"))
