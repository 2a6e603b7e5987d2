"""Finds the Tamil lexicons' words and phrases in a text, whatever their endings."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from posdep.policy.lexicon import Lexicon, Term
from posdep.tamil.morphology import WORD, Endings, inflected, read_endings, sounds, stems

_LONGEST = 60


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
    stands_alone: bool
    plural: bool


class TamilLookup:
    def __init__(self, lexicons: Mapping[str, Lexicon], allow: Sequence[str]) -> None:
        self._stems: dict[str, list[_Entry]] = defaultdict(list)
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
        for stem, stands_alone in [(sounds(words[-1]), True)] if term and term.exact else stems(words[-1]):
            plural = stem.endswith(sounds("கள்"))
            self._stems[stem].append(_Entry(term, tuple(map(sounds, words[:-1])), stands_alone, plural))

    def hits(self, text: str) -> Iterator[TamilHit]:
        words = list(WORD.finditer(text))
        found: list[tuple[int, int, _Entry, Endings]] = []
        for last, word in enumerate(words):
            for entry, endings in self._readings(word[0]):
                first = last - len(entry.before)
                # A word may end in the consonant that begins the next.
                typed = (sounds(earlier[0]) for earlier in words[first:last])
                if first >= 0 and all(
                    listed in (t, t[:-1]) for listed, t in zip(entry.before, typed, strict=True)
                ):
                    found.append((first, last, entry, endings))
        done = -1
        for first, last, entry, endings in sorted(found, key=lambda f: (f[0], -f[1], f[2].term is not None)):
            if first > done:
                done = last
                if entry.term:
                    yield TamilHit(entry.term, words[first].start(), words[last].end(), endings)

    def _read(self, word: str) -> list[tuple[_Entry, Endings]]:
        """The entries that a word is a form of, longest stem first."""
        spoken = sounds(word[:_LONGEST])
        readings = []
        for cut in range(len(spoken), 1, -1):
            for entry in self._stems.get(spoken[:cut], ()):
                endings = read_endings(spoken[cut:], entry.stands_alone)
                if endings is None and entry.term and entry.term.compounds:
                    endings = Endings()
                if endings and not (
                    entry.term and entry.term.exact and endings != Endings(sandhi=endings.sandhi)
                ):
                    readings.append((entry, replace(endings, plural=endings.plural or entry.plural)))
        return readings
