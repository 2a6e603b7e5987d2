"""Trees from a spaCy pipeline."""

from collections.abc import Iterator, Sequence

import spacy
from spacy.tokens import Doc

from posdep.document import ROOT, Word
from posdep.errors import PosdepError
from posdep.parsers.clearnlp import Node, to_universal
from posdep.parsers.outside import Analysis
from posdep.text.lemmas import lemma

DEFAULT = "en_core_web_sm"


class SpacyAnnotator:
    def __init__(self, pipeline: str | None = None) -> None:
        name = pipeline or DEFAULT
        try:
            self._nlp = spacy.load(name, exclude=["ner", "lemmatizer", "senter", "posdep"])
        except (OSError, ValueError) as error:
            if spacy.util.is_package(name) or "E050" not in str(error):
                raise PosdepError(f"spaCy cannot open {name}: {' '.join(str(error).split())}") from error
            raise PosdepError(
                f"spaCy has no pipeline {name}. Run: python -m spacy download {name}"
            ) from error
        if self._nlp.lang != "en" or "parser" not in self._nlp.pipe_names:
            raise PosdepError(f"{name} does not parse English. Try --parser spacy:{DEFAULT}")
        self.name = "spacy-{lang}_{name}-{version}".format_map(self._nlp.meta)
        self._is_universal = "case" in (labels := self._nlp.pipe_labels["parser"]) and "pobj" not in labels

    def annotate(self, sentences: Sequence[Sequence[Word]]) -> Iterator[list[Analysis]]:
        for words, doc in zip(sentences, self._nlp.pipe(map(self._doc, sentences)), strict=True):
            heads = [ROOT if token.head == token else token.head.i for token in doc]
            if self._is_universal:
                yield [Analysis(t.pos_, head, t.dep_.lower()) for t, head in zip(doc, heads, strict=True)]
                continue
            yield to_universal(
                [
                    Node(lemma(word.norm, token.pos_), token.pos_, token.tag_, head, token.dep_)
                    for word, token, head in zip(words, doc, heads, strict=True)
                ]
            )

    def _doc(self, words: Sequence[Word]) -> Doc:
        """posdep's words, as one sentence, so that offsets and protected spans stay as they are."""
        texts = [word.text.encode(errors="replace").decode() for word in words]
        doc = Doc(self._nlp.vocab, texts, sent_starts=[index == 0 for index in range(len(words))])
        for token, word in zip(doc, words, strict=True):
            if word.kind == "word" and word.norm != word.text.lower():  # As spaCy's tokenizer does for "n't".
                token.norm_ = word.norm
        return doc
