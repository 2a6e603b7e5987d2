"""`posdep rules graph`"""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from posdep.cli import options
from posdep.errors import PosdepError


class Notation(StrEnum):
    dot = "dot"
    mermaid = "mermaid"


_SUFFIXES = {"dot": Notation.dot, "gv": Notation.dot, "mmd": Notation.mermaid}


def graph(
    rule: Annotated[str, Argument(metavar="RULE", help="The rule's id.")],
    policy: options.Policy = None,
    notation: Annotated[Notation | None, Option("--format", "-f", help="By default, dot.")] = None,
    output: Annotated[
        Path | None,
        Option("--output", "-o", metavar="FILE", help="Write a .png, .svg, .pdf, .dot or .mmd file."),
    ] = None,
) -> None:
    """Draw a rule's automaton as DOT, as Mermaid, or as a picture."""
    from posdep.authoring.drawing import PICTURES, as_dot, as_mermaid, as_picture
    from posdep.policy.loading import load_policy

    chosen = load_policy(policy).rule(rule)
    suffix = output.suffix.lower().removeprefix(".") if output else "dot"
    if output and suffix in PICTURES and notation is None:
        output.write_bytes(as_picture(chosen, suffix))
        return
    if suffix in PICTURES:
        raise PosdepError(f"{output} is a picture, so leave out --format.")
    if notation is None and suffix not in _SUFFIXES:
        raise PosdepError(
            f"Cannot tell a format from {output}. End its name with .png, .svg, .pdf, .dot or .mmd."
        )
    text = as_dot(chosen) if (notation or _SUFFIXES[suffix]) == Notation.dot else as_mermaid(chosen)
    if output:
        output.write_text(text, encoding="utf-8")
    else:
        print(text, end="")
