"""`posdep rules init`"""

import shlex
from pathlib import Path
from typing import Annotated

from typer import Argument

from posdep.cli import options
from posdep.errors import PosdepError
from posdep.formats.escaping import one_line


def init(
    folder: Annotated[Path | None, Argument(metavar="DIR", help="The folder to make.")] = None,
    policy: options.Policy = None,
) -> None:
    """Write a small policy to start from. No file is ever overwritten."""
    from posdep.authoring.starter import write_starter

    target = folder or policy
    if target is None or (policy and policy != target):
        raise PosdepError("Name one folder to make: posdep rules init DIR")
    for path in write_starter(target.expanduser()):
        print(f"Wrote {one_line(str(path))}")
    option = f"--policy {one_line(shlex.quote(str(target)))}"
    print(f"\nEdit these files, then run:\n  posdep rules lint {option}\n  posdep rules test {option}")
