"""`posdep corpus`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from posdep.cli import options
from posdep.errors import PosdepError

_BACK_BEAM = 3


def corpus(
    files: Annotated[
        list[Path], Argument(metavar="FILE...", help="Tables of pairs: TSV, CSV, JSON Lines or xlsx.")
    ],
    out: Annotated[Path, Option(metavar="DIR", help="The folder to make.")],
    source: Annotated[str, Option(metavar="NAME", help="The column of English.")] = "en",
    target: Annotated[str, Option(metavar="NAME", help="The column of Tamil.")] = "ta",
    stratum: Annotated[
        str | None, Option(metavar="NAME", help="The column to split evenly by. By default, each file is.")
    ] = None,
    exclude: Annotated[
        list[Path] | None,
        Option(metavar="FILE", help="A test set whose sentences to leave out. May be repeated."),
    ] = None,
    min_words: Annotated[int, Option(min=1, metavar="N", help="Of the English.")] = 1,
    max_words: Annotated[int, Option(min=1, metavar="N", help="Of the English.")] = 100,
    max_ratio: Annotated[float, Option(min=1, metavar="X", help="Of the longer side to the shorter.")] = 2.5,
    seed: Annotated[int, Option(metavar="N", help="Chooses the split.")] = 0,
    annotate: Annotated[bool, Option(help="Add tags, trees and rule labels for the English.")] = True,
    policy: options.Policy = None,
    parser: options.Parser = None,
    tamil_parser: Annotated[
        str | None, Option(metavar="stanza[:DIR]", help="Also write tags and trees for the Tamil.")
    ] = None,
    monolingual: Annotated[
        list[Path] | None,
        Option(metavar="FILE", help="Tamil to back-translate for training. May be repeated."),
    ] = None,
    back_model: Annotated[
        str | None, Option(metavar="NAME|DIR", help="The Tamil-to-English model for --monolingual.")
    ] = None,
) -> None:
    """Clean, split and annotate your own sentence pairs for training."""
    from posdep.api import Pipeline
    from posdep.cli.render.summary import say
    from posdep.corpus.cleaning import Limits
    from posdep.corpus.preparing import DROPPED, Plan, prepare, require_room
    from posdep.corpus.rows import Columns
    from posdep.extras import require
    from posdep.neural.backbones.catalogue import locate

    if bool(monolingual) != bool(back_model):
        raise PosdepError("--monolingual and --back-model go together. `posdep models` lists the models.")
    if not annotate and (policy or parser):
        raise PosdepError("--policy and --parser are for annotating. Leave out them or --no-annotate.")
    columns, limits = Columns(source, target, stratum), Limits(min_words, max_words, max_ratio)
    plan = Plan(files, columns, limits, exclude or (), monolingual or (), seed)
    require_room(plan, out)
    back_translate = tamil_trees = None
    if tamil_parser:
        kind, _, folder = tamil_parser.partition(":")
        if kind != "stanza":
            raise PosdepError(f"Only stanza parses Tamil, not {kind}.")
        require("stanza", "--tamil-parser")
        from posdep.parsers.with_stanza import TamilAnnotator

        tamil_trees = TamilAnnotator(folder or None).conllu
    if back_model:
        require("pretrained", "--back-model")
        from posdep.neural.backbones.languages import INTO_ENGLISH
        from posdep.neural.backbones.translator import PretrainedTranslator

        back_translate = PretrainedTranslator(locate(back_model), _BACK_BEAM, INTO_ENGLISH).translate_plainly
    pipeline = Pipeline(policy=policy, parser=parser) if annotate else None
    figures = prepare(plan, out, pipeline, back_translate, tamil_trees, say)
    causes = ", ".join(f"{count:,} {cause}" for cause, count in figures["dropped"].items())
    kept = figures["read"] - sum(figures["dropped"].values())
    say(
        f"Kept {kept:,} of {figures['read']:,} pairs in {out}."
        + f" {DROPPED} has the rest: {causes}." * bool(causes)
    )
