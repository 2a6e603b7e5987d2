"""`posdep parse`."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from posdep.cli import options


class TreeFormat(StrEnum):
    conllu = "conllu"
    tree = "tree"
    text = "text"
    jsonl = "jsonl"


def parse(
    texts: options.Texts = None,
    source: options.Input = None,
    column: options.Column = None,
    model: options.Model = None,
    parser: options.Parser = None,
    format: Annotated[
        TreeFormat | None,
        typer.Option(
            "--format", "-f", help="By default, tree in a terminal and conllu elsewhere. text is tree."
        ),
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write to a .conllu or .jsonl file.")
    ] = None,
    encoding: options.Encoding = None,
) -> None:
    """Show the tags and the dependency tree that rules see.

    A .conllu file keeps its words, and gets its other columns filled.
    """
    from posdep.cli.parsing import run_parse
    from posdep.formats.text_file import suffix

    output = None if output == Path("-") else output
    on_screen = output is None and sys.stdout.isatty()
    usual = "jsonl" if output and suffix(output) == "jsonl" else "tree" if on_screen else "conllu"
    raise typer.Exit(run_parse(texts, source, output, format or usual, column, encoding, model, parser))
