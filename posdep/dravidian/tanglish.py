"""Finds the Tamil lexicons' words where they are typed in Latin letters."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from posdep.dravidian.scripts import outline
from posdep.dravidian.transliteration import STRATEGY, Transliterator
from posdep.policy.lexicon import Lexicon
from posdep.rewriting.draft import Draft, Edit
from posdep.tamil.lookup import TamilHit, TamilLookup
from posdep.tamil.morphology import WORD
from posdep.text.words import split_words

_SHORTEST_STEM = 3
_MARGIN = 10
"""A listed word is believed even if its spelling costs this much more than the best."""


class TanglishLookup:
    def __init__(
        self, lookup: TamilLookup, lexicons: Iterable[Lexicon], transliterator: Transliterator
    ) -> None:
        self._lookup, self._transliterator = lookup, transliterator
        terms = [term for lexicon in lexicons for term in lexicon.terms.values()]
        outlines = {outline(word) for term in terms for word in WORD.findall(term.word)}
        self._stems = tuple({word[: max(len(word) - 2, _SHORTEST_STEM)] for word in outlines})
        self._joinable = {outline(term.word)[:-1] for term in terms if term.compounds}

    def hits(self, sentence: str) -> Iterator[TamilHit]:
        words = self._transliterator.tanglish_words(sentence, split_words(sentence))
        edits = (
            Edit(w.start, w.end, self._spelling(w.norm), STRATEGY) for w in words if self._is_near(w.norm)
        )
        draft = Draft(sentence, tuple(edits))
        for hit in self._lookup.hits(draft.text) if draft.edits else ():
            start, end = draft.in_original(hit.start, hit.end)
            if sentence[start:end] != draft.text[hit.start : hit.end]:
                yield replace(hit, start=start, end=end)

    def _is_near(self, word: str) -> bool:
        """Spelling a word takes a millisecond, so only those that look like a listed one are spelt."""
        shape = outline(word)
        return shape.removeprefix("y").startswith(self._stems) or any(
            stem in shape for stem in self._joinable
        )

    def _spelling(self, word: str) -> str:
        spellings = self._transliterator.speller.spellings(word)
        least, best = spellings[0]
        close = (tamil for cost, tamil in spellings if cost <= least + _MARGIN)
        return next((tamil for tamil in close if any(self._lookup.hits(tamil))), best)
