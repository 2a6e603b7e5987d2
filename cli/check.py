"""`posdep check`."""

from enum import StrEnum
from functools import partial
from typing import Annotated

import typer

from posdep.cli import options
from posdep.errors import PosdepError


class CheckedLanguage(StrEnum):
    en = "en"
    ta = "ta"
    ml = "ml"


def check(
    texts: options.Texts = None,
    source: options.Input = None,
    column: options.Column = None,
    policy: options.Policy = None,
    lang: Annotated[CheckedLanguage | None, typer.Option(help="The language of the input.")] = None,
    why: Annotated[
        str | None, typer.Option(metavar="RULE", help="Also show why this rule did or did not match.")
    ] = None,
    model: options.Model = None,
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
    """Find abuse and explain it.

    Exits with 1 if there is a finding.
    """
    from posdep.api import Pipeline
    from posdep.cli.destination import Destination
    from posdep.cli.engine import Engine
    from posdep.cli.running import run
    from posdep.cli.source import open_source

    destination = Destination.choose("check", format, output, resume)
    if why and (destination.path or destination.format != "text"):
        raise PosdepError("--why explains on the screen. Leave out --output and --format.")
    records = open_source(texts, source, output, column, encoding, lang)
    pipeline = Pipeline(policy=policy, model=model, lang=lang and lang.value, parser=parser or records.parser)
    explain = None
    if why:
        from rich.console import Console

        from posdep.cli.render.why import show_why

        explain = partial(show_why, pipeline, why, console=Console(highlight=False))
    raise typer.Exit(
        run(pipeline, records, destination, Engine(engine, address, workers, gpus), lang, explain)
    )
