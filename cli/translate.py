"""`posdep translate`."""

from typing import Annotated

import typer

from posdep.cli import options


def translate(
    texts: options.Texts = None,
    source: options.Input = None,
    column: options.Column = None,
    policy: options.Policy = None,
    mode: options.ActionMode = None,
    model: options.Model = None,
    beam: Annotated[
        int | None,
        typer.Option(metavar="N", help="How many translations to keep in the search. 1 is fastest."),
    ] = None,
    rewriter: options.Rewriter = None,
    masked_lm: options.MaskedLm = None,
    lang: options.Lang = None,
    parser: options.Parser = None,
    format: options.OutputFormat = None,
    output: options.Output = None,
    resume: options.Resume = False,
    encoding: options.Encoding = None,
    engine: options.RunOn = options.EngineName.local,
    address: options.Address = None,
    workers: options.Workers = None,
    gpus: options.Gpus = 0,
) -> None:
    """Translate English into Tamil without its abuse.

    Piped, it prints only the Tamil, a line for each record. Exits with 1 if something was withheld.
    """
    from posdep.api import Pipeline
    from posdep.cli.destination import Destination
    from posdep.cli.engine import Engine
    from posdep.cli.running import run
    from posdep.cli.source import open_source

    destination = Destination.choose("translate", format, output, resume)
    records = open_source(texts, source, output, column, encoding, lang)
    pipeline = Pipeline(
        policy=policy,
        mode=mode and mode.value,
        model=model,
        beam=beam,
        rewriter=rewriter,
        masked_lm=masked_lm,
        lang=lang and lang.value,
        parser=parser or records.parser,
    )
    raise typer.Exit(run(pipeline, records, destination, Engine(engine, address, workers, gpus), lang))
