"""Finds the Tamil lexicons' words and phrases in a text, whatever their endings."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import regex

from posdep.policy.lexicon import Lexicon, Term
from posdep.tamil.morphology import WORD, Endings, Stem, inflected, read_endings, sounds, stems, vocative

_LONGEST = 60
_VOWEL = regex.compile("[அ-ஔ]")
_DRAWN_OUT = regex.compile(r"([அ-ஔ])\1+")
_WITHIN_PHRASE = regex.compile(r"[\s-]+")


@dataclass(frozen=True)
class TamilHit:
    term: Term
    start: int
    end: int
    endings: Endings

    @property
    def neutral(self) -> str | None:
        """The entry's replacement, with the endings of the word that it replaces."""
        return self.term.neutral and inflected(self.term.neutral, self.endings)


@dataclass(frozen=True)
class _Entry:
    term: Term | None
    """Nothing for a harmless phrase."""
    before: tuple[str, ...]
    """The sounds of a phrase's earlier words."""
    listed: str
    """The sounds of its last word."""
    stem: Stem


class TamilLookup:
    def __init__(self, lexicons: Mapping[str, Lexicon], allow: Sequence[str]) -> None:
        self._stems: dict[str, list[_Entry]] = defaultdict(list)
        self._joinable: dict[str, _Entry] = {}
        for lexicon in lexicons.values():
            for phrase in lexicon.exceptions:
                self._add(" ".join(phrase), None)
            for term in lexicon.terms.values():
                self._add(term.word, term)
        for allowed in allow:
            self._add(allowed, None)
        self._readings = lru_cache(maxsize=1 << 16)(self._read)

    def _add(self, phrase: str, term: Term | None) -> None:
        if not (words := WORD.findall(phrase)):
            return
        *before, listed = map(sounds, words)
        for stem in [Stem(listed)] if term and term.exact else stems(words[-1]):
            self._stems[stem.sounds].append(entry := _Entry(term, tuple(before), listed, stem))
            if term and term.compounds and not before and stem.stands_alone:
                self._joinable[stem.sounds] = entry

    def hits(self, text: str) -> Iterator[TamilHit]:
        """In the order of the text. The longest match wins."""
        words = list(WORD.finditer(text))
        found = [
            (last - len(entry.before), last, entry, endings)
            for last, word in enumerate(words)
            for entry, endings in self._readings(word[0])
            if _follows(entry.before, words, last)
        ]
        done = -1
        for first, last, entry, endings in sorted(found, key=lambda f: (f[0], -f[1])):
            if first > done:
                done = last
                if entry.term:
                    yield TamilHit(entry.term, words[first].start(), words[last].end(), endings)

    def _read(self, word: str) -> list[tuple[_Entry, Endings]]:
        """The entries that a word is a form of, and then those that it holds.

        A word typed as it is listed comes before an inflected one, and a harmless before an offensive one.
        """
        spoken = _DRAWN_OUT.sub(r"\1", sounds(word))[:_LONGEST]
        readings = []
        for cut in range(len(spoken), 1, -1):
            for entry in self._stems.get(spoken[:cut], ()):
                endings = read_endings(entry.stem, spoken[cut:])
                if endings and not (entry.term and entry.term.exact and spoken[cut:] != endings.sandhi):
                    readings.append((entry, _as_listed(entry, endings)))
        readings.sort(key=lambda reading: (reading[0].listed != spoken, reading[0].term is not None))
        return readings + [
            (entry, read_endings(entry.stem, spoken.rpartition(stem)[2]) or Endings())
            for stem, entry in self._joinable.items()
            # After a consonant, a vowel is part of another syllable.
            if spoken.startswith(stem) or (stem in spoken and not _VOWEL.match(stem))
        ]


def _as_listed(entry: _Entry, endings: Endings) -> Endings:
    """An exact entry that is a vocative, such as நாயே, passes that ending on to its replacement."""
    listed = vocative(entry.stem.sounds) if entry.term and entry.term.exact else None
    return listed or endings


def _follows(before: Sequence[str], words: Sequence[regex.Match[str]], last: int) -> bool:
    """Whether the words just before `last` are these. Each may end in the consonant that begins the next."""
    first = last - len(before)
    if first < 0:
        return False
    for listed, (word, following) in zip(before, pairwise(words[first : last + 1]), strict=True):
        doubled = sounds(following[0])[0]
        if sounds(word[0]).removesuffix(doubled) != listed.removesuffix(doubled):
            return False
        if not _WITHIN_PHRASE.fullmatch(word.string, word.end(), following.start()):
            return False
    return True
