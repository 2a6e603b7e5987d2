"""Scores tags and trees against a treebank, with its own words."""

from collections.abc import Sequence

import numpy as np

from posdep.document import Parser
from posdep.formats.conllu import Block


def score_parsing(parser: Parser, blocks: Sequence[Block]) -> dict[str, float]:
    """As in the CoNLL 2018 task, punctuation counts and relations are compared without their subtypes."""
    documents = parser.parse([block.text for block in blocks], [[block.words] for block in blocks])
    upos, heads, deprels = np.array(
        [
            (
                gold.upos == found.upos,
                gold.head == found.head,
                _universal(gold.deprel) == _universal(found.deprel),
            )
            for block, document in zip(blocks, documents, strict=True)
            for gold, found in zip(block.tokens, document.sentences[0], strict=True)
        ]
    ).T
    return {"UPOS": 100 * upos.mean(), "UAS": 100 * heads.mean(), "LAS": 100 * (heads & deprels).mean()}


def _universal(deprel: str) -> str:
    return deprel.partition(":")[0]
