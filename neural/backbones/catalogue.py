"""The known models, and what a `--model` stands for. Nothing here loads or downloads one."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

import regex
import yaml

from posdep.errors import PosdepError, suggest

CONFIG = "config.json"
ADDED = "syntax.safetensors"
"""In a fine-tuned model's folder: the parts that its backbone did not have."""

_REPOSITORY = regex.compile(r"\w[\w.-]*/\w[\w.-]*", regex.ASCII)


@dataclass(frozen=True)
class Known:
    name: str
    repository: str
    gigabytes: float
    licence: str
    gated: bool = False
    chrf: str | None = None
    use: Literal["translation", "back-translation", "fine-tuning"] = "translation"


@dataclass(frozen=True)
class Place:
    """Where a pretrained model is: in `folder`, or else on the hub under `name`."""

    name: str
    folder: Path | None = None

    @property
    def known(self) -> Known | None:
        return next((model for model in known_models() if model.repository == self.name), None)


@cache
def known_models() -> tuple[Known, ...]:
    return tuple(Known(**entry) for entry in yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes()))


def is_pretrained(model: str | Path) -> bool:
    """Whether `--model` is for `locate`, and not a folder in the embedded model's format."""
    return not Path(model).is_dir() or Path(model, CONFIG).is_file()


def locate(model: str | Path) -> Place:
    """A folder comes first, then a short name, then `owner/name` on the hub."""
    path = Path(model)
    if path.is_dir():
        return Place(path.resolve().name, path.resolve())
    repositories = {known.name: known.repository for known in known_models()}
    if isinstance(model, str):
        if model.lower() in repositories:
            return Place(repositories[model.lower()])
        # A mistyped path is not sent to the hub.
        if _REPOSITORY.fullmatch(model) and not path.parent.is_dir():
            return Place(model)
    hint = suggest(path.name, repositories) if path.name == str(model) else "`posdep models` lists the names."
    raise PosdepError(f"{model} is not a model folder or the name of a model. {hint}")
