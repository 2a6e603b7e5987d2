"""Works out which listed words a token may be: by inflection, behind a disguise, or inside a hashtag."""

from collections.abc import Collection, Iterator
from functools import lru_cache

import regex

from posdep.policy.lexicon import toneless
from posdep.text import english
from posdep.text.lemmas import is_word, lemma
from posdep.text.spelling import fold, undisguised

_STARS = regex.compile(r"[*#%]")
_PARTS = regex.compile(r"\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+")
_ENDINGS = ("", "s", "es", "ed", "ing", "er")
_HOLDERS = frozenset({"hashtag", "handle", "code", "field"})
_LONGEST = 40


@lru_cache(maxsize=1 << 16)
def inflected_forms(norm: str, upos: str) -> tuple[str, ...]:
    """The word itself, then its lemmas. Plurals are tried under any tag: `Muslims` is a proper noun."""
    plural = (
        lemma(norm, "NOUN") if upos in ("PROPN", "ADJ", "X", "INTJ", "VERB") and norm.endswith("s") else norm
    )
    return tuple(dict.fromkeys((toneless(norm), lemma(norm, upos), plural)))


class Unmasker:
    """Guesses at disguised spellings, but only of the words that it was given."""

    def __init__(self, words: Collection[str], offensive: Collection[str], joining: Collection[str]) -> None:
        self._words, self._joining = words, sorted(joining, key=lambda word: (-len(word), word))
        self._offensive = dict.fromkeys(offensive)
        self.guesses = lru_cache(maxsize=1 << 16)(self._guesses)
        self.inside = lru_cache(maxsize=1 << 16)(self._inside)

    def _guesses(self, text: str, norm: str, kind: str) -> tuple[str, ...]:
        if kind not in ("word", "code") or len(norm) > _LONGEST or norm in self._words or is_word(norm):
            return ()
        spellings = list(undisguised(norm))
        if norm.isalpha() and text.islower() and norm not in english.FUNCTION_WORDS:  # Not names or acronyms.
            spellings += _slips(norm)
        found = [form for spelling in spellings for form in self._listed(spelling)]
        return tuple(dict.fromkeys(found or self._starred(norm)))[:1]

    def _listed(self, spelling: str) -> Iterator[str]:
        """The listed word that this spelling is, with or without an ending."""
        for ending in _ENDINGS[:-1]:
            stem = spelling.removesuffix(ending)
            listed = spelling.endswith(ending) and stem in self._words
            if listed and (
                not ending or (len(stem) > 2 and stem in (lemma(spelling, "NOUN"), lemma(spelling, "VERB")))
            ):
                yield spelling

    def _starred(self, norm: str) -> list[str]:
        if not _STARS.search(norm[1:]) or not norm[0].isalpha():
            return []
        shown = len(_STARS.sub("", norm))
        fits = regex.compile(".".join(map(regex.escape, _STARS.split(norm)))).fullmatch
        # Only an offensive word is worth hiding behind more stars than letters.
        words = (*self._offensive, *(self._words if 2 * shown > len(norm) else ()))
        return [word + end for end in _ENDINGS for word in words if word[0] == norm[0] and fits(word + end)]

    def _inside(self, text: str, norm: str, kind: str) -> tuple[str, ...]:
        """The words that a hashtag, a code or a compound is made of."""
        if kind in _HOLDERS:
            parts = [fold(part) for part in _PARTS.findall(text)]
            return tuple(
                word for part in parts for word in (self._divided(part) if kind == "hashtag" else (part,))
            )
        if kind != "word" or len(norm) > _LONGEST or norm in self._words or is_word(norm):
            return ()
        for word in self._joining:
            before, found, after = norm.partition(word)
            if found and all(side in _ENDINGS or self._known(side, 3) for side in (before, after)):
                return (word,)
        return ()

    def _divided(self, letters: str) -> list[str]:
        """Letters that were run together, as the fewest known words."""
        best: dict[int, list[str]] = {0: []}
        for end in range(1, min(len(letters), _LONGEST) + 1):
            ways = [
                [*words, letters[start:end]]
                for start, words in best.items()
                if self._known(letters[start:end], 3)
            ]
            if ways:
                best[end] = min(ways, key=len)
        return best.get(len(letters), [letters])

    def _known(self, word: str, shortest: int) -> bool:
        return word in english.FUNCTION_WORDS or (
            len(word) >= shortest and (word in self._words or is_word(word))
        )


def _slips(word: str) -> Iterator[str]:
    """The words that this one would be but for two swapped letters, a lost vowel or a doubled letter."""
    for at in range(1, len(word)):
        if len(word) > 3 and at + 1 < len(word):
            yield word[:at] + word[at + 1] + word[at] + word[at + 2 :]
        if len(word) > 4 and word[at] == word[at - 1]:
            yield word[:at] + word[at + 1 :]
        if len(word) > 3 or not set(word) & set("aeiouy"):
            yield from (word[:at] + vowel + word[at:] for vowel in "uiaeo" if len(word) > 2)
