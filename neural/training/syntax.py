"""The tagging and parsing task."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import torch
from torch import Tensor
from torch.nn import functional as F

from posdep.document import DEPRELS, ROOT, UPOS, Sentence, Word
from posdep.formats.conllu import read_blocks
from posdep.neural.model.encoder import Encoding, pick
from posdep.neural.model.layers import MASKED
from posdep.neural.model.network import Network
from posdep.neural.pieces import Pieces, padded
from posdep.neural.training.corpora import Folders, batched, repeated
from posdep.neural.training.recipe import Corpus
from posdep.neural.training.task import IGNORED, encode, tensor


@dataclass(frozen=True, slots=True)
class Trees:
    pieces: Pieces
    upos: list[int]
    heads: list[int]
    deprels: list[int]

    @property
    def size(self) -> tuple[int, ...]:
        return (len(self.pieces.ids),)


def read_treebank(folders: Folders, corpus: Corpus) -> list[Sentence]:
    return [block.tokens for path, file in folders.open(corpus) for block in read_blocks(file, str(path))]


def arc_scores(model: Network, encoding: Encoding, windows: Sequence[Pieces]) -> Tensor:
    """Scores in which a word can only attach within its own sentence."""
    sentences = tensor(model, padded([window.sentences for window in windows], -1))
    return encoding.arcs.float().masked_fill(sentences[:, :, None] != sentences[:, None, :], MASKED)


def predict_trees(model: Network, encoding: Encoding, windows: Sequence[Pieces]) -> list[Tensor]:
    """Each word's best head, UPOS and relation, [batch, words] each."""
    heads = arc_scores(model, encoding, windows).argmax(-1)
    deprels = model.encoder.labeller(encoding.as_dependent, pick(encoding.as_head, heads))
    return [heads, encoding.upos.argmax(-1), deprels.argmax(-1)]


class SyntaxTask:
    def __init__(self, model: Network, corpora: Sequence[Corpus], folders: Folders) -> None:
        self.model = model
        self.treebanks = [(read_treebank(folders, corpus), corpus.repeat) for corpus in corpora]

    def draw(self, random: Random) -> list[Trees]:
        """Runs of neighbouring sentences, as comments have, some typed all in one case."""
        examples = []
        for sentences, repeat in self.treebanks:
            runs, start = [], 0
            while start < len(sentences):
                length = random.choice((1, 1, 1, 2, 3))
                runs.append(sentences[start : start + length])
                start += length
            for run in repeated(runs, repeat, random):
                recase = random.choices((str, str.lower, str.upper), (88, 9, 3))[0]
                examples.append(self._trees([tuple(t._replace(text=recase(t.text)) for t in s) for s in run]))
        return examples

    def losses(self, batch: Sequence[Trees]) -> dict[str, Tensor]:
        windows = [example.pieces for example in batch]
        encoding = encode(self.model, windows)
        heads, upos, deprels = self._gold(batch)
        labels = self.model.encoder.labeller(
            encoding.as_dependent, pick(encoding.as_head, heads.clamp(min=0))
        )
        arcs = arc_scores(self.model, encoding, windows)
        return {"tagging": _loss(encoding.upos, upos), "parsing": _loss(arcs, heads) + _loss(labels, deprels)}

    def measure(self) -> dict[str, float]:
        right = torch.zeros(4)
        for batch in batched([self._trees([s]) for sentences, _ in self.treebanks for s in sentences], 2000):
            windows = [example.pieces for example in batch]
            gold = self._gold(batch)
            found = predict_trees(self.model, encode(self.model, windows), windows)
            heads, upos, deprels = (a == b for a, b in zip(found, gold, strict=True))
            right += torch.tensor([hits.sum() for hits in (upos, heads, heads & deprels, gold[0] != IGNORED)])
        return dict(zip(("UPOS", "UAS", "LAS"), (100 * right[:3] / right[3]).tolist(), strict=True))

    def _gold(self, batch: Sequence[Trees]) -> list[Tensor]:
        columns = zip(*((example.heads, example.upos, example.deprels) for example in batch), strict=True)
        return [tensor(self.model, padded(column, IGNORED)) for column in columns]

    def _trees(self, sentences: Sequence[Sentence]) -> Trees:
        heads: list[int] = []
        for sentence in sentences:
            offset = len(heads)
            heads += [offset + (i if token.head == ROOT else token.head) for i, token in enumerate(sentence)]
        tokens = [token for sentence in sentences for token in sentence]
        return Trees(
            self.model.english.window([[Word(*token[:5]) for token in sentence] for sentence in sentences]),
            [UPOS.index(token.upos) if token.upos in UPOS else IGNORED for token in tokens],
            heads,
            [_deprel(token.deprel) for token in tokens],
        )


def _deprel(name: str) -> int:
    return next((DEPRELS.index(known) for known in (name, name.split(":")[0]) if known in DEPRELS), IGNORED)


def _loss(logits: Tensor, gold: Tensor) -> Tensor:
    return F.cross_entropy(logits.flatten(0, 1).float(), gold.flatten(), ignore_index=IGNORED)
