"""The options that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option


class Format(StrEnum):
    text = "text"
    jsonl = "jsonl"
    line = "line"
    html = "html"
    csv = "csv"
    tsv = "tsv"


class Mode(StrEnum):
    neutralize = "neutralize"
    faithful = "faithful"
    mask = "mask"
    block = "block"


class Language(StrEnum):
    en = "en"
    ta = "ta"


class EngineName(StrEnum):
    local = "local"
    ray = "ray"


Texts = Annotated[
    list[str] | None,
    Argument(metavar="TEXT", help="Each is one record. With none and no --input, standard input is read."),
]
Input = Annotated[
    Path | None,
    Option(
        "--input",
        "-i",
        metavar="FILE",
        help="Read a text, CSV, TSV, JSON Lines, xlsx or CoNLL-U file, gzipped or not.",
    ),
]
Column = Annotated[
    str | None,
    Option(
        "--column",
        "-c",
        metavar="NAME",
        help="The column with the text, if its name does not make that plain.",
    ),
]
Encoding = Annotated[
    str | None,
    Option("--encoding", metavar="NAME", help="The input's encoding, if it is not detected rightly."),
]
Output = Annotated[
    Path | None,
    Option(
        "--output", "-o", metavar="FILE", help="Write to a .txt, .jsonl, .csv, .tsv, .xlsx or .html file."
    ),
]
OutputFormat = Annotated[Format | None, Option("--format", "-f", help="How to show the results.")]
Resume = Annotated[bool, Option("--resume", help="Continue an interrupted run's --output.")]
Policy = Annotated[
    Path | None, Option("--policy", "-p", metavar="DIR", help="Your policy, which extends the default one.")
]
Model = Annotated[
    str | None,
    Option("--model", "-m", metavar="NAME|DIR", help="A model to use in place of the embedded one."),
]
ActionMode = Annotated[
    Mode | None, Option("--mode", help="One action for every finding, in place of the policy's.")
]
Lang = Annotated[
    Language | None, Option("--lang", help="The language of the input. By default it is recognised.")
]
Rewriter = Annotated[
    Path | None,
    Option("--rewriter", metavar="DIR", help="A model from `posdep train rewriter`, tried before the rules."),
]
MaskedLm = Annotated[
    str | None,
    Option(
        "--masked-lm", metavar="NAME|DIR", help="A masked language model, to replace offensive Tamil words."
    ),
]
Parser = Annotated[
    str | None,
    Option("--parser", metavar="NAME", help="Where trees come from: embedded, spacy, stanza or conllu."),
]
RunOn = Annotated[EngineName, Option("--engine", help="ray spreads a file over many workers.")]
Address = Annotated[
    str | None,
    Option("--address", metavar="ADDRESS", help="A Ray cluster. By default a local one is started."),
]
Workers = Annotated[
    int | None, Option("--workers", min=1, metavar="N", help="The most Ray workers. By default one a CPU.")
]
Gpus = Annotated[float, Option("--gpus", min=0, metavar="X", help="GPUs for each Ray worker.")]
