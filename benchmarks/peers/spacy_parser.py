"""spaCy's small English model, tagging and parsing alone: python spacy_parser.py TEXTS PROCESSES"""

import sys
from pathlib import Path

import spacy

if __name__ == "__main__":
    nlp = spacy.load("en_core_web_sm", exclude=["ner", "lemmatizer"])
    for document in nlp.pipe(
        Path(sys.argv[1]).read_text().splitlines(), n_process=int(sys.argv[2]), batch_size=256
    ):
        print([token.head.i for token in document])
