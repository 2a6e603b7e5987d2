"""Words, parsed sentences and documents. All offsets count code points of the text as it was given."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

UPOS = (
    "ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN", "NUM", "PART", "PRON", "PROPN", "PUNCT",
    "SCONJ", "SYM", "VERB", "X",
)  # fmt: skip
DEPRELS = (
    "acl", "acl:relcl", "advcl", "advcl:relcl", "advmod", "amod", "appos", "aux", "aux:pass", "case", "cc",
    "cc:preconj", "ccomp", "compound", "compound:prt", "conj", "cop", "csubj", "csubj:outer", "csubj:pass",
    "dep", "det", "det:predet", "discourse", "dislocated", "expl", "fixed", "flat", "goeswith", "iobj",
    "list", "mark", "nmod", "nmod:desc", "nmod:poss", "nmod:unmarked", "nsubj", "nsubj:outer", "nsubj:pass",
    "nummod", "obj", "obl", "obl:agent", "obl:unmarked", "orphan", "parataxis", "punct", "reparandum",
    "root", "vocative", "xcomp",
)  # fmt: skip
ROOT = -1


class Word(NamedTuple):
    """A word before parsing."""

    text: str
    start: int
    end: int
    kind: str
    """`word`, `punct`, or one of `posdep.text.words.PROTECTED`."""
    norm: str
    """Lower case, with look-alike letters folded and contractions spelt out."""


class Token(NamedTuple):
    """A word after parsing."""

    text: str
    start: int
    end: int
    kind: str
    norm: str
    lemma: str
    upos: str
    head: int
    """Index within the sentence, or `ROOT`."""
    deprel: str
    offence: float = 0.0
    """The model's belief, 0 to 1, that this word is the offensive part."""


Sentence = tuple[Token, ...]


@dataclass(frozen=True)
class Window:
    """A run of sentences that the model read together, and its score for each category."""

    sentences: range
    scores: Mapping[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Document:
    text: str
    sentences: tuple[Sentence, ...]
    windows: tuple[Window, ...] = ()


class Parser(Protocol):
    """Tags and parses text that is already split into sentences of words."""

    name: str

    def parse(self, texts: Sequence[str], words: Sequence[Sequence[Sequence[Word]]]) -> list[Document]: ...
