"""The run behind `posdep parse`."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TextIO

from posdep.api import Pipeline
from posdep.cli.batching import batches
from posdep.cli.render.progress import progress_bar
from posdep.cli.render.summary import Notices
from posdep.cli.source import Source, open_source
from posdep.document import Document, Sentence
from posdep.errors import PosdepError
from posdep.formats.conllu import Block, read_blocks, write_sentence
from posdep.formats.escaping import json_line, printable
from posdep.formats.layout import error_object
from posdep.formats.parsed_text import SUFFIXES
from posdep.formats.text_file import TextFile, is_undecoded, open_text, suffix
from posdep.formats.writing import create_text, refuse_overwriting

_BATCH_SENTENCES = 512


@dataclass(frozen=True)
class _Printer:
    out: TextIO
    format: str

    def write(self, document: Document, conllu: Iterable[str]) -> None:
        if self.format == "conllu":
            self.out.write(printable("".join(conllu)))
        elif self.format == "jsonl":
            sentences = [list(_objects(sentence)) for sentence in document.sentences]
            self.out.write(json_line({"text": document.text, "sentences": sentences}) + "\n")
        else:
            from posdep.cli.render.screen import Screen
            from posdep.cli.render.tree import text_tree

            screen = Screen.of(self.out)
            for sentence in document.sentences:
                typed = screen.paint(document.text[sentence[0].start : sentence[-1].end])
                self.out.write("\n".join([typed, *text_tree(sentence, screen)]) + "\n\n")


def run_parse(
    texts: list[str] | None,
    path: Path | None,
    output: Path | None,
    format: str,
    column: str | None,
    encoding: str | None,
    model: str | None,
    parser: str | None,
) -> int:
    """Write every record's trees, and return the exit code."""
    source: Source | TextFile
    if path and not texts and suffix(path) in SUFFIXES:
        refuse_overwriting(path, output)
        source = open_text(path, encoding)
    else:
        source = open_source(texts, path, output, column, encoding)
    pipeline = Pipeline(model=model, parser=parser)
    with create_text(output) if output else nullcontext(sys.stdout) as out:
        if isinstance(source, Source):
            return _parse_records(pipeline, source, _Printer(out, format))
        _fill(pipeline, read_blocks(_decoded_lines(source), source.name), _Printer(out, format))
        return 0


def _parse_records(pipeline: Pipeline, source: Source, printer: _Printer) -> int:
    notices = Notices(source.records, errors=True, warnings=False)
    done = failed = 0
    with progress_bar(source, "parse", wanted=not printer.out.isatty()) as advance:
        for batch in batches(source.bursts(), pipeline.parse):
            for outcome in batch:
                done += 1
                if document := outcome.result:
                    numbered = enumerate(document.sentences, 1)
                    printer.write(
                        document, (write_sentence(document.text, s, f"{done}-{n}") for n, s in numbered)
                    )
                    continue
                failed += 1
                if printer.format == "jsonl":
                    printer.out.write(json_line(error_object(outcome.record)) + "\n")
            printer.out.flush()
            notices.show(batch)
            advance(batch[-1].record.line, done)
    notices.close()
    return 2 if failed else 0


def _fill(pipeline: Pipeline, blocks: Iterator[Block], printer: _Printer) -> None:
    while batch := list(islice(blocks, _BATCH_SENTENCES)):
        documents = pipeline.stages.parser.parse([b.text for b in batch], [[b.words] for b in batch])
        for block, document in zip(batch, documents, strict=True):
            printer.write(document, [block.filled(document.sentences[0])])


def _decoded_lines(file: TextFile) -> Iterator[str]:
    for number, line in enumerate(file.lines, 1):
        if is_undecoded(line):
            raise PosdepError(
                f"{file.name}:{number}: some bytes are not text. Use UTF-8, or name the --encoding."
            )
        yield line


def _objects(sentence: Sentence) -> Iterator[dict[str, str | int]]:
    """Numbered as in CoNLL-U: from 1, with 0 for the root's head."""
    for number, token in enumerate(sentence, 1):
        word = {
            "id": number,
            "text": token.text,
            "start": token.start,
            "end": token.end,
            "lemma": token.lemma,
        }
        yield {**word, "upos": token.upos, "head": token.head + 1, "deprel": token.deprel}  # type: ignore[dict-item]
