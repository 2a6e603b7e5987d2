"""Reads the sentences of a CoNLL-U file as records that carry their trees."""

from collections.abc import Iterator, Sequence
from typing import Self

from posdep.document import ROOT, Sentence
from posdep.errors import PosdepError
from posdep.formats.conllu import Block, read_blocks
from posdep.formats.records import Record, Records, decoded
from posdep.formats.text_file import TextFile

SUFFIXES = ("conllu", "conll")

_LONGEST = 1000
"""In words. A sentence with a tree cannot be cut, and the encoder takes quadratic time."""


class ParsedText(str):
    """A sentence with its tree. It goes wherever a text goes."""

    tokens: Sentence

    def __new__(cls, text: str, tokens: Sentence = ()) -> Self:
        parsed = super().__new__(cls, text)
        parsed.tokens = tokens
        return parsed

    def __eq__(self, other: object) -> bool:
        """Equal texts share a result, so two trees of one sentence must differ."""
        return super().__eq__(other) is True and self.tokens == getattr(other, "tokens", None)

    __hash__ = str.__hash__


def read_parsed(file: TextFile) -> Records:
    return Records(file.name, _records(file))


def _records(file: TextFile) -> Iterator[Record]:
    last = 0

    def lines() -> Iterator[str]:
        nonlocal last
        for number, line in enumerate(file.lines, 1):
            last = number if line.strip() else last
            yield line

    for block in read_blocks(lines(), file.name):
        yield _record(block, last - len(block.lines) + 1)


def _record(block: Block, line: int) -> Record:
    text, starts = _as_typed(block)
    plain = decoded(text, line, {}, text)
    if plain.error or all(row[6] == "_" for row in block.rows):
        return plain
    if len(starts) > _LONGEST:
        return Record(text, line, error=f"The sentence has {len(starts):,} words; the limit is {_LONGEST:,}.")
    try:
        tokens = block.tokens
    except PosdepError:
        tokens = ()
    if not _is_tree([token.head for token in tokens]):
        return Record(text, line, error="The HEAD column of this sentence is not a tree with one root.")
    placed = (
        t._replace(start=start, end=start + len(t.text)) for t, start in zip(tokens, starts, strict=True)
    )
    return Record(ParsedText(text, tuple(placed)), line)


def _as_typed(block: Block) -> tuple[str, list[int]]:
    """The sentence with its own spacing, and where each word starts."""
    parts, starts, length = [], [], 0
    joined_until, ends_joined = 0, False
    for row in (line.split("\t") for line in block.lines if not line.startswith("#")):
        touches = "SpaceAfter=No" in row[9].split("|")
        if (last := row[0].partition("-")[2]).isdecimal():  # Words that were typed as one.
            joined_until, ends_joined = int(last), touches
        elif row[0].isdecimal():
            touches = touches or int(row[0]) < joined_until or (int(row[0]) == joined_until and ends_joined)
            starts.append(length)
            parts.append(row[1] + " " * (not touches))
            length += len(parts[-1])
    return "".join(parts[:-1]) + block.rows[-1][1], starts


def _is_tree(heads: Sequence[int]) -> bool:
    reached = level = {ROOT}
    while level := {index for index, head in enumerate(heads) if head in level}:
        reached = reached | level
    return heads.count(ROOT) == 1 and len(reached) == len(heads) + 1
