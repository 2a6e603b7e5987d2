"""`posdep classify`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from posdep.cli import options
from posdep.errors import PosdepError


def classify(
    model: Annotated[
        Path, typer.Option("--model", "-m", metavar="DIR", help="A folder from `posdep train classifier`.")
    ],
    texts: options.Texts = None,
    source: options.Input = None,
    column: options.Column = None,
    against: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="A column of true labels: print figures in place of the results."),
    ] = None,
    format: options.OutputFormat = None,
    output: options.Output = None,
    encoding: options.Encoding = None,
) -> None:
    """Label texts with a classifier that you trained."""
    from posdep.api import Operation
    from posdep.cli.destination import Destination
    from posdep.cli.labelling import run_labelling
    from posdep.cli.source import open_source
    from posdep.formats.escaping import printable
    from posdep.neural.classifier.opening import open_classifier
    from posdep.neural.classifier.report import Report
    from posdep.neural.classifier.results import Classified, classified
    from posdep.neural.classifier.rows import Rows

    if against:
        if not source or texts or format or output or encoding:
            raise PosdepError(
                "--against prints figures for a table. Give only --input, --column and --model."
            )
        print(printable(str(Report.on(open_classifier(model), Rows.read(source, column, against)))))
        return
    destination = Destination.choose("classify", format, output, False)
    records = open_source(texts, source, output, column, encoding)
    classifier = open_classifier(model)
    operation = Operation(partial(classified, classifier))
    raise typer.Exit(run_labelling(operation, records, destination, Classified, "label", classifier.labels))
