"""`posdep train`."""

import signal
import sys
from importlib.util import find_spec
from pathlib import Path
from threading import Event
from typing import Annotated

import typer

from posdep.errors import PosdepError

_NEEDED = ("torch", "onnxscript", "safetensors", "huggingface_hub")


def train(
    recipe: Annotated[
        str, typer.Argument(help="A recipe's YAML file, or a shipped one: toy, embedded, paper.")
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
