"""A sentence, indexed for token tests. A set of its tokens is an int with a bit for each."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

from posdep.document import ROOT, Document, Sentence
from posdep.engine.lookup import Hit, Lookup
from posdep.policy.lexicon import toneless

_CLOSING = {'"': '"”', "“": '”"', "'": "'’", "‘": "’'", "«": "»"}
_FARTHEST_CLOSE = 120


def members(tokens: int) -> Iterator[int]:
    while tokens:
        lowest = tokens & -tokens
        yield lowest.bit_length() - 1
        tokens ^= lowest


class View:
    def __init__(self, text: "TextView", number: int, hits: list[Hit]) -> None:
        self.text, self.number = text, number
        self.tokens: Sentence = text.document.sentences[number]
        self.everything = (1 << len(self.tokens)) - 1
        self.hits = hits
        self.passed: dict[int, int] = {}
        """The tokens that pass each test already tried, by the test's id."""
        self.index: dict[tuple[str, str], int] = defaultdict(int)
        """The tokens that have each value of each key of a test."""
        for hit in hits:
            self.index["lexicon", hit.term.lexicon] |= 1 << hit.head
        for position, token in enumerate(self.tokens):
            bit = 1 << position
            self.index["word", toneless(token.norm)] |= bit
            self.index["lemma", toneless(token.lemma)] |= bit
            self.index["upos", token.upos] |= bit
            self.index["kind", token.kind] |= bit
            self.index["deprel", token.deprel] |= bit
            if ":" in token.deprel:
                self.index["deprel", token.deprel.partition(":")[0]] |= bit

    @cached_property
    def children(self) -> list[int]:
        children = [0] * len(self.tokens)
        for position, token in enumerate(self.tokens):
            if token.head != ROOT:
                children[token.head] |= 1 << position
        return children

    @cached_property
    def offensive(self) -> int:
        """The tokens that an offensive lexicon lists."""
        hits = (hit for hit in self.hits if hit.term.lexicon in self.text.offensive)
        return sum({1 << index for hit in hits for index in range(hit.first, hit.last + 1)})

    @cached_property
    def preserved(self) -> int:
        """The tokens that the policy's `preserve` names, with the rest of their listed phrases."""
        heads = self.text.preserve(self)
        hits = (hit for hit in self.hits if heads >> hit.head & 1)
        return (
            heads
            | sum({1 << index for hit in hits for index in range(hit.first, hit.last + 1)}) & ~self.offensive
        )

    def heads_of(self, tokens: int) -> int:
        heads = 0
        for position in members(tokens):
            heads |= 1 << (self.tokens[position].head + 1)
        return heads >> 1

    def children_of(self, tokens: int) -> int:
        return sum(self.children[position] for position in members(tokens))

    def above(self, tokens: int) -> int:
        found = 0
        while tokens := self.heads_of(tokens) & ~found:
            found |= tokens
        return found

    def below(self, tokens: int) -> int:
        found = 0
        while tokens := self.children_of(tokens) & ~found:
            found |= tokens
        return found

    def edge(self, which: str) -> int:
        """The `first` or `last` word."""
        words = [
            i for i, token in enumerate(self.tokens) if token.kind not in ("punct", "handle", "emoji", "link")
        ]
        return 1 << words[0 if which == "first" else -1] if words else 0

    def neighbours(self, direction: int) -> Sequence["View"]:
        views = self.text.views
        return (
            views[self.number + 1 : self.number + 3]
            if direction > 0
            else views[max(self.number - 2, 0) : self.number]
        )


class TextView:
    """The views of a document's sentences."""

    def __init__(self, document: Document, lookup: Lookup, preserve: Callable[[View], int]) -> None:
        self.document, self.offensive, self.preserve = document, lookup.offensive, preserve
        self.views = [View(self, n, lookup.hits(sentence)) for n, sentence in enumerate(document.sentences)]

    @cached_property
    def quoted(self) -> list[int]:
        """For each sentence, its tokens between quotation marks that are opened and closed."""
        text = self.document.text
        places = [
            (n, i, token)
            for n, sentence in enumerate(self.document.sentences)
            for i, token in enumerate(sentence)
        ]
        quoted = [0] * len(self.views)
        opened = None
        for at, (_, _, token) in enumerate(places):
            if opened is not None and at - opened > _FARTHEST_CLOSE:
                opened = None
            if opened is not None and token.text in _CLOSING[places[opened][2].text]:
                for number, position, _ in places[opened + 1 : at]:
                    quoted[number] |= 1 << position
                opened = None
            elif (
                opened is None
                and token.text in _CLOSING
                and not text[token.start - 1 : token.start].isalnum()
            ):
                opened = at
        return quoted
