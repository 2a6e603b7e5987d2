"""Reads and writes CoNLL-U."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from posdep.document import Sentence, Token, Word
from posdep.errors import PosdepError
from posdep.text.words import as_word

_COLUMNS = 10


@dataclass(frozen=True)
class Block:
    """One sentence of a CoNLL-U file. `lines` also holds its comments and multiword ranges."""

    lines: tuple[str, ...]

    @property
    def rows(self) -> list[list[str]]:
        return [line.split("\t") for line in self.lines if _is_word(line)]

    @property
    def text(self) -> str:
        return " ".join(row[1] for row in self.rows)

    @property
    def words(self) -> list[Word]:
        """The words, with offsets into `text`."""
        words: list[Word] = []
        for row in self.rows:
            words.append(as_word(row[1], words[-1].end + 1 if words else 0))
        return words

    @property
    def tokens(self) -> Sentence:
        """The words with the file's own annotation."""
        rows = self.rows
        if not all(row[6].isdecimal() and int(row[6]) <= len(rows) for row in rows):
            raise PosdepError(f"The sentence {self.text!r} has no tree: a HEAD is missing or out of range.")
        return tuple(
            Token(*word, row[2].lower(), row[3], int(row[6]) - 1, row[7])
            for word, row in zip(self.words, rows, strict=True)
        )

    def filled(self, sentence: Sentence) -> str:
        """The block with the lemmas, tags and tree of `sentence` in place of its own."""
        tokens = iter(sentence)
        lines = []
        for line in self.lines:
            if _is_word(line):
                row = line.split("\t")
                line = _row(row[0], next(tokens), row[4], row[5], row[9])
            lines.append(line)
        return "\n".join(lines) + "\n\n"


def read_blocks(lines: Iterable[str], source: str) -> Iterator[Block]:
    block: list[str] = []
    for number, raw in enumerate(lines, 1):
        line = raw.rstrip("\r\n")
        if line.strip():
            columns = line.split("\t")
            if not line.startswith("#") and (len(columns) != _COLUMNS or not columns[1]):
                raise PosdepError(f"{source}:{number}: a CoNLL-U row needs {_COLUMNS} tab-separated columns.")
            block.append(line)
        elif any(map(_is_word, block)):
            yield Block(tuple(block))
            block = []
    if any(map(_is_word, block)):
        yield Block(tuple(block))


def write_sentence(text: str, sentence: Sentence, identifier: str) -> str:
    """One sentence of `text` as a CoNLL-U block."""
    typed = " ".join(text[sentence[0].start : sentence[-1].end].split())
    lines = [f"# sent_id = {identifier}", f"# text = {typed}"]
    for number, token in enumerate(sentence, 1):
        touches = number < len(sentence) and sentence[number].start == token.end
        misc = "SpaceAfter=No|" * touches + f"TokenRange={token.start}:{token.end}"
        lines.append(_row(str(number), token, "_", "_", misc))
    return "\n".join(lines) + "\n\n"


def _is_word(line: str) -> bool:
    return line.partition("\t")[0].isdecimal()


def _row(number: str, token: Token, xpos: str, features: str, misc: str) -> str:
    keeps_case = token.upos == "PROPN" or token.kind != "word" or token.text == "I"
    form, lemma = (" ".join(cell.split()) or "_" for cell in (token.text, token.lemma))
    cells = [number, form, form if keeps_case else lemma, token.upos, xpos, features]
    return "\t".join([*cells, str(token.head + 1), token.deprel, "_", misc])
