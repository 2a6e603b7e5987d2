"""`posdep rules schema`"""

from enum import StrEnum
from typing import Annotated

from typer import Argument


class Kind(StrEnum):
    policy = "policy"
    lexicon = "lexicon"


def schema(kind: Annotated[Kind, Argument(help="The kind of file.")] = Kind.policy) -> None:
    """Print the JSON Schema with which an editor checks and completes a policy's files."""
    from posdep.authoring.json_schema import json_schema

    print(json_schema("lexicon" if kind == Kind.lexicon else "policy"), end="")
