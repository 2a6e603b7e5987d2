"""Where a command's results go, and in which format."""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

from posdep.api import Pipeline
from posdep.cli.interrupts import uninterrupted
from posdep.cli.render.summary import Tally
from posdep.cli.source import Source
from posdep.errors import PosdepError
from posdep.formats.layout import Layout
from posdep.formats.resuming import RESUMABLE, EarlierOutput
from posdep.formats.text_file import suffix
from posdep.formats.writing import (
    DelimitedWriter,
    JsonLinesWriter,
    PlainWriter,
    WorkbookWriter,
    Writer,
    create_text,
)

_BY_SUFFIX = {
    "txt": "plain", "jsonl": "jsonl", "ndjson": "jsonl", "csv": "csv", "tsv": "tsv", "xlsx": "xlsx",
    "html": "html", "htm": "html",
}  # fmt: skip


@dataclass(frozen=True)
class Destination:
    command: str
    format: str
    """One of `--format`'s, or `xlsx`, or `plain` for the resulting text alone."""
    path: Path | None
    resume: bool

    @staticmethod
    def choose(command: str, format: str | None, path: Path | None, resume: bool) -> "Destination":
        path = None if path == Path("-") else path
        named = _BY_SUFFIX.get(suffix(path)) if path else "text" if sys.stdout.isatty() else "plain"
        if format and named == "xlsx":
            raise PosdepError(f"{path} is a workbook, not {format}. Leave out --format.")
        chosen = format or ("text" if named == "plain" and command == "check" else named)
        if chosen is None:
            raise PosdepError(f"End {path} in .txt, .jsonl, .csv, .tsv, .xlsx or .html, or give a --format.")
        if resume and path is None:
            raise PosdepError("--resume needs the --output FILE to continue.")
        if resume and chosen not in RESUMABLE:
            raise PosdepError(
                f"The {chosen} format cannot be resumed. Write to a .jsonl, .csv, .tsv or .xlsx file."
            )
        return Destination(command, str(chosen), path, resume)

    @property
    def on_screen(self) -> bool:
        return self.path is None and sys.stdout.isatty()

    def writing(self) -> AbstractContextManager[None]:
        """A write to a file is finished before Ctrl-C takes effect. One to a pipe may never finish."""
        return uninterrupted() if self.path and self.path.is_file() else nullcontext()

    @contextmanager
    def open(
        self, source: Source, layout: Layout, pipeline: Pipeline, tally: Tally, lang: str | None
    ) -> Iterator[tuple[Writer, TextIO]]:
        """The writer, and the stream to flush. Resuming takes the finished records out of `source`."""
        earlier = None
        if self.resume and self.path and self.path.is_file() and self.path.stat().st_size:
            earlier = EarlierOutput(self.path, self.format, layout)
            for row in earlier.skip(source.records.stream):
                tally.add_finished(row)
        with ExitStack() as stack:
            out = sys.stdout
            writer: Writer
            if self.path and self.format == "xlsx":
                writer = WorkbookWriter(self.path, layout, earlier.sheet_rows() if earlier else ())
            else:
                if earlier:
                    earlier.trim()
                if self.path:
                    out = stack.enter_context(create_text(self.path, append=bool(earlier)))
                writer = self._text_writer(out, source, layout, pipeline, tally, lang, fresh=not earlier)
            try:
                yield writer, out
            finally:
                with self.writing():
                    writer.close()

    def _text_writer(
        self,
        out: TextIO,
        source: Source,
        layout: Layout,
        pipeline: Pipeline,
        tally: Tally,
        lang: str | None,
        *,
        fresh: bool,
    ) -> Writer:
        if self.format == "plain":
            return PlainWriter(out)
        if self.format == "jsonl":
            return JsonLinesWriter(out, layout)
        if self.format in ("csv", "tsv"):
            if self.path and self.format == "csv" and fresh:
                out.write("\ufeff")  # Without it, Excel garbles Tamil.
            return DelimitedWriter(out, layout, self.format, header=fresh)
        if self.format == "html":
            from posdep.cli.render.page import PageWriter

            title = f"posdep {self.command}" + ("" if source.typed else f": {source.records.name}")
            parse = pipeline.parse if lang in (None, "en") else None
            return PageWriter(out, title, tally, pipeline.stages.policy, parse)
        from posdep.cli.render.text import LineWriter, TextWriter

        if self.format == "line":
            return LineWriter(out, source.records.name)
        return TextWriter(out, None if source.typed else source.records.name, pipeline.stages.policy)
