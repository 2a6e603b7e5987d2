"""A progress bar, for a terminal whose screen the results do not fill."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from posdep.cli.source import Source
from posdep.errors import PosdepError
from posdep.formats.reading import count_lines


@contextmanager
def progress_bar(source: Source, label: str, *, wanted: bool) -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with the line reached and the number of records done."""
    if not (wanted and sys.stderr.isatty()) or source.typed:
        yield lambda line, done: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

    total = None
    # A damaged file is reported when the run gets to the damage.
    with suppress(PosdepError):
        total = count_lines(source.file, source.encoding) if source.file else None
    done_column = TextColumn("{task.fields[done]:,} records")
    columns = [TextColumn(label), BarColumn(), TaskProgressColumn(), done_column, TimeRemainingColumn()]
    console = Console(stderr=True)
    with Progress(
        *columns, console=console, transient=True, redirect_stdout=False, refresh_per_second=2
    ) as bar:
        task = bar.add_task(label, total=total, done=0)
        yield lambda line, done: bar.update(task, completed=line, done=done)
