"""The run that `classify` and `transliterate` share: one small result for each record."""

import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import Any, TextIO

from posdep.api import Operation
from posdep.cli.batching import batches
from posdep.cli.destination import Destination
from posdep.cli.render.progress import progress_bar
from posdep.cli.render.summary import Notices, counted, say
from posdep.cli.source import Source
from posdep.errors import PosdepError
from posdep.formats.escaping import one_line
from posdep.formats.layout import Layout, Outcome
from posdep.formats.records import Records
from posdep.formats.writing import DelimitedWriter, JsonLinesWriter, WorkbookWriter, Writer, create_text


class _Layout(Layout):
    def __init__(self, records: Records, kind: Any, key: str, scores: Sequence[str]) -> None:
        super().__init__(records, kind, scores)
        self._results = [key]


class _LineWriter(Writer):
    """A record with an error leaves an empty line, so that the rest stay in step."""

    def __init__(self, out: TextIO, line: Callable[[Any], str]) -> None:
        self._out, self._line = out, line

    def write(self, outcomes: Sequence[Outcome[Any]]) -> None:
        self._out.writelines(f"{one_line(self._line(o.result)) if o.result else ''}\n" for o in outcomes)


def run_labelling(
    operation: Operation[Any],
    source: Source,
    destination: Destination,
    kind: type,
    key: str,
    scores: Sequence[str] = (),
) -> int:
    """Write every record's result, of type `kind`, and return the exit code. `key` is its main field."""
    if destination.format in ("line", "html"):
        raise PosdepError(
            f"{destination.command} has no {destination.format} format. Use text, jsonl, csv or tsv."
        )
    layout = _Layout(source.records, kind, key, scores)
    notices = Notices(source.records, errors=True, warnings=False)
    done = failed = 0
    with ExitStack() as stack:
        path, out = destination.path, sys.stdout
        if path and destination.format != "xlsx":
            out = stack.enter_context(create_text(path))
        writer = _writer(destination, out, layout, key)
        stack.callback(writer.close)
        advance = stack.enter_context(
            progress_bar(source, destination.command, wanted=not destination.on_screen)
        )
        for batch in batches(source.bursts(), operation):
            with destination.writing():
                writer.write(batch)
                out.flush()
            done, failed = done + len(batch), failed + sum(outcome.result is None for outcome in batch)
            notices.show(batch)
            advance(batch[-1].record.line, done)
    notices.close()
    if path or (done > 1 and not source.typed):
        say(
            counted(done, "record")
            + f", {failed:,} unreadable" * bool(failed)
            + f". Written to {path}." * bool(path)
        )
    return 2 if failed else 0


def _writer(destination: Destination, out: TextIO, layout: Layout, key: str) -> Writer:
    if destination.path and destination.format == "xlsx":
        return WorkbookWriter(destination.path, layout)
    if destination.format == "jsonl":
        return JsonLinesWriter(out, layout)
    if destination.format in ("csv", "tsv"):
        if destination.path and destination.format == "csv":
            out.write("\ufeff")  # Without it, Excel garbles Tamil.
        return DelimitedWriter(out, layout, destination.format, header=True)
    return _LineWriter(out, str if destination.format == "text" else lambda result: getattr(result, key))
