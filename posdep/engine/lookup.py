"""Finds the lexicons' words and phrases in a sentence."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from posdep.document import Sentence
from posdep.engine.spellings import Unmasker, inflected_forms
from posdep.policy.faults import Place
from posdep.policy.lexicon import Lexicon, Term, phrase_key

ALLOWED = "(allowed)"

_Forms = tuple[tuple[str, ...], tuple[str, ...]]
"""A token's own forms, and those that it may be a disguise of."""


class Hit(NamedTuple):
    term: Term
    first: int
    last: int
    head: int
    """The token that stands for the phrase in the tree."""
    inside: bool = False
    """The term is only a part of the token, as in a hashtag."""


class _Node:
    """A trie over words."""

    __slots__ = ("ends", "next")

    def __init__(self) -> None:
        self.next: dict[str, _Node] = defaultdict(_Node)
        self.ends: list[tuple[Term, bool]] = []  # Each with whether it is an exception.


class Lookup:
    def __init__(self, lexicons: Mapping[str, Lexicon], allow: Sequence[str]) -> None:
        self._root = _Node()
        self._disguisable = {name for name, lexicon in lexicons.items() if lexicon.disguises}
        self.offensive = {name for name, lexicon in lexicons.items() if lexicon.offensive}
        terms = [term for lexicon in lexicons.values() for term in lexicon.terms.values()]
        for term in terms:
            self._add(term, exception=False)
        exceptions = [(name, key) for name, lexicon in lexicons.items() for key in lexicon.exceptions]
        for name, key in (*exceptions, *((ALLOWED, phrase_key(phrase)) for phrase in allow)):
            self._add(Term(name, " ".join(key), key, Place("", 0)), exception=True)
        single = [term for term in terms if len(term.key) == 1]
        self._unmasker = Unmasker(
            words=dict.fromkeys(
                word for term in terms if term.lexicon in self._disguisable for word in term.key
            ),
            offensive=[term.key[0] for term in single if term.lexicon in self.offensive],
            joining=[term.key[0] for term in single if term.compounds],
        )
        self._forms = lru_cache(maxsize=1 << 16)(self._forms_of)

    def _add(self, term: Term, exception: bool) -> None:
        node = self._root
        for word in term.key:
            node = node.next[word]
        node.ends.append((term, exception))

    def hits(self, sentence: Sentence) -> list[Hit]:
        """Every listed word and phrase. Allowed ones are hits of the lexicon `ALLOWED`."""
        forms = [self._forms(token.text, token.norm, token.kind, token.upos) for token in sentence]
        hits: list[Hit] = []
        exceptions: list[Hit] = []
        for term, exception, first, last, disguised in self._matches(forms):
            if first == last and term.pos and not disguised and sentence[first].upos not in term.pos:
                continue
            head = first if first == last else _head(sentence, first, last)
            (exceptions if exception else hits).append(Hit(term, first, last, head))
        for index, token in enumerate(sentence):
            if parts := self._unmasker.inside(token.text, token.norm, token.kind):
                inner = list(self._matches([(inflected_forms(part, "X"), ()) for part in parts]))
                lifted = [
                    Hit(term, first, last, first) for term, exception, first, last, _ in inner if exception
                ]
                hits += [
                    Hit(term, index, index, index, inside=True)
                    for term, exception, first, last, _ in inner
                    if not exception and term.lexicon in self._disguisable
                    # In a handle, a word such as Dick is somebody's name.
                    if not term.pos or token.kind == "hashtag" or term.compounds
                    if not self._is_lifted(Hit(term, first, last, first), lifted)
                ]
        allowed = [hit for hit in exceptions if hit.term.lexicon == ALLOWED]
        return [hit for hit in hits if not self._is_lifted(hit, exceptions)] + allowed if exceptions else hits

    def _forms_of(self, text: str, norm: str, kind: str, upos: str) -> _Forms:
        guesses = self._unmasker.guesses(text, norm, kind)
        hidden = [
            form for guess in guesses for tag in ("NOUN", "VERB") for form in inflected_forms(guess, tag)
        ]
        return inflected_forms(norm, upos), tuple(dict.fromkeys(hidden)) if hidden else ()

    def _matches(self, forms: Sequence[_Forms]) -> Iterator[tuple[Term, bool, int, int, bool]]:
        """Each term, whether it is an exception, its first and last token, and whether it was disguised."""
        paths: list[tuple[_Node, int, bool, bool]] = []  # Node, first token, inflected, disguised.
        for index, (own, hidden) in enumerate(forms):
            longer = paths if own[0] == "-" else []
            for node, first, inflected, disguised in (*paths, (self._root, index, False, False)):
                for number, form in enumerate(own + hidden):
                    if child := node.next.get(form):
                        bent = inflected or number not in (0, len(own))
                        veiled = disguised or number >= len(own)
                        longer = [*longer, (child, first, bent, veiled)]
                        for term, exception in child.ends:
                            if not (bent and term.exact) and (
                                not veiled or exception or term.lexicon in self._disguisable
                            ):
                                yield term, exception, first, index, veiled
            paths = longer

    def _is_lifted(self, hit: Hit, exceptions: Sequence[Hit]) -> bool:
        return any(
            other.first <= hit.first <= hit.last <= other.last
            for other in exceptions
            if other.term.lexicon == hit.term.lexicon
            or (other.term.lexicon == ALLOWED and hit.term.lexicon in self.offensive)
        )


def _head(sentence: Sentence, first: int, last: int) -> int:
    outward = [i for i in range(first, last + 1) if not first <= sentence[i].head <= last]
    return next(
        (i for i in outward if sentence[i].upos in ("NOUN", "VERB", "ADJ", "PROPN")), (outward or [last])[-1]
    )
