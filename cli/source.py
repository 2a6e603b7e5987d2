"""Where a command's records come from: arguments, a file, a pipe or a prompt."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from importlib import import_module
from itertools import count
from pathlib import Path

from posdep.cli.batching import Bursts, accepted
from posdep.errors import PosdepError
from posdep.formats.parsed_text import SUFFIXES
from posdep.formats.reading import read_arguments, read_records, typed_record
from posdep.formats.records import Record, Records
from posdep.formats.text_file import STDIN, suffix
from posdep.formats.writing import refuse_overwriting


@dataclass(frozen=True)
class Source:
    records: Records
    file: Path | None = None
    """Set for a regular file, which can be measured and never keeps a reader waiting."""
    encoding: str | None = None
    typed: bool = False
    """Whether the records are arguments or prompted lines, which the user has just seen."""
    prompted: bool = False

    @property
    def parser(self) -> str | None:
        """The one to use if none is named."""
        return "conllu" if self.file and suffix(self.file) in SUFFIXES else None

    def bursts(self) -> Iterable[Iterable[Record]]:
        if self.prompted:
            return ([record] for record in self.records)
        return [self.records] if self.file or self.typed else Bursts(self.records)


def open_source(
    texts: list[str] | None,
    path: Path | None,
    output: Path | None,
    column: str | None = None,
    encoding: str | None = None,
    lang: str | None = None,
) -> Source:
    """Open the input of a run that writes to `output`, or to standard output."""
    if texts and path:
        raise PosdepError("Give either texts or --input, not both.")
    if texts and column:
        raise PosdepError("--column picks a column of a table. Name the table with --input FILE.")
    if texts:
        return Source(_accepted(read_arguments(texts)), typed=True)
    if path is None and column is None and sys.stdin and sys.stdin.isatty():
        return Source(_accepted(Records(STDIN, _prompt())), typed=True, prompted=True)
    path = None if path == Path("-") else path
    refuse_overwriting(path, output)
    records = _accepted(read_records(path, column, encoding, lang or "en"))
    return Source(records, path if path and path.is_file() else None, encoding)


def _accepted(records: Records) -> Records:
    return replace(records, stream=map(accepted, records))


def _prompt() -> Iterator[Record]:
    if sys.stdout.isatty():
        with suppress(ImportError):
            import_module("readline")  # Loading it gives input() a history and line editing.
    sys.stdin.reconfigure(errors="surrogateescape")  # type: ignore[union-attr]
    print("Type a line and press Enter. Ctrl-D ends.", file=sys.stderr)
    for number in count(1):
        try:
            if not sys.stdout.isatty():
                print("> ", end="", file=sys.stderr, flush=True)
            yield typed_record(input("> " * sys.stdout.isatty()), number)
        except EOFError:
            print(file=sys.stderr)
            return
