"""Uses the trees that came with the input."""

from collections.abc import Sequence
from dataclasses import replace

from posdep.document import Document, Parser, Word
from posdep.formats.parsed_text import ParsedText
from posdep.parsers.outside import Analysis, annotated


class GivenParser:
    """`scorer` gives the offence scores, and parses what has no tree, such as a rewritten sentence."""

    def __init__(self, scorer: Parser) -> None:
        self.name, self._scorer = f"{scorer.name}+conllu", scorer

    def parse(self, texts: Sequence[str], words: Sequence[Sequence[Sequence[Word]]]) -> list[Document]:
        given = [text.tokens if isinstance(text, ParsedText) else None for text in texts]
        split = [
            [[Word(*token[:5]) for token in tokens]] if tokens else own
            for tokens, own in zip(given, words, strict=True)
        ]
        documents = self._scorer.parse(list(map(str, texts)), split)
        for index, tokens in enumerate(given):
            if tokens:
                tree = [Analysis(token.upos, token.head, token.deprel) for token in tokens]
                sentence = annotated(documents[index].sentences[0], tree)
                documents[index] = replace(documents[index], sentences=(sentence,))
        return documents
