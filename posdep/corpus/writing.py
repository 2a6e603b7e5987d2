"""Writes one part of a corpus, with its tags and rule labels, in the forms that a recipe reads."""

import json
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from posdep.api import Pipeline
from posdep.corpus.rows import Row
from posdep.formats.conllu import write_sentence
from posdep.formats.writing import create_text

_HEADER = ("id", "en", "ta", "stratum", "origin")
_BATCH = 512


def line(*cells: str) -> str:
    """A row of unquoted TSV."""
    return "\t".join(" ".join(cell.split()) for cell in cells) + "\n"


def write_plain(folder: Path, part: str, rows: Sequence[Row]) -> None:
    with create_text(folder / f"{part}.tsv") as table:
        table.write(line(*_HEADER))
        table.writelines(line(*_cells(part, index, row)) for index, row in enumerate(rows))


def write_annotated(folder: Path, part: str, rows: Sequence[Row], pipeline: Pipeline) -> None:
    """Only rules label: a model that learnt from a model's guesses would learn its faults."""
    with create_text(folder / f"{part}.tsv") as table, create_text(folder / f"{part}.en.conllu") as trees:
        table.write(line(*_HEADER, "label", "spans", "rules"))
        for index, (row, document) in enumerate(
            zip(rows, pipeline.parse(row.en for row in rows), strict=True)
        ):
            findings = (detection.finding for detection in pipeline.stages.detector.detect(document))
            found = [finding for finding in findings if finding.rule and not finding.guard]
            label = ",".join(sorted({finding.category for finding in found})) or "none"
            spans = json.dumps([[finding.start, finding.end] for finding in found])
            rules = ",".join(dict.fromkeys(str(finding.rule) for finding in found))
            table.write(line(*_cells(part, index, row), label, spans, rules))
            for number, sentence in enumerate(document.sentences, 1):
                trees.write(write_sentence(document.text, sentence, f"{_id(part, index)}-{number}"))


def write_tamil_trees(
    folder: Path, part: str, rows: Sequence[Row], conllu: Callable[[list[str], list[str]], Iterable[str]]
) -> None:
    with create_text(folder / f"{part}.ta.conllu") as trees:
        for start in range(0, len(rows), _BATCH):
            indices = range(start, min(start + _BATCH, len(rows)))
            trees.writelines(conllu([rows[i].ta for i in indices], [_id(part, i) for i in indices]))


def _id(part: str, index: int) -> str:
    return f"{part}-{index + 1}"


def _cells(part: str, index: int, row: Row) -> tuple[str, ...]:
    return _id(part, index), row.en, row.ta, row.stratum, row.origin
