"""`posdep eval`: figures for a model and a policy on a labelled file."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

import posdep
from posdep.cli import options
from posdep.errors import PosdepError, suggest

app = typer.Typer(
    help="Measure a model and a policy on a labelled file.", no_args_is_help=True, rich_markup_mode=None
)

File = Annotated[Path, Argument(metavar="FILE")]
Json = Annotated[bool, Option("--json", help="Print one JSON object.")]
Rows = Annotated[int | None, Option(min=1, help="Use only this many rows from the top.")]
Reference = Annotated[list[str] | None, Option(help="A column of human rewrites. By default `rewrite`.")]


@app.command()
def parsing(
    file: File, model: options.Model = None, parser: options.Parser = None, as_json: Json = False
) -> None:
    """UPOS, UAS and LAS on a CoNLL-U treebank, with its own words."""
    from posdep.evaluation.parsing import score_parsing
    from posdep.formats.conllu import read_blocks
    from posdep.formats.text_file import open_text

    if not (blocks := list(read_blocks(open_text(file).lines, str(file)))):
        raise PosdepError(f"{file} has no sentences.")
    _show(score_parsing(posdep.Pipeline(model=model, parser=parser).stages.parser, blocks), as_json)


@app.command()
def translation(
    file: File,
    source: str = "en",
    target: str = "ta",
    align_with: Annotated[
        list[Path] | None,
        Option(help="Other pairs to learn word alignments from, for the hallucination rate."),
    ] = None,
    policy: options.Policy = None,
    mode: options.ActionMode = None,
    model: options.Model = None,
    beam: int | None = None,
    rows: Rows = None,
    as_json: Json = False,
) -> None:
    """BLEU, chrF++ and TER of the whole pipeline against references."""
    from posdep.evaluation.tables import read_columns
    from posdep.evaluation.translation import Aligner, score_translation

    sources, references = read_columns(file, source, target, rows=rows)
    pairs = [
        pair for path in align_with or () for pair in zip(*read_columns(path, source, target), strict=True)
    ]
    pipeline = posdep.Pipeline(policy=policy, mode=mode and mode.value, model=model, beam=beam)
    found = [result.translation for result in pipeline.translate(sources)]
    scores = score_translation(found, references)
    figures: dict[str, Any] = {
        name: {"score": score, "signature": how} for name, (score, how) in scores.items()
    }
    if pairs:
        aligner = Aligner(pairs)
        rates = (aligner.unaligned_share(sources, tamil) for tamil in (found, references))
        figures["hallucination rate"] = dict(zip(("output", "references"), rates, strict=True))
    _show(figures, as_json)


@app.command()
def detection(
    file: File,
    positive: Annotated[
        list[str] | None, Option(help="A label that means yes. With none, every row is clean.")
    ] = None,
    category: Annotated[
        list[str] | None, Option(help="A category that counts. By default all but sarcasm.")
    ] = None,
    column: options.Column = None,
    label: Annotated[
        str, Option(help="The column of labels; a cell may hold several, with commas.")
    ] = "label",
    policy: options.Policy = None,
    model: options.Model = None,
    rows: Rows = None,
    as_json: Json = False,
) -> None:
    """Precision, recall, F1 and ROC-AUC of the rules, the model and both."""
    from posdep.evaluation.detection import score_detection
    from posdep.evaluation.tables import read_columns

    texts, *labels = read_columns(file, column, *[label] * bool(positive), rows=rows)
    given = (
        [{part.strip() for part in cell.split(",")} for cell in labels[0]] if labels else [set()] * len(texts)
    )
    pipeline = posdep.Pipeline(policy=policy, model=model)
    categories = pipeline.stages.policy.categories
    for what, names, known in (("label", positive, set().union(*given)), ("category", category, categories)):
        for name in names or ():
            if name not in known:
                raise PosdepError(f"There is no {what} {name}. {suggest(name, sorted(known))}")
    gold = [not own.isdisjoint(positive or ()) for own in given]
    wanted = category or [name for name in categories if name != "sarcasm"]
    _show(score_detection(list(pipeline.check(texts)), gold, wanted, categories), as_json)


@app.command()
def spans(
    file: File, column: options.Column = None, model: options.Model = None, as_json: Json = False
) -> None:
    """Character F1 of the token head, against a column `spans` of JSON [start, end] pairs."""
    from posdep.evaluation.detection import score_spans
    from posdep.evaluation.tables import read_columns, read_spans

    texts, cells = read_columns(file, column, "spans")
    gold = [read_spans(cell, file) for cell in cells]
    _show({"character F1": score_spans(list(posdep.Pipeline(model=model).parse(texts)), gold)}, as_json)


@app.command()
def rewriting(
    file: File,
    reference: Reference = None,
    column: options.Column = None,
    policy: options.Policy = None,
    model: options.Model = None,
    rewriter: options.Rewriter = None,
    rows: Rows = None,
    as_json: Json = False,
) -> None:
    """How well `neutralize` does, by an outside judge and against human rewrites."""
    from posdep.evaluation.rewriting import outside_judge, score_rewriting

    judge = outside_judge()
    texts, references = _read_rewrites(file, column, reference, rows)
    pipeline = posdep.Pipeline(policy=policy, model=model, rewriter=rewriter)
    _show(score_rewriting(pipeline.stages, list(pipeline.neutralize(texts)), references, judge), as_json)


@app.command()
def filtering(
    file: File,
    reference: Reference = None,
    column: options.Column = None,
    policy: options.Policy = None,
    model: options.Model = None,
    beam: int | None = None,
    rewriter: options.Rewriter = None,
    masked_lm: options.MaskedLm = None,
    rows: Rows = None,
    as_json: Json = False,
) -> None:
    """The whole pipeline beside no filter, and filtering only before or only after translation."""
    from posdep.evaluation.filtering import CAVEAT, score_filtering
    from posdep.evaluation.rewriting import outside_judge

    judge = outside_judge()
    texts, references = _read_rewrites(file, column, reference, rows)
    pipeline = posdep.Pipeline(policy=policy, model=model, beam=beam, rewriter=rewriter, masked_lm=masked_lm)
    _show({**score_filtering(pipeline.stages, texts, references, judge), "note": CAVEAT}, as_json)


def _read_rewrites(
    file: Path, column: str | None, reference: list[str] | None, rows: int | None
) -> tuple[list[str], list[list[str]]]:
    from posdep.evaluation.tables import read_columns

    texts, *columns = read_columns(file, column, *(reference or ["rewrite"]), rows=rows)
    return texts, [list(filter(None, row)) or [""] for row in zip(*columns, strict=True)]


def _show(figures: Mapping[str, Any], as_json: bool) -> None:
    if as_json:
        print(json.dumps(figures))
        return
    for name, value in figures.items():
        parts = value.items() if isinstance(value, Mapping) else [("", value)]
        shown = (f"{key} {part:.1f}" if isinstance(part, float) else f"{key} {part}" for key, part in parts)
        print(f"{name}: {', '.join(map(str.strip, shown))}")
