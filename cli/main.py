"""The `posdep` command. A command's file imports the pipeline only when it runs, so that help is instant."""

import io
import os
import signal
import sys
import traceback
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from posdep import __version__
from posdep.cli.check import check
from posdep.cli.classify import classify
from posdep.cli.corpus import corpus
from posdep.cli.eval import app as eval_app
from posdep.cli.models import models
from posdep.cli.neutralize import neutralize
from posdep.cli.parse import parse
from posdep.cli.rules import app as rules_app
from posdep.cli.train import app as train_app
from posdep.cli.translate import translate
from posdep.cli.transliterate import transliterate
from posdep.errors import PosdepError
from posdep.formats.escaping import printable

_FAULT, _INTERRUPTED, _BROKEN_PIPE = 2, 130, 141
_STDOUT = 1


class _Commands(TyperGroup):
    """Gives each way of failing its exit code. Typer's own is 1, which here means that abuse was found."""

    def invoke(self, ctx: Any) -> Any:
        try:
            try:
                return super().invoke(ctx)
            finally:
                sys.stdout.flush()
        except KeyboardInterrupt:
            raise typer.Exit(_INTERRUPTED) from None
        except BrokenPipeError:
            _discard_output()
            raise typer.Exit(_BROKEN_PIPE) from None
        except PosdepError as error:
            print(f"posdep: {printable(str(error))}", file=sys.stderr)
        except OSError as error:
            cause = ": ".join(str(part) for part in (error.filename, error.strerror or error) if part)
            print(f"posdep: {printable(cause)}.", file=sys.stderr)
            _discard_output()
        raise typer.Exit(_FAULT)


def _discard_output() -> None:
    """Python flushes stdout again as it exits, and would complain a second time."""
    if sys.stdout is sys.__stdout__:
        os.dup2(os.open(os.devnull, os.O_WRONLY), _STDOUT)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"posdep {__version__}")
        raise typer.Exit


app = typer.Typer(
    cls=_Commands,
    name="posdep",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)


@app.callback()
def _posdep(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit."),
    ] = False,
) -> None:
    """Translate English into Tamil without passing on abuse, and explain every change.

    Try: posdep translate "The train leaves at six."
    """


# The commands, in the order that help lists them.
app.command()(translate)
app.command()(check)
app.command()(neutralize)
app.command()(parse)
app.command()(transliterate)
app.command()(classify)
app.command()(models)
app.command()(corpus)
app.add_typer(train_app, name="train")
app.add_typer(eval_app, name="eval")
app.add_typer(rules_app)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # A run that is told to stop saves what it has finished, as after Ctrl-C.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        app()
    except Exception:
        traceback.print_exc()
        sys.exit(_FAULT)
