"""The run that `check`, `neutralize` and `translate` share."""

import sys
from collections.abc import Callable

from posdep.api import Pipeline
from posdep.cli.batching import batches
from posdep.cli.destination import Destination
from posdep.cli.engine import Engine
from posdep.cli.render.progress import progress_bar
from posdep.cli.render.summary import Notices, Tally, say
from posdep.cli.source import Source
from posdep.formats.layout import Layout
from posdep.formats.resuming import RESUMABLE
from posdep.results import Checked, Neutralized, Translated

_RESULTS = {"check": Checked, "neutralize": Neutralized, "translate": Translated}


def run(
    pipeline: Pipeline,
    source: Source,
    destination: Destination,
    engine: Engine,
    lang: str | None = None,
    explain: Callable[[str], None] | None = None,
) -> int:
    """Write every record's result, and return the exit code. `explain` adds to each on the screen."""
    command, records = destination.command, source.records
    layout = Layout(records, _RESULTS[command], list(pipeline.stages.policy.categories))
    tally = Tally(rewrites=command != "check")
    # The text format shows errors and warnings in their place, and the others but plain text carry warnings.
    in_place = destination.format == "text" and destination.path is None
    notices = Notices(records, errors=not in_place, warnings=destination.format in ("plain", "line"))
    try:
        with (
            engine.operation(pipeline, command, source) as operation,
            destination.open(source, layout, pipeline, tally, lang) as (writer, out),
            progress_bar(source, command, wanted=not destination.on_screen) as advance,
        ):
            for batch in batches(source.bursts(), operation):
                with destination.writing():
                    for part in [[outcome] for outcome in batch] if explain else [batch]:
                        writer.write(part)
                        if explain and part[0].result:
                            explain(part[0].record.text)
                    out.flush()
                    tally.add(batch)
                notices.show(batch)
                advance(batch[-1].record.line, tally.records)
            tally.complete = True
    except KeyboardInterrupt:
        if destination.path:
            hint = " Add --resume to continue." if destination.format in RESUMABLE else ""
            say(f"Stopped after {tally.records:,} records.{hint}")
        elif source.prompted:
            print(file=sys.stderr)
        raise
    notices.close()
    if _wants_summary(source, destination, tally):
        say(tally.summary() + (f" Written to {destination.path}." if destination.path else ""))
    return tally.exit_code


def _wants_summary(source: Source, destination: Destination, tally: Tally) -> bool:
    if destination.path:
        return True
    if destination.format == "plain":
        return bool(tally.records > 1 or tally.offensive or tally.changes)
    return destination.format == "text" and not source.typed and tally.records > 1
