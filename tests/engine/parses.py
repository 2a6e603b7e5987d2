"""Documents with the fixed parses of `parses.conllu`, so that no test here needs a model."""

from pathlib import Path

from posdep.document import ROOT, Document, Token
from posdep.engine.detector import Detector
from posdep.formats.conllu import read_blocks
from posdep.text.lemmas import lemma
from posdep.text.words import split_words

from ..policy.small_policies import load

_LINES = Path(__file__).with_suffix(".conllu").read_text(encoding="utf-8").splitlines()
PARSES = {block.text: block.tokens for block in read_blocks(_LINES, "parses.conllu")}


def parsed(*texts):
    """A document of these sentences. In one that the file lacks, each word is a noun under the first."""
    sentences, offset = [], 0
    for text in texts:
        tokens = PARSES.get(text) or [
            Token(*word, lemma(word.norm, "NOUN"), "NOUN", 0 if index else ROOT, "dep" if index else "root")
            for index, word in enumerate(split_words(text))
        ]
        sentences += [tuple(t._replace(start=t.start + offset, end=t.end + offset) for t in tokens)] * bool(
            tokens
        )
        offset += len(text) + 1
    return Document(" ".join(texts), tuple(sentences))


class FixedParser:
    name = "fixed"

    def parse(self, texts, words):
        return [parsed(text) for text in texts]


def findings(files, *texts):
    """Suppressed ones too."""
    return [detection.finding for detection in Detector(load(files)).detect(parsed(*texts))]


def spans(files, *texts, rule=None):
    text = " ".join(texts)
    return [text[f.start : f.end] for f in findings(files, *texts) if not f.guard and rule in (None, f.rule)]
