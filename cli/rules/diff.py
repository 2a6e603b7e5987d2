"""`posdep rules diff`"""

import sys
from collections import Counter
from enum import StrEnum
from itertools import tee
from pathlib import Path
from typing import Annotated

import typer

from posdep.cli import options
from posdep.errors import PosdepError
from posdep.formats.escaping import one_line


class Format(StrEnum):
    text = "text"
    jsonl = "jsonl"


Against = Annotated[
    Path | None,
    typer.Option("--against", metavar="DIR", help="The policy to compare with. By default, the default one."),
]


def diff(
    texts: options.Texts = None,
    source: options.Input = None,
    column: options.Column = None,
    encoding: options.Encoding = None,
    policy: options.Policy = None,
    against: Against = None,
    form: Annotated[
        Format, typer.Option("--format", "-f", help="How to show the differences.")
    ] = Format.text,
) -> None:
    """Show the records whose findings or actions a policy changes."""
    from posdep.api import Pipeline
    from posdep.authoring.comparing import compare
    from posdep.cli.render.differences import show_difference, summary
    from posdep.cli.source import open_source
    from posdep.engine.detector import Detector
    from posdep.policy.loading import load_policy

    if policy is None and against is None:
        raise PosdepError("Name the policy to compare with the default one: --policy DIR")
    pipeline, old = Pipeline(policy=policy), Detector(load_policy(against))
    records = open_source(texts, source, None, column, encoding).records
    for note in records.notes:
        print(one_line(note), file=sys.stderr)
    listed, parsed = tee(records)
    documents = pipeline.parse("" if record.error else record.text for record in parsed)
    counts: Counter[str] = Counter()
    for record, document in zip(listed, documents, strict=True):
        difference = compare(old, pipeline.stages.detector, document)
        counts["unread" if record.error else difference.kind if difference else "same"] += 1
        if record.error:
            print(one_line(f"{records.name}:{record.line}: {record.error}"), file=sys.stderr)
        elif difference:
            show_difference(difference, records.name, record.line, as_json=form == Format.jsonl)
    print(summary(counts), file=sys.stdout if form == Format.text else sys.stderr)
    if counts["unread"]:
        raise typer.Exit(2)
