"""`posdep train`."""

import signal
import sys
from importlib.util import find_spec
from pathlib import Path
from threading import Event
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from posdep.cli import options
from posdep.cli.train_rewriter import rewriter
from posdep.errors import PosdepError

_NEEDED = ("torch", "onnxscript", "safetensors", "huggingface_hub")


class _Trainings(TyperGroup):
    """`posdep train RECIPE` is short for `posdep train joint RECIPE`."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        named = not args or args[0] in (*self.commands, *ctx.help_option_names)
        return super().parse_args(ctx, args if named else ["joint", *args])


app = typer.Typer(
    cls=_Trainings,
    help="Train a model.\n\n`posdep train RECIPE` is short for `posdep train joint RECIPE`.",
    no_args_is_help=True,
    rich_markup_mode=None,
)


@app.command("joint")
def train(
    recipe: Annotated[
        str, typer.Argument(help="A recipe's YAML file, or a shipped one: toy, embedded, paper, backbone.")
    ],
    out: Annotated[Path, typer.Option(help="The model folder to make. It also holds the checkpoints.")],
    data: Annotated[
        Path | None, typer.Option(help="The folder that the recipe's data paths start from.")
    ] = None,
    stage: Annotated[list[str] | None, typer.Option(help="Run only this stage. May be repeated.")] = None,
    start: Annotated[
        str | None, typer.Option(help="A model folder to go on from, or `shipped` for the embedded weights.")
    ] = None,
    threads: Annotated[int, typer.Option(min=1, help="More than one is slower on a busy machine.")] = 1,
) -> None:
    """Train the joint model. Run the same command again to go on after an interruption."""
    if not all(map(find_spec, _NEEDED)):
        raise PosdepError("Training needs the `train` extra. In posdep's folder, run: pip install '.[train]'")
    import torch

    from posdep.neural.folder import SHIPPED
    from posdep.neural.training.train import train as run

    torch.set_num_threads(threads)
    stop = Event()
    handlers = {
        number: signal.signal(number, lambda *_: stop.set()) for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        ended = run(
            recipe,
            out,
            data=data,
            stages=stage or (),
            start=SHIPPED if start == "shipped" else Path(start) if start else None,
            report=lambda line: print(line, file=sys.stderr, flush=True),
            stop=stop.is_set,
        )
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
    print(
        f"Done. Use it with --model {out}" if ended else "Saved. The same command goes on from here.",
        file=sys.stderr,
    )
    if not ended:
        raise typer.Exit(130)


@app.command()
def classifier(
    train: Annotated[Path, typer.Option(metavar="FILE", help="A table of texts and labels to learn from.")],
    dev: Annotated[Path, typer.Option(metavar="FILE", help="Other rows, to choose settings and report on.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The classifier's folder to make.")],
    column: options.Column = None,
    label: Annotated[str, typer.Option(metavar="NAME", help="The column with the labels.")] = "label",
    recipe: Annotated[
        str, typer.Option(metavar="NAME|FILE", help="linear, fine-tune, drolic, or a YAML file like theirs.")
    ] = "linear",
    encoder: Annotated[
        str | None, typer.Option(metavar="NAME|DIR", help="For fine-tune and drolic: a hub encoder.")
    ] = None,
    augment: Annotated[
        list[str] | None,
        typer.Option(metavar="STEP", help="english-words, round-trip or oversample. May be repeated."),
    ] = None,
    back_model: Annotated[
        str | None, typer.Option(metavar="NAME|DIR", help="For round-trip: a Tamil-to-English hub model.")
    ] = None,
) -> None:
    """Train a text classifier, and print its figures on the dev rows. The default recipe needs no extra."""
    from posdep.formats.escaping import printable
    from posdep.neural.classifier.recipe import load_recipe
    from posdep.neural.classifier.rows import Rows
    from posdep.neural.classifier.training import train_classifier

    if encoder and Path(encoder).is_dir():  # The classifier must find it again from any folder.
        encoder = str(Path(encoder).resolve())
    given = {"encoder": encoder, "augment": augment, "back_model": back_model}
    chosen = load_recipe(recipe, **{key: value for key, value in given.items() if value})
    rows = Rows.read(train, column, label), Rows.read(dev, column, label)
    print(printable(str(train_classifier(chosen, *rows, out, lambda line: print(line, file=sys.stderr)))))
    print(f"Done. Use it with: posdep classify --model {out}", file=sys.stderr)


app.command()(rewriter)
