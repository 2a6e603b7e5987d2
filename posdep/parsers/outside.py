"""Lays another parser's tags and trees over the embedded model's reading, which keeps its offence scores."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, Protocol

from posdep.document import DEPRELS, UPOS, Document, Parser, Sentence, Word
from posdep.text.lemmas import lemma


class Analysis(NamedTuple):
    """One word's place in a Universal Dependencies tree."""

    upos: str
    head: int
    """Index within the sentence, or `ROOT`."""
    deprel: str


class Annotator(Protocol):
    name: str

    def annotate(self, sentences: Sequence[Sequence[Word]]) -> Iterator[list[Analysis]]:
        """One tree for each sentence, over exactly these words."""


class OutsideParser:
    def __init__(self, annotator: Annotator, scorer: Parser) -> None:
        self.name = f"{scorer.name}+{annotator.name}"
        self._annotator, self._scorer = annotator, scorer

    def parse(self, texts: Sequence[str], words: Sequence[Sequence[Sequence[Word]]]) -> list[Document]:
        trees = self._annotator.annotate([sentence for sentences in words for sentence in sentences])
        return [
            replace(document, sentences=tuple(annotated(own, next(trees)) for own in document.sentences))
            for document in self._scorer.parse(texts, words)
        ]


def annotated(sentence: Sentence, tree: Sequence[Analysis]) -> Sentence:
    """Lemmas stay posdep's own, and labels are brought into its sets, so that a rule means one thing."""
    tokens = []
    for token, (tag, head, relation) in zip(sentence, tree, strict=True):
        upos = tag if tag in UPOS else "X"
        deprel = next((name for name in (relation, relation.partition(":")[0]) if name in DEPRELS), "dep")
        tokens.append(token._replace(lemma=lemma(token.norm, upos), upos=upos, head=head, deprel=deprel))
    return tuple(tokens)
