"""`posdep train rewriter`."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Option

from posdep.cli import options
from posdep.cli.interrupts import uninterrupted
from posdep.errors import PosdepError
from posdep.extras import require


def rewriter(
    train: Annotated[Path, Option(metavar="FILE", help="A table of offensive texts and their rewrites.")],
    base: Annotated[
        str, Option(metavar="NAME|DIR", help="A sequence-to-sequence model, such as google-t5/t5-small.")
    ],
    out: Annotated[Path, Option(metavar="DIR", help="The folder to make. It also holds the checkpoint.")],
    column: options.Column = None,
    reference: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="A column of rewrites. By default, all that begin with `rewrite`."),
    ] = None,
    folds: Annotated[
        int | None, Option(min=2, metavar="K", help="First validate on K folds, grouped by text.")
    ] = None,
    folds_only: Annotated[bool, Option("--folds-only", help="Validate, and make no model.")] = False,
    epochs: Annotated[int, Option(min=1, help="Passes over the pairs.")] = 3,
    batch: Annotated[int, Option(min=1, help="Pairs in a step.")] = 16,
    rate: Annotated[float, Option(min=1e-9, max=1, help="The peak learning rate.")] = 3e-4,
    prefix: Annotated[str, Option(help="Text before every input, such as Marian's `>>spa<< `.")] = "",
    language: Annotated[
        str | None, Option(metavar="CODE", help="For mBART, M2M and NLLB: their code, such as es_XX.")
    ] = None,
    bfloat16: Annotated[
        bool, Option("--bfloat16", help="Faster where the processor has it, far slower elsewhere.")
    ] = False,
    seed: Annotated[int, Option(min=0, max=2**32, help="Decides the folds, the order and dropout.")] = 0,
    threads: Annotated[int, Option(min=1, help="More than one is slower on a busy machine.")] = 1,
) -> None:
    """Fine-tune a model to rewrite offensive sentences. The same command goes on after an interruption."""
    if folds_only and not folds:
        raise PosdepError("--folds-only needs --folds K.")
    require("pretrained", "Training a rewriter")
    from posdep.neural.rewriter.examples import read_examples
    from posdep.neural.rewriter.folder import Settings

    examples = read_examples(train, column, reference or ())
    settings = Settings(
        base=base, prefix=prefix, language=language, epochs=epochs, batch=batch, rate=rate, folds=folds,
        seed=seed, bfloat16=bfloat16,
    )  # fmt: skip
    import torch

    from posdep.neural.rewriter.training import Run

    torch.set_num_threads(threads)
    run = Run(examples, settings, out, _say, uninterrupted)
    if folds:
        _show(run.validate(), folds)
    if not folds_only:
        run.train()
        _say(f"Done. Use it with --rewriter {out}")


def _say(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


def _show(systems: dict[str, dict[str, float]], folds: int) -> None:
    print(f"{f'Mean of {folds} folds':<18}", *(f"{name:>16}" for name in systems))
    for measure in next(iter(systems.values())):
        print(f"{measure:<18}", *(f"{scores[measure]:>16.3f}" for scores in systems.values()))
    sys.stdout.flush()
