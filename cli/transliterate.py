"""`posdep transliterate`."""

import typer

from posdep.cli import options


def transliterate(
    texts: options.Texts = None,
    source: options.Input = None,
    column: options.Column = None,
    format: options.OutputFormat = None,
    output: options.Output = None,
    encoding: options.Encoding = None,
) -> None:
    """Turn Tanglish into Tamil script.

    English words, links and numbers stay as they are. Nothing is checked for abuse: `translate` does both.
    """
    from posdep.api import Operation
    from posdep.cli.destination import Destination
    from posdep.cli.labelling import run_labelling
    from posdep.cli.source import open_source
    from posdep.dravidian.transliteration import Transliterated, Transliterator
    from posdep.neural.classifier.shipped import ShippedModels

    destination = Destination.choose("transliterate", format, output, False)
    records = open_source(texts, source, output, column, encoding)
    transliterator = Transliterator(ShippedModels().statistics())
    operation = Operation(lambda batch: list(map(transliterator, batch)))
    raise typer.Exit(run_labelling(operation, records, destination, Transliterated, "transliteration"))
